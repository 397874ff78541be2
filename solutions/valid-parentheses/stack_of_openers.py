# idea: Push each opening bracket. A closing one must match the top, and none may be left.
# time: O(n)
# space: O(n)
class Solution:
    def isValid(self, s: str) -> bool:
        opener_of = {")": "(", "]": "[", "}": "{"}
        stack: list[str] = []
        for bracket in s:
            if bracket not in opener_of:
                stack.append(bracket)
            elif not stack or stack.pop() != opener_of[bracket]:
                return False
        return not stack
