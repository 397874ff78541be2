"""The given classes that only hold data, such as Interval, and their codec."""
from __future__ import annotations

import re
from mmap import mmap
from typing import Any

from values import INT, Codec, Vector, mismatch

# As in "Employee{id,importance,subordinates[]}".
DESCRIPTOR = re.compile(r"(\w+)\{(.*?)\}")


def record_classes(call: list[str]) -> dict[str, type]:
    """A new class for each record that `call` names."""
    classes = {}
    for name, fields in set(DESCRIPTOR.findall(" ".join(call))):
        names = fields.replace("[]", "").split(",")
        body = "; ".join(f"self.{field} = {field}" for field in names)
        defined: dict[str, Any] = {}
        exec(f"def __init__(self, {'=None, '.join(names)}=None): {body}", defined)
        classes[name] = type(name, (), {"__init__": defined["__init__"]})
    return classes


class RecordCodec:
    def __init__(self, descriptor: str, solution_globals: dict[str, Any]) -> None:
        self.name, fields = DESCRIPTOR.findall(descriptor)[0]
        self.record_class = solution_globals[self.name]
        codecs: dict[bool, Codec] = {False: INT, True: Vector(INT)}
        self.fields = {
            field.removesuffix("[]"): codecs[field.endswith("[]")] for field in fields.split(",")
        }

    def read(self, inputs: mmap) -> Any:
        return self.record_class(*(codec.read(inputs) for codec in self.fields.values()))

    def write(self, out: bytearray, value: Any) -> None:
        for field, codec in self.fields.items():
            if not hasattr(value, field):
                raise mismatch(value, f"an {self.name}")
            codec.write(out, getattr(value, field))
