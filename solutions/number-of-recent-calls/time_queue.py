# idea: Keep the recent times in a queue, and drop each from the front once it is too old.
# time: O(1) amortised
# space: O(1), as at most 3001 times are recent
from collections import deque


class RecentCounter:
    def __init__(self) -> None:
        self.times: deque[int] = deque()

    def ping(self, t: int) -> int:
        self.times.append(t)
        while self.times[0] < t - 3000:
            self.times.popleft()
        return len(self.times)
