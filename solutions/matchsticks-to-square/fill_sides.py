# idea: Backtrack: put each stick, longest first, on a side that has room for it.
# time: O(4^n)
# space: O(n)
class Solution:
    def makesquare(self, matchsticks: list[int]) -> bool:
        length, rest = divmod(sum(matchsticks), 4)
        matchsticks.sort(reverse=True)
        sides = [0] * 4

        def place(index: int) -> bool:
            if index == len(matchsticks):
                return True
            stick = matchsticks[index]
            for side in range(4):
                # A side as long as an earlier one would repeat that one's search.
                if sides[side] + stick > length or sides[side] in sides[:side]:
                    continue
                sides[side] += stick
                if place(index + 1):
                    return True
                sides[side] -= stick
            return False

        return rest == 0 and place(0)
