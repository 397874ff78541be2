"""The names that LeetCode imports for a solution.

Importing them all would triple the start of a worker, so the compiler finds those that a solution
mentions, and the worker imports only these.
"""
from __future__ import annotations

import builtins
import os
import sys
from importlib import import_module

# Each is given by its name, and so is all that it exports. A later one wins.
MODULES = (
    "typing string re datetime collections heapq bisect copy math random statistics itertools "
    "functools operator io sys json sortedcontainers"
).split()

# These are given by their names alone.
PLAIN_MODULES = ("os",)


def find_installed_packages() -> None:
    """Replaces the `site` module, which is slow and runs the machine's own hooks."""
    sys.path += filter(None, os.environ.get("INSTALLED_PACKAGES", "").split(":"))


def origins() -> dict[str, str]:
    """The module of every implicit name. No built-in name is hidden: `pow` is not `math.pow`."""
    found = {}
    for name in MODULES:
        try:
            module = import_module(name)
        except ImportError:
            continue
        for export in getattr(module, "__all__", vars(module)):
            if not export.startswith("_") and not hasattr(builtins, export):
                found[export] = name
        found[name] = name
    found.update((name, name) for name in MODULES if name in found)
    found.update((name, name) for name in PLAIN_MODULES)
    return found


def resolve(wanted: dict[str, str]) -> dict[str, object]:
    """The values of a part of `origins()`."""
    return {
        name: import_module(origin) if name == origin else getattr(import_module(origin), name)
        for name, origin in wanted.items()
    }
