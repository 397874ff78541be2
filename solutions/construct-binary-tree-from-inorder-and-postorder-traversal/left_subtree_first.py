# idea: Mistake: builds the left subtree first, though postorder now ends with the right one.
# time: O(n)
# space: O(n)
# expect: WA
class Solution:
    def buildTree(self, inorder: list[int], postorder: list[int]) -> "TreeNode | None":
        place = {value: i for i, value in enumerate(inorder)}

        def build(begin: int, end: int) -> "TreeNode | None":
            if begin >= end or not postorder:
                return None
            node = TreeNode(postorder.pop())
            node.left = build(begin, place[node.val])
            node.right = build(place[node.val] + 1, end)
            return node

        return build(0, len(inorder))
