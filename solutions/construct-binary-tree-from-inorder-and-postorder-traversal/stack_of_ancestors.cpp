// idea: Read backward, each postorder value is a right child, until inorder says to turn left.
// time: O(n)
// space: O(h)
class Solution {
public:
    TreeNode* buildTree(vector<int>& inorder, vector<int>& postorder) {
        auto* const root = new TreeNode(postorder.back());
        vector<TreeNode*> waiting = {root};  // The nodes that inorder has not reached yet.
        auto reached = inorder.rbegin();
        for (int i = ssize(postorder) - 2; i >= 0; --i) {
            TreeNode** link = &waiting.back()->right;
            // A node that is next in inorder has its whole right subtree already.
            for (; !waiting.empty() && waiting.back()->val == *reached; ++reached) {
                link = &waiting.back()->left;
                waiting.pop_back();
            }
            *link = new TreeNode(postorder[i]);
            waiting.push_back(*link);
        }
        return root;
    }
};
