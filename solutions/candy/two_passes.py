# idea: Satisfy the left neighbours in one pass, and the right ones in a pass back.
# time: O(n)
# space: O(n)
class Solution:
    def candy(self, ratings: list[int]) -> int:
        sweets = [1] * len(ratings)
        for i in range(1, len(ratings)):
            if ratings[i] > ratings[i - 1]:
                sweets[i] = sweets[i - 1] + 1
        for i in reversed(range(len(ratings) - 1)):
            if ratings[i] > ratings[i + 1]:
                sweets[i] = max(sweets[i], sweets[i + 1] + 1)
        return sum(sweets)
