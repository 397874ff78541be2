// idea: Find the end of each run of equal values, and append the runs that have one node.
// time: O(n)
// space: O(1)
class Solution {
public:
    ListNode* deleteDuplicates(ListNode* head) {
        ListNode dummy;
        ListNode* tail = &dummy;
        while (head) {
            ListNode* after = head->next;
            while (after && after->val == head->val) after = after->next;
            if (after == head->next) {
                tail->next = head;
                tail = head;
            }
            head = after;
        }
        tail->next = nullptr;
        return dummy.next;
    }
};
