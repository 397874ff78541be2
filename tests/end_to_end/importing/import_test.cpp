#include "harness/test_dir.hpp"

namespace judge::test {
namespace {

const char* const total_statement = R"(9001. Total Weight
Given an array weights of length n, return their total.

Example 1:
Input: weights = [3,4]
Output: 7

Example 2:
Input: weights = [5]
Output: 5

Constraints:
1 <= n <= 103
0 <= weights[i] <= 109
)";

std::string total_solution(const std::string& body) {
    return "class Solution {\npublic:\n    long long total(vector<int>& weights) {\n" + body +
           "\n    }\n};\n";
}

const char* const right_total = "return accumulate(weights.begin(), weights.end(), 0LL);";
const char* const narrow_total =
    "int sum = 0; for (int weight : weights) sum += weight; return sum;";
const char* const short_total = "return weights[0] + (weights.size() > 1 ? 0LL + weights[1] : 0);";

class ImportCommand : public testing::Test {
protected:
    ImportCommand() { dir.make_workspace(); }

    Ran import(const std::string& statement, const std::string& starter,
               const Strings& more = {}) const {
        dir.write("starter.txt", starter);
        Strings arguments{"import",    "task",        "--statement", "-",
                          "--starter", "starter.txt", "--json"};
        arguments.insert(arguments.end(), more.begin(), more.end());
        return dir.judge(arguments, statement);
    }
    Ran fuzz() const { return dir.judge({"fuzz", "task", "--seed", "1", "--runs", "300"}); }
    std::string found() const {
        return fs::exists(dir.path() / "cases/task/found.txt") ? dir.read("cases/task/found.txt")
                                                               : "";
    }

    TestDir dir;
};

TEST_F(ImportCommand, APasteBecomesAProblemThatRunsAndGenerates) {
    const Ran imported = import(total_statement, total_solution(right_total));
    ASSERT_EQ(imported.status, 0) << imported;
    EXPECT_EQ(imported.document()["problem"], "task");
    EXPECT_EQ(imported.document()["cases"], 2);
    EXPECT_EQ(imported.document()["not_understood"], json::array());
    EXPECT_THAT(imported.document()["notes"].dump(), HasSubstr("10^9"));

    const Ran ran = dir.judge({"run", "9001", "--json"});
    ASSERT_EQ(ran.status, 0) << ran;
    EXPECT_EQ(ran.result()["verdict"], "AC");
    EXPECT_EQ(ran.result()["total"], 2);
    EXPECT_EQ(dir.judge({"gen", "task", "--runs", "100", "--json"}).document()["inputs"].size(),
              100);
}

TEST_F(ImportCommand, AnEmptyStarterCompilesInEachLanguage) {
    for (const std::string& starter :
         {total_solution(""),
          std::string("class Solution {\n    public long total(int[] weights) {\n\n    }\n}\n"),
          std::string(
              "class Solution:\n    def total(self, weights: List[int]) -> int:\n        ")}) {
        ASSERT_EQ(import(total_statement, starter).status, 0);
        const Ran ran = dir.judge({"run", "task", "--json"});
        EXPECT_EQ(ran.result()["verdict"], "WA") << ran;
        fs::remove_all(dir.path() / "cases/task");
        fs::remove_all(dir.path() / "solutions/task");
    }
}

TEST_F(ImportCommand, AProblemFromAPythonStarterJudgesCpp) {
    ASSERT_EQ(import("Input: row = [3,4]\nOutput: [4,3]\nConstraints:\nrow.length <= 105\n0 <= "
                     "row[i] <= 9\n",
                     "class Solution:\n    def flip(self, row: List[int]) -> List[int]:\n        "
                     "return row[::-1]\n")
                  .status,
              0);
    dir.write("solutions/task/second.cpp",
              "struct Solution { vector<int> flip(vector<int>& row) { return {row.rbegin(), "
              "row.rend()}; } };");
    const Ran ran = dir.judge({"run", "task"});
    EXPECT_EQ(ran.status, 0) << ran;
}

TEST_F(ImportCommand, AFailureIsStatusTwoAndLeavesNothing) {
    const Ran ran = import("No examples here.", total_solution(""));
    EXPECT_EQ(ran.status, 2);
    EXPECT_THAT(ran.err, HasSubstr("has no example"));
    EXPECT_TRUE(fs::is_empty(dir.path() / "cases"));
    EXPECT_TRUE(fs::is_empty(dir.path() / "solutions"));
}

TEST_F(ImportCommand, OutsideAWorkspaceItNamesInit) {
    fs::remove(dir.path() / "cases");
    const Ran ran = import(total_statement, total_solution(""));
    EXPECT_EQ(ran.status, 2);
    EXPECT_THAT(ran.err, HasSubstr("init"));
}

TEST_F(ImportCommand, WithoutAReferenceFuzzFindsOverflowAndRepeatsWhatIsNotUnderstood) {
    const std::string promise = "It is guaranteed that the cart holds them.";
    ASSERT_EQ(import(total_statement + promise, total_solution(narrow_total)).status, 0);
    const Ran ran = fuzz();
    EXPECT_EQ(ran.status, 3) << ran;
    EXPECT_THAT(ran.out, HasSubstr("overflow"));
    EXPECT_THAT(ran.out, HasSubstr(promise));
    EXPECT_EQ(found(), "");
}

TEST_F(ImportCommand, WithoutAReferenceADisagreementBlamesNoneAndSavesNoAnswer) {
    ASSERT_EQ(import(total_statement, total_solution(right_total)).status, 0);
    const Ran alone = fuzz();
    EXPECT_EQ(alone.status, 0) << alone;
    dir.write("solutions/task/second.cpp", total_solution(short_total));
    const Ran ran = fuzz();
    EXPECT_EQ(ran.status, 3) << ran;
    EXPECT_THAT(ran.out, HasSubstr("disagree"));
    EXPECT_THAT(ran.out, HasSubstr("2 unsure"));
    EXPECT_THAT(found(), Not(HasSubstr("Output:")));
}

TEST_F(ImportCommand, AReferenceDecidesWhoIsWrong) {
    dir.write("good.cpp", total_solution(right_total));
    ASSERT_EQ(
        import(total_statement, total_solution(short_total), {"--reference", "good.cpp"}).status,
        0);
    const Ran ran = dir.judge({"fuzz", "task/first", "--seed", "1", "--json"});
    EXPECT_EQ(ran.result()["verdict"], "WA") << ran;
    EXPECT_THAT(found(), HasSubstr("Input: weights = [1,2,3]\nOutput: 6\n"));
}

TEST_F(ImportCommand, ALoneReferenceIsTriedOnTheExamples) {
    dir.write("other.py", "class Solution:\n    def sum(self): pass\n");
    const Ran other = import(total_statement, total_solution(""), {"--reference", "other.py"});
    EXPECT_THAT(other.err, HasSubstr("does not define"));
    EXPECT_TRUE(fs::is_empty(dir.path() / "cases"));

    dir.write("wrong.py", "class Solution:\n    def total(self, weights): return weights[0]\n");
    const Ran ran = import(total_statement, total_solution(""), {"--reference", "wrong.py"});
    EXPECT_THAT(ran.document()["notes"].dump(), HasSubstr("wrong.py is no reference: it gets WA"));
    EXPECT_THAT(dir.read("cases/task/problem.toml"), Not(HasSubstr("reference")));
}

TEST_F(ImportCommand, ALoneReferenceIsKeptWhileNoCheckerCanTryIt) {
    const std::string code = "class Solution:\n    def divisor(self, n: int) -> int: return n\n";
    dir.write("good.py", code);
    const Ran ran = import("Return any divisor of n.\nInput: n = 6\nOutput: 2\n", code,
                           {"--reference", "good.py"});
    EXPECT_THAT(ran.document()["notes"].dump(), HasSubstr("was not tried"));
    EXPECT_EQ(dir.read("solutions/task/reference.py"), code);
}

TEST_F(ImportCommand, AnUnwrittenCheckerGivesACaveatAndAWrittenOneDecides) {
    const Ran imported =
        import("Return any divisor of n.\nInput: n = 6\nOutput: 2\nConstraints:\n1 <= n <= 50\n",
               "struct Solution { int divisor(int n) { return n; } };");
    ASSERT_EQ(imported.status, 0) << imported;
    EXPECT_THAT(imported.document()["notes"].dump(), HasSubstr("needs a checker"));
    const Ran before = dir.judge({"run", "task"});
    EXPECT_EQ(before.status, 3) << before;
    EXPECT_THAT(before.out, HasSubstr("checker"));

    dir.write("cases/task/checker.cpp",
              replace_all(dir.read("cases/task/checker.cpp"), "kit::unwritten_checker()",
                          "actual > 0 && n % actual == 0"));
    const Ran after = dir.judge({"run", "task"});
    EXPECT_EQ(after.status, 0) << after;
}

}  // namespace
}  // namespace judge::test
