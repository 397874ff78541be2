// idea: A list keeps the entries in order of use, and a hash map finds a key's place in it.
// time: O(1)
// space: O(capacity)
class LRUCache {
public:
    LRUCache(int capacity) : limit(capacity) {}

    int get(int key) {
        const auto found = placeOf.find(key);
        if (found == placeOf.end()) return -1;
        // Splicing moves the entry without copying it, so its iterator stays good.
        entries.splice(entries.begin(), entries, found->second);
        return entries.front().value;
    }

    void put(int key, int value) {
        if (const auto found = placeOf.find(key); found != placeOf.end()) {
            entries.erase(found->second);
        } else if (entries.size() == limit) {
            placeOf.erase(entries.back().key);
            entries.pop_back();
        }
        entries.push_front({key, value});
        placeOf[key] = entries.begin();
    }

private:
    struct Entry {
        int key;
        int value;
    };

    size_t limit;
    list<Entry> entries;  // The most recently used comes first.
    unordered_map<int, list<Entry>::iterator> placeOf;
};
