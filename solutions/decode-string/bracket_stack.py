# idea: At each opening bracket, put the text so far and the count on a stack until it closes.
# time: O(depth * output)
# space: O(output)
class Solution:
    def decodeString(self, s: str) -> str:
        waiting: list[tuple[str, int]] = []
        text = ""
        count = 0
        for character in s:
            if character.isdigit():
                count = count * 10 + int(character)
            elif character == "[":
                waiting.append((text, count))
                text, count = "", 0
            elif character == "]":
                before, repeats = waiting.pop()
                text = before + text * repeats
            else:
                text += character
        return text
