# idea: Walk the tree from city 0. A road that points from a parent to its child must be turned.
# time: O(n)
# space: O(n)
class Solution:
    def minReorder(self, n: int, connections: list[list[int]]) -> int:
        # For each city: a neighbour, and 1 if the road points to that neighbour.
        roads: list[list[tuple[int, int]]] = [[] for _ in range(n)]
        for start, end in connections:
            roads[start].append((end, 1))
            roads[end].append((start, 0))

        def turns_below(city: int, parent: int) -> int:
            turns = 0
            for neighbour, cost in roads[city]:
                if neighbour != parent:
                    turns += cost + turns_below(neighbour, city)
            return turns

        return turns_below(0, -1)
