# idea: Find the middle, reverse the second half, and walk the two halves side by side.
# time: O(n)
# space: O(1)
class Solution:
    def pairSum(self, head: "ListNode | None") -> int:
        slow = fast = head
        while slow and fast and fast.next:
            slow = slow.next
            fast = fast.next.next

        back = None
        while slow:
            rest = slow.next
            slow.next = back
            back, slow = slow, rest

        best = 0
        front = head
        while front and back:
            best = max(best, front.val + back.val)
            front, back = front.next, back.next
        return best
