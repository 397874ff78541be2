# idea: Each search from an unvisited city covers exactly one province.
# time: O(n^2)
# space: O(n)
class Solution:
    def findCircleNum(self, isConnected: list[list[int]]) -> int:
        visited: set[int] = set()

        def visit(city: int) -> None:
            visited.add(city)
            for other, has_road in enumerate(isConnected[city]):
                if has_road and other not in visited:
                    visit(other)

        provinces = 0
        for city in range(len(isConnected)):
            if city not in visited:
                provinces += 1
                visit(city)
        return provinces
