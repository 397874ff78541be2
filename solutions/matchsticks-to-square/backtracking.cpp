// idea: Try each stick, longest first, on each side with room. Sides of equal length are alike.
// time: O(4^n)
// space: O(n)
class Solution {
public:
    bool makesquare(vector<int>& matchsticks) {
        const int total = accumulate(matchsticks.begin(), matchsticks.end(), 0);
        if (total % 4 != 0) return false;
        room.fill(total / 4);
        sort(matchsticks.rbegin(), matchsticks.rend());
        return place(matchsticks, 0);
    }

private:
    array<int, 4> room{};

    bool place(const vector<int>& sticks, size_t next) {
        if (next == sticks.size()) return true;
        for (auto side = room.begin(); side != room.end(); ++side) {
            if (*side < sticks[next] || find(room.begin(), side, *side) != side) continue;
            *side -= sticks[next];
            // A gap that even the shortest stick overfills can never be closed.
            const bool hopeless = *side > 0 && *side < sticks.back();
            if (!hopeless && place(sticks, next + 1)) return true;
            *side += sticks[next];
        }
        return false;
    }
};
