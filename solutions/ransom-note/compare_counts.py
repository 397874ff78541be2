# idea: The magazine must have each letter at least as often as the note does.
# time: O(n + m)
# space: O(1)
from collections import Counter


class Solution:
    def canConstruct(self, ransomNote: str, magazine: str) -> bool:
        stock = Counter(magazine)
        return all(stock[letter] >= needed for letter, needed in Counter(ransomNote).items())
