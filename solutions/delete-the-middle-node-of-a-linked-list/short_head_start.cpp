// idea: Mistake: starts the fast pointer one node too early, so an odd list loses a later node.
// time: O(n)
// space: O(1)
// expect: WA
class Solution {
public:
    ListNode* deleteMiddle(ListNode* head) {
        if (head->next == nullptr) return nullptr;
        ListNode* slow = head;
        ListNode* fast = head->next;  // Right only for an even length.
        while (fast != nullptr && fast->next != nullptr) {
            slow = slow->next;
            fast = fast->next->next;
        }
        slow->next = slow->next->next;
        return head;
    }
};
