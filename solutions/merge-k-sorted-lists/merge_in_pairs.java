// idea: Merge the lists two by two. Each round halves their number and touches every node once.
// time: O(n log k)
// space: O(1)
class Solution {
    public ListNode mergeKLists(ListNode[] lists) {
        if (lists.length == 0) return null;
        for (int gap = 1; gap < lists.length; gap *= 2) {
            for (int i = 0; i + gap < lists.length; i += 2 * gap) {
                lists[i] = merge(lists[i], lists[i + gap]);
            }
        }
        return lists[0];
    }

    private ListNode merge(ListNode first, ListNode second) {
        ListNode beforeFirst = new ListNode();
        ListNode last = beforeFirst;
        while (first != null && second != null) {
            if (first.val <= second.val) {
                last.next = first;
                first = first.next;
            } else {
                last.next = second;
                second = second.next;
            }
            last = last.next;
        }
        last.next = first != null ? first : second;
        return beforeFirst.next;
    }
}
