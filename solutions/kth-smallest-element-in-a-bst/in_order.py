# idea: Walk the tree in order with a stack, and stop at the k-th node.
# time: O(h + k), for a tree of height h
# space: O(h)
class Solution:
    def kthSmallest(self, root: "TreeNode | None", k: int) -> int:
        stack: list["TreeNode"] = []
        node = root
        while True:
            while node:
                stack.append(node)
                node = node.left
            smallest = stack.pop()
            k -= 1
            if k == 0:
                return smallest.val
            node = smallest.right
