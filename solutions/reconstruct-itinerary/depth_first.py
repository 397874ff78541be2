# idea: Hierholzer's method: write an airport down once its tickets are used up, then reverse.
# time: O(n log n)
# space: O(n)
from collections import defaultdict


class Solution:
    def findItinerary(self, tickets: list[list[str]]) -> list[str]:
        flights = defaultdict(list)
        for origin, destination in sorted(tickets, reverse=True):
            flights[origin].append(destination)  # pop takes the first in the alphabet.
        route: list[str] = []

        def visit(airport: str) -> None:
            while flights[airport]:
                visit(flights[airport].pop())
            route.append(airport)

        visit("JFK")
        return route[::-1]
