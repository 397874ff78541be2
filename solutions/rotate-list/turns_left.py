# idea: Mistake: cuts k nodes after the start and not before the end, which rotates to the left.
# time: O(n)
# space: O(1)
# expect: WA
class Solution:
    def rotateRight(self, head: "ListNode | None", k: int) -> "ListNode | None":
        if head is None:
            return None
        tail, length = head, 1
        while tail.next:
            tail = tail.next
            length += 1
        tail.next = head
        for _ in range(k % length):
            assert tail.next is not None
            tail = tail.next
        head = tail.next
        tail.next = None
        return head
