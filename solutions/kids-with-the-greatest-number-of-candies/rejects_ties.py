# idea: Mistake: demands more than the largest count, though a tie is enough.
# time: O(n)
# space: O(1), besides the answer
# expect: WA
class Solution:
    def kidsWithCandies(self, candies: list[int], extraCandies: int) -> list[bool]:
        most = max(candies)
        return [count + extraCandies > most for count in candies]
