# idea: Whoever faces a multiple of four loses, and from any other heap one move leaves such a heap.
# time: O(1)
# space: O(1)
class Solution:
    def canWinNim(self, n: int) -> bool:
        return n % 4 != 0
