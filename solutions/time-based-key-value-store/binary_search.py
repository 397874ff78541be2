# idea: Each key's records are in time order, so binary search for the last that is early enough.
# time: O(log n)
# space: O(n)
from collections import defaultdict


class TimeMap:
    def __init__(self) -> None:
        self.history: defaultdict[str, list[tuple[int, str]]] = defaultdict(list)

    def set(self, key: str, value: str, timestamp: int) -> None:
        self.history[key].append((timestamp, value))

    def get(self, key: str, timestamp: int) -> str:
        records = self.history[key]
        low, high = 0, len(records)
        while low < high:
            middle = (low + high) // 2
            if records[middle][0] <= timestamp:
                low = middle + 1
            else:
                high = middle
        return records[low - 1][1] if low > 0 else ""
