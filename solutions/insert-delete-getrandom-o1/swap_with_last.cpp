// idea: Keep the values in an array, and their places in a map. The last value fills any gap.
// time: O(1)
// space: O(n)
class RandomizedSet {
public:
    bool insert(int val) {
        if (!place_.emplace(val, values_.size()).second) return false;
        values_.push_back(val);
        return true;
    }

    bool remove(int val) {
        if (!place_.contains(val)) return false;
        const size_t gap = place_[val];
        values_[gap] = values_.back();
        place_[values_[gap]] = gap;
        values_.pop_back();
        place_.erase(val);
        return true;
    }

    int getRandom() {
        return values_[uniform_int_distribution<size_t>(0, values_.size() - 1)(random_)];
    }

private:
    vector<int> values_;
    unordered_map<int, size_t> place_;
    minstd_rand random_;
};
