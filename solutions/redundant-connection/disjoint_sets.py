# idea: Union-find: join the ends of each edge, until an edge has both in one set already.
# time: O(n log n)
# space: O(n)
class Solution:
    def findRedundantConnection(self, edges: list[list[int]]) -> list[int]:
        parent = list(range(len(edges) + 1))

        def find(node: int) -> int:
            if parent[node] != node:
                parent[node] = find(parent[node])  # Shortens the path for the next search.
            return parent[node]

        for a, b in edges:
            if find(a) == find(b):
                return [a, b]
            parent[find(a)] = find(b)
        return []
