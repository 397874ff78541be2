"""Loads a compiled solution, as often as asked, with no state left from the last time."""
from __future__ import annotations

import gc
import importlib
import io
import marshal
import os
import sys
from importlib.machinery import SourceFileLoader
from types import FunctionType, ModuleType
from typing import Any, Callable

import node_kinds
import nodes
import prelude
from nested import NestedInteger
from records import record_classes

# What tracebacks call the user's file.
FILE_NAME = "<solution>"

# A lower recursion limit is the solution's own choice. Above it, guard.py sets the limit.
DEEP = 100_000

# Whether recursion that passes through C has a small limit that no setting raises.
FIXED_C_DEPTH = (3, 12) <= sys.version_info < (3, 14)

# The judge writes this module from its definitions of the given functions.
_given = importlib.import_module("given")
GIVEN = {name: getattr(_given, name) for name in _given.__all__}

_set_recursion_limit = sys.setrecursionlimit


def _limit_recursion(limit: int) -> None:
    _set_recursion_limit(limit if limit < DEEP else 2**30)


def hide_runtime(folder: str) -> None:
    """Makes `import` find the author's modules in `folder`, in place of the runtime's."""
    runtime = sys.path[0]
    sys.path[0] = os.path.join(folder, "modules")
    _forget_modules(runtime)


def _forget_modules(folder: str) -> None:
    for name, module in list(sys.modules.items()):
        if name != "__main__" and str(getattr(module, "__file__", "")).startswith(folder + "/"):
            del sys.modules[name]


def _let_caches_recurse() -> None:
    """Makes `@cache` plain Python where calls through C cannot go deep."""
    if FIXED_C_DEPTH:
        vars(importlib.import_module("_functools")).pop("_lru_cache_wrapper", None)
        importlib.reload(importlib.import_module("functools"))


def _scramble_heap(salt: int) -> list[object]:
    """Frees small blocks of each size in an order that `salt` decides. Returns those to keep."""
    blocks = [bytes(size) if size else object() for size in range(0, 480, 8) for _ in range(64)]
    blocks.sort(key=lambda block: hash((salt, id(block))))
    return blocks[::2]


class Loader:
    def __init__(self, folder: str) -> None:
        prelude.find_installed_packages()
        _let_caches_recurse()
        with open(os.path.join(folder, "solution.bin"), "rb") as file:
            self.code, wanted, self.while_loops = marshal.load(file)
        self.implicit = prelude.resolve(wanted)
        self.nodes_code: Any = SourceFileLoader("nodes", nodes.__file__).get_code("nodes")
        self.globals: dict[str, Any] = {}
        self.clutter: list[object] = []
        hide_runtime(folder)
        self.own_modules = sys.path[0]
        self.is_hook = os.path.exists(os.path.join(self.own_modules, "kit.py"))
        setattr(sys, "setrecursionlimit", _limit_recursion)
        gc.freeze()

    def drop_state(self) -> None:
        if sys.modules.pop("__solution__", None):
            self.globals = {}
            _forget_modules(self.own_modules)
            gc.collect()

    def unload(self, salt: int) -> None:
        """Drops the solution's state, and undoes the settings that solutions often change."""
        self.drop_state()
        gc.enable()
        _limit_recursion(DEEP)
        sys.stdin = open(0, encoding="utf-8", closefd=False)
        # Unbuffered, so that prints outlive any crash.
        sys.stdout = sys.stderr = io.TextIOWrapper(
            io.FileIO(1, "w", closefd=False), "utf-8", "replace", write_through=True
        )
        if "decimal" in sys.modules:
            sys.modules["decimal"].setcontext(sys.modules["decimal"].DefaultContext)
        if "random" in sys.modules:
            sys.modules["random"].seed(salt)  # A failure must replay.
        self.clutter = _scramble_heap(salt) if salt else []

    def load(self, call: list[str]) -> None:
        """Runs the solution's top-level code, with the classes and functions that `call` needs."""
        module = sys.modules["__solution__"] = ModuleType("__solution__")
        self.globals = vars(module)
        # New node classes each time, as solutions add methods such as `__lt__` to them.
        given: dict[str, Any] = {"__name__": "nodes"}
        exec(self.nodes_code, given)
        self.globals.update(self.implicit, exit=sys.exit, quit=sys.exit)
        self.globals.update((name, each) for name, each in given.items() if isinstance(each, type))
        self.globals.update(node_kinds.given_classes(call) | record_classes(call))
        if any("NestedInteger" in method for method in call[2:]):
            self.globals["NestedInteger"] = NestedInteger
        if " counted:" in call[2]:
            self.globals.update(GIVEN)
        exec(self.code, self.globals)

    def run_as_main(self) -> None:
        """Runs a whole program."""
        module = ModuleType("__main__")
        sys.modules["__solution__"] = sys.modules["__main__"] = module
        self.globals = vars(module)
        self.globals.update(exit=sys.exit, quit=sys.exit, __file__="program.py")
        exec(self.code, self.globals)

    def solution_class(self, name: str) -> Callable[..., Any]:
        """The class of that name. For "", one that holds the file's free functions."""
        if name:
            found: Callable[..., Any] = eval(name, self.globals)
            return found
        members = {
            key: value if _takes_self(value) else staticmethod(value)
            for key, value in self.globals.items()
            if callable(value) and not key.startswith("__")
        }
        return type("Solution", (), members)


def _takes_self(function: object) -> bool:
    function = getattr(function, "__wrapped__", function)
    return isinstance(function, FunctionType) and function.__code__.co_varnames[:1] == ("self",)
