// idea: Record each node's parent. Then climb from q to the first node that is also above p.
// time: O(n)
// space: O(n)
class Solution {
public:
    TreeNode* lowestCommonAncestor(TreeNode* root, TreeNode* p, TreeNode* q) {
        unordered_map<TreeNode*, TreeNode*> parent = {{root, nullptr}};
        vector<TreeNode*> waiting = {root};
        while (!waiting.empty()) {
            TreeNode* const node = waiting.back();
            waiting.pop_back();
            for (TreeNode* const child : {node->left, node->right}) {
                if (!child) continue;
                parent[child] = node;
                waiting.push_back(child);
            }
        }
        unordered_set<TreeNode*> way_to_p;
        for (TreeNode* node = p; node; node = parent[node]) way_to_p.insert(node);
        while (!way_to_p.contains(q)) q = parent[q];
        return q;
    }
};
