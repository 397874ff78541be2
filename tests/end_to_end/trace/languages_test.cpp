// The same solutions in each language that has a recorder. Their lines have the same numbers.

#include "end_to_end/trace/trace_json.hpp"

namespace judge::test {
namespace {

using testing::ElementsAre;

class EachLanguage : public testing::TestWithParam<std::string>, public Toy {
protected:
    /// Writes the one of three texts that is in the test's language, and returns its file.
    std::string write_one(std::string_view python, std::string_view cpp, std::string_view java) {
        const std::string file = "mine." + GetParam();
        write(file, GetParam() == "py" ? python : GetParam() == "cpp" ? cpp : java);
        return file;
    }
};

/// One solution to `echo` whose ending depends on its input.
class Endings : public EachLanguage {
protected:
    json trace_on(int n, const Strings& flags = {}) {
        constexpr const char* python = R"(class Solution:
    def solve(self, n):
        items, at = [5, 6], 0
        while n == 1:
            at = min(at + 1, 2)
        for i in range(n):
            at += 1
        if n == 3: return self.solve(n)
        if n > 3: return items[at]
        return items[1] + at
)";
        constexpr const char* body = R"(
        while (n == 1)
            at = at < 2 ? at + 1 : 2;
        for (int i = 0; i < n; ++i)
            at += 1;
        if (n == 3) return solve(n);
        if (n > 3) return items[at];
        return items[1] + at;
} };)";
        const std::string file = write_one(
            python,
            std::string("struct Solution {\nint solve(int n) {\nint items[] = {5, 6}, at = 0;") +
                body,
            std::string("class Solution {\nint solve(int n) {\nint items[] = {5, 6}, at = 0;") +
                body);
        return trace_of(*this, Strings{file, "-p", "echo", "--input", std::to_string(n)} + flags);
    }
};

TEST_P(Endings, EachLineIsAStepWithTheVariablesBeforeIt) {
    const json trace = trace_on(2);
    EXPECT_EQ(each_step(trace, "line"), json({2, 3, 4, 6, 7, 6, 7, 6, 8, 9, 10, 10}));
    EXPECT_EQ(trace["steps"][0]["variables"], json({{"n", "2"}}));
    EXPECT_EQ(trace["steps"][6]["variables"],
              json({{"n", "2"}, {"items", "[5,6]"}, {"at", "1"}, {"i", "1"}}));
    EXPECT_EQ(trace["steps"][6]["function"], "solve");
    EXPECT_EQ(trace["steps"][6]["depth"], 1);
    EXPECT_EQ(trace["steps"].back()["result"], "8");
    EXPECT_EQ(trace["actual"], 8);
    EXPECT_EQ(trace["indices"]["items"][0], json({"at"}));
    EXPECT_EQ(trace["notes"], json::array());
}

TEST_P(Endings, AnEndlessLoopShowsTheTurnThatRepeats) {
    const json trace = trace_on(1);
    EXPECT_EQ(trace["stopped"], true);
    EXPECT_EQ(trace["repeat"],
              json({{"first", 6}, {"length", 2}, {"exact", true}, {"recursion", false}}));
    EXPECT_EQ(each_step(trace, "line"), json({2, 3, 4, 5, 4, 5, 4, 5, 4, 5}));
}

TEST_P(Endings, EndlessRecursionShowsTheCallThatRepeats) {
    const json repeat = trace_on(3, {"--time-limit", "200"})["repeat"];
    EXPECT_EQ(repeat["first"], 0);
    EXPECT_EQ(repeat["recursion"], true);
    EXPECT_EQ(repeat["exact"], true);
}

TEST_P(Endings, ACrashShowsTheStepsUpToItHoweverManyRan) {
    for (const int n : {4, 900}) {
        const json trace = trace_on(n);
        EXPECT_EQ(trace["fault"]["verdict"], "RE");
        EXPECT_EQ(trace["fault"]["line"], 9);
        EXPECT_EQ(trace["steps"].back()["line"], 9);
        EXPECT_EQ(trace["steps"].back()["variables"]["at"], std::to_string(n));
        EXPECT_EQ(trace["skipped"] > 0, n == 900);
    }
    const json first = trace_on(900, {"--from", "1"});
    EXPECT_EQ(first["steps"].size(), 1000);
    EXPECT_EQ(first["next"], 1001);
}

TEST_P(EachLanguage, NodesKeepTheirIdentityAndTheirLinksShow) {
    constexpr const char* cpp = R"(struct Solution { ListNode* reverseList(ListNode* head) {
    ListNode* second = head->next;
    second->next = head;
    head->next = nullptr;
    return second;
} };)";
    const std::string file = write_one(
        "class Solution:\n  def reverseList(self, head):\n    second = head.next\n"
        "    second.next = head\n    head.next = None\n    return second\n",
        cpp,
        replace_all(
            replace_all(replace_all(replace_all(cpp, "struct", "class"), "*", ""), "->", "."),
            "nullptr", "null"));
    const json trace = trace_of(*this, {file, "-p", "reverse-linked-list", "--input", "[1,2,3]"});
    EXPECT_THAT(history_of(trace, "head"), ElementsAre("[1,2,3]", "[1,2,back to 1]", "[1]"));
    // The third node is lost, and is still there to be drawn.
    EXPECT_EQ(trace["steps"].back()["objects"].size(), 3);
    EXPECT_EQ(trace["steps"].back()["values"]["head"], trace["steps"][0]["values"]["head"]);
}

TEST_P(EachLanguage, ADesignProblemShowsItsMembersFromCallToCall) {
    write("cases/tally/problem.toml", R"toml(format = 1
title = "Tally"
class = "Tally(int start)"
methods = ["int add(int more)"]
)toml");
    const std::string file = write_one(
        "class Tally:\n  def __init__(self, start): self.sum = start\n"
        "  def add(self, more):\n    self.sum += more\n    return self.sum\n",
        "struct Tally { int sum = 0; Tally(int start) { sum = start; }\n"
        "int add(int more) { sum += more; return sum; } };",
        "class Tally { int sum; Tally(int start) { sum = start; }\n"
        "int add(int more) { sum += more; return sum; } }");
    const json trace = trace_of(
        *this, {file, "-p", "tally", "--input", R"(["Tally","add","add"], [[0],[2],[3]])"});
    EXPECT_THAT(history_of(trace, GetParam() == "py" ? "self.sum" : "sum"),
                ElementsAre("0", "2", "5"));
    EXPECT_EQ(std::ranges::count(each_step(trace, "event"), "call"), 3);
}

INSTANTIATE_TEST_SUITE_P(Trace, EachLanguage, testing::Values("py", "cpp", "java"));
INSTANTIATE_TEST_SUITE_P(Trace, Endings, testing::Values("py", "cpp", "java"));

}  // namespace
}  // namespace judge::test
