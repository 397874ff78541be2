// The commands that judge nothing.

#include "harness/toy.hpp"

namespace judge::test {
namespace {

TEST(New, StartsAVariantThatRunsAtOnce) {
    const TestDir dir;
    ASSERT_EQ(dir.judge({"init"}).status, 0);
    ASSERT_EQ(dir.judge({"new", "can-i-win", "mine"}).status, 0);
    EXPECT_EQ(dir.judge({"run", "can-i-win/mine", "--json"}).result()["verdict"], "WA");
    ASSERT_EQ(dir.judge({"new", "lru-cache", "mine"}).status, 0);
    EXPECT_EQ(dir.judge({"run", "lru-cache/mine", "--json"}).result()["verdict"], "WA");
    EXPECT_EQ(dir.judge({"new", "464", "other", "--lang", "python", "--json"}).document()["file"],
              "solutions/can-i-win/other.py");
}

TEST(New, NeverOverwritesAndStaysInItsFolder) {
    const Toy toy;
    const std::string before = toy.read("solutions/echo/plain.cpp");
    for (const char* name : {"plain", "plain.cpp", "../out", "", ".hidden"}) {
        EXPECT_EQ(toy.judge({"new", "echo", name}).status, 2) << name;
    }
    EXPECT_EQ(toy.read("solutions/echo/plain.cpp"), before);
    EXPECT_EQ(list_folder(toy.path() / "solutions/echo").size(), 1);
}

TEST(New, ACopyDropsTheExpectation) {
    const Toy toy;
    ASSERT_EQ(toy.judge({"new", "can-i-win", "mine", "--from", "naive_recursion"}).status, 0);
    const std::string copy = toy.read("solutions/can-i-win/mine.cpp");
    EXPECT_THAT(copy, testing::AllOf(HasSubstr("// idea:"), HasSubstr("canIWin")));
    EXPECT_THAT(copy, Not(testing::AnyOf(HasSubstr("expect:"), HasSubstr("within:"))));
}

TEST(List, ShowsProblemsAndVariants) {
    const Toy toy;
    EXPECT_THAT(toy.judge({"list"}).out, testing::AllOf(HasSubstr("can-i-win"), HasSubstr("Echo")));
    const json variants = toy.judge({"list", "echo", "--json"}).document()["variants"];
    EXPECT_EQ(variants[0]["solution"], "plain.cpp");
    EXPECT_EQ(variants[0]["reference"], true);
}

TEST(List, ABrokenProblemHidesNoOther) {
    const Toy toy;
    toy.write("cases/broken/problem.toml", "title = ");
    const Ran ran = toy.judge({"list"});
    EXPECT_EQ(ran.status, 2);
    EXPECT_THAT(ran.out, HasSubstr("echo"));
    EXPECT_THAT(ran.err, HasSubstr("cases/broken/problem.toml:1"));
    EXPECT_EQ(toy.judge({"run", "echo"}).status, 0);
}

TEST(Show, GivesTheStatementAndTheConstraints) {
    const Ran ran = TestDir().judge({"show", "464"});
    EXPECT_THAT(ran.out,
                HasSubstr(trim(read_file(source_root() / "cases/can-i-win/statement.md"))));
    EXPECT_THAT(ran.out, HasSubstr("0 <= desiredTotal <= 300"));
}

TEST(Gen, PrintsInputsThatTheJudgeReadsBack) {
    const TestDir dir;
    const Strings command{"gen", "two-sum", "--runs", "12", "--seed", "7"};
    const Ran ran = dir.judge(command);
    EXPECT_EQ(std::ranges::count(ran.out, '\n'), 24);
    EXPECT_EQ(dir.judge(command).out, ran.out);
    const json result =
        dir.judge({"run", "two-sum/hash_map", "--cases", dir.write("in.txt", ran.out), "--json"})
            .result();
    EXPECT_EQ(result["passed"], 12);
    const json document =
        dir.judge({"gen", "464", "--runs", "3", "--seed", "7", "--json"}).document();
    EXPECT_EQ(document["seed"], 7);
    EXPECT_EQ(document["inputs"].size(), 3);
}

TEST(Gen, SpansTheRangeWithFewHugeInputs) {
    const json inputs =
        TestDir()
            .judge({"gen", "stone-game-iii", "--runs", "500", "--seed", "1", "--json"})
            .document()["inputs"];
    ASSERT_EQ(inputs.size(), 500);
    EXPECT_LT(inputs[0][0].size(), 10);
    const auto huge =
        std::ranges::count_if(inputs, [](const json& input) { return input[0].size() > 20'000; });
    EXPECT_GE(huge, 1);
    EXPECT_LE(huge, 4);
}

TEST(Doctor, TriesEachToolchain) {
    const json health = TestDir().judge({"doctor", "--json"}).document();
    for (const json& toolchain : health["toolchains"])
        EXPECT_EQ(toolchain["on"], true) << toolchain;
    EXPECT_EQ(health["toolchains"].size(), 9);
    EXPECT_EQ(health["confinement"][0]["name"], "Landlock");
}

}  // namespace
}  // namespace judge::test
