# idea: Put each string's length and a "#" before it, so the decoder knows how much to take.
# time: O(n)
# space: O(n)
class Codec:
    def encode(self, strs: list[str]) -> str:
        return "".join(f"{len(text)}#{text}" for text in strs)

    def decode(self, s: str) -> list[str]:
        texts = []
        position = 0
        while position < len(s):
            mark = s.index("#", position)
            end = mark + 1 + int(s[position:mark])
            texts.append(s[mark + 1:end])
            position = end
        return texts
