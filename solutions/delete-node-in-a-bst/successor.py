# idea: A node with two children takes the next larger value, whose own node is easy to delete.
# time: O(h), for a tree of height h
# space: O(h)
class Solution:
    def deleteNode(self, root: "TreeNode | None", key: int) -> "TreeNode | None":
        if root is None:
            return None
        if key < root.val:
            root.left = self.deleteNode(root.left, key)
        elif key > root.val:
            root.right = self.deleteNode(root.right, key)
        elif root.left is None:
            return root.right
        elif root.right is None:
            return root.left
        else:
            successor = root.right
            while successor.left:
                successor = successor.left
            root.val = successor.val
            root.right = self.deleteNode(root.right, successor.val)
        return root
