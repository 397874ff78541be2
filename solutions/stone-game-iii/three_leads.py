# idea: Work back from the last stone, keeping the mover's lead in the next three positions only.
# time: O(n)
# space: O(1)
class Solution:
    def stoneGameIII(self, stoneValue: list[int]) -> str:
        # Stones worth nothing past the end change no score, so every position has three moves.
        after_one = after_two = after_three = 0
        second = third = 0
        for first in reversed(stoneValue):
            lead = max(
                first - after_one,
                first + second - after_two,
                first + second + third - after_three,
            )
            after_one, after_two, after_three = lead, after_one, after_two
            second, third = first, second
        if after_one == 0:
            return "Tie"
        return "Alice" if after_one > 0 else "Bob"
