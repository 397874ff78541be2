// idea: Merge sorted runs of equal length as they arise, like carries in a binary counter.
// time: O(n log n)
// space: O(log n)
class Solution {
public:
    ListNode* sortList(ListNode* head) {
        array<ListNode*, 32> runs{};  // runs[level] is empty, or has 2^level nodes.
        while (head != nullptr) {
            ListNode* run = head;
            head = head->next;
            run->next = nullptr;
            int level = 0;
            for (; runs[level] != nullptr; ++level) {
                run = merged(runs[level], run);
                runs[level] = nullptr;
            }
            runs[level] = run;
        }
        for (ListNode* run : runs) head = merged(run, head);
        return head;
    }

private:
    static ListNode* merged(ListNode* first, ListNode* second) {
        ListNode start;
        ListNode* tail = &start;
        while (first != nullptr && second != nullptr) {
            ListNode*& smaller = first->val <= second->val ? first : second;
            tail->next = smaller;
            tail = smaller;
            smaller = smaller->next;
        }
        tail->next = first != nullptr ? first : second;
        return start.next;
    }
};
