# idea: Collect words until the next one does not fit, then divide the spaces among the gaps.
# time: O(lines * width)
# space: O(width)
class Solution:
    def fullJustify(self, words: list[str], maxWidth: int) -> list[str]:
        def stretch(line: list[str], spaces: int) -> str:
            if len(line) == 1:
                return line[0].ljust(maxWidth)
            width, spare = divmod(spaces, len(line) - 1)
            text = ""
            for gap, word in enumerate(line[:-1]):
                text += word + " " * (width + 1 if gap < spare else width)
            return text + line[-1]

        lines = []
        line: list[str] = []
        letters = 0
        for word in words:
            if letters + len(line) + len(word) > maxWidth:
                lines.append(stretch(line, maxWidth - letters))
                line, letters = [], 0
            line.append(word)
            letters += len(word)
        lines.append(" ".join(line).ljust(maxWidth))
        return lines
