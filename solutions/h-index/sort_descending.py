# idea: Go from the most cited paper down, while the citations keep up with the rank.
# time: O(n log n)
# space: O(n)
class Solution:
    def hIndex(self, citations: list[int]) -> int:
        h = 0
        for rank, count in enumerate(sorted(citations, reverse=True), start=1):
            if count < rank:
                break
            h = rank
        return h
