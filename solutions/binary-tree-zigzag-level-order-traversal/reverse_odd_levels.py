# idea: Search breadth first as usual, and reverse the values of every second level.
# time: O(n)
# space: O(n)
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
                if node.left:
                    queue.append(node.left)
                if node.right:
                    queue.append(node.right)
            if len(levels) % 2 == 1:
                values.reverse()
            levels.append(values)
        return levels
