# idea: Mistake: changes a letter only to the one that endGene has, though a detour may be needed.
# time: O(bank)
# space: O(bank)
# expect: WA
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
                for letter in endGene[i]:
                    mutant = gene[:i] + letter + gene[i + 1:]
                    if mutant in unused:
                        unused.remove(mutant)
                        queue.append((mutant, mutations + 1))
        return -1
