"""Finds the loops of a solution for which repeats.py can prove that they never end."""
from __future__ import annotations

import ast

# With these, a solution can be interrupted, or can reach state that no name of a loop leads to.
FAR_REACHING = frozenset(
    "signal threading _thread concurrent multiprocessing asyncio ctypes weakref gc inspect "
    "locals vars globals eval exec settrace setprofile __del__ __import__".split()
)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
UNSUPPORTED = (ast.Yield, ast.YieldFrom, ast.Await, ast.Import, ast.ImportFrom, ast.With)


def _words(node: ast.AST) -> set[str]:
    """Every name, attribute and module that is mentioned."""
    return {
        word.partition(".")[0]
        for part in ast.walk(node)
        for field in ("id", "attr", "name", "module")
        if isinstance(word := getattr(part, field, None), str)
    }


def _is_provable(loop: ast.While) -> bool:
    """Whenever its first line starts, nothing may be half done, as the state would not show it."""
    on_first_line = [part for part in ast.walk(loop) if getattr(part, "lineno", 0) == loop.lineno]
    return (
        all(part is loop or getattr(part, "end_lineno") == loop.lineno for part in on_first_line)
        and loop.test.end_lineno == loop.lineno
        and not any(isinstance(part, COMPREHENSIONS) for part in on_first_line)
        and not any(isinstance(part, UNSUPPORTED) for part in ast.walk(loop))
        and not any(word.startswith("__") for word in _words(loop))
    )


def while_loops(tree: ast.Module) -> list[tuple[int, int, list[str]]]:
    """Each has its first and last line, and the variables that it names. Inner ones are first."""
    if _words(tree) & FAR_REACHING:
        return []
    loops = [node for node in ast.walk(tree) if isinstance(node, ast.While) and _is_provable(node)]
    return [
        (
            loop.lineno,
            loop.body[-1].end_lineno or 0,
            sorted({node.id for node in ast.walk(loop) if isinstance(node, ast.Name)}),
        )
        for loop in reversed(loops)
    ]
