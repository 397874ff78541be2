// idea: Play out every game. Twenty numbers allow only half a million of them.
// time: O(2^n)
// space: O(n)
class Solution {
public:
    bool predictTheWinner(vector<int>& nums) {
        const int total = accumulate(nums.begin(), nums.end(), 0);
        const int score = firstPlayersScore(nums, 0, static_cast<int>(nums.size()) - 1, true);
        return score >= total - score;
    }

private:
    // The first player moves to raise this score, and the second to lower it.
    int firstPlayersScore(const vector<int>& nums, int first, int last, bool firstPlayersTurn) {
        if (first > last) return 0;
        const int afterLeft = firstPlayersScore(nums, first + 1, last, !firstPlayersTurn);
        const int afterRight = firstPlayersScore(nums, first, last - 1, !firstPlayersTurn);
        if (firstPlayersTurn) return max(nums[first] + afterLeft, nums[last] + afterRight);
        return min(afterLeft, afterRight);
    }
};
