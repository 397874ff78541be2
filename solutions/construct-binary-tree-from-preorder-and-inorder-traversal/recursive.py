# idea: The next preorder value is a root. Its place in inorder separates its two subtrees.
# time: O(n)
# space: O(n)
class Solution:
    def buildTree(self, preorder: list[int], inorder: list[int]) -> "TreeNode | None":
        place_of = {value: place for place, value in enumerate(inorder)}
        roots = iter(preorder)

        def build(start: int, end: int) -> "TreeNode | None":
            """The subtree whose values are inorder[start:end]."""
            if start == end:
                return None
            root = TreeNode(next(roots))
            root.left = build(start, place_of[root.val])
            root.right = build(place_of[root.val] + 1, end)
            return root

        return build(0, len(inorder))
