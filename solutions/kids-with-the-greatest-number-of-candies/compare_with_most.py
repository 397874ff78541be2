# idea: Find the largest count once, and compare each child's new count with it.
# time: O(n)
# space: O(1), besides the answer
class Solution:
    def kidsWithCandies(self, candies: list[int], extraCandies: int) -> list[bool]:
        most = max(candies)
        return [count + extraCandies >= most for count in candies]
