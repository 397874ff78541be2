# idea: Count the cards. In rising order, each card that is still left must start a run.
# time: O(n log n)
# space: O(n)
from collections import Counter


class Solution:
    def isNStraightHand(self, hand: list[int], groupSize: int) -> bool:
        left = Counter(hand)
        for lowest in sorted(hand):
            if left[lowest] == 0:
                continue
            for card in range(lowest, lowest + groupSize):
                if left[card] == 0:
                    return False
                left[card] -= 1
        return True
