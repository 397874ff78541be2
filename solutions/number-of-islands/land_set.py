# idea: Keep the land in a set, which needs no bounds checks. Take it out an island at a time.
# time: O(m * n)
# space: O(m * n)
class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        # Cells are numbered row by row, with a gap so that one row's end touches no other's start.
        width = len(grid[0]) + 1
        land = {
            row * width + column
            for row, cells in enumerate(grid)
            for column, cell in enumerate(cells)
            if cell == "1"
        }
        islands = 0
        while land:
            islands += 1
            waiting = [land.pop()]
            while waiting:
                place = waiting.pop()
                for neighbour in (place - width, place + width, place - 1, place + 1):
                    if neighbour in land:
                        land.remove(neighbour)
                        waiting.append(neighbour)
        return islands
