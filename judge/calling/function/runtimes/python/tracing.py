"""Counts what a traced build does, and writes the traces of worker/README.md."""
from __future__ import annotations

import builtins
import operator
import struct
from collections import defaultdict
from typing import Any, Callable

from scans import ScanCounter

# A solution that does more than this on loading is not traced.
LOADING_BUDGET = 300_000
MOST_OPERANDS = 32

TESTS: dict[str, Callable[[Any, Any], Any]] = vars(operator)


class OverBudget(BaseException):
    pass


class Tracer:
    """Making one gives the functions that instrument.py calls to every module."""

    def __init__(self) -> None:
        self.left = LOADING_BUDGET
        self.hits: defaultdict[int, int] = defaultdict(int)
        self.compared: set[int] = set()
        self.closest: dict[int, tuple[int, int, int]] = {}
        self.reported: set[int] = set()
        self.scans = ScanCounter()
        vars(builtins).update(_kit_edge=self.edge, _kit_compare=self.compare)

    def edge(self, site: int) -> bool:
        self.hits[site] += 1
        self.left -= 1
        if self.left < 0:
            raise OverBudget
        return True

    def compare(self, site: int, test: str, left: Any, right: Any) -> Any:
        kind = type(left)
        if kind is type(right):
            if kind is int:
                self.note(site, left, right)
            elif kind is str and len(left) == len(right) == 1:
                self.note(site, ord(left), ord(right))
        return TESTS[test](left, right)

    def note(self, site: int, left: int, right: int) -> None:
        gap = abs(left - right)
        distance = gap if gap < 2 else 2 if gap < 16 else 3 if gap < 1024 else 4
        self.compared.add(site << 4 | distance + 4 * (left < right))
        if gap and (site not in self.closest or gap < self.closest[site][0]):
            self.closest[site] = gap, left, right

    def trace(self, call: Callable[[], object], budget: int) -> bytes:
        self.left, self.scans.items = budget, 0
        try:
            call()
        except OverBudget:
            pass
        features = self.compared
        for site, hits in self.hits.items():
            features.add(site << 4 | (hits - 1 if hits < 4 else min(hits.bit_length(), 15)))
        new = sorted(features - self.reported)
        self.reported.update(new)
        # Chance finds small numbers by itself.
        pairs = [pair for _gap, *pair in self.closest.values()] if new else []
        pairs = [pair for pair in pairs if 8 < max(*pair, -min(pair)) < 2**63][:MOST_OPERANDS]
        self.hits.clear()
        self.compared.clear()
        self.closest.clear()
        cost = budget - self.left
        steps = min(cost + self.scans.items, 2**32 - 1)
        return struct.pack(
            f"<III{len(new)}II{2 * len(pairs)}q",
            cost, steps, len(new), *new, len(pairs), *sum(pairs, []),
        )
