# idea: itertools.groupby names each run of equal numbers once. Write those names over the front.
# time: O(n)
# space: O(n)
from itertools import groupby


class Solution:
    def removeDuplicates(self, nums: list[int]) -> int:
        distinct = [number for number, _ in groupby(nums)]
        nums[:len(distinct)] = distinct
        return len(distinct)
