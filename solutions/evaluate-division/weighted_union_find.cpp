// idea: Join linked variables in a union-find, where each knows its ratio to its parent.
// time: O((equations + queries) * log(equations))
// space: O(equations)
class Solution {
public:
    vector<double> calcEquation(vector<vector<string>>& equations, vector<double>& values,
                                vector<vector<string>>& queries) {
        for (size_t i = 0; i < equations.size(); ++i) {
            for (const string& name : equations[i]) links_.try_emplace(name, Link{name, 1});
            const Link top = to_root(equations[i][0]);
            const Link bottom = to_root(equations[i][1]);
            if (top.parent == bottom.parent) continue;
            links_[top.parent] = {bottom.parent, values[i] * bottom.ratio / top.ratio};
        }
        vector<double> results(queries.size(), -1);
        for (size_t i = 0; i < queries.size(); ++i) {
            if (!links_.contains(queries[i][0]) || !links_.contains(queries[i][1])) continue;
            const Link top = to_root(queries[i][0]);
            const Link bottom = to_root(queries[i][1]);
            if (top.parent == bottom.parent) results[i] = top.ratio / bottom.ratio;
        }
        return results;
    }

private:
    struct Link {
        string parent;
        double ratio;  // The variable divided by its parent.
    };

    Link to_root(const string& name) {
        Link& link = links_[name];
        if (link.parent != name) {
            const Link above = to_root(link.parent);
            link = {above.parent, link.ratio * above.ratio};
        }
        return link;
    }

    unordered_map<string, Link> links_;
};
