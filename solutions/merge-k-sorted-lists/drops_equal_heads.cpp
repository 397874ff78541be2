// idea: Mistake: orders the heads in a map by value, which has room for only one of each value.
// time: O(n log k)
// space: O(k)
// expect: WA
class Solution {
public:
    ListNode* mergeKLists(vector<ListNode*>& lists) {
        map<int, ListNode*> heads;  // Should be a multimap.
        for (ListNode* head : lists) {
            if (head != nullptr) heads.emplace(head->val, head);
        }
        ListNode beforeFirst;
        ListNode* last = &beforeFirst;
        while (!heads.empty()) {
            last->next = heads.begin()->second;
            last = last->next;
            heads.erase(heads.begin());
            if (last->next != nullptr) heads.emplace(last->next->val, last->next);
        }
        return beforeFirst.next;
    }
};
