// References that the judge picks from a folder, where nobody has said that they are right.

#include "harness/toy.hpp"

namespace judge::test {
namespace {

std::string python_echo(std::string_view answer, std::string_view before = "") {
    return fmt::format("{}\nclass Solution:\n    def solve(self, n):\n        return {}\n", before,
                       answer);
}

class Picked : public testing::Test {
protected:
    Picked() {
        toy_.change_problem("reference = \"plain\"\n", "");
        fs::remove(toy_.path() / "solutions/echo/plain.cpp");
    }

    void save(const std::string& name, const std::string& code) const {
        toy_.write("clone/echo/" + name, code);
    }
    json pick() const { return toy_.judge({"reference", "echo", "clone", "--json"}).document(); }
    json submit(std::string_view body) const {
        toy_.write_mine(body);
        return toy_.result_of("submit");
    }

    Toy toy_;
};

TEST_F(Picked, TwoThatAgreeBlameASolutionButACopyIsNoSecond) {
    save("a.py", python_echo("n"));
    save("b.py", python_echo("n") + "\n\n");
    EXPECT_EQ(pick()["references"].size(), 1);
    EXPECT_EQ(submit("return min(n, 900);")["doubt"], "references");

    save("c.cpp", echo_solution("return +n;"));
    EXPECT_EQ(pick()["dispute"], nullptr);
    const json result = toy_.result_of("submit");
    EXPECT_EQ(result["verdict"], "WA");
    EXPECT_EQ(result["failure"]["input"], json{901});
}

TEST_F(Picked, RemovingOneMovesNoOtherFileOfItsName) {
    save("a.cpp", echo_solution("return n;"));
    pick();
    toy_.write("solutions/echo/reference.py", python_echo("n"));
    toy_.write("solutions/echo/reference.md", "My notes.");
    EXPECT_EQ(
        toy_.judge({"reference", "echo", "--remove", "reference", "--json"}).document()["removed"],
        json{"reference"});
    EXPECT_EQ(list_folder(toy_.path() / "cases/echo/removed"),
              std::vector{toy_.path() / "cases/echo/removed/reference.cpp"});
    EXPECT_EQ(toy_.read("solutions/echo/reference.py"), python_echo("n"));
    EXPECT_EQ(toy_.read("solutions/echo/reference.md"), "My notes.");
}

TEST_F(Picked, OtherCommentsAndSpacingMakeNoSecondOpinion) {
    save("a.py", python_echo("min(n, 900)"));
    save("b.py",
         "# Tried again.\nclass Solution:\n\tdef solve(self,n):\n\t\treturn min(n,\n900)\n");
    EXPECT_EQ(pick()["references"].size(), 1);
    save("c.py", python_echo("min(n, 900)  # Capped."));
    fs::remove(toy_.path() / "clone/echo/a.py");
    EXPECT_EQ(pick()["references"].size(), 1);
    EXPECT_EQ(submit("return n;")["doubt"], "references");
}

TEST_F(Picked, CodeThatDiffersInItsBlocksAloneIsNoCopy) {
    const std::string start =
        "class Solution:\n  def solve(self, n):\n    if n < 900:\n      n += 0\n";
    save("a.py", start + "    return n\n    return 0\n");
    save("b.py", start + "      return n\n    return 0\n");
    EXPECT_EQ(pick()["dispute"]["input"], json{900});
}

TEST_F(Picked, AWrongOneIsNotHiddenByACheckerThatAcceptsBetterAnswers) {
    toy_.change_problem("signature =", "compare = \"checker\"\nsignature =");
    toy_.write("cases/echo/checker.py",
               "def check(n, expected, actual):\n    return expected <= actual <= n\n");
    save("a.cpp", echo_solution("return min(n, 900);"));
    save("b.py", python_echo("n"));
    EXPECT_EQ(pick()["dispute"]["input"], json{901});
    EXPECT_EQ(submit("return n > 900 ? 900 : n;")["doubt"], "references");
}

TEST_F(Picked, ReplayingADoubtOnALongInputBlamesNobody) {
    toy_.write(
        "cases/count/problem.toml",
        "format = 1\ntitle = 'Count'\nsignature = 'int solve(string s)'\n"
        "constraints = ['1 <= s.length <= 600', 's consists of lowercase English letters']\n");
    toy_.write("cases/count/cases.txt", "Input: s = \"ab\"\nOutput: 2\n");
    toy_.write("clone/count/a.py", python_echo("min(len(n), 500)"));
    toy_.write("count.py", python_echo("len(n)"));
    ASSERT_EQ(toy_.judge({"reference", "count", "clone"}).status, 0);
    const std::string report = toy_.judge({"submit", "count.py", "-p", "count"}).out;
    const size_t start = report.find("judge run ") + 6;
    const std::string words = report.substr(start, report.find('\n', start) - start);
    ASSERT_THAT(words, HasSubstr("--cases"));
    EXPECT_EQ(toy_.run({"sh", "-c", "\"$0\" " + words, judge_program()}).status, 3);
}

TEST_F(Picked, TheyDoNotOutvoteOneThatWasNamed) {
    save("a.py", python_echo("min(n, 900)"));
    save("b.py", python_echo("min(900, n)"));
    pick();
    toy_.write("right.py", python_echo("n"));
    toy_.judge({"reference", "echo", "right.py"});
    EXPECT_EQ(submit("return min(n, 900);")["doubt"], "references");
    toy_.judge({"settle", "echo", "--answer", "901"});
    EXPECT_EQ(toy_.result_of("submit")["verdict"], "WA");
    EXPECT_EQ(submit("return n;")["verdict"], "AC");
}

TEST_F(Picked, ASmallerGroupIsNotWaitedForWhereItNeverEnds) {
    toy_.change_problem("time_limit_ms = 2000", "time_limit_ms = 60000");
    const std::string stall = "for (volatile int stays = n == 1000; stays;) {} ";
    save("a.py", python_echo("n"));
    save("b.py", python_echo("n + 0"));
    save("c.cpp", echo_solution(stall + "return n == 20 ? 0 : n;"));
    pick();
    const json result = toy_.run_mine("return n - 1;", "", {"--input", "1000"});
    EXPECT_EQ(result["verdict"], "WA");
    EXPECT_EQ(result["failure"]["expected"], 1000);
}

TEST_F(Picked, NamingOneMakesItsAnswerEnough) {
    save("a.py", python_echo("n"));
    pick();
    toy_.judge({"reference", "echo", "clone/echo/a.py"});
    EXPECT_EQ(submit("return min(n, 900);")["verdict"], "WA");
}

TEST_F(Picked, AWrongOneInTheQuickestLanguageIsOutvotedAndItsSmallestDisputeShown) {
    save("a.cpp", echo_solution("return min(n, 700);"));
    save("b.py", python_echo("n"));
    save("c.py", python_echo("n + 0"));
    const json picked = pick();
    EXPECT_EQ(picked["references"].size(), 3);
    EXPECT_EQ(picked["dispute"]["input"], json{701});
    EXPECT_EQ(submit("return n;")["verdict"], "AC");
    const json minority = submit("return n > 700 ? 700 : n;");
    EXPECT_EQ(minority["doubt"], "references");
    EXPECT_EQ(minority["failure"]["answers"].size(), 4);

    const json ruling = toy_.judge({"settle", "echo", "--answer", "701", "--json"}).document();
    EXPECT_EQ(ruling["removed"], json{"reference"});
    EXPECT_EQ(toy_.read("cases/echo/removed/reference.cpp"), toy_.read("clone/echo/a.cpp"));
    EXPECT_EQ(toy_.result_of("submit")["verdict"], "WA");
}

TEST_F(Picked, OneThatKeepsStateIsLeftOut) {
    save("a.py", python_echo("n if n < 10 or len(seen) < 50 else 0", "seen = []") +
                     "    def __init__(self):\n        seen.append(1)\n");
    save("b.cpp", echo_solution("return +n;"));
    pick();
    const json result = submit("return n;");
    EXPECT_EQ(result["verdict"], "AC");
    EXPECT_EQ(result["dropped"], 0);
    EXPECT_THAT(result["notes"].dump(), HasSubstr("was left out"));
}

TEST_F(Picked, ASolutionIsNotAcceptedOnTheWordOfItsOwnCopy) {
    save("a.cpp", echo_solution("return min(n, 900);"));
    pick();
    EXPECT_EQ(submit("return min(n, 900);")["doubt"], "unchecked");
    EXPECT_EQ(submit("return min(n,900);  // Capped.")["doubt"], "unchecked");
}

TEST_F(Picked, CommandsThatAddReferencesAtOnceLoseNone) {
    for (int i = 0; i < 4; ++i)
        toy_.write(fmt::format("{}.py", i), python_echo(fmt::format("n + {0} - {0}", i)));
    toy_.run({"sh", "-c", "for i in 0 1 2 3; do \"$0\" reference echo $i.py & done; wait",
              judge_program()});
    EXPECT_THAT(toy_.read("cases/echo/problem.toml"),
                HasSubstr(R"(["reference", "reference2", "reference3", "reference4"])"));
    EXPECT_EQ(list_folder(toy_.path() / "solutions/echo").size(), 4);
}

}  // namespace
}  // namespace judge::test
