"""Counts the items that built-in functions read, for the steps of a traced build."""
from __future__ import annotations

import builtins
from collections import Counter
from functools import partial
from typing import Any, Callable

# Each reads all of its one argument.
READERS: tuple[Callable[..., object], ...] = (min, max, sum, sorted, set, list, Counter)
FUNCTIONS = {function.__name__: function for function in READERS}
# Each of these methods of a sequence reads all of it, unless it is a search that succeeds.
SEARCHES = ("index", "find")
METHODS = (*SEARCHES, "count", "remove", "sort")

SEQUENCES = (list, tuple, str)
CONTAINERS: tuple[type, ...] = (
    *SEQUENCES, set, dict, type({}.keys()), type({}.values()), type({}.items())
)


class ScanCounter:
    """Making one gives the functions that instrument.py calls to every module."""

    def __init__(self) -> None:
        self.items = 0
        vars(builtins).update(_kit_counting=self.counting, _kit_in=self.is_in)

    def counting(self, function: Any) -> Any:
        """What to call in its place. A solution's own function of such a name is left alone."""
        if type(getattr(function, "__self__", None)) in SEQUENCES:
            return partial(self.call_method, function)
        return partial(self.call, function) if function in FUNCTIONS.values() else function

    def call(self, function: Callable[..., Any], /, *arguments: Any, **options: Any) -> Any:
        if arguments and type(arguments[0]) in CONTAINERS:
            self.items += len(arguments[0])
        return function(*arguments, **options)

    def call_method(self, method: Any, /, *arguments: Any, **options: Any) -> Any:
        length = len(method.__self__)
        self.items += length
        result = method(*arguments, **options)
        if method.__name__ in SEARCHES and result >= 0:
            self.items -= length - result
        return result

    def is_in(self, item: Any, container: Any) -> bool:
        if type(container) not in SEQUENCES:
            return item in container
        try:
            self.call_method(container.index, item)
        except ValueError:
            return False
        return True
