# idea: Mistake: keeps only the last digit of a count.
# time: O(depth * output)
# space: O(output)
# expect: WA
class Solution:
    def decodeString(self, s: str) -> str:
        waiting: list[tuple[str, int]] = []
        text = ""
        count = 0
        for character in s:
            if character.isdigit():
                count = int(character)
            elif character == "[":
                waiting.append((text, count))
                text, count = "", 0
            elif character == "]":
                before, repeats = waiting.pop()
                text = before + text * repeats
            else:
                text += character
        return text
