# idea: For each width, count the tilings that fill it, and those that lack one last corner.
# time: O(n)
# space: O(n)
class Solution:
    def numTilings(self, n: int) -> int:
        modulus = 10**9 + 7
        full = [1] * (n + 1)
        partial = [0] * (n + 1)  # The top cell of the last column is bare.
        for width in range(2, n + 1):
            # End with an upright domino, two lying ones, or a tromino either way up.
            full[width] = (full[width - 1] + full[width - 2] + 2 * partial[width - 1]) % modulus
            # End with a tromino, or with a domino that lies in the bottom row.
            partial[width] = (full[width - 2] + partial[width - 1]) % modulus
        return full[n]
