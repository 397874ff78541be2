"""Puts an exception in plain words."""
from __future__ import annotations

import sys

import newer_python
import python2
from exchange import (
    ANSWER_OVERFLOW, ERROR_UNLESS_NEWER, ERROR_UNLESS_OLDER, NO_ANSWER, OUT_OF_MEMORY,
    RUNTIME_ERROR, TOO_LARGE,
)
from loader import DEEP, FILE_NAME, FIXED_C_DEPTH
from values import NoAnswer, Overflow, Refused, TooLarge

STACK_OVERFLOW = "stack overflow: the recursion is too deep or never ends"


class BadStatus(Exception):
    """A whole program ended with a status that is not 0."""


def out_of_memory(limit_mb: int) -> str:
    return f"it needs more than {limit_mb} MB of memory"


def explain(error: BaseException, limit_mb: int) -> tuple[int, int, str]:
    """The status, line and message of a reply."""
    if isinstance(error, NoAnswer):
        return ANSWER_OVERFLOW if isinstance(error, Overflow) else NO_ANSWER, 0, str(error)
    if isinstance(error, Refused):
        return ERROR_UNLESS_OLDER, 0, str(error)  # In Python 2 a dict's views are lists.
    if isinstance(error, TooLarge):
        return TOO_LARGE, 0, ""
    line = 0
    step = error.__traceback__
    while step is not None:
        if step.tb_frame.f_code.co_filename == FILE_NAME:
            line = step.tb_lineno or line
        step = step.tb_next
    if isinstance(error, MemoryError):
        return OUT_OF_MEMORY, line, out_of_memory(limit_mb)
    return _status_of(error), line, _describe(error)


def _status_of(error: BaseException) -> int:
    text = _text_of(error)
    if newer_python.runtime_advice(error, text):
        return ERROR_UNLESS_NEWER
    return ERROR_UNLESS_OLDER if python2.may_allow(error, text) else RUNTIME_ERROR


def _text_of(error: BaseException) -> str:
    try:
        return str(error)
    except Exception:
        return ""


def _describe(error: BaseException) -> str:
    name = type(error).__name__
    if isinstance(error, RecursionError):
        if FIXED_C_DEPTH and sys.getrecursionlimit() > DEEP:
            return (
                f"{STACK_OVERFLOW} ({name}); Python 3.12 and 3.13 allow little depth to recursion "
                "through a built-in such as any(), and JUDGE_PYTHON chooses another version"
            )
        return f"{STACK_OVERFLOW} ({name})"
    if isinstance(error, BadStatus):
        return f"it ended with exit status {error}, and not 0"
    if isinstance(error, SystemExit):
        return "it called exit() instead of returning"
    if isinstance(error, ZeroDivisionError):
        return f"division by zero ({name})"
    text = _text_of(error)
    if isinstance(error, EOFError) and text.startswith("EOF when reading"):
        return f"it read standard input, which has nothing more ({name})"
    advice = python2.runtime_advice(error, text) or newer_python.runtime_advice(error, text)
    return f"uncaught {name}{': ' if text else ''}{text}{advice}"
