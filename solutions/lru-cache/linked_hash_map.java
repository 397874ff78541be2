// idea: A LinkedHashMap in access order already keeps its least recently used key first.
// time: O(1)
// space: O(capacity)
class LRUCache {
    private final int capacity;
    private final Map<Integer, Integer> values = new LinkedHashMap<>(16, 0.75f, true);

    public LRUCache(int capacity) {
        this.capacity = capacity;
    }

    public int get(int key) {
        return values.getOrDefault(key, -1);
    }

    public void put(int key, int value) {
        values.put(key, value);
        if (values.size() > capacity) values.remove(values.keySet().iterator().next());
    }
}
