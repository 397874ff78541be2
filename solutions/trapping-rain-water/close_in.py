# idea: Move inward from the side whose peak is lower. That peak is the water level there.
# time: O(n)
# space: O(1)
class Solution:
    def trap(self, height: list[int]) -> int:
        left, right = 0, len(height) - 1
        left_peak, right_peak = height[left], height[right]
        water = 0
        while left < right:
            if left_peak < right_peak:
                left += 1
                left_peak = max(left_peak, height[left])
                water += left_peak - height[left]
            else:
                right -= 1
                right_peak = max(right_peak, height[right])
                water += right_peak - height[right]
        return water
