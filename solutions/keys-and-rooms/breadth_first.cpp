// idea: Rooms are nodes and keys are one-way edges. Count the nodes that room 0 reaches.
// time: O(rooms + keys)
// space: O(rooms)
class Solution {
public:
    bool canVisitAllRooms(vector<vector<int>>& rooms) {
        vector<bool> isOpen(rooms.size(), false);
        isOpen[0] = true;
        queue<int> waiting;
        for (waiting.push(0); !waiting.empty(); waiting.pop()) {
            for (const int key : rooms[waiting.front()]) {
                if (isOpen[key]) continue;
                isOpen[key] = true;
                waiting.push(key);
            }
        }
        return ranges::count(isOpen, false) == 0;
    }
};
