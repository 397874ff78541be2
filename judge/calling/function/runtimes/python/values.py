"""A codec for each type of worker/README.md that has no nodes.

It reads a value as the object that LeetCode passes, and writes what a solution returns.
"""
from __future__ import annotations

import reprlib
import struct
from array import array
from collections.abc import Iterable, Mapping
from itertools import chain, islice
from mmap import mmap
from numbers import Integral
from typing import Any, Protocol

# As many as the judge reads.
MOST_ITEMS = 20_000_000
MOST_BYTES = 256 << 20

DICT_VIEWS: tuple[type, ...] = (type({}.keys()), type({}.values()), type({}.items()))

_U32 = struct.Struct("<I")


class NoAnswer(Exception):
    """The answer has `found` at `place`; `why` says what is wrong with it."""

    def __init__(self, found: str, why: str = "") -> None:
        self.found, self.why, self.place = found, why, ""

    def __str__(self) -> str:
        if self.place:
            return f"its answer holds {self.found} at {self.place}{self.why}"
        return f"it returned {self.found}{self.why}"


class Overflow(NoAnswer):
    """The answer has an integer that its type cannot hold."""


class Refused(Exception):
    """The answer is one for which LeetCode gives a runtime error."""


class TooLarge(Exception):
    """The answer is more than the judge reads."""


def show(value: object) -> str:
    if isinstance(value, int) and value.bit_length() > 128:
        return f"an int of {value.bit_length()} bits"
    if value is None or type(value) in (bool, int, float, str, list, tuple, set, dict):
        return reprlib.repr(value)
    return f"an object of class {type(value).__name__}"


def mismatch(value: object, due: str) -> NoAnswer:
    return NoAnswer(show(value), f" where {due} is due")


def read_u32(inputs: mmap) -> int:
    number: int = _U32.unpack(inputs.read(4))[0]
    return number


class Codec(Protocol):
    def read(self, inputs: mmap) -> Any: ...

    def write(self, out: bytearray, value: Any) -> None:
        """Appends the value, or raises NoAnswer."""


class Void:
    """It has no bytes. What it reads is nothing, or a new object of a given class."""

    def __init__(self, kind: type = type(None)) -> None:
        self.kind = kind

    def read(self, inputs: mmap) -> Any:
        return self.kind()

    def write(self, out: bytearray, value: Any) -> None:
        pass


class Bool:
    def read(self, inputs: mmap) -> bool:
        return inputs.read_byte() != 0

    def write(self, out: bytearray, value: Any) -> None:
        # An int passes for a bool, as in `return n % 4`. The two names are NumPy's.
        if not isinstance(value, (int, Integral)) and type(value).__name__ not in ("bool", "bool_"):
            raise mismatch(value, "a bool")
        out.append(1 if value else 0)


class BoolResult(Bool):
    """A solution's result. LeetCode takes its truth value, as for the None of a missing `return`
    or for `return self.stack`. A text such as "false" is surely a mistake."""

    def write(self, out: bytearray, value: Any) -> None:
        super().write(out, value if isinstance(value, str) else bool(value))


class Truth(Bool):
    """A result that LeetCode only tests, so that any object will do."""

    def write(self, out: bytearray, value: Any) -> None:
        out.append(1 if value else 0)


class Number:
    def __init__(self, code: str, due: str, width: str) -> None:
        """`code` is the same for `struct` and `array`. The others are words for messages."""
        self.code, self.due, self.width = code, due, width
        self.layout = struct.Struct("<" + code)

    def read(self, inputs: mmap) -> Any:
        return self.layout.unpack(inputs.read(self.layout.size))[0]

    def read_array(self, inputs: mmap) -> array[Any]:
        return array(self.code, inputs.read(read_u32(inputs) * self.layout.size))

    def write(self, out: bytearray, value: Any) -> None:
        try:
            out += self.layout.pack(value)
        except (struct.error, OverflowError, TypeError):
            if isinstance(value, Integral):
                raise Overflow(show(value), f", which does not fit in {self.width}") from None
            raise mismatch(value, self.due) from None


class Char:
    def read(self, inputs: mmap) -> str:
        return chr(_U32.unpack(inputs.read(4))[0])

    def write(self, out: bytearray, value: Any) -> None:
        if not isinstance(value, str) or len(value) != 1 or "\ud800" <= value <= "\udfff":
            raise mismatch(value, "a str of one character")
        out += _U32.pack(ord(value))


class String:
    def __init__(self, is_code: bool = False) -> None:
        """A round trip's code is only read by its decoder, so it need not be valid Unicode."""
        self.on_reading = "surrogatepass" if is_code else "replace"
        self.on_writing = "surrogatepass" if is_code else "strict"

    def read(self, inputs: mmap) -> str:
        return inputs.read(read_u32(inputs)).decode("utf-8", self.on_reading)

    def write(self, out: bytearray, value: Any) -> None:
        if not isinstance(value, str):
            raise mismatch(value, "a str")
        try:
            text = value.encode("utf-8", self.on_writing)
        except UnicodeEncodeError:
            raise NoAnswer("a str with half of a surrogate pair") from None
        out += _U32.pack(len(text))
        out += text


class Vector:
    def __init__(self, item: Codec) -> None:
        self.item = item
        self.depth: int = item.depth + 1 if isinstance(item, Vector) else 1
        self.holds_text: bool = isinstance(item, String) or getattr(item, "holds_text", False)

    def check_size(self, value: Any) -> None:
        """Raises TooLarge before any time goes into writing. Rows may be shared, so a small
        object can stand for a huge answer."""
        items = 0
        try:
            for depth in range(self.depth + self.holds_text):
                level: Iterable[Any] = (value,)
                for _ in range(depth):
                    level = chain.from_iterable(level)
                count = sum(map(len, level))
                items += count if depth < self.depth else 0
                if items > MOST_ITEMS or count > MOST_BYTES:
                    raise TooLarge
        except TypeError:
            pass  # It holds a generator, or something that `write` will name.

    def read(self, inputs: mmap) -> list[Any]:
        if isinstance(self.item, Number):
            return self.item.read_array(inputs).tolist()
        read = self.item.read
        return [read(inputs) for _ in range(read_u32(inputs))]

    def write(self, out: bytearray, value: Any) -> None:
        if type(value) is not list:
            if not isinstance(value, Iterable) or isinstance(value, (str, bytes, Mapping)):
                raise mismatch(value, "a list")
            value = list(islice(value, MOST_ITEMS + 1))
        if len(value) > MOST_ITEMS or len(out) > MOST_BYTES:
            raise TooLarge
        out += _U32.pack(len(value))
        if isinstance(self.item, Number):
            try:
                out += struct.pack(f"<{len(value)}{self.item.code}", *value)
                return
            except (struct.error, OverflowError, TypeError):
                pass  # The loop finds the item at fault.
        for index, each in enumerate(value):
            try:
                self.item.write(out, each)
            except NoAnswer as wrong:
                wrong.place = f"[{index}]{wrong.place}"
                raise


def write_answer(codec: Codec, out: bytearray, value: Any) -> None:
    """Writes a whole result, or an argument that is read back."""
    if isinstance(codec, Vector):
        codec.check_size(value)
    codec.write(out, value)


def write_result(codec: Codec, out: bytearray, value: Any) -> None:
    if value is None and isinstance(codec, Vector):
        value = []  # LeetCode prints it so.
    if isinstance(value, DICT_VIEWS) and isinstance(codec, Vector):
        raise Refused(
            f"it returned a {type(value).__name__} object where a list is due, which LeetCode "
            "refuses with a TypeError; wrap it in list(...)"
        )
    write_answer(codec, out, value)


INT = Number("i", "an int", "32 bits")

SCALARS: dict[str, Codec] = {
    "void": Void(),
    "bool": Bool(),
    "int": INT,
    "unsigned": Number("I", "an int", "32 unsigned bits"),
    "long": Number("q", "an int", "64 bits"),
    "double": Number("d", "a float", "a float"),
    "char": Char(),
    "string": String(),
}
