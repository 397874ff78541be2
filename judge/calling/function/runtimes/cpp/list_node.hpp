#ifndef KIT_LIST_NODE
#define KIT_LIST_NODE

struct ListNode {
    int val;
    ListNode* next;

    ListNode(int value = 0, ListNode* rest = nullptr) : val(value), next(rest) {}
};

#endif
