// idea: Stamp each use with a counter. An ordered map from stamp to key yields the oldest.
// time: O(log capacity)
// space: O(capacity)
class LRUCache {
public:
    LRUCache(int capacity) : limit(capacity) {}

    int get(int key) {
        const auto found = entries.find(key);
        if (found == entries.end()) return -1;
        stamp(key, found->second);
        return found->second.value;
    }

    void put(int key, int value) {
        Entry& entry = entries[key];
        entry.value = value;
        stamp(key, entry);
        if (entries.size() > limit) {
            entries.erase(keyUsedAt.begin()->second);
            keyUsedAt.erase(keyUsedAt.begin());
        }
    }

private:
    struct Entry {
        int value = 0;
        int usedAt = 0;  // Stamps start at 1.
    };

    size_t limit;
    int now = 0;
    unordered_map<int, Entry> entries;
    map<int, int> keyUsedAt;

    void stamp(int key, Entry& entry) {
        keyUsedAt.erase(entry.usedAt);
        entry.usedAt = ++now;
        keyUsedAt[now] = key;
    }
};
