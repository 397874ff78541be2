# idea: Search breadth first, and link each node to the one behind it in its level.
# time: O(n)
# space: O(n)
from collections import deque


class Solution:
    def connect(self, root: "Node | None") -> "Node | None":
        queue = deque([root] if root else [])
        while queue:
            for remaining in reversed(range(len(queue))):
                node = queue.popleft()
                if remaining > 0:
                    node.next = queue[0]
                if node.left:
                    queue.append(node.left)
                if node.right:
                    queue.append(node.right)
        return root
