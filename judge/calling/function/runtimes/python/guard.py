"""Tells endless recursion from endless allocation.

Python keeps its frames on the heap, and a RecursionError doubles them on its way out. With a
recursion limit of a million, the judge would see only a breach of the memory limit. So there is no
recursion limit; a timer looks at the memory, and at the depth once that runs out.
"""
from __future__ import annotations

import os
import resource
import signal
import sys
from types import FrameType
from typing import Callable

from exchange import OUT_OF_MEMORY, RUNTIME_ERROR
from faults import STACK_OVERFLOW, out_of_memory
from loader import FILE_NAME
from own_memory import OwnMemory

PERIOD_SECONDS = 0.005

# Recursion that needs more than this for each level is short of memory, and not of stack.
LARGEST_FRAME_BYTES = 1024


class Guard:
    def __init__(
        self, limit_mb: int, report: Callable[[int, int, str], None],
        on_tick: Callable[[FrameType | None], None],
    ) -> None:
        """`report` takes the status, line and message of a reply. The process ends after it."""
        self.on_tick = on_tick
        self.limit_mb = limit_mb
        self.report = report
        # Whether memory is so full that garbage should be collected between calls.
        self.should_collect = False
        self.memory = OwnMemory()
        self.baseline = self.memory.resident_bytes()
        stack = resource.getrlimit(resource.RLIMIT_STACK)[0]
        self.most_stack = stack - stack // 8

    def start(self) -> None:
        signal.signal(signal.SIGALRM, self._check)
        signal.setitimer(signal.ITIMER_REAL, PERIOD_SECONDS, PERIOD_SECONDS)

    def stop(self) -> None:
        signal.setitimer(signal.ITIMER_REAL, 0)

    def _check(self, _signal: int, frame: FrameType | None) -> None:
        self.on_tick(frame)
        limit = self.limit_mb << 20
        used = self.memory.resident_bytes() - self.baseline
        if used < min(limit // 4, self.most_stack):
            return
        stack = self.memory.stack_bytes()
        self.should_collect = used - stack > limit // 4
        if used - stack <= limit and stack <= self.most_stack:
            return
        self.stop()
        frame = _in_solution(frame)
        if frame is None:
            return  # The runtime may be writing a reply. The judge's own limits still hold.
        if stack > self.most_stack or _is_deeper_than(limit // LARGEST_FRAME_BYTES):
            # The innermost frame may have only just begun; its caller's line is the recursive call.
            caller = _in_solution(frame.f_back) or frame
            self.report(RUNTIME_ERROR, caller.f_lineno or 0, STACK_OVERFLOW)
        else:
            self.report(OUT_OF_MEMORY, frame.f_lineno or 0, out_of_memory(self.limit_mb))
        os._exit(1)


def _in_solution(frame: FrameType | None) -> FrameType | None:
    while frame is not None and frame.f_code.co_filename != FILE_NAME:
        frame = frame.f_back
    return frame


def _is_deeper_than(depth: int) -> bool:
    try:
        sys._getframe(depth)
    except ValueError:
        return False
    return True
