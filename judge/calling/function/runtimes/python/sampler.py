"""Answers the judge's requests for a sample of the stack, as worker/README.md describes."""
from __future__ import annotations

import sys
from types import FrameType
from typing import Callable

from exchange import LOADING, PROGRESS, Exchange
from loader import FILE_NAME
from repeats import RepeatWatch

ASKED, ANSWERED, SAMPLED_PROGRESS, OWN_MS, REPEATS, LOOP_LINE, COUNT, FRAMES = range(8)
MOST_FRAMES = 48
COMPREHENSIONS = ("<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>")
# A function's frame has this flag. That of a module or a class keeps its variables in a real dict.
CO_OPTIMIZED = 1


class Sampler:
    def __init__(
        self, exchange: Exchange, loops: list[tuple[int, int, list[str]]],
        elapsed: Callable[[], int],
    ) -> None:
        """`loops` are those of while_loops.py, and `elapsed` gives the call's nanoseconds."""
        self.header = exchange.header
        self.slot = exchange.sample
        self.loops = loops
        self.elapsed = elapsed
        self.watch: RepeatWatch | None = None
        self.watches = 0
        self.watched_at_ms = 0
        self.is_ticking = False

    def tick(self, frame: FrameType | None) -> None:
        """To be called from a signal handler, with the frame that was interrupted."""
        if self.is_ticking or (self.slot[ASKED] == self.slot[ANSWERED] and not self.watch):
            return
        self.is_ticking = True
        try:
            # Anywhere else, the signal may have interrupted the watch itself.
            may_watch = frame is not None and frame.f_code.co_filename == FILE_NAME
            if may_watch:
                self._end_watch()
            if self.slot[ASKED] != self.slot[ANSWERED]:
                self._answer(frame, may_watch)
        except RecursionError:
            pass  # The solution has set a low limit, and is near it.
        self.is_ticking = False

    def _end_watch(self) -> None:
        """All code is slower during a watch, so one that is left waiting for a line is ended."""
        watch = self.watch
        if watch is None or watch.repeats:
            return
        if watch.frame and self.elapsed() // 1_000_000 <= self.watched_at_ms * 1.05 + 3:
            return
        watch.stop()
        watch.release()
        self.watch = None

    def _answer(self, frame: FrameType | None, may_watch: bool) -> None:
        slot, asked = self.slot, self.slot[ASKED]
        frames = _solution_frames(frame)
        for index, each in enumerate(frames):
            slot[FRAMES + 2 * index] = hash((id(each.f_code), each.f_lineno)) & 0xFFFF_FFFF
            slot[FRAMES + 2 * index + 1] = each.f_lineno or 0
        own_ms = self.elapsed() // 1_000_000 if frames and not self.header[LOADING] else 0
        watch = self.watch
        repeats = watch is not None and watch.repeats
        slot[SAMPLED_PROGRESS], slot[OWN_MS] = self.header[PROGRESS], own_ms
        slot[COUNT] = len(frames)
        slot[REPEATS], slot[LOOP_LINE] = repeats, watch.first if watch and repeats else 0
        slot[ANSWERED] = asked
        if may_watch and not watch:
            self._watch(frames, own_ms)

    def _watch(self, frames: list[FrameType], own_ms: int) -> None:
        """Follows one of the loops that are running. The watches of a call get rarer and longer."""
        if own_ms < self.watched_at_ms:
            self.watched_at_ms = self.watches = 0
        if own_ms <= self.watched_at_ms * 3 // 2 or sys.gettrace() is not None:
            return
        running = [
            (frame, loop)
            for frame in frames if frame.f_code.co_flags & CO_OPTIMIZED
            for loop in self.loops
            if frame.f_code.co_firstlineno < loop[0] <= (frame.f_lineno or 0) <= loop[1]
        ]
        if running:
            frame, loop = running[self.watches % len(running)]
            self.watch = RepeatWatch(frame, loop, events=100 + 2 * own_ms, values=40 * own_ms)
            self.watches += 1
            self.watched_at_ms = own_ms


def _solution_frames(frame: FrameType | None) -> list[FrameType]:
    frames: list[FrameType] = []
    for _ in range(2 * MOST_FRAMES):
        if frame is None or len(frames) == MOST_FRAMES:
            break
        if frame.f_code.co_filename == FILE_NAME and frame.f_code.co_name not in COMPREHENSIONS:
            frames.append(frame)
        frame = frame.f_back
    return frames
