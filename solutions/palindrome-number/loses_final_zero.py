# idea: Mistake: does not rule out a final zero, which vanishes from the reversed half.
# time: O(log x)
# space: O(1)
# expect: WA
class Solution:
    def isPalindrome(self, x: int) -> bool:
        if x < 0:
            return False
        back = 0
        while x > back:
            back = back * 10 + x % 10
            x //= 10
        return x == back or x == back // 10
