# idea: Reverse the back half of the digits, and compare it with the front half.
# time: O(log x)
# space: O(1)
class Solution:
    def isPalindrome(self, x: int) -> bool:
        # A final zero would vanish from the reversed half.
        if x < 0 or (x % 10 == 0 and x != 0):
            return False
        back = 0
        while x > back:
            back = back * 10 + x % 10
            x //= 10
        # With an odd number of digits, the middle one is at the end of `back`.
        return x == back or x == back // 10
