// idea: Leave the tree as it is, and build its mirror image from new nodes.
// time: O(n)
// space: O(n)
class Solution {
    public TreeNode invertTree(TreeNode root) {
        if (root == null) return null;
        return new TreeNode(root.val, invertTree(root.right), invertTree(root.left));
    }
}
