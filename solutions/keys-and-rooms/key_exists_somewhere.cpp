// idea: Mistake: only checks that each key lies in another room, which may itself stay locked.
// time: O(rooms + keys)
// space: O(rooms)
// expect: WA
class Solution {
public:
    bool canVisitAllRooms(vector<vector<int>>& rooms) {
        vector<bool> hasKey(rooms.size(), false);
        hasKey[0] = true;
        for (int room = 0; room < ssize(rooms); ++room) {
            for (const int key : rooms[room]) {
                if (key != room) hasKey[key] = true;
            }
        }
        return ranges::count(hasKey, false) == 0;
    }
};
