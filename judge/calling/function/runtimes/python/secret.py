"""The secret of a given function, and what types/given_function.hpp lets its body use."""
from __future__ import annotations

import struct
from mmap import mmap
from typing import Any

from values import INT, Codec, Vector

TABLE = Vector(Vector(INT))


class Secret:
    """The forms "secret" and "counted" of worker/README.md."""

    table: list[list[int]] = []
    calls = 0

    def __init__(self, plain: Codec) -> None:
        self.plain = plain

    def read(self, inputs: mmap) -> Any:
        Secret.table, Secret.calls = TABLE.read(inputs), 0
        return self.plain.read(inputs)

    def write(self, out: bytearray, value: Any) -> None:
        self.plain.write(out, value)
        out += struct.pack("<q", Secret.calls)


def ask_or(row: int, column: int, otherwise: int | None) -> int | None:
    Secret.calls += 1
    is_inside = 0 <= row < len(Secret.table) and 0 <= column < len(Secret.table[row])
    return Secret.table[row][column] if is_inside else otherwise


def ask(row: int, column: int, complaint: str) -> int:
    cell = ask_or(row, column, None)
    if cell is None:
        raise IndexError(complaint.format(row, column, secret_length()))
    return cell


def secret_sizes() -> list[int]:
    return [len(Secret.table), secret_length()]


def secret_length() -> int:
    return len(Secret.table[0]) if Secret.table else 0


def compare(left: int, right: int) -> int:
    return (right < left) - (right > left)
