# idea: Walk the list, and point each node back at the one before it.
# time: O(n)
# space: O(1)
class Solution:
    def reverseList(self, head: "ListNode | None") -> "ListNode | None":
        previous = None
        node = head
        while node:
            following = node.next
            node.next = previous
            previous, node = node, following
        return previous
