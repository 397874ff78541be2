# idea: Anagrams become the same word when their letters are sorted, so that word names the group.
# time: O(n * k log k)
# space: O(n * k)
from collections import defaultdict


class Solution:
    def groupAnagrams(self, strs: list[str]) -> list[list[str]]:
        groups: defaultdict[str, list[str]] = defaultdict(list)
        for word in strs:
            groups["".join(sorted(word))].append(word)
        return list(groups.values())
