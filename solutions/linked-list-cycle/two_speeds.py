# idea: Floyd's method: on a cycle, a fast pointer catches up with a slow one.
# time: O(n)
# space: O(1)
class Solution:
    def hasCycle(self, head: "ListNode | None") -> bool:
        slow = fast = head
        while slow and fast and fast.next:
            slow = slow.next
            fast = fast.next.next
            if slow is fast:
                return True
        return False
