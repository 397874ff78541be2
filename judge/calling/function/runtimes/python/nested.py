"""LeetCode's NestedInteger, and its codec."""
from __future__ import annotations

from mmap import mmap
from typing import Any

from values import INT, NoAnswer, mismatch

# As deep as the judge reads.
MOST_NESTING = 1000


class NestedInteger:
    def __init__(self, value: int | None = None) -> None:
        self._integer = value
        self._list: list[NestedInteger] = []

    def isInteger(self) -> bool:
        return self._integer is not None

    def getInteger(self) -> int | None:
        return self._integer

    def getList(self) -> list[NestedInteger]:
        return self._list

    def setInteger(self, value: int) -> None:
        self._integer, self._list = value, []

    def add(self, elem: NestedInteger) -> None:
        self._integer = None
        self._list.append(elem)

    def __repr__(self) -> str:
        return repr(self._integer if self.isInteger() else self._list)


class NestedCodec:
    def read(self, inputs: mmap) -> NestedInteger:
        count = INT.read(inputs)
        nested = NestedInteger(INT.read(inputs) if count < 0 else None)
        for _ in range(count):
            nested.add(self.read(inputs))
        return nested

    def write(self, out: bytearray, value: Any, depth: int = 0) -> None:
        if not isinstance(value, NestedInteger):
            raise mismatch(value, "a NestedInteger")
        if value.isInteger():
            INT.write(out, -1)
            INT.write(out, value.getInteger())
            return
        if depth == MOST_NESTING:
            raise NoAnswer(f"lists that nest more than {MOST_NESTING:,} deep")
        INT.write(out, len(value.getList()))
        for item in value.getList():
            self.write(out, item, depth + 1)
