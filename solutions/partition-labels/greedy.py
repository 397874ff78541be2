# idea: Stretch the piece to the last copy of each letter in it, and cut on arriving there.
# time: O(n)
# space: O(1)
class Solution:
    def partitionLabels(self, s: str) -> list[int]:
        last = {letter: position for position, letter in enumerate(s)}
        lengths = []
        start = end = 0
        for position, letter in enumerate(s):
            end = max(end, last[letter])
            if position == end:
                lengths.append(end - start + 1)
                start = end + 1
        return lengths
