# idea: Search breadth first, finding a gene's neighbours by trying every letter in every place.
# time: O(bank)
# space: O(bank)
from collections import deque


class Solution:
    def minMutation(self, startGene: str, endGene: str, bank: list[str]) -> int:
        unused = set(bank) - {startGene}
        queue = deque([(startGene, 0)])
        while queue:
            gene, mutations = queue.popleft()
            if gene == endGene:
                return mutations
            for i in range(len(gene)):
                for letter in "ACGT":
                    mutant = gene[:i] + letter + gene[i + 1:]
                    if mutant in unused:
                        unused.remove(mutant)
                        queue.append((mutant, mutations + 1))
        return -1
