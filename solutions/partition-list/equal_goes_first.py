# idea: Mistake: counts the values equal to x among the small ones.
# time: O(n)
# space: O(1)
# expect: WA
class Solution:
    def partition(self, head: "ListNode | None", x: int) -> "ListNode | None":
        small = small_tail = ListNode()
        large = large_tail = ListNode()
        while head:
            if head.val <= x:
                small_tail.next = head
                small_tail = head
            else:
                large_tail.next = head
                large_tail = head
            head = head.next
        large_tail.next = None  # Its old link could close a cycle.
        small_tail.next = large.next
        return small.next
