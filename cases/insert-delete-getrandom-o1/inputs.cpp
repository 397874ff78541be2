// getRandom is never called on an empty set.
class Valid {
public:
    bool insert(int val) {
        values_.insert(val);
        return true;
    }

    bool remove(int val) {
        values_.erase(val);
        return true;
    }

    bool getRandom() { return !values_.empty(); }

private:
    set<int> values_;
};
