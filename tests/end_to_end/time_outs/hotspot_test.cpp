// What a TLE says of where the time goes, in each language.

#include "harness/toy.hpp"

namespace judge::test {
namespace {

/// A solution to `echo` that misbehaves on the written cases 1, 2 and 3, and on 600 or more.
struct Slow {
    std::string extension;
    std::string code;
    bool is_provable = false;
};

// In each, line 3 is a recursion, and lines 6, 9 and 13 are loops.
constexpr std::string_view braced = R"({head}
{ways} {{
    return k < 2 ? 1 : (ways(k - 1) * 3 + ways(k - 2) + ways(k - 3)) % 1009; }}
{solve} {{
    {int} low = 0, high = n;
    while (n == 1 && low < high) {{
        low = (low + high) >> 1;
    }}
    while (n >= 600 && low != 1)
        low = (low + 2) % 1000000006;
    if (n == 2) return ways(n * 30);
    for ({int} i = 0; n == 3 && i < 1000000; i++)
        for ({int} j = 0; j < 30000; j++)
            low = (low * 31 + j + i) % 1000003;
    return n == 3 ? low : n + low;
}}{tail})";

std::string spelled(const char* head, const char* ways, const char* solve, const char* number,
                    const char* tail) {
    return fmt::format(fmt::runtime(braced), fmt::arg("head", head), fmt::arg("ways", ways),
                       fmt::arg("solve", solve), fmt::arg("int", number), fmt::arg("tail", tail));
}

const Slow slow_solutions[] = {
    {"cpp", spelled("struct Solution {", "int ways(int k)", "int solve(int n)", "int", "};"), true},
    {"java", spelled("class Solution {", "int ways(int k)", "public int solve(int n)", "int", "}")},
    {"js", spelled("", "function ways(k)", "function solve(n)", "let", "")},
    {"ts", spelled("interface Erased { a: number }", "function ways(k: number): number",
                   "function solve(n: number): number", "let", "")},
    {"py", R"(class Solution:
    def ways(self, k):
        return 1 if k < 2 else self.ways(k - 1) + self.ways(k - 2)
    def solve(self, n):
        low, high = 0, n
        while n == 1 and low < high:
            low = (low + high) // 2

        while n >= 600 and low != -1:
            low += 2
        if n == 2: return self.ways(n * 30)
        for i in range(1000000 if n == 3 else 0):
            for j in range(30000):
                low = (low * 31 + j + i) % 1000003
        return n
)",
     true}};

class TimeOut : public testing::TestWithParam<Slow>, public Toy {
protected:
    TimeOut() : Toy(200) { write(file_, GetParam().code); }

    Ran run_on(int n, int limit_ms = 200) const {
        return judge({"run", file_, "-p", "echo", "--json", "--progress", "--input",
                      std::to_string(n), "--time-limit", std::to_string(limit_ms)});
    }

    std::string file_ = "mine." + GetParam().extension;
};

TEST_P(TimeOut, AnEndlessLoopIsNamedAndNotWaitedForIfItsStateRepeats) {
    const bool is_provable = GetParam().is_provable;
    const json failure = run_on(1, is_provable ? 60'000 : 200).result()["failure"];
    EXPECT_EQ(failure["verdict"], "TLE");
    EXPECT_EQ(failure["line"], 6);
    EXPECT_EQ(failure["hotspot"],
              (json{{"kind", "loop"}, {"pace", is_provable ? "endless" : "seems-endless"}}));
}

TEST_P(TimeOut, ProgressNamesTheLoopWhileTheLimitRuns) {
    const Ran ran = run_on(700, GetParam().extension == "cpp" ? 800 : 400);
    EXPECT_THAT(ran.err, HasSubstr("still in the loop at line 9, which seems endless"));
    EXPECT_EQ(ran.result()["failure"]["line"], 9);
}

TEST_P(TimeOut, ASlowRecursionIsNamed) {
    const json failure = run_on(2).result()["failure"];
    EXPECT_EQ(failure["line"], 3);
    EXPECT_EQ(failure["hotspot"], (json{{"kind", "recursion"}, {"pace", "slow"}}));
}

TEST_P(TimeOut, ASlowNestOfLoopsIsNamed) {
    write(file_, replace_all(GetParam().code, "n == 3", "n == 300"));
    const json failure = run_on(300).result()["failure"];
    EXPECT_EQ(failure["line"], 13);
    EXPECT_EQ(failure["hotspot"], (json{{"kind", "loop"}, {"pace", "slow"}}));
}

INSTANTIATE_TEST_SUITE_P(Each, TimeOut, testing::ValuesIn(slow_solutions),
                         [](const auto& tested) { return tested.param.extension; });

}  // namespace
}  // namespace judge::test
