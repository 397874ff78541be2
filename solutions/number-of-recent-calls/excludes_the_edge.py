# idea: Mistake: drops a request that is exactly 3000 milliseconds old, which still counts.
# time: O(1) amortised
# space: O(1), as at most 3001 times are recent
# expect: WA
from collections import deque


class RecentCounter:
    def __init__(self) -> None:
        self.times: deque[int] = deque()

    def ping(self, t: int) -> int:
        self.times.append(t)
        while self.times[0] <= t - 3000:
            self.times.popleft()
        return len(self.times)
