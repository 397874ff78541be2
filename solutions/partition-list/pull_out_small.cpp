// idea: Unlink the small nodes into a list of their own, and hang what is left behind it.
// time: O(n)
// space: O(1)
class Solution {
public:
    ListNode* partition(ListNode* head, int x) {
        ListNode small;
        ListNode* small_tail = &small;
        ListNode rest(0, head);
        ListNode* before = &rest;
        while (ListNode* const node = before->next) {
            if (node->val < x) {
                before->next = node->next;
                small_tail->next = node;
                small_tail = node;
            } else {
                before = node;
            }
        }
        small_tail->next = rest.next;
        return small.next;
    }
};
