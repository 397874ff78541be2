// idea: The next node is the least of the lists' heads, which a heap finds quickly.
// time: O(n log k)
// space: O(k)
class Solution {
public:
    ListNode* mergeKLists(vector<ListNode*>& lists) {
        const auto later = [](const ListNode* a, const ListNode* b) { return a->val > b->val; };
        priority_queue<ListNode*, vector<ListNode*>, decltype(later)> heads(later);
        for (ListNode* head : lists) {
            if (head != nullptr) heads.push(head);
        }
        ListNode beforeFirst;
        ListNode* last = &beforeFirst;
        while (!heads.empty()) {
            last->next = heads.top();
            last = last->next;
            heads.pop();
            if (last->next != nullptr) heads.push(last->next);
        }
        return beforeFirst.next;
    }
};
