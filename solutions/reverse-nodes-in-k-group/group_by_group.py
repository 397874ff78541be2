# idea: Find the end of the next group, turn its links around, and hang it on the group before.
# time: O(n)
# space: O(1)
class Solution:
    def reverseKGroup(self, head: "ListNode | None", k: int) -> "ListNode | None":
        dummy = before = ListNode(0, head)
        while first := before.next:
            after: "ListNode | None" = first
            for _ in range(k):
                if after is None:
                    return dummy.next  # A short group stays as it is.
                after = after.next

            previous = after  # The group's first node will lead to what follows the group.
            node: "ListNode | None" = first
            while node and node is not after:
                following = node.next
                node.next = previous
                previous, node = node, following
            before.next = previous
            before = first
        return dummy.next
