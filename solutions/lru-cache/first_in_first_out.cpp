// idea: Mistake: evicts the key that arrived first, however recently it was read or rewritten.
// time: O(1)
// space: O(capacity)
// expect: WA
class LRUCache {
public:
    LRUCache(int capacity) : limit(capacity) {}

    int get(int key) {
        // A hit should move the key to the back of the queue.
        const auto found = values.find(key);
        return found == values.end() ? -1 : found->second;
    }

    void put(int key, int value) {
        if (values.insert_or_assign(key, value).second) arrivals.push(key);
        if (values.size() > limit) {
            values.erase(arrivals.front());
            arrivals.pop();
        }
    }

private:
    size_t limit;
    unordered_map<int, int> values;
    queue<int> arrivals;
};
