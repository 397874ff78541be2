# idea: Backtrack: try each letter of the next digit, and spell the rest after it.
# time: O(n * 4^n)
# space: O(n), besides the answer
class Solution:
    def letterCombinations(self, digits: str) -> list[str]:
        keys = ["", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"]
        found: list[str] = []

        def spell(text: str) -> None:
            if len(text) == len(digits):
                found.append(text)
                return
            for letter in keys[int(digits[len(text)])]:
                spell(text + letter)

        spell("")
        return found
