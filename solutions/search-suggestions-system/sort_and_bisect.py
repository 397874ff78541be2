# idea: In sorted order, the names with a prefix start right where the prefix itself would go.
# time: O((L + m^2) log n), for n names of L letters in all and a word of m letters
# space: O(n + m)
from bisect import bisect_left


class Solution:
    def suggestedProducts(self, products: list[str], searchWord: str) -> list[list[str]]:
        products.sort()
        suggestions = []
        prefix = ""
        for letter in searchWord:
            prefix += letter
            first = bisect_left(products, prefix)
            nearest = products[first:first + 3]
            suggestions.append([name for name in nearest if name.startswith(prefix)])
        return suggestions
