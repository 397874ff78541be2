# idea: Split at runs of spaces, and join the words in reverse order.
# time: O(n)
# space: O(n)
class Solution:
    def reverseWords(self, s: str) -> str:
        return " ".join(reversed(s.split()))
