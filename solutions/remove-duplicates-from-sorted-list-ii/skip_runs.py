# idea: Hold the last node that stays, starting at a dummy, and link it past each repeated value.
# time: O(n)
# space: O(1)
class Solution:
    def deleteDuplicates(self, head: "ListNode | None") -> "ListNode | None":
        dummy = ListNode(0, head)
        kept = dummy
        node = head
        while node:
            if node.next and node.next.val == node.val:
                repeated = node.val
                while node and node.val == repeated:
                    node = node.next
                kept.next = node
            else:
                kept, node = node, node.next
        return dummy.next
