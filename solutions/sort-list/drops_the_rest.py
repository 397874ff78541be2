# idea: Mistake: ends a merge when one half runs out, and attaches only the first half's rest.
# time: O(n log n)
# space: O(log n)
# expect: WA
class Solution:
    def sortList(self, head: "ListNode | None") -> "ListNode | None":
        if head is None or head.next is None:
            return head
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
        tail.next = first  # The nodes that remain may be in the second half.
        return start.next
