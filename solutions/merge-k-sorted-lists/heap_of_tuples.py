# idea: The next node is the least of the lists' heads, which a heap finds quickly.
# time: O(n log k)
# space: O(k)
from heapq import heapify, heappop, heappush
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from nodes import ListNode


class Solution:
    def mergeKLists(self, lists: "list[ListNode | None]") -> "ListNode | None":
        # The list's index breaks ties, because nodes cannot be compared.
        heads = [(head.val, index, head) for index, head in enumerate(lists) if head]
        heapify(heads)
        before_first = last = ListNode()
        while heads:
            _, index, node = heappop(heads)
            last.next = node
            last = node
            if node.next:
                heappush(heads, (node.next.val, index, node.next))
        return before_first.next
