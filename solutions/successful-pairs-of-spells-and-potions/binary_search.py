# idea: In sorted order, the potions that work come last. Binary search for the first of them.
# time: O((n + m) log m)
# space: O(m)
class Solution:
    def successfulPairs(self, spells: list[int], potions: list[int], success: int) -> list[int]:
        potions.sort()
        counts = []
        for spell in spells:
            low, high = 0, len(potions)
            while low < high:
                middle = (low + high) // 2
                if spell * potions[middle] >= success:
                    high = middle
                else:
                    low = middle + 1
            counts.append(len(potions) - low)
        return counts
