# idea: Search breadth first. When a level begins, the queue holds exactly its nodes.
# time: O(n)
# space: O(n)
from collections import deque


class Solution:
    def averageOfLevels(self, root: "TreeNode") -> list[float]:
        means = []
        queue = deque([root])
        while queue:
            count = len(queue)
            total = 0
            for _ in range(count):
                node = queue.popleft()
                total += node.val
                if node.left:
                    queue.append(node.left)
                if node.right:
                    queue.append(node.right)
            means.append(total / count)
        return means
