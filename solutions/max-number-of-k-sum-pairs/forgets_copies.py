# idea: Mistake: keeps the waiting numbers in a set, which holds only one copy of each.
# time: O(n)
# space: O(n)
# expect: WA
class Solution:
    def maxOperations(self, nums: list[int], k: int) -> int:
        waiting: set[int] = set()
        pairs = 0
        for number in nums:
            if k - number in waiting:
                waiting.remove(k - number)
                pairs += 1
            else:
                waiting.add(number)
        return pairs
