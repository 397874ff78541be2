# idea: Unroll the board into a list by square number, and search it breadth first.
# time: O(n^2)
# space: O(n^2)
from collections import deque


class Solution:
    def snakesAndLadders(self, board: list[list[int]]) -> int:
        jumps = [-1]  # There is no square 0.
        for height, row in enumerate(reversed(board)):
            jumps += row if height % 2 == 0 else row[::-1]
        last = len(jumps) - 1
        moves = {1: 0}
        queue = deque([1])
        while queue:
            square = queue.popleft()
            for landing in range(square + 1, min(square + 6, last) + 1):
                end = landing if jumps[landing] == -1 else jumps[landing]
                if end not in moves:
                    moves[end] = moves[square] + 1
                    queue.append(end)
        return moves.get(last, -1)
