"""Tells the errors that come of this Python being older than LeetCode's."""
from __future__ import annotations

import re
import sys

# By the minor version of Python 3 that brought them. Each pattern is for a line that is refused.
SYNTAX = (
    (10, "the match statement", r"^\s*match\b.+:\s*(#.*)?$"),
    (11, "except*", r"^\s*except\s*\*"),
    (12, "the type statement", r"^\s*type\s+\w+\s*(\[.*\])?\s*="),
    (12, "type parameters", r"^\s*(def|class)\s+\w+\s*\[.+\]\s*[(:]"),
    (12, "an f-string's own quotes inside its braces",
     r"""\b[rR]?[fF][rR]?(['"])(?:(?!\1).)*\{(?:(?!\1)[^{}])*\1.*\1.*\}.*\1"""),
    (14, "except without brackets", r"^\s*except\s+[\w.]+(\s*,\s*[A-Z][\w.]*)+\s*:"),
    (14, "template strings", r"""[=(,\s]t['"].*\{.*\}"""),
)

# "owner.name", where the owner is a module or a built-in type.
NAMES = {
    10: "itertools.pairwise int.bit_count statistics.correlation statistics.covariance "
    "statistics.linear_regression typing.TypeAlias typing.ParamSpec typing.TypeGuard",
    11: "math.cbrt math.exp2 typing.Self typing.Never typing.LiteralString "
    "enum.StrEnum datetime.UTC",
    12: "itertools.batched math.sumprod random.binomialvariate typing.override int.is_integer",
    13: "math.fma typing.ReadOnly typing.TypeIs",
    14: "heapq.heapify_max heapq.heappush_max heapq.heappop_max heapq.heapreplace_max "
    "heapq.heappushpop_max functools.Placeholder operator.is_none operator.is_not_none",
}

# Patterns for the messages of TypeErrors.
ARGUMENTS = (
    (10, "the key argument of bisect", r"'key' is an invalid keyword argument for (bisect|insort)"),
    (10, "zip's strict argument", r"zip\(\) takes no keyword"),
    (10, "dataclass's slots and kw_only", r"dataclass\(\) got an unexpected .*'(slots|kw_only)'"),
    (13, "batched's strict argument", r"batched\(\) takes at most 2"),
    (14, "reduce's initial keyword", r"reduce\(\) takes no keyword"),
    (14, "map's strict argument", r"map\(\) takes no keyword"),
)

MISSING_NAME = (
    r"name '(?P<name>\w+)' is not defined",
    r"cannot import name '(?P<name>\w+)' from '(?P<owner>\w+)'",
    r"'(?P<owner>\w+)' (object )?has no attribute '(?P<name>\w+)'",
)


def _advice(minor: int, feature: str) -> str:
    if sys.version_info >= (3, minor):
        return ""
    return (
        f"; LeetCode has {feature}, but Python 3.{sys.version_info.minor} does not, so the file "
        f"may be accepted there. It needs Python 3.{minor}, which JUDGE_PYTHON can choose"
    )


def syntax_advice(line: str, message: str) -> str:
    """What to add to the `message` of a syntax error in `line`, or ""."""
    if "f-string expression part cannot include" in message:
        return _advice(12, "backslashes and # inside an f-string's braces")
    found = (_advice(minor, what) for minor, what, form in SYNTAX if re.search(form, line[:300]))
    return next(filter(None, found), "")


def runtime_advice(error: BaseException, text: str) -> str:
    """What to add to `text`, the message of an uncaught `error`, or ""."""
    if isinstance(error, TypeError):
        found = (_advice(minor, what) for minor, what, form in ARGUMENTS if re.search(form, text))
        return next(found, "")
    missing = next(filter(None, (re.search(form, text) for form in MISSING_NAME)), None)
    if missing is None or not isinstance(error, (NameError, ImportError, AttributeError)):
        return ""
    for minor, names in NAMES.items():
        for full_name in names.split():
            owner, name = full_name.split(".")
            if name == missing["name"] and owner == missing.groupdict().get("owner", owner):
                return _advice(minor, full_name)
    return ""
