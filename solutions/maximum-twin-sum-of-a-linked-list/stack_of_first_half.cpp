// idea: Stack the first half. Its values come off in the order in which their partners follow.
// time: O(n)
// space: O(n)
class Solution {
public:
    int pairSum(ListNode* head) {
        stack<int> firstHalf;
        ListNode* slow = head;
        for (ListNode* fast = head; fast != nullptr; fast = fast->next->next) {
            firstHalf.push(slow->val);
            slow = slow->next;
        }
        int best = 0;
        for (; slow != nullptr; slow = slow->next) {
            best = max(best, firstHalf.top() + slow->val);
            firstHalf.pop();
        }
        return best;
    }
};
