# idea: Try each unused number in the next place, order the rest, and take it back.
# time: O(n * n!)
# space: O(n), besides the answer
class Solution:
    def permute(self, nums: list[int]) -> list[list[int]]:
        found: list[list[int]] = []
        order: list[int] = []
        used = [False] * len(nums)

        def extend() -> None:
            if len(order) == len(nums):
                found.append(order.copy())
                return
            for i, number in enumerate(nums):
                if not used[i]:
                    used[i] = True
                    order.append(number)
                    extend()
                    order.pop()
                    used[i] = False

        extend()
        return found
