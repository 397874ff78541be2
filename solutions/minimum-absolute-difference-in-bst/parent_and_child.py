# idea: Mistake: compares a node only with its children, though a deeper value may be closer.
# time: O(n)
# space: O(n)
# expect: WA
class Solution:
    def getMinimumDifference(self, root: "TreeNode") -> int:
        gaps = []
        waiting = [root]
        while waiting:
            node = waiting.pop()
            for child in (node.left, node.right):
                if child:
                    gaps.append(abs(node.val - child.val))
                    waiting.append(child)
        return min(gaps)
