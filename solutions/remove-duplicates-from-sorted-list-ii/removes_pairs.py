# idea: Mistake: cuts equal nodes out two at a time, so one of three copies stays.
# time: O(n)
# space: O(1)
# expect: WA
class Solution:
    def deleteDuplicates(self, head: "ListNode | None") -> "ListNode | None":
        dummy = ListNode(0, head)
        kept = dummy
        while kept.next and kept.next.next:
            if kept.next.val == kept.next.next.val:
                kept.next = kept.next.next.next
            else:
                kept = kept.next
        return dummy.next
