# idea: Take as many nodes off the queue as it holds at the start of a round. They are one level.
# time: O(n)
# space: O(n)
from collections import deque


class Solution:
    def levelOrder(self, root: "TreeNode | None") -> list[list[int]]:
        levels = []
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
            levels.append(values)
        return levels
