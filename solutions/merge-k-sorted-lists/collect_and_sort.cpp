// idea: Ignore that the lists are sorted: gather every node, sort them, and link them afresh.
// time: O(n log n)
// space: O(n)
class Solution {
public:
    ListNode* mergeKLists(vector<ListNode*>& lists) {
        vector<ListNode*> nodes;
        for (ListNode* head : lists) {
            for (ListNode* node = head; node != nullptr; node = node->next) nodes.push_back(node);
        }
        // Largest first, as the result is built from its end.
        sort(nodes.begin(), nodes.end(),
             [](const ListNode* a, const ListNode* b) { return a->val > b->val; });
        ListNode* merged = nullptr;
        for (ListNode* node : nodes) {
            node->next = merged;
            merged = node;
        }
        return merged;
    }
};
