// idea: A Map keeps its keys in the order of insertion, so a used key is inserted again.
// time: O(1)
// space: O(capacity)
/** @param {number} capacity */
var LRUCache = function(capacity) {
    this.capacity = capacity;
    /** @type {Map<number, number>} */
    this.values = new Map();
};

/**
 * @param {number} key
 * @return {number}
 */
LRUCache.prototype.get = function(key) {
    const value = this.values.get(key);
    if (value === undefined) return -1;
    this.put(key, value);
    return value;
};

/**
 * @param {number} key
 * @param {number} value
 */
LRUCache.prototype.put = function(key, value) {
    this.values.delete(key);
    this.values.set(key, value);
    if (this.values.size > this.capacity) {
        const [oldest] = this.values.keys();
        this.values.delete(oldest);
    }
};
