# idea: Cut the list at its middle, sort each half, and merge the two.
# time: O(n log n)
# space: O(log n)
class Solution:
    def sortList(self, head: "ListNode | None") -> "ListNode | None":
        if head is None or head.next is None:
            return head
        # The fast pointer starts one ahead, so that two nodes split into one and one.
        slow = head
        fast: "ListNode | None" = head.next
        while slow.next and fast and fast.next:
            slow, fast = slow.next, fast.next.next
        back, slow.next = slow.next, None
        return self.merge(self.sortList(head), self.sortList(back))

    def merge(self, first: "ListNode | None", second: "ListNode | None") -> "ListNode | None":
        start = tail = ListNode()
        while first and second:
            if first.val <= second.val:
                tail.next, first = first, first.next
            else:
                tail.next, second = second, second.next
            tail = tail.next
        tail.next = first or second
        return start.next
