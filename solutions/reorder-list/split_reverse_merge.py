# idea: Find the middle, reverse the second half, and take nodes from the halves in turn.
# time: O(n)
# space: O(1)
class Solution:
    def reorderList(self, head: "ListNode") -> None:
        slow, fast = head, head.next
        while slow.next and fast and fast.next:
            slow, fast = slow.next, fast.next.next
        rest, slow.next = slow.next, None

        back = None
        while rest:
            following = rest.next
            rest.next = back
            back, rest = rest, following

        front: "ListNode | None" = head
        while front and back:
            after_front, after_back = front.next, back.next
            front.next = back
            back.next = after_front
            front, back = after_front, after_back
