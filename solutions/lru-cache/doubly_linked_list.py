# idea: Link the entries in order of use, and find a key's entry through a dictionary.
# time: O(1)
# space: O(capacity)
class Entry:
    def __init__(self, key: int = 0, value: int = 0) -> None:
        self.key = key
        self.value = value
        self.prev = self.next = self


class LRUCache:
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.entries: dict[int, Entry] = {}
        # The list is a ring through this dummy: next is the oldest entry, and prev the newest.
        self.dummy = Entry()

    def get(self, key: int) -> int:
        if key not in self.entries:
            return -1
        entry = self.entries[key]
        self.remove(entry)
        self.append(entry)
        return entry.value

    def put(self, key: int, value: int) -> None:
        if key in self.entries:
            self.remove(self.entries[key])
        self.append(Entry(key, value))
        if len(self.entries) > self.capacity:
            self.remove(self.dummy.next)

    def remove(self, entry: Entry) -> None:
        entry.prev.next, entry.next.prev = entry.next, entry.prev
        del self.entries[entry.key]

    def append(self, entry: Entry) -> None:
        entry.prev, entry.next = self.dummy.prev, self.dummy
        entry.prev.next = entry.next.prev = entry
        self.entries[entry.key] = entry
