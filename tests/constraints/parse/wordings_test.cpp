#include "constraints/reading.hpp"

namespace judge::test {
namespace {

struct Wording {
    std::string declaration;
    std::string line;
    std::string valid;
    std::string invalid;
};

TEST(Wordings, ComeDownToTheNotation) {
    const std::string two_numbers = "int f(int a, int b)";
    const std::string list_and_number = "int f(vector<int> a, int k)";
    for (const auto& [declaration, line, valid, invalid] : std::vector<Wording>{
             {on_list, "Test data are generated so that a has an odd length", "[1]", "[1,2]"},
             {on_list, "a contains at least two negative weights", "[-1,0,-1]", "[-1,0]"},
             {on_list, "Half of the values in a are odd", "[1,2]", "[1,3]"},
             {on_list, "At most one element of a is greater than 5", "[9,5]", "[9,6]"},
             {on_list, "There is exactly one i such that a[i] == 4", "[4,5]", "[4,4]"},
             {on_list, "Each height in a is even", "[2]", "[2,3]"},
             {on_list, "a contains each number from 2 to 4 exactly once", "[3,2,4]", "[3,2,2]"},
             {on_list, "Every value in a occurs once or twice", "[1,1]", "[1,1,1]"},
             {on_list, "a[i] < 3 where i is in the range [1, 2]", "[9,1,1,9]", "[0,3]"},
             {on_list, "a[1..2] is sorted in descending order", "[0,5,4,9]", "[0,4,5]"},
             {on_list, "No two adjacent values are equal", "[1,2,1]", "[1,2,2]"},
             {on_grid, "For every i, j with i != j, g[i][j] > 0", "[[0,1],[1,0]]", "[[0,0],[1,0]]"},
             {on_grid, "g[i] != [1, 2] for all 0 <= i < g.length", "[[1,3],[2,2]]",
              "[[1,3],[1,2]]"},
             {"int f(vector<string> g)", "There are at most two '#' cells in the grid",
              R"(["#.","#."])", R"(["##","#."])"},
             {on_text, "s consists of digits and exactly one '-'", R"("1-2")", R"("12")"},
             {on_text, "There are at least two words in s", R"(" a  b")", R"(" ab ")"},
             {on_text, "s does not start or end with a space", R"("a b")", R"("a ")"},
             {on_text, "1 < int(s) <= 10^30 - 1", '"' + std::string(30, '9') + '"',
              "\"1" + std::string(30, '0') + '"'},
             {on_text, "s consists of ASCII characters", R"("a\t")", R"("\u00e9")"},
             {two_numbers, "a and b are coprime", "4, 9", "4, 6"},
             {two_numbers, "a and b have the same number of digits", "10, 99", "9, 10"},
             {list_and_number, "k equals an element of a", "[3], 3", "[3], 4"},
             {list_and_number, "k will not be in a", "[3], 4", "[3], 3"},
             {list_and_number, "1 <= k <= the length of a", "[3], 1", "[3], 2"},
             {on_graph, "edges forms a forest", "4, [[0,1],[2,3]]", "4, [[0,1],[1,2],[0,2]]"},
             {on_graph, "edges has no self-loops or repeated edges", "2, [[0,1]]", "2, [[1,1]]"},
         }) {
        SCOPED_TRACE(line);
        Reading(declaration, {line}).expect({valid}, {invalid});
    }
}

TEST(Wordings, AParameterMayBeOfSeveralMethods) {
    Reading("Store()", {"key in put and get is at most 5"}, store_methods)
        .expect({R"(["Store","put"], [[],[5,9]])"},
                {R"(["Store","put"], [[],[6,0]])", R"(["Store","get"], [[],[6]])"});
}

TEST(Wordings, ACallIsCheckedAgainstItsOwnConstructor) {
    Reading("Store(vector<int> keys)", {"key is in keys"}, store_methods)
        .expect({R"(["Store","get","get"], [[[1,2]],[2],[1]])", R"(["Store","get"], [[[3]],[3]])"},
                {R"(["Store","get"], [[[4]],[3]])"});
}

TEST(Wordings, AListTellsWhichOfTwoColumnsIsMeant) {
    Reading("int f(vector<vector<int>> a, vector<vector<int>> b)",
            {"a[i] = [id, w]", "b[i] = [id, w]", "Each id in b is unique"})
        .expect({"[[1,1],[1,2]], [[1,1]]"}, {"[], [[1,1],[1,2]]"});
}

TEST(Wordings, TwoIndicesOfOneListMeanDifferentItems) {
    Reading(on_list, {"a[i] != a[j]"}).expect({"[1,2]"}, {"[1,2,1]"});
    Reading(on_grid, {"g[i] != g[j]"}).expect({"[[1,2],[2,1]]"}, {"[[1,2],[1,2]]"});
    Reading(on_grid, {"g[i][1] != g[j][1] for i != j"})
        .expect({"[[1,2],[1,3]]"}, {"[[1,2],[3,2]]"});
}

TEST(Wordings, AGuardMayGiveARangeAParityOrAnItem) {
    Reading(on_list, {"a[i] > 0 for i in [1, 3]"}).expect({"[0,1,1,1,0]"}, {"[1,1,0,1]"});
    Reading(on_list, {"a[i] > 0 for all odd indices i"}).expect({"[0,1,0]"}, {"[1,0]"});
    Reading(on_list, {"a[i] > 0 for each a[i]"}).expect({"[1,1]"}, {"[1,0]"});
}

TEST(Wordings, TwoListsMayBeNamedTogether) {
    const std::string on_two = "int f(vector<int> a, vector<int> b)";
    Reading(on_two, {"Both arrays are sorted"}).expect({"[1,2], [0]"}, {"[1,2], [1,0]"});
    Reading(on_two, {"No value occurs in both a and b"}).expect({"[1,1], [2]"}, {"[1,2], [2]"});
}

TEST(Wordings, AValueMayBeCountedInWords) {
    Reading(on_grid, {"The number of 7's in g is at most 1"}).expect({"[[7,1]]"}, {"[[7],[7]]"});
}

}  // namespace
}  // namespace judge::test
