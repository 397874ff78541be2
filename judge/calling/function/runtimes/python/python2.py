"""Tells the errors that come of running Python 2 code as Python 3."""
from __future__ import annotations

import re

SYNTAX = {
    r"(^|[:;])\s*print\s+[^\s(=]|\bprint['\"]": "write print(...)",
    r"^\s*exec\s+[^\s(=]": "write exec(...)",
    r"^\s*except\s+[\w.]+\s*,\s*[a-z_]\w*\s*:": "write 'except Error as name'",
    r"^\s*raise\s+[\w.]+\s*,": "write 'raise Error(message)'",
    r"<>": "write != for <>",
    r"\b(\d+|0[xX][\da-fA-F]+)[lL]\b": "drop the L after the number",
    r"(?<![\w.])0[0-7]*[1-7][0-7]*\b(?!\.)": "write an octal number as 0o17",
    r"\blambda\s*\(|^\s*def\s+\w+\s*\(([^()=]*,)?\s*\(": "unpack a tuple parameter in the body",
    r"[=(]\s*`[^`]+`|\breturn\s+`[^`]+`": "write repr(...) for backquotes",
    r"\bur['\"]": "write r'...' for ur'...'",
}

NAMES = {
    "xrange": "range",
    "unicode": "str",
    "basestring": "str",
    "unichr": "chr",
    "long": "int",
    "raw_input": "input",
    "cmp": "(a > b) - (a < b)",
    "Queue": "the module queue",
    "izip": "zip",
    "imap": "map",
}

ATTRIBUTES = {
    "iteritems": "items",
    "iterkeys": "keys",
    "itervalues": "values",
    "has_key": "'in'",
    "maxint": "maxsize",
    "izip": "zip",
    "izip_longest": "zip_longest",
    "imap": "map",
}

FLOAT_FOR_INT = r"indices must be .*float|'float' object cannot be interp|non-int of type 'float'"

# Errors that Python 3 code has too, so that they get no advice.
NEW_ERRORS = (
    r"cannot import name|module '\w+' has no attribute",
    r"""['"](range|map|filter|zip|dict_keys|dict_values|dict_items)['"]""",
    r"not supported between instances|dictionary (keys )?changed",
    r"sort\(\) takes no positional|sorted expected 1 argument",
    r"has no attribute '(next|decode)'|translate\(\) takes|name '\w*Queue' is not defined",
)


def _advice(fix: str) -> str:
    return f"; this is Python 2, and the judge runs Python 3: {fix}"


def syntax_advice(line: str) -> str:
    """What to add to the message of a syntax error in `line`, or ""."""
    code = re.sub(r"""(['"]).*?\1|#.*""", r"\1\1", line)
    return next((_advice(fix) for form, fix in SYNTAX.items() if re.search(form, code)), "")


def runtime_advice(error: BaseException, text: str) -> str:
    """What to add to `text`, the message of an uncaught `error`, or ""."""
    quoted = re.findall(r"'(\w+)'", text)
    if isinstance(error, NameError) and quoted and quoted[0] in NAMES:
        return _advice(f"use {NAMES[quoted[0]]}")
    if isinstance(error, AttributeError) and quoted and quoted[-1] in ATTRIBUTES:
        return _advice(f"use {ATTRIBUTES[quoted[-1]]}")
    if isinstance(error, TypeError) and quoted == ["cmp"]:
        return _advice("use key=functools.cmp_to_key(...)")
    if isinstance(error, TypeError) and re.search(FLOAT_FOR_INT, text):
        return "; unlike Python 2, Python 3 divides integers with //, and / gives a float"
    return ""


def may_allow(error: BaseException, text: str) -> bool:
    """Whether Python 2 may run the code that raised `error`, whose message is `text`."""
    if isinstance(error, LookupError):
        return False  # Its message is the solution's own data.
    return bool(runtime_advice(error, text)) or any(re.search(form, text) for form in NEW_ERRORS)
