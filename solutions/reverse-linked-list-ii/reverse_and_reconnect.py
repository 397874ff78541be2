# idea: Walk to the part, reverse its links as for a whole list, and join its two ends back on.
# time: O(n)
# space: O(1)
class Solution:
    def reverseBetween(self, head: "ListNode", left: int, right: int) -> "ListNode | None":
        dummy = ListNode(0, head)
        before, first = dummy, head
        for _ in range(left - 1):
            assert first.next is not None
            before, first = first, first.next

        previous = None
        node: "ListNode | None" = first
        for _ in range(right - left + 1):
            assert node is not None
            following = node.next
            node.next = previous
            previous, node = node, following

        before.next = previous
        first.next = node
        return dummy.next
