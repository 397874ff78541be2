# idea: Mistake: looks for a cousin only below the parent's neighbour, which may be childless.
# time: O(n)
# space: O(h)
# expect: WA
class Solution:
    def connect(self, root: "Node | None") -> "Node | None":
        if root is None:
            return None
        cousin = (root.next.left or root.next.right) if root.next else None
        if root.left:
            root.left.next = root.right or cousin
        if root.right:
            root.right.next = cousin
        self.connect(root.right)
        self.connect(root.left)
        return root
