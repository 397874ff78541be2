// idea: Give one pointer a lead of k % n. When it is on the tail, the other is on the new tail.
// time: O(n)
// space: O(1)
class Solution {
public:
    ListNode* rotateRight(ListNode* head, int k) {
        int length = 0;
        for (const ListNode* node = head; node; node = node->next) ++length;
        if (length == 0 || k % length == 0) return head;
        ListNode* ahead = head;
        for (int step = 0; step < k % length; ++step) ahead = ahead->next;
        ListNode* behind = head;
        for (; ahead->next; ahead = ahead->next) behind = behind->next;
        ahead->next = head;
        head = behind->next;
        behind->next = nullptr;
        return head;
    }
};
