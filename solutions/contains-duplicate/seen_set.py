# idea: Keep the numbers so far in a set, and look each new one up.
# time: O(n)
# space: O(n)
class Solution:
    def containsDuplicate(self, nums: list[int]) -> bool:
        seen = set()
        for number in nums:
            if number in seen:
                return True
            seen.add(number)
        return False
