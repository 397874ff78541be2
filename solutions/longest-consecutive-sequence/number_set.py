# idea: Put the numbers in a set, and count upward from each one that has no predecessor.
# time: O(n)
# space: O(n)
class Solution:
    def longestConsecutive(self, nums: list[int]) -> int:
        numbers = set(nums)
        longest = 0
        for start in numbers:
            if start - 1 in numbers:
                continue
            length = 1
            while start + length in numbers:
                length += 1
            longest = max(longest, length)
        return longest
