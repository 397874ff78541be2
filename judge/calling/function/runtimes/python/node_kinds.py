"""Writes the class that LeetCode calls Node, from the fields that a signature gives it."""
from __future__ import annotations

import functools
import re
from typing import Any


@functools.cache
def _constructor(flags: str, links: str, has_list: bool) -> Any:
    """Compiled, so that it is as fast as one that is written out."""
    names = links.split(",")
    # LeetCode's classes differ in how they take the value.
    first, value = "val=0", "val"
    if "random" in names:
        first, value = "x=0", "int(x)"
    elif "children" in names:
        first = "val=None"
    lines = [f"self.val = {value}"]
    if flags:
        first = ", ".join(f"{flag}=False" for flag in flags.split(","))
        lines = [f"self.{flag} = {flag}" for flag in flags.split(",")]
    lines.insert(0, f"def __init__(self, {first}, {'=None, '.join(names)}=None):")
    for name in names:
        blank = f"[] if {name} is None else " if has_list else ""
        lines.append(f"self.{name} = {blank}{name}")
    defined: dict[str, Any] = {}
    exec("\n    ".join(lines), defined)
    return defined["__init__"]


def given_classes(call: list[str]) -> dict[str, type]:
    """A new class named Node, if `call` has a type such as `Node(next,random)`."""
    found = re.search(r"\bNode\((?:([\w,]+);)?([\w,]+)(\[\])?\)", " ".join(call))
    if found is None:
        return {}
    constructor = _constructor(found[1] or "", found[2], bool(found[3]))
    return {"Node": type("Node", (), {"__init__": constructor})}
