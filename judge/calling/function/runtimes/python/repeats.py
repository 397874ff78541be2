"""Proves that a `while` loop never ends.

It follows one frame line by line for a short while. If the frame comes to the loop's first line
twice without leaving the loop, and all that the loop's variables lead to is the same both times,
then it will do so for ever.
"""
from __future__ import annotations

import sys
from types import FrameType
from typing import Any

from snapshot import UNBOUND, Opaque, global_value, snapshot


class RepeatWatch:
    def __init__(
        self, frame: FrameType, loop: tuple[int, int, list[str]], events: int, values: int
    ) -> None:
        """Starts to follow `frame`, which is in `loop`, for at most so many lines and calls.

        It gives up once it has copied so many values of the loop's state.
        """
        self.values_left = values
        self.first, self.last, self.names = loop
        self.events_left = events
        # By a quick look at the variables: nothing at its first sight, then a snapshot.
        self.seen: dict[tuple[object, ...], list[object] | None] = {}
        self.repeats = False
        self.frame: FrameType | None = frame
        self.locals: Any = None
        frame.f_trace = self._on_line
        sys.settrace(self._on_call)

    def stop(self) -> None:
        sys.settrace(None)
        if self.frame:
            self.frame.f_trace = None
        self.frame = None
        self.seen.clear()

    def release(self) -> None:
        """After `stop`: drops Python's copy of the variables, which keeps old values alive."""
        if type(self.locals) is dict:
            self.locals.clear()
        self.locals = None

    def _on_call(self, _frame: FrameType, _event: str, _argument: object) -> None:
        self.events_left -= 1
        if self.events_left < 0:
            self.stop()

    def _on_line(self, frame: FrameType, event: str, _argument: object) -> None:
        self.locals = frame.f_locals
        self.events_left -= 1
        line = frame.f_lineno or 0
        try:
            if event != "line" or not self.first <= line <= self.last or self.events_left < 0:
                self.stop()
            elif line == self.first:
                self._on_turn(frame)
        except (Opaque, RecursionError, MemoryError):
            self.stop()

    def _on_turn(self, frame: FrameType) -> None:
        code = frame.f_code
        own = code.co_varnames + code.co_cellvars + code.co_freevars
        values = [self.locals.get(name, UNBOUND) for name in self.names if name in own]
        look = (frame.f_lasti, *map(_glimpse, values))
        if look not in self.seen:
            self.seen[look] = None
            return
        # A comprehension's variable can be a global elsewhere in the loop.
        shared = [name for name in self.names if name not in own or name not in self.locals]
        before = self.seen[look]
        if before is None and any(self.seen.values()):
            return  # One turn of a cycle is enough to watch.
        values += [global_value(name, frame.f_globals) for name in shared]
        now = snapshot(values, self.values_left)
        self.values_left -= len(now) // 4 + 1
        self.seen[look] = before or now
        self.repeats = now == before
        if self.repeats:
            self.stop()


def _glimpse(value: Any) -> object:
    kind = type(value)
    if kind is int or kind is bool or kind is str:
        return value
    return len(value) if kind is list or kind is dict or kind is tuple else id(value)
