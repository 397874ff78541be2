# idea: Mistake: queues the right child first on every second level, which turns only siblings.
# time: O(n)
# space: O(n)
# expect: WA
from collections import deque


class Solution:
    def zigzagLevelOrder(self, root: "TreeNode | None") -> list[list[int]]:
        levels: list[list[int]] = []
        queue = deque([root] if root else [])
        while queue:
            values = []
            for _ in range(len(queue)):
                node = queue.popleft()
                values.append(node.val)
                children = [node.left, node.right] if len(levels) % 2 else [node.right, node.left]
                queue.extend(child for child in children if child)
            levels.append(values)
        return levels
