# idea: Mistake: forgets that k may exceed the length, where these slices change nothing.
# time: O(n)
# space: O(n)
# expect: WA
class Solution:
    def rotate(self, nums: list[int], k: int) -> None:
        nums[:] = nums[-k:] + nums[:-k]
