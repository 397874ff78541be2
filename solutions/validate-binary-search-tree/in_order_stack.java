// idea: Walk from left to right with a stack, and check that each value exceeds the one before.
// time: O(n)
// space: O(n)
class Solution {
    public boolean isValidBST(TreeNode root) {
        Deque<TreeNode> ancestors = new ArrayDeque<>();
        long previous = Long.MIN_VALUE;
        TreeNode node = root;
        while (node != null || !ancestors.isEmpty()) {
            for (; node != null; node = node.left) ancestors.push(node);
            node = ancestors.pop();
            if (node.val <= previous) return false;
            previous = node.val;
            node = node.right;
        }
        return true;
    }
}
