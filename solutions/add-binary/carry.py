# idea: Add column by column from the right, as on paper.
# time: O(n)
# space: O(n)
class Solution:
    def addBinary(self, a: str, b: str) -> str:
        digits: list[str] = []
        i, j = len(a) - 1, len(b) - 1
        carry = 0
        while i >= 0 or j >= 0 or carry:
            total = carry
            if i >= 0:
                total += int(a[i])
            if j >= 0:
                total += int(b[j])
            digits.append(str(total % 2))
            carry = total // 2
            i -= 1
            j -= 1
        return "".join(reversed(digits))
