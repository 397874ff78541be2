// idea: Count the papers for each number of citations, capped at n, and add up from the top.
// time: O(n)
// space: O(n)
class Solution {
public:
    int hIndex(vector<int>& citations) {
        const int papers = ssize(citations);
        vector<int> cited_exactly(papers + 1);
        for (const int count : citations) ++cited_exactly[min(count, papers)];
        int cited_enough = 0;
        for (int h = papers; h > 0; --h) {
            cited_enough += cited_exactly[h];
            if (cited_enough >= h) return h;
        }
        return 0;
    }
};
