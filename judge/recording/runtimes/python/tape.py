"""The recorder's end of the tape in recording/README.md."""
from __future__ import annotations

import mmap

# The header's fields, as indices of `Tape.header`.
COUNT, LENGTH, SKIP, END, MOST, OUTER_ITEMS, INNER_ITEMS, ALL_ITEMS, OBJECTS = range(9)
STEPS_OFFSET = 64
TOKEN_END = "\x1e"


class Tape:
    def __init__(self) -> None:
        self.memory = mmap.mmap(6, 0)
        self.header = memoryview(self.memory)[:STEPS_OFFSET].cast("I")

    def count_step(self) -> bool:
        """Returns whether the step is to be written."""
        header = self.header
        header[COUNT] += 1
        return header[SKIP] < header[COUNT] <= header[END]

    def has_counted_enough(self) -> bool:
        return self.header[COUNT] >= self.header[MOST]

    def write(self, tokens: list[str]) -> None:
        step = (TOKEN_END.join(tokens) + TOKEN_END).encode("utf-8", "replace")
        start = STEPS_OFFSET + self.header[LENGTH]
        if start + len(step) > len(self.memory):
            self.header[END] = 0
            return
        self.memory[start:start + len(step)] = step
        self.header[LENGTH] += len(step)
