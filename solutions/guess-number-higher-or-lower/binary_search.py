# idea: Guess the middle of the range, and keep the half that the reply points to.
# time: O(log n)
# space: O(1)
class Solution:
    def guessNumber(self, n: int) -> int:
        low, high = 1, n
        while True:
            middle = (low + high) // 2
            reply = guess(middle)
            if reply == 0:
                return middle
            if reply < 0:
                high = middle - 1
            else:
                low = middle + 1
