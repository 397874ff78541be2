# idea: Dijkstra's method: a heap hands out arrivals by time, and a node's first one is final.
# time: O(links * log links)
# space: O(n + links)
from collections import defaultdict
from heapq import heappop, heappush


class Solution:
    def networkDelayTime(self, times: list[list[int]], n: int, k: int) -> int:
        links = defaultdict(list)
        for source, target, delay in times:
            links[source].append((target, delay))

        arrival: dict[int, int] = {}
        heap = [(0, k)]
        while heap:
            time, node = heappop(heap)
            if node in arrival:
                continue
            arrival[node] = time
            for target, delay in links[node]:
                if target not in arrival:
                    heappush(heap, (time + delay, target))
        return max(arrival.values()) if len(arrival) == n else -1
