# idea: Push each letter on a stack, and let each star pop one.
# time: O(n)
# space: O(n)
class Solution:
    def removeStars(self, s: str) -> str:
        letters: list[str] = []
        for character in s:
            if character == "*":
                letters.pop()
            else:
                letters.append(character)
        return "".join(letters)
