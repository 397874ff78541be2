// idea: Play round by round. Each turn leaves a ban that falls on the next opponent to come up.
// time: O(n)
// space: O(n)
class Solution {
public:
    string predictPartyVictory(string senate) {
        int lead = 0;  // Radiant's unused bans if it is positive, and Dire's if it is negative.
        while (senate.find('R') != string::npos && senate.find('D') != string::npos) {
            string remaining;
            for (const char senator : senate) {
                const bool isBanned = senator == 'R' ? lead < 0 : lead > 0;
                if (!isBanned) remaining += senator;
                lead += senator == 'R' ? 1 : -1;
            }
            senate = remaining;
        }
        return senate[0] == 'R' ? "Radiant" : "Dire";
    }
};
