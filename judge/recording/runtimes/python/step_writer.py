"""Turns variables into the tokens of recording/README.md."""
from __future__ import annotations

from itertools import islice
from typing import Any

from tape import ALL_ITEMS, INNER_ITEMS, OBJECTS, OUTER_ITEMS, TOKEN_END, Tape

SCALARS = {int, bool, float, type(None)}
MOST_NESTING = 12

# Where the classes come from whose instances are shown by their fields: the solution, the node
# classes, and those that the runtime makes with `type`.
OWN_MODULES = {"__solution__", "nodes", "node_kinds", "records", "nested"}

# By the name of a class, so that none has to be imported.
SEQUENCES = {"list": "[", "deque": "[", "bytearray": "[", "array": "[", "SortedList": "[",
             "tuple": "(", "set": "{", "frozenset": "{", "SortedSet": "{", "dict": ":"}
PRINTABLE = {"range", "complex", "Fraction", "Decimal", "bytes", "int", "float"}


def fields_of(instance: object) -> dict[str, Any]:
    """Runs none of the solution's code, unless that defines `__getattribute__`."""
    fields = {}
    for kind in type(instance).__mro__:
        for name, slot in vars(kind).items():
            if type(slot).__name__ == "member_descriptor":
                try:
                    fields[name] = slot.__get__(instance)
                except AttributeError:
                    continue
    if type(instance).__dictoffset__:
        fields.update(vars(instance))
    return fields


class StepWriter:
    def __init__(self, tape: Tape) -> None:
        self.tape = tape
        self.tokens: list[str] = []
        self.items_left = 0
        # By id. Holding each object keeps its id from being used again.
        self.known: dict[int, tuple[int, object]] = {}
        self.reached: list[int] = []
        self.reached_before: list[int] = []

    def start(self, head: str) -> None:
        self.tokens = [head]
        self.reached = []

    def variable(self, token: str, value: object) -> None:
        self.tokens.append(token)
        start = len(self.tokens)
        self.items_left = self.tape.header[ALL_ITEMS]
        try:
            self._value(value, 0)
        except Exception:  # Such as a number with too many digits to print.
            self.tokens[start:] = ["~"]

    def finish(self) -> None:
        earlier = self.reached_before[::-1]
        for written in range(self.tape.header[OBJECTS]):
            while written == len(self.reached) and earlier:
                self._reach(earlier.pop())
            if written == len(self.reached):
                break
            number, instance = self.known[self.reached[written]]
            self.tokens.append(f"o{number} {type(instance).__name__}")
            for name, value in fields_of(instance).items():
                self.variable("v" + name, value)
        self.reached_before = self.reached[:self.tape.header[OBJECTS]]
        self.tape.write(self.tokens)

    def _reach(self, key: int) -> None:
        if key not in self.reached:
            self.reached.append(key)

    def _value(self, value: Any, nesting: int) -> None:
        kind = type(value)
        if kind in SCALARS:
            self.tokens.append(f"#{value}")
        elif isinstance(value, str):
            shown = value[:self.tape.header[OUTER_ITEMS]].replace(TOKEN_END, "?")
            self.tokens.append(f'"{len(value) - len(shown)} {shown}')
        elif mark := next(filter(None, (SEQUENCES.get(k.__name__) for k in kind.__mro__)), None):
            self._container(mark, value, nesting)
        elif kind.__module__ in OWN_MODULES and not isinstance(value, type):
            number, _instance = self.known.setdefault(id(value), (len(self.known) + 1, value))
            self._reach(id(value))
            self.tokens.append(f"@{number}")
        elif any(base.__name__ in PRINTABLE for base in kind.__mro__):
            self.tokens.append("#" + str(value)[:self.tape.header[OUTER_ITEMS]])
        else:
            self.tokens.append("~")

    def _container(self, mark: str, container: Any, nesting: int) -> None:
        most = min(self.tape.header[INNER_ITEMS if nesting else OUTER_ITEMS], self.items_left)
        items = list(islice(container.items() if mark == ":" else container,
                            most if nesting < MOST_NESTING else 0))
        self.tokens.append(mark)
        written = 0
        if mark != ":" and SCALARS.issuperset(map(type, items)):
            self.tokens += [f"#{item}" for item in items]
            written = len(items)
            self.items_left -= written
        while written < len(items) and self.items_left > 0:
            self.items_left -= 1
            for part in items[written] if mark == ":" else [items[written]]:
                self._value(part, nesting + 1)
            written += 1
        self.tokens.append(f"]{len(container) - written}")
