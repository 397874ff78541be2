# idea: Mistake: drops at most one old request in each call, though several may have expired.
# time: O(1) amortised
# space: O(1), as at most 3001 times are recent
# expect: WA
from collections import deque


class RecentCounter:
    def __init__(self) -> None:
        self.times: deque[int] = deque()

    def ping(self, t: int) -> int:
        self.times.append(t)
        if self.times[0] < t - 3000:
            self.times.popleft()
        return len(self.times)
