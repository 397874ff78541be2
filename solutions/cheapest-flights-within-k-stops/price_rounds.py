# idea: Bellman-Ford: each of k + 1 rounds extends the trips of the round before by one flight.
# time: O(k * (n + flights))
# space: O(n)
from math import inf


class Solution:
    def findCheapestPrice(
        self, n: int, flights: list[list[int]], src: int, dst: int, k: int
    ) -> int:
        cheapest = [inf] * n
        cheapest[src] = 0
        for _ in range(k + 1):
            before = cheapest.copy()  # Reading the new prices would allow two flights a round.
            for origin, destination, price in flights:
                cheapest[destination] = min(cheapest[destination], before[origin] + price)
        return -1 if cheapest[dst] == inf else int(cheapest[dst])
