"""The worker's end of the shared memory in worker/README.md."""
from __future__ import annotations

import mmap
import struct

# The header's fields, as indices of `Exchange.header`.
COUNT, RELOAD, REPLIES, STOP, PROGRESS, DONE, NARROWED, LOADING, LEFTOVER, BUDGET = range(10)
CALL, COUNTS_CALLS, ZEROED, SALT = range(10, 14)
SAMPLE_OFFSET = 64
INPUTS_OFFSET = 512

RETURNED, RUNTIME_ERROR, OUT_OF_MEMORY, NO_ANSWER, TOO_LARGE = range(5)
ERROR_UNLESS_OLDER, ERROR_UNLESS_NEWER, ANSWER_OVERFLOW = range(5, 8)

# What an input of a round trip asks for.
TWO_OBJECTS, ONE_OBJECT, DECODE_ONLY = range(3)

# Kept free at the end of the exchange, so that a fault can always be reported.
FAULT_ROOM = 32 << 10

_pack_head = struct.Struct("<BQ").pack


class Exchange:
    def __init__(self) -> None:
        self.memory = mmap.mmap(3, 0)
        # A second mapping, for a position of its own.
        self.inputs = mmap.mmap(3, 0)
        self.header = memoryview(self.memory)[:SAMPLE_OFFSET].cast("I")
        self.sample = memoryview(self.memory)[SAMPLE_OFFSET:INPUTS_OFFSET].cast("I")
        self.room = len(self.memory) - FAULT_ROOM

    def take_batch(self) -> None:
        self.header[PROGRESS] = 1
        self.inputs.seek(INPUTS_OFFSET)
        self.memory.seek(self.header[REPLIES])

    def reply(self, status: int, nanoseconds: int, body: bytes | bytearray) -> None:
        if status == RETURNED and self.memory.tell() + len(body) > self.room:
            raise MemoryError  # The replies have piled up.
        self.memory.write(_pack_head(status, nanoseconds) + body)
        self.header[DONE] += 1

    def fail(self, status: int, nanoseconds: int, line: int, message: str) -> None:
        text = message[:4000].encode("utf-8", "replace")
        self.reply(status, nanoseconds, struct.pack("<iI", line, len(text)) + text)
