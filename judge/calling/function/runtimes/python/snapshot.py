"""Copies all the state that some values lead to, so that two copies can be compared.

Only what is known to keep no hidden state, and to ask nothing of the world outside, can be copied.
So a clock, a random number, an iterator, a set or `print` makes the copy fail.
"""
from __future__ import annotations

import builtins
from collections import Counter, OrderedDict, defaultdict, deque
from opcode import opmap
from types import BuiltinFunctionType, CodeType, FunctionType, MethodType, ModuleType
from typing import Any, Iterable, Sized, cast

PLAIN = (type(None), bool, int, str, bytes)
MAPPINGS = (dict, defaultdict, Counter, OrderedDict)
PURE_MODULES = ("math", "bisect", "_bisect", "heapq", "_heapq")
PURE = {
    id(each) for each in [*MAPPINGS, deque, object] + [
        getattr(builtins, name) for name in (
            "abs all any bin bool chr divmod enumerate filter float int isinstance iter len list "
            "map max min next ord pow range reversed round sorted str sum tuple zip"
        ).split()
    ]
}
# What Python itself puts in a class.
CLASS_FACTS = (
    "__dict__", "__weakref__", "__module__", "__annotations__", "__annotate_func__",
    "__static_attributes__", "__firstlineno__", "__classdictcell__",
)
UNBOUND = object()


class Opaque(Exception):
    """A value may have state that a copy would miss, or there are too many."""


def snapshot(roots: Iterable[object], most_values: int) -> list[object]:
    """Equal results mean equal values that are linked in the same way. Raises Opaque."""
    copy: list[object] = []
    numbers: dict[int, int] = {}
    queue = list(roots)  # It also keeps each value alive, and so its id.
    for value in queue:
        copy.append(numbers.setdefault(id(value), len(copy)))
        if copy[-1] != len(copy) - 1:
            continue
        if type(value) in MAPPINGS and len(cast(Sized, value)) > most_values:
            raise Opaque
        own, parts = _open(value)
        if len(queue) + len(parts) > most_values:
            raise Opaque
        copy += type(value), own, len(parts)
        queue += parts
    return copy


def _open(value: Any) -> tuple[object, Any]:
    """What the value itself holds, and the values that it leads to."""
    kind = type(value)
    if kind in PLAIN:
        return value, ()
    if kind is float or kind is range:
        return repr(value), ()
    if kind is list or kind is tuple or kind is deque:
        return getattr(value, "maxlen", None), value
    if kind in MAPPINGS and not getattr(value, "__dict__", None):
        return None, [getattr(value, "default_factory", None), *value, *value.values()]
    if value is UNBOUND or id(value) in PURE or _is_pure_library(value):
        stored = vars(value).items() if kind is ModuleType else ()
        return id(value), [each for key, each in stored if not (callable(each) or "__" in key)]
    if kind is FunctionType:
        return id(value.__code__), _reach_of(value)
    if kind is MethodType:
        return None, (value.__self__, value.__func__)
    if kind is staticmethod or kind is classmethod:
        return None, (value.__func__,)
    if kind is type and _is_plain_class(value):
        members = {key: each for key, each in vars(value).items() if key not in CLASS_FACTS}
        return id(value), (members, *value.__bases__)
    if type(kind) is type and _is_plain_class(kind):
        return None, (kind, dict(vars(value)))
    raise Opaque


def _is_pure_library(value: Any) -> bool:
    if type(value) is ModuleType:
        return value.__name__ in PURE_MODULES
    return type(value) is BuiltinFunctionType and value.__module__ in PURE_MODULES


def _is_plain_class(kind: type) -> bool:
    """Whether its objects keep everything in their `__dict__`."""
    return kind is not object and all(
        base.__module__ in ("__solution__", "nodes")
        and not {"__slots__", "__getattribute__"} & set(vars(base))
        for base in kind.__mro__[:-1]
    )


def _reach_of(function: FunctionType) -> list[object]:
    module = function.__globals__
    if module.get("__name__") == "nodes":
        return []
    if module.get("__name__") != "__solution__":
        raise Opaque
    reach: list[object] = [function.__defaults__, function.__kwdefaults__, vars(function)]
    for cell in function.__closure__ or ():
        try:
            reach.append(cell.cell_contents)
        except ValueError:
            reach.append(UNBOUND)
    return reach + [global_value(name, module) for name in _names_in(function.__code__)]


def _names_in(code: CodeType) -> list[str]:
    """Its globals, and its attributes too, which does no harm."""
    names = list(code.co_names)
    if opmap["IMPORT_NAME"] in code.co_code[::2] or any(name.endswith("__") for name in names):
        raise Opaque
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            names += _names_in(constant)
    return names


def global_value(name: str, module: dict[str, Any]) -> object:
    return module[name] if name in module else getattr(builtins, name, UNBOUND)
