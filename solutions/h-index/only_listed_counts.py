# idea: Mistake: assumes that h is the number of citations of some paper.
# time: O(n log n)
# space: O(n)
# expect: WA
class Solution:
    def hIndex(self, citations: list[int]) -> int:
        for rank, count in enumerate(sorted(citations, reverse=True), start=1):
            if rank >= count:
                return count
        return len(citations)
