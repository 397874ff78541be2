# idea: Sort, fix the least number, and find the other two with a pointer at each end.
# time: O(n^2)
# space: O(n)
class Solution:
    def threeSum(self, nums: list[int]) -> list[list[int]]:
        nums.sort()
        triples = []
        for first, least in enumerate(nums):
            if least > 0:
                break
            if first > 0 and least == nums[first - 1]:
                continue
            left, right = first + 1, len(nums) - 1
            while left < right:
                total = least + nums[left] + nums[right]
                if total < 0:
                    left += 1
                elif total > 0:
                    right -= 1
                else:
                    triples.append([least, nums[left], nums[right]])
                    left += 1
                    while left < right and nums[left] == nums[left - 1]:
                        left += 1  # The same middle value would give the same triple.
        return triples
