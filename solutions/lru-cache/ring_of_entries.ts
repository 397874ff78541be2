// idea: Link the entries in a ring through one sentinel, newest first, and find them by a Map.
// time: O(1)
// space: O(capacity)
class Entry {
    older: Entry = this;
    newer: Entry = this;

    constructor(readonly key: number, readonly value: number) {}
}

class LRUCache {
    private readonly entries = new Map<number, Entry>();
    private readonly sentinel = new Entry(0, 0);

    constructor(private readonly capacity: number) {}

    get(key: number): number {
        const entry = this.entries.get(key);
        if (entry === undefined) return -1;
        this.put(key, entry.value);
        return entry.value;
    }

    put(key: number, value: number): void {
        this.remove(key);
        const entry = new Entry(key, value);
        entry.older = this.sentinel.older;
        entry.newer = this.sentinel;
        entry.older.newer = this.sentinel.older = entry;
        this.entries.set(key, entry);
        if (this.entries.size > this.capacity) this.remove(this.sentinel.newer.key);
    }

    private remove(key: number): void {
        const entry = this.entries.get(key);
        if (entry === undefined) return;
        entry.older.newer = entry.newer;
        entry.newer.older = entry.older;
        this.entries.delete(key);
    }
}
