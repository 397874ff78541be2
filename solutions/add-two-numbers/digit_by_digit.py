# idea: Add one pair of digits at a time, and go on while a list or a carry is left.
# time: O(m + n)
# space: O(1), besides the answer
class Solution:
    def addTwoNumbers(self, l1: "ListNode | None", l2: "ListNode | None") -> "ListNode | None":
        dummy = tail = ListNode()
        carry = 0
        while l1 or l2 or carry:
            total = carry
            if l1:
                total += l1.val
                l1 = l1.next
            if l2:
                total += l2.val
                l2 = l2.next
            carry, digit = divmod(total, 10)
            tail.next = ListNode(digit)
            tail = tail.next
        return dummy.next
