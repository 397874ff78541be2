# idea: Mistake: tests the index for truth, so the value at index 0 seems to be missing.
# time: O(1)
# space: O(n)
# expect: WA
import random


class RandomizedSet:
    def __init__(self) -> None:
        self.values: list[int] = []
        self.index: dict[int, int] = {}

    def insert(self, val: int) -> bool:
        if val in self.index:
            return False
        self.index[val] = len(self.values)
        self.values.append(val)
        return True

    def remove(self, val: int) -> bool:
        if not self.index.get(val):
            return False
        gap, last = self.index[val], self.values[-1]
        self.values[gap] = last
        self.index[last] = gap
        self.values.pop()
        del self.index[val]
        return True

    def getRandom(self) -> int:
        return random.choice(self.values)
