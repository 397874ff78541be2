# idea: Mistake: lets the larger party win, though a smaller one can win by moving first.
# time: O(n)
# space: O(1)
# expect: WA
class Solution:
    def predictPartyVictory(self, senate: str) -> str:
        lead = senate.count("R") - senate.count("D")
        if lead == 0:
            return "Radiant" if senate[0] == "R" else "Dire"
        return "Radiant" if lead > 0 else "Dire"
