# idea: When a fast pointer reaches the end, a slow one is at the middle. Unlink that node.
# time: O(n)
# space: O(1)
class Solution:
    def deleteMiddle(self, head: "ListNode | None") -> "ListNode | None":
        # A dummy in front gives even the head a node before it.
        dummy = before = ListNode(0, head)
        slow = fast = head
        while slow and fast and fast.next:
            before, slow = slow, slow.next
            fast = fast.next.next
        before.next = slow.next if slow else None
        return dummy.next
