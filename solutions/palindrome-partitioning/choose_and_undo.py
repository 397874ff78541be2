# idea: Backtrack: take each palindrome that the rest starts with as the next piece.
# time: O(n * 2^n)
# space: O(n), besides the answer
class Solution:
    def partition(self, s: str) -> list[list[str]]:
        found: list[list[str]] = []
        pieces: list[str] = []

        def cut(start: int) -> None:
            if start == len(s):
                found.append(pieces.copy())
                return
            for end in range(start + 1, len(s) + 1):
                piece = s[start:end]
                if piece == piece[::-1]:
                    pieces.append(piece)
                    cut(end)
                    pieces.pop()

        cut(0)
        return found
