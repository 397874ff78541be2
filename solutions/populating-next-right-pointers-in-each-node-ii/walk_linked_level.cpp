// idea: Walk along a level that is linked already, and chain its children behind a dummy.
// time: O(n)
// space: O(1)
class Solution {
public:
    Node* connect(Node* root) {
        for (Node* first = root; first;) {
            Node dummy(0);
            Node* tail = &dummy;
            for (const Node* parent = first; parent; parent = parent->next) {
                for (Node* const child : {parent->left, parent->right}) {
                    if (!child) continue;
                    tail->next = child;
                    tail = child;
                }
            }
            first = dummy.next;
        }
        return root;
    }
};
