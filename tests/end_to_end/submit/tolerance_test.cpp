// A reference's answer may itself be off by the tolerance.

#include "harness/test_dir.hpp"

namespace judge::test {
namespace {

class Tolerance : public testing::Test {
protected:
    Tolerance() {
        dir_.write("cases/share/problem.toml",
                   "format = 1\ntitle = \"Share\"\nsignature = \"double share(int n)\"\n"
                   "constraints = [\"0 <= n <= 40\"]\ncompare = \"float\"\ntolerance = 0.001\n"
                   "reference = \"low\"\n");
        dir_.write("cases/share/cases.txt", "Input: n = 0\nOutput: 0.0\n");
        dir_.write("solutions/share/low.py", off_by("-0.0008"));
    }

    /// It is exact unless n is a multiple of 8.
    static std::string off_by(const std::string& error) {
        return "class Solution:\n    def share(self, n):\n        return n / 64 + (n % 8 == 0) * "
               "(" +
               error + ")\n";
    }
    json verdict_of(const std::string& error) const {
        dir_.write("mine.py", off_by(error));
        return dir_.judge({"submit", "mine.py", "-p", "share", "--json"}).result()["verdict"];
    }

    TestDir dir_;
};

TEST_F(Tolerance, AnAnswerOnTheOtherSideOfTheTrueValueIsRight) {
    EXPECT_EQ(verdict_of("0.0008"), "AC");
    EXPECT_EQ(verdict_of("0.0015 if n else 0"), "WA");
}

TEST_F(Tolerance, AWrittenAnswerIsTakenAsTrue) {
    EXPECT_EQ(verdict_of("-0.0012"), "WA");
}

TEST_F(Tolerance, ReferencesOnOppositeSidesAgree) {
    dir_.write("high.py", off_by("0.0008"));
    EXPECT_THAT(dir_.judge({"reference", "share", "high.py"}).out, Not(HasSubstr("disagree")));
    EXPECT_EQ(verdict_of("0"), "AC");
}

}  // namespace
}  // namespace judge::test
