"""The node classes that LeetCode gives to every solution."""
from __future__ import annotations

SHOWN = 30


class ListNode:
    def __init__(self, val: int = 0, next: ListNode | None = None) -> None:
        self.val = val
        self.next = next

    def __repr__(self) -> str:
        # A print must not change a verdict, so a long list or a cycle is cut short.
        values: list[str] = []
        node: ListNode | None = self
        while node is not None and len(values) < SHOWN:
            values.append(repr(node.val))
            node = node.next
        return f"ListNode({' -> '.join(values if node is None else values + ['...'])})"


class TreeNode:
    def __init__(
        self, val: int = 0, left: TreeNode | None = None, right: TreeNode | None = None
    ) -> None:
        self.val = val
        self.left = left
        self.right = right

    def __repr__(self) -> str:
        order: list[TreeNode | None] = [self]
        for node in order:
            if node is not None and len(order) <= SHOWN:
                order += (node.left, node.right)
        is_cut = len(order) > SHOWN
        while order[-1] is None:
            order.pop()
        values = ["null" if node is None else repr(node.val) for node in order]
        return f"TreeNode([{', '.join(values + ['...'] if is_cut else values)}])"
