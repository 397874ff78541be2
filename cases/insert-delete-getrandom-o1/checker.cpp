// A draw must be in the set, and no value may wait implausibly long to be drawn.
//
// Each draw from n values moves a clock on by 1 / n. Fair draws pass over a value for a time t
// with a chance below e^-t, which is under 10^-17 for the longest wait that is allowed.
class Checker {
public:
    bool insert(int val, bool expected, bool actual) {
        if (!waits_since_.contains(val)) start_wait(val);
        return actual == expected;
    }

    bool remove(int val, bool expected, bool actual) {
        end_wait(val);
        return actual == expected;
    }

    bool getRandom(int, int actual) {
        constexpr double longest_wait = 40;
        if (!waits_since_.contains(actual)) return false;
        clock_ += 1.0 / ssize(waits_since_);
        end_wait(actual);
        start_wait(actual);
        return clock_ - *starts_.begin() <= longest_wait;
    }

private:
    void start_wait(int val) {
        waits_since_[val] = clock_;
        starts_.insert(clock_);
    }

    void end_wait(int val) {
        if (const auto entry = waits_since_.extract(val))
            starts_.erase(starts_.find(entry.mapped()));
    }

    double clock_ = 0;
    map<int, double> waits_since_;
    multiset<double> starts_;
};
