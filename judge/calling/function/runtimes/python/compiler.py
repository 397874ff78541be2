"""Compiles solution.py in the current folder to solution.bin, which loader.py reads.

The first argument is the solution's class, or else its free function, or "__main__" for a whole
program. With a second, the build is traced, and the file of that name gets the lines of its sites.

Prints "rejected LINE MESSAGE" for a compile error, with "older" or "newer" in front instead if
such a Python may allow the code. Prints "lacks LINE PACKAGE" if the solution needs a package that
LeetCode has and this interpreter does not. It then exits with status 1.
"""
from __future__ import annotations

import __future__
import ast
import marshal
import os
import sys
from importlib.util import find_spec
from typing import Any, NoReturn

import loader
import prelude
import newer_python
import python2
from instrument import instrument
from while_loops import while_loops

LEETCODE_PACKAGES = ("sortedcontainers", "numpy")
SORTED_CONTAINERS = ("sortedcontainers", "SortedList", "SortedKeyList", "SortedDict", "SortedSet")

# LeetCode's Python evaluates no annotation, so one may name a class that is not yet defined.
FLAGS = __future__.annotations.compiler_flag if sys.version_info < (3, 14) else 0


def refuse(kind: str, line: int | None, text: str) -> NoReturn:
    print(f"\n{kind} {line or 0} {text}")
    sys.exit(1)


class MissingImports(ast.NodeTransformer):
    """Drops the imports of modules that are not here, such as the author's test helpers."""

    def __init__(self, mentioned: set[str]) -> None:
        self.mentioned = mentioned
        self.has_dropped = False

    def visit(self, node: ast.AST) -> Any:
        # An expression holds no import, and a long one is too deep to visit.
        return node if isinstance(node, ast.expr) else super().visit(node)

    def visit_If(self, node: ast.If) -> ast.AST:
        name = getattr(node.test, "id", None) or getattr(node.test, "attr", None)
        return node if name == "TYPE_CHECKING" else self.generic_visit(node)

    def visit_Try(self, node: ast.Try) -> ast.AST:
        return node if node.handlers else self.generic_visit(node)

    def visit_Import(self, node: ast.Import) -> ast.AST:
        node.names = [name for name in node.names if self.keeps(name.name, [name], node.lineno)]
        return node if node.names else ast.copy_location(ast.Pass(), node)

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST:
        if node.module and node.level <= 1 and self.keeps(node.module, node.names, node.lineno):
            node.level = 0
            return node
        self.has_dropped = True
        return ast.copy_location(ast.Pass(), node)

    def keeps(self, module: str, names: list[ast.alias], line: int) -> bool:
        package = module.partition(".")[0]
        if package in sys.modules or find_spec(package):
            return True
        bound = {(name.asname or name.name).partition(".")[0] for name in names}
        if package in LEETCODE_PACKAGES and ("*" in bound or bound & self.mentioned):
            refuse("lacks", line, package)
        self.has_dropped = True
        return False


def require_imports(tree: ast.Module) -> None:
    """A site may have any package, so a program that imports a missing one is not at fault."""
    for node in tree.body:
        if not isinstance(node, (ast.Import, ast.ImportFrom)):
            continue
        own = getattr(node, "module", None)
        for module in [own] if own else [name.name for name in node.names]:
            package = module.partition(".")[0]
            if package != "pypyjit" and package not in sys.modules and not find_spec(package):
                refuse("lacks", node.lineno, package)


def forgiving(statement: ast.stmt, solution: str) -> ast.stmt:
    """Lets a top-level statement, such as a test, fail for want of a dropped import."""
    if isinstance(statement, ast.ImportFrom) or getattr(statement, "name", "") == solution:
        return statement
    guarded = ast.parse("try: pass\nexcept (NameError, AttributeError): pass").body[0]
    assert isinstance(guarded, ast.Try)
    guarded.body = [statement]
    return guarded


def implicit_names(tree: ast.AST, mentioned: set[str]) -> dict[str, str]:
    origins = prelude.origins()
    if "sortedcontainers" not in origins:
        defined = {getattr(node, "name", None) for node in ast.walk(tree)}
        for node in ast.walk(tree):
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                defined.add(node.id)
        for node in ast.walk(tree):
            if isinstance(node, ast.Name) and node.id in SORTED_CONTAINERS:
                if node.id not in defined:
                    refuse("lacks", node.lineno, "sortedcontainers")
    if mentioned & {"eval", "exec", "globals"}:
        return origins
    return {name: origins[name] for name in sorted(mentioned) if name in origins}


def main() -> None:
    prelude.find_installed_packages()
    loader.hide_runtime(os.getcwd())
    sys.setrecursionlimit(5000)
    is_program = sys.argv[1] == "__main__"
    with open("solution.py", encoding="utf-8", errors="replace", newline="\n") as file:
        source = file.read()
    if "\0" in source:
        refuse("rejected", source.count("\n", 0, source.index("\0")) + 1, "it holds a NUL byte")
    try:
        tree = ast.parse(source, loader.FILE_NAME)
        mentioned = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
        imports = MissingImports(mentioned)
        if is_program:
            require_imports(tree)
        else:
            imports.visit(tree)
        if len(sys.argv) > 2:
            with open(sys.argv[2], "w", encoding="ascii") as table:
                table.write(instrument(tree))
        if imports.has_dropped:
            start = 0 if ast.get_docstring(tree) is None else 1
            tree.body[start:] = [forgiving(each, sys.argv[1]) for each in tree.body[start:]]
        code = compile(tree, loader.FILE_NAME, "exec", FLAGS, dont_inherit=True)
    except SyntaxError as error:
        line = "".join(source.split("\n")[max(error.lineno or 0, 1) - 1:][:1])
        newer = newer_python.syntax_advice(line, error.msg)
        older = python2.syntax_advice(line)
        text = f"{type(error).__name__}: {error.msg}{newer or older}\n    {line.strip()[:200]}"
        is_older = older or isinstance(error, TabError)
        refuse("newer" if newer else "older" if is_older else "rejected", error.lineno, text)
    except (RecursionError, MemoryError):
        refuse("rejected", 0, "the code is too large or too deeply nested for Python")
    with open("solution.bin", "wb") as output:
        implicit = {} if is_program else implicit_names(tree, mentioned)
        marshal.dump((code, implicit, while_loops(tree)), output)


if __name__ == "__main__":
    main()
