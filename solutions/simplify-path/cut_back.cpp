// idea: Append each name to the result, and for ".." cut the result back to its last slash.
// time: O(n)
// space: O(n)
class Solution {
public:
    string simplifyPath(const string& path) {
        string result;
        istringstream parts(path);
        for (string part; getline(parts, part, '/');) {
            if (part.empty() || part == ".") continue;
            if (part != "..") {
                result += "/" + part;
            } else if (!result.empty()) {
                result.erase(result.rfind('/'));
            }
        }
        return result.empty() ? "/" : result;
    }
};
