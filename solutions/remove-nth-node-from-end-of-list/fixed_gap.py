# idea: Send one pointer n nodes ahead. When it runs off the end, the other is before the target.
# time: O(length)
# space: O(1)
class Solution:
    def removeNthFromEnd(self, head: "ListNode | None", n: int) -> "ListNode | None":
        dummy = behind = ListNode(0, head)  # The head may be the node to remove.
        ahead = head
        while ahead and n > 0:
            ahead = ahead.next
            n -= 1
        while ahead and behind.next:
            ahead = ahead.next
            behind = behind.next
        if behind.next:
            behind.next = behind.next.next
        return dummy.next
