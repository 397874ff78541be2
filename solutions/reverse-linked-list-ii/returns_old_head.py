# idea: Mistake: returns the old head, which is no longer first if the part begins with it.
# time: O(n)
# space: O(1)
# expect: WA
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
        return head
