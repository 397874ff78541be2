# idea: A list gives random picks and a dict gives indices. The last value fills any gap.
# time: O(1)
# space: O(n)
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
        if val not in self.index:
            return False
        gap, last = self.index[val], self.values[-1]
        self.values[gap] = last
        self.index[last] = gap
        self.values.pop()
        del self.index[val]
        return True

    def getRandom(self) -> int:
        return random.choice(self.values)
