# idea: Mistake: measures from a value's first copy, though a later one may be nearer.
# time: O(n)
# space: O(n)
# expect: WA
class Solution:
    def containsNearbyDuplicate(self, nums: list[int], k: int) -> bool:
        first_index: dict[int, int] = {}
        for i, number in enumerate(nums):
            if number in first_index and i - first_index[number] <= k:
                return True
            first_index.setdefault(number, i)
        return False
