# idea: A stack holds the nodes whose left side is done or under way, with the smallest on top.
# time: O(1) amortised
# space: O(h)
class BSTIterator:
    def __init__(self, root: "TreeNode | None") -> None:
        self.stack: list["TreeNode"] = []
        self.push_left_chain(root)

    def push_left_chain(self, node: "TreeNode | None") -> None:
        while node:
            self.stack.append(node)
            node = node.left

    def next(self) -> int:
        node = self.stack.pop()
        self.push_left_chain(node.right)
        return node.val

    def hasNext(self) -> bool:
        return bool(self.stack)
