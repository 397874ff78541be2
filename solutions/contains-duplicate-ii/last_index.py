# idea: Remember where each value stood last, as that copy is the nearest.
# time: O(n)
# space: O(n)
class Solution:
    def containsNearbyDuplicate(self, nums: list[int], k: int) -> bool:
        last_index: dict[int, int] = {}
        for i, number in enumerate(nums):
            if number in last_index and i - last_index[number] <= k:
                return True
            last_index[number] = i
        return False
