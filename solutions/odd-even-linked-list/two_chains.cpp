// idea: Let each node skip its neighbour, which leaves two chains. Then join them.
// time: O(n)
// space: O(1)
class Solution {
public:
    ListNode* oddEvenList(ListNode* head) {
        if (head == nullptr) return nullptr;
        ListNode* odd = head;
        ListNode* even = head->next;
        ListNode* firstEven = even;
        while (even != nullptr && even->next != nullptr) {
            odd->next = even->next;
            odd = odd->next;
            even->next = odd->next;
            even = even->next;
        }
        odd->next = firstEven;
        return head;
    }
};
