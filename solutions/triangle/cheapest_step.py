# idea: Mistake: always steps to the smaller number, without looking at what lies below it.
# time: O(n)
# space: O(n)
# expect: WA
class Solution:
    def minimumTotal(self, triangle: list[list[int]]) -> int:
        total = triangle[0][0]
        index = 0
        for row in triangle[1:]:
            if row[index + 1] < row[index]:
                index += 1
            total += row[index]
        return total
