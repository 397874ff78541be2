// idea: Take each of the k steps, walking to the last node every time.
// time: O(n * k)
// space: O(1)
// expect: TLE
// within: k <= 1000
class Solution {
public:
    ListNode* rotateRight(ListNode* head, int k) {
        if (!head || !head->next) return head;
        for (int step = 0; step < k; ++step) {
            ListNode* before_last = head;
            while (before_last->next->next) before_last = before_last->next;
            before_last->next->next = head;
            head = before_last->next;
            before_last->next = nullptr;
        }
        return head;
    }
};
