// idea: Keep those that have escaped to the left apart from those that still fly right.
// time: O(n)
// space: O(n)
class Solution {
public:
    vector<int> asteroidCollision(vector<int>& asteroids) {
        vector<int> escaped;
        vector<int> rightward;
        for (const int asteroid : asteroids) {
            if (asteroid > 0) {
                rightward.push_back(asteroid);
                continue;
            }
            while (!rightward.empty() && rightward.back() < -asteroid) rightward.pop_back();
            if (rightward.empty()) {
                escaped.push_back(asteroid);
            } else if (rightward.back() == -asteroid) {
                rightward.pop_back();
            }
        }
        escaped.insert(escaped.end(), rightward.begin(), rightward.end());
        return escaped;
    }
};
