# idea: Grow the odd chain and the even chain in turn, then hang the even one behind the odd.
# time: O(n)
# space: O(1)
class Solution:
    def oddEvenList(self, head: "ListNode | None") -> "ListNode | None":
        if head is None:
            return None
        odd = head
        even = first_even = head.next
        while even and even.next:
            odd.next = even.next
            odd = odd.next
            even.next = odd.next
            even = even.next
        odd.next = first_even
        return head
