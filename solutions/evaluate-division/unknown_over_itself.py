# idea: Mistake: answers 1 for x / x at once, even if x is in no equation.
# time: O(equations * queries)
# space: O(equations)
# expect: WA
from collections import defaultdict, deque


class Solution:
    def calcEquation(
        self, equations: list[list[str]], values: list[float], queries: list[list[str]]
    ) -> list[float]:
        ratios: defaultdict[str, dict[str, float]] = defaultdict(dict)
        for (top, bottom), value in zip(equations, values):
            ratios[top][bottom] = value
            ratios[bottom][top] = 1 / value

        def divide(top: str, bottom: str) -> float:
            if top == bottom:
                return 1.0
            if top not in ratios:
                return -1.0
            top_over = {top: 1.0}  # The ratio of top to each variable that is reached.
            queue = deque([top])
            while queue:
                name = queue.popleft()
                for neighbour, ratio in ratios[name].items():
                    if neighbour not in top_over:
                        top_over[neighbour] = top_over[name] * ratio
                        queue.append(neighbour)
            return top_over.get(bottom, -1.0)

        return [divide(top, bottom) for top, bottom in queries]
