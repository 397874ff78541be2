# idea: The last unused postorder value is a root, which splits its stretch of inorder in two.
# time: O(n)
# space: O(n)
class Solution:
    def buildTree(self, inorder: list[int], postorder: list[int]) -> "TreeNode | None":
        place = {value: i for i, value in enumerate(inorder)}

        def build(begin: int, end: int) -> "TreeNode | None":
            if begin == end:
                return None
            node = TreeNode(postorder.pop())
            # The right subtree is now at the end of postorder, so it comes first.
            node.right = build(place[node.val] + 1, end)
            node.left = build(begin, place[node.val])
            return node

        return build(0, len(inorder))
