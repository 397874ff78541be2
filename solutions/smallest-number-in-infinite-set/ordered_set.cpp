// idea: A counter stands for all numbers never taken. An ordered set holds those that came back.
// time: O(log n) a call
// space: O(n)
class SmallestInfiniteSet {
public:
    int popSmallest() {
        if (returned.empty()) return firstUntouched++;
        const int smallest = *returned.begin();
        returned.erase(returned.begin());
        return smallest;
    }

    void addBack(int num) {
        if (num < firstUntouched) returned.insert(num);
    }

private:
    int firstUntouched = 1;
    set<int> returned;
};
