# idea: Always run the label with the most tasks left. It then cools down in a queue.
# time: O(tasks.length), for a fixed alphabet
# space: O(1)
from collections import Counter, deque
from heapq import heapify, heappop, heappush


class Solution:
    def leastInterval(self, tasks: list[str], n: int) -> int:
        ready = [-count for count in Counter(tasks).values()]  # Negated, to get a max-heap.
        heapify(ready)
        cooling: deque[tuple[int, int]] = deque()  # When a rest ends, and the tasks left.
        time = 0
        while ready or cooling:
            if ready:
                time += 1
                left = -heappop(ready) - 1
                if left > 0:
                    cooling.append((time + n, left))
            else:
                time = cooling[0][0]  # Idle until the next rest ends.
            if cooling and cooling[0][0] == time:
                heappush(ready, -cooling.popleft()[1])
        return time
