// idea: Mistake: stores a number each time it is added back, so it can come out twice.
// time: O(log n) a call
// space: O(n)
// expect: WA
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
    multiset<int> returned;
};
