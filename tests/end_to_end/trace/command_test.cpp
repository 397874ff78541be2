#include "end_to_end/trace/trace_json.hpp"

namespace judge::test {
namespace {

constexpr const char* off_by_one = R"(class Solution:
    def solve(self, n):
        counts = [0] * 12
        for i in range(1, n):
            counts[i] = self.one()
        return sum(counts)

    def one(self):
        return 1
)";

TEST(TraceCommand, AFailureSaysHowToTraceItAndIsTracedByDefault) {
    const Toy toy;
    toy.write("mine.py", off_by_one);
    EXPECT_THAT(toy.judge({"run", "mine.py", "-p", "echo", "--input", "2"}).out,
                HasSubstr("  trace     judge trace mine.py -p echo --input 'n = 2'\n"));
    const Ran ran = toy.judge({"trace", "mine.py", "-p", "echo"});
    EXPECT_EQ(ran.status, 0);
    EXPECT_EQ(ran.out, R"(mine.py on its last failure
  input     n = 2
  expected  2

  step  line  code                    changes
     1     2  solve()                 n = 2
     2     3  counts = [0] * 12       counts = [0,0,0,0,0,0,0,0,0,0,0,0]
     3     4  for i in range(1, n):   i = 1
     4     5  counts[i] = self.one()
     5     8  | one()
     6     9  | return 1              returns 1
           5  back in solve()         counts[1] = 1
     8     4  for i in range(1, n):
     9     6  return sum(counts)      returns 1

  answer    1
)");
}

TEST(TraceCommand, ALongTableLosesItsMiddleUnlessAllIsAskedFor) {
    const Toy toy;
    toy.write("mine.py", replace_all(off_by_one, "* 12", "* n"));
    const Strings words{"trace", "mine.py", "-p", "echo", "--input", "60"};
    EXPECT_THAT(toy.judge(words).out, HasSubstr("rows more; --all shows them"));
    EXPECT_THAT(toy.judge(words + Strings{"--all"}).out, HasSubstr("counts[30] = 1"));
    EXPECT_THAT(toy.judge(words + Strings{"--from", "5000"}).out, HasSubstr("no such step"));
}

TEST(TraceCommand, ItsTextStaysText) {
    const Toy toy;
    toy.write("mine.py",
              "class Solution:\n  def solve(self, n):\n    odd = '\\x1b[2J\\x1el1 1 f\\ud800'\n"
              "    return n\n");
    const Strings words{"mine.py", "-p", "echo", "--input", "1"};
    EXPECT_THAT(toy.judge(Strings{"trace"} + words).out, Not(HasSubstr("\x1b")));
    EXPECT_EQ(each_step(trace_of(toy, words), "line"), json({2, 3, 4, 4}));
}

TEST(TraceCommand, IsConfinedLikeARun) {
    const Toy toy;
    const fs::path outside = toy.path() / "written";
    toy.write("mine.py",
              fmt::format("class Solution:\n  def solve(self, n):\n    open('{}', 'w')\n",
                          outside.string()));
    const json trace = trace_of(toy, {"mine.py", "-p", "echo", "--input", "1"});
    EXPECT_THAT(trace["fault"]["message"].get<std::string>(), HasSubstr("PermissionError"));
    EXPECT_FALSE(fs::exists(outside));
}

TEST(TraceCommand, SaysWhyItCannot) {
    const Toy toy;
    const auto complaint = [&](const Strings& words) {
        const Ran ran = toy.judge(Strings{"trace"} + words);
        EXPECT_EQ(ran.status, 2) << ran;
        return ran.err;
    };
    toy.write("mine.js", "var solve = function(n) { return n; };\n");
    EXPECT_THAT(complaint({"mine.js", "-p", "echo"}), HasSubstr("cannot record JavaScript"));
    EXPECT_THAT(complaint({"can-i-win"}), HasSubstr("trace takes one solution"));
    toy.write("mine.py", "class Solution:\n  def solve(self, n):\n    return n\n");
    EXPECT_THAT(complaint({"mine.py", "-p", "echo"}), HasSubstr("no failure to trace"));
    toy.write_mine("return m;");
    EXPECT_THAT(complaint({"mine.cpp", "-p", "echo", "--input", "1"}),
                HasSubstr("mine.cpp:4: it cannot be built"));
}

}  // namespace
}  // namespace judge::test
