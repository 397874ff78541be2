# idea: Each step down narrows the open interval in which a subtree's values must lie.
# time: O(n)
# space: O(n)
from math import inf
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from nodes import TreeNode


class Solution:
    def isValidBST(self, root: "TreeNode | None") -> bool:
        def lies_between(node: "TreeNode | None", low: float, high: float) -> bool:
            return node is None or (
                low < node.val < high
                and lies_between(node.left, low, node.val)
                and lies_between(node.right, node.val, high)
            )

        return lies_between(root, -inf, inf)
