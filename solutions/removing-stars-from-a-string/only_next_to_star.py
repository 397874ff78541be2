# idea: Mistake: erases only a letter that stands right before a star, so a run of stars erases one.
# time: O(n)
# space: O(n)
# expect: WA
class Solution:
    def removeStars(self, s: str) -> str:
        return "".join(
            character
            for character, following in zip(s, s[1:] + " ")
            if character != "*" and following != "*"
        )
