#include "import/paste.hpp"

namespace judge::test {
namespace {

Problem with_queries(const std::string& task, const std::string& lines) {
    return draft_of(copied(task, "n = 5, queries = [[1,0,4],[2,7]]", "1",
                           "1 <= n, queries.length <= 50\n" + lines),
                    cpp_class("int f(int n, vector<vector<int>>& queries)"))
        .problem;
}

TEST(KindsOfQuery, AreReadWhereverTheStatementShowsThem) {
    const std::string bounds = "0 <= lo <= hi < n\n1 <= paint <= 9";
    const std::string listed =
        "Each query has a type:\n\n[1, lo, hi]: Count the posts.\n[2, paint]: Dip the "
        "brush.\n\nReturn the count.";
    for (const auto& [task, lines] : std::vector<std::pair<std::string, std::string>>{
             {listed, bounds},
             {listed, "queries[i] == [1, lo, hi]\nqueries[i] == [2, paint]\n" + bounds},
             {"Go.", "queries[i] == [1, lo, hi] or,\nqueries[i] == [2, paint]\n" + bounds},
             {listed,
              "If queries[i][0] == 1:\n0 <= lo <= hi < n\nIf queries[i][0] == 2:\n1 <= paint <= 9"},
             {"Go.",
              "2 <= queries[i].length <= 3\nFor each i:\nqueries[i][0] == 1: 0 <= queries[i][1] <= "
              "queries[i][2] < n\n"
              "queries[i][0] == 2: 1 <= queries[i][1] <= 9"},
         }) {
        SCOPED_TRACE(lines);
        const Problem problem = with_queries(task, lines);
        const auto allows = [&](const Value::List& row) {
            return problem.constraints.allows({5, Value::List{Value(row)}});
        };
        EXPECT_THAT(problem.not_understood, IsEmpty());
        EXPECT_TRUE(allows({2, 9}));
        EXPECT_FALSE(allows({2, 10}));
        EXPECT_FALSE(allows({1, 3, 5}));
    }
}

TEST(KindsOfQuery, ARangeIsNoKind) {
    const Problem problem =
        with_queries("Pick from the range [1, lo] or from the range [2, hi].", "lo < 9");
    EXPECT_THAT(problem.not_understood, ElementsAre("lo < 9"));
}

}  // namespace
}  // namespace judge::test
