"""What a problem's checker.py and inputs.py may import, as `kit`. The twin of kit.hpp."""
from __future__ import annotations

import random
from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

Item = TypeVar("Item")

_MASK = 2**64 - 1


class Random(random.Random):
    """Random numbers that a seed repeats on every machine, and in C++.

    The methods that it inherits, such as `randint`, draw on the same numbers.
    """

    def __init__(self, seed: int) -> None:
        super().__init__(0)
        self._state = seed & _MASK

    def between(self, low: int, high: int) -> int:
        """An integer from `low` to `high`, both included."""
        if low > high:
            raise ValueError("kit.Random.between: low is above high")
        return low + self._next() % (high - low + 1)

    def real(self, low: float, high: float) -> float:
        """A number from `low` up to `high`."""
        return low + (high - low) * self.random()

    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def shuffle(self, items: Any) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.between(0, last)
            items[last], items[other] = items[other], items[last]

    def pick(self, items: Iterable[Item]) -> Item:
        """One of `items`, which must not be empty."""
        listed = items if isinstance(items, Sequence) else list(items)
        picked: Item = listed[self.between(0, len(listed) - 1)]
        return picked

    def random(self) -> float:
        return (self._next() >> 11) * 2.0**-53

    def getrandbits(self, count: int) -> int:
        bits = 0
        for _ in range(0, count, 64):
            bits = bits << 64 | self._next()
        return bits & ((1 << count) - 1)

    def _next(self) -> int:
        """SplitMix64."""
        mixed = self._state = (self._state + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
        return mixed ^ (mixed >> 31)


def unwritten_checker() -> bool:
    """Marks a checker that nobody has written yet. The judge then compares answers exactly."""
    raise NotImplementedError("this checker is not written yet")


def hand_over(made: object, lists: Sequence[list[Any]]) -> None:
    """For the judge: appends each argument that `generate` made to a list of its own."""
    arguments = made if isinstance(made, tuple) else (made,)
    if len(arguments) != len(lists):
        raise TypeError(f"generate must return a tuple of {len(lists)}, one for each parameter")
    for argument, each in zip(arguments, lists):
        each.append(argument)
