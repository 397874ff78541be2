# idea: Mistake: combines only the two ends, though a number between them may lack a bit.
# time: O(1)
# space: O(1)
# expect: WA
class Solution:
    def rangeBitwiseAnd(self, left: int, right: int) -> int:
        return left & right
