// idea: Mistake: reads both halves forwards, so the first node is paired with the middle one.
// time: O(n)
// space: O(n)
// expect: WA
class Solution {
public:
    int pairSum(ListNode* head) {
        queue<int> firstHalf;
        ListNode* slow = head;
        for (ListNode* fast = head; fast != nullptr; fast = fast->next->next) {
            firstHalf.push(slow->val);
            slow = slow->next;
        }
        int best = 0;
        for (; slow != nullptr; slow = slow->next) {
            best = max(best, firstHalf.front() + slow->val);
            firstHalf.pop();
        }
        return best;
    }
};
