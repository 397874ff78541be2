"""Adds the calls of tracing.py and scans.py to a solution's syntax tree, for its traced build."""
from __future__ import annotations

import ast
from typing import Any

import scans

TESTS = {ast.Eq: "eq", ast.NotEq: "ne", ast.Lt: "lt", ast.LtE: "le", ast.Gt: "gt", ast.GtE: "ge"}


def counting_scans(node: ast.AST) -> ast.AST:
    """If the node may have a built-in function read a container, one that counts the items."""

    def call(name: str, *arguments: ast.expr) -> ast.expr:
        return ast.copy_location(ast.Call(ast.Name(name, ast.Load()), list(arguments), []), node)

    if isinstance(node, ast.Compare) and len(node.ops) == 1:
        if isinstance(node.ops[0], (ast.In, ast.NotIn)):
            test = call("_kit_in", node.left, node.comparators[0])
            return test if isinstance(node.ops[0], ast.In) else ast.UnaryOp(ast.Not(), test)
    # With more arguments, min compares them, and a search covers only a part.
    if isinstance(node, ast.Call) and len(node.args) <= 1:
        is_scan = (getattr(node.func, "id", None) in scans.FUNCTIONS
                   or getattr(node.func, "attr", None) in scans.METHODS)
        if is_scan and not any(isinstance(argument, ast.Starred) for argument in node.args):
            node.func = call("_kit_counting", node.func)
    return node


class Instrumenter(ast.NodeTransformer):
    def __init__(self) -> None:
        self.sites = 0
        self.site_lines: list[tuple[int, int]] = []

    def call(self, function: str, place: ast.AST, *arguments: ast.expr) -> ast.expr:
        self.sites += 1
        name = ast.Name(function, ast.Load())
        return ast.copy_location(ast.Call(name, [ast.Constant(self.sites), *arguments], []), place)

    def with_edges(self, block: list[ast.stmt]) -> list[ast.stmt]:
        """An edge opens the block, and follows each statement that has blocks of its own."""
        made: list[ast.stmt] = []
        needs_edge = True
        for statement in block:
            if needs_edge:
                made.append(ast.Expr(self.call("_kit_edge", statement)))
            self.site_lines.append((self.sites, statement.lineno))
            made.append(statement)
            needs_edge = hasattr(statement, "body") or hasattr(statement, "cases")
        return made

    def generic_visit(self, node: ast.AST) -> Any:
        super().generic_visit(node)
        if isinstance(node, ast.comprehension):
            node.ifs.insert(0, self.call("_kit_edge", node.iter))
        elif isinstance(node, ast.IfExp):
            node.body = ast.BoolOp(ast.And(), [self.call("_kit_edge", node), node.body])
            node.orelse = ast.BoolOp(ast.And(), [self.call("_kit_edge", node), node.orelse])
        elif isinstance(node, ast.Compare) and len(node.ops) == 1 and type(node.ops[0]) in TESTS:
            test = ast.Constant(TESTS[type(node.ops[0])])
            return self.call("_kit_compare", node, test, node.left, node.comparators[0])
        elif not isinstance(node, (ast.Module, ast.ClassDef, ast.Lambda)):
            for field in ("body", "orelse", "finalbody"):
                if getattr(node, field, None):
                    setattr(node, field, self.with_edges(getattr(node, field)))
        return counting_scans(node)


def instrument(tree: ast.Module) -> str:
    """Changes the tree. Returns the text of the judge's Program::site_lines."""
    instrumenter = Instrumenter()
    ast.fix_missing_locations(instrumenter.visit(tree))
    return "".join(f"{site} {line}\n" for site, line in instrumenter.site_lines)
