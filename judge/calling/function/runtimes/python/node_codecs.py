"""The codecs for structures of nodes, which cross as the tables of worker/README.md."""
from __future__ import annotations

import struct
from collections.abc import Iterable
from itertools import islice, repeat
from mmap import mmap
from typing import Any

from values import INT, Codec, NoAnswer, mismatch, read_u32, show

_U32 = struct.Struct("<I")
_pack_list_row = struct.Struct("<iI").pack


def _set_each(nodes: list[Any], field: str, values: Iterable[Any]) -> None:
    """The loop runs inside `any`, which is faster than a `for`. `setattr` returns None."""
    any(map(setattr, nodes, repeat(field), values))


class Nodes:
    """Any structure of nodes, as a table. The class is LeetCode's or the file's own."""

    def __init__(self, name: str, flags: list[str], links: list[str], node_class: Any) -> None:
        self.name, self.flags, self.links, self.node_class = name, flags, links, node_class

    def read(self, inputs: mmap) -> Any:
        numbered = self.read_table(inputs)
        return numbered[1] if len(numbered) > 1 else None

    def read_table(self, inputs: mmap) -> list[Any]:
        """Builds the nodes, and returns them by their numbers."""
        cells = INT.read_array(inputs)
        width = 1 + len(self.links)
        nodes = self._make(cells[::width].tolist())
        numbered = [None, *nodes]
        for column, link in enumerate(self.links, 1):
            _set_each(nodes, link, map(numbered.__getitem__, cells[column::width]))
        return numbered

    def _make(self, values: list[int]) -> list[Any]:
        try:
            nodes = list(map(self.node_class, values))
        except TypeError:  # A file's own class may have any constructor.
            nodes = [self.node_class.__new__(self.node_class) for _ in values]
        _set_each(nodes, "val", values)
        return nodes

    def write(self, out: bytearray, value: Any) -> None:
        if len(self.links) > 1 or not self._write_chain(out, value):
            self.write_table(out, value)

    def write_table(self, out: bytearray, value: Any) -> dict[int, int]:
        """Returns the number of each node that it wrote, by its `id`."""
        nodes = [] if value is None else [value]
        numbers, count = {id(value): 1}, 1
        cells, links, flags = [], self.links, self.flags
        try:
            for node in nodes:
                cells.append(self._value_of(node) if flags or type(node.val) is str else node.val)
                for link in links:
                    target = getattr(node, link)
                    number = 0 if target is None else numbers.setdefault(id(target), count + 1)
                    if number > count:
                        count = number
                        nodes.append(target)
                    cells.append(number)
            out += struct.pack(f"<I{len(cells)}i", len(cells), *cells)
        except (AttributeError, TypeError, struct.error):
            for node in nodes:
                self.check(node)
            raise
        return numbers

    def _write_chain(self, out: bytearray, node: Any) -> bool:
        """Writes a list without hashing. Writes nothing if it has a bad node or a cycle."""
        rows, link = bytearray(), self.links[0]
        row, milestone = 1, None  # Brent's method: a cycle comes back to the milestone.
        try:
            while node is not None:
                if node is milestone:
                    return False
                if row & (row - 1) == 0:
                    milestone = node
                row += 1
                rows += _pack_list_row(node.val, row)
                node = getattr(node, link)
        except (AttributeError, TypeError, struct.error):
            return False
        if rows:
            rows[-4:] = _U32.pack(0)
        out += _U32.pack(len(rows) // 4)
        out += rows
        return True

    def _value_of(self, node: Any) -> int | str:
        """LeetCode compares a tree as it prints it, so there a val of "7" passes for 7."""
        text: str = node.val
        digits = text.removeprefix("-")
        is_numeral = digits.isascii() and digits.isdigit() and len(digits) <= 10
        is_tree = self.name == "TreeNode"
        return int(text) if is_tree and is_numeral and str(int(text)) == text else text

    def check(self, node: Any) -> None:
        if not all(hasattr(node, field) for field in ("val", *self.links)):
            raise mismatch(node, f"a {self.name}")
        try:
            INT.layout.pack(self._value_of(node) if type(node.val) is str else node.val)
        except (TypeError, struct.error):
            found = f"a {self.name} whose val is {show(node.val)}"
            raise NoAnswer(found, " where a 32-bit int is due") from None


class NodesWithList(Nodes):
    """Nodes whose only link is a list of nodes."""

    def read_table(self, inputs: mmap) -> list[Any]:
        cells = iter(INT.read_array(inputs))
        rows = [(value, list(islice(cells, next(cells)))) for value in cells]
        numbered = [None, *self._make([value for value, _targets in rows])]
        for node, (_value, targets) in zip(numbered[1:], rows):
            setattr(node, self.links[0], [numbered[target] for target in targets])
        return numbered

    def write(self, out: bytearray, value: Any) -> None:
        self.write_table(out, value)

    def write_table(self, out: bytearray, value: Any) -> dict[int, int]:
        nodes = [] if value is None else [value]
        numbers = {id(node): 1 for node in nodes}
        cells = []
        for node in nodes:
            self.check(node)
            targets = getattr(node, self.links[0])
            if not isinstance(targets, (Iterable, type(None))):
                raise mismatch(targets, f"a list of {self.links[0]}")
            targets = list(targets or ())
            cells += [node.val, len(targets)]
            for target in targets:
                if target is not None and id(target) not in numbers:
                    nodes.append(target)
                    numbers[id(target)] = len(nodes)
                cells.append(numbers.get(id(target), 0))
        out += struct.pack(f"<I{len(cells)}i", len(cells), *cells)
        return numbers


class NodesWithFlags(Nodes):
    """Nodes whose value in a table has a bit for each flag. Any object will do for a flag."""

    def _make(self, values: list[int]) -> list[Any]:
        nodes = [self.node_class.__new__(self.node_class) for _ in values]
        for bit, flag in enumerate(self.flags):
            _set_each(nodes, flag, (value >> bit & 1 == 1 for value in values))
        return nodes

    def _value_of(self, node: Any) -> int:
        return sum(1 << bit for bit, flag in enumerate(self.flags) if getattr(node, flag))

    def check(self, node: Any) -> None:
        if not all(hasattr(node, field) for field in (*self.flags, *self.links)):
            raise mismatch(node, f"a {self.name}")


class Given:
    """A parameter that is one of the input's nodes."""

    # The nodes of the current input, by their numbers.
    numbered: list[Any] = [None]

    def __init__(self, nodes: Nodes) -> None:
        self.nodes = nodes

    def read(self, inputs: mmap) -> Any:
        if inputs.read_byte():
            Given.numbered = self.nodes.read_table(inputs)
        return self.numbered[read_u32(inputs)]

    def write(self, out: bytearray, value: Any) -> None:
        self.nodes.write(out, self.numbered[1] if len(self.numbered) > 1 else None)


class Copy(Given):
    """A result that must share no node with the input."""

    def write(self, out: bytearray, value: Any) -> None:
        table = bytearray()
        copies = self.nodes.write_table(table, value)
        shared = [node.val for node in self.numbered[1:] if id(node) in copies]
        out += struct.pack("<?i", bool(shared), shared[0] if shared else 0) + table


class Chosen(Given):
    """A result that is one of the input's nodes."""

    def write(self, out: bytearray, value: Any) -> None:
        if value is not None:
            self.nodes.check(value)
        row = next((row for row, node in enumerate(self.numbered) if node is value), -1)
        out += struct.pack("<ii", row, 0 if value is None else value.val)


FORMS: dict[str, Any] = {"given": Given, "copy": Copy, "chosen": Chosen}


def node_codec(descriptor: str, solution_globals: dict[str, Any]) -> Codec:
    """`descriptor` reads "TreeNode(left,right)", "Node(children[])" or "given:ListNode(next)"."""
    form, _, structure = descriptor.rpartition(":")
    name, members = structure[:-1].split("(")
    flags, _, links = members.removesuffix("[]").rpartition(";")
    kind = NodesWithList if members.endswith("[]") else NodesWithFlags if flags else Nodes
    nodes = kind(name, flags.split(",") if flags else [], links.split(","), solution_globals[name])
    codec: Codec = FORMS[form](nodes) if form else nodes
    return codec
