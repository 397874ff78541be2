"""LeetCode's Iterator over a list of integers, and its codec."""
from __future__ import annotations

from mmap import mmap
from typing import Any

from values import INT, Vector


class Iterator:
    def __init__(self, nums: list[int]) -> None:
        self._items, self._at = nums, 0

    def hasNext(self) -> bool:
        return self._at < len(self._items)

    def next(self) -> int | None:
        self._at += 1
        return self._items[self._at - 1] if self._at <= len(self._items) else None


class IteratorCodec:
    def read(self, inputs: mmap) -> Iterator:
        return Iterator(Vector(INT).read(inputs))

    def write(self, out: bytearray, value: Any) -> None:
        """It is never an answer."""
