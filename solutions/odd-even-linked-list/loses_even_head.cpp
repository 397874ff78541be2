// idea: Mistake: joins the odd chain to the end of the even chain, and not to its start.
// time: O(n)
// space: O(1)
// expect: WA
class Solution {
public:
    ListNode* oddEvenList(ListNode* head) {
        if (head == nullptr) return nullptr;
        ListNode* odd = head;
        ListNode* even = head->next;
        while (even != nullptr && even->next != nullptr) {
            odd->next = even->next;
            odd = odd->next;
            even->next = odd->next;
            even = even->next;
        }
        odd->next = even;  // This pointer has moved on.
        return head;
    }
};
