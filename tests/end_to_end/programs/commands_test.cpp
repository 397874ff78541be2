// The commands on a problem that is on standard input.

#include "end_to_end/programs/sums.hpp"

namespace judge::test {
namespace {

TEST_F(Sums, AFailureIsShrunkShownAsTextAndSaved) {
    write("solutions/sums/mine.cpp", in_cpp("cout << (n > 2 ? sum + 1 : sum);"));
    const Ran ran = judge({"submit", "sums/mine"});
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.out, testing::ContainsRegex("input     3\n            [0-9] [0-9] [0-9]\n"));
    const json failure = judge({"run", "sums/mine", "--json"}).result()["failure"];
    EXPECT_EQ(failure["case"], 3);
    EXPECT_THAT(read("cases/sums/found.txt"),
                HasSubstr("Input:\n" + failure["stdin"].get<std::string>()));
    EXPECT_EQ(failure["input"][0], 3);
    EXPECT_THAT(judge({"history", "sums", "--show", "1"}).out, HasSubstr("input     3\n"));
}

TEST_F(Sums, SubmitLeavesOutLargeCasesOnceTheyHaveTakenLong) {
    change_problem("N <= 50", "N <= 5000");
    const std::string slow = in_cpp(
        "for (auto start = clock(); n == 5000 && clock() - start < 4 * CLOCKS_PER_SEC;) {}\ncout "
        "<< sum;");
    const json result =
        judged("a.cpp", slow, "submit", {"--time-limit", "6000", "--no-sanitize", "-j", "1"});
    EXPECT_EQ(result["verdict"], "AC");
    EXPECT_THAT(result["notes"].dump(), HasSubstr("left out some inputs"));
    EXPECT_LT(result["cpu_ms"], 7 * 4000) << "it ran all eight large cases";
}

TEST_F(Sums, CachedLargeCasesAreTheSameUntilAConstraintChanges) {
    change_problem("N <= 50", "N <= 400000");
    const auto total = [&] {
        const json result = judged("a.cpp", in_cpp("cout << (n > 400000 ? -1 : sum);"));
        return result["verdict"].get<std::string>() + " " + result["total"].dump();
    };
    const std::string drawn = total();
    EXPECT_THAT(drawn, testing::StartsWith("AC"));
    EXPECT_EQ(total(), drawn);
    change_problem("N <= 400000", "N <= 400001");
    EXPECT_THAT(total(), testing::StartsWith("WA"));
}

TEST_F(Sums, ATypedInputMustFitTheLayoutAndTheConstraints) {
    const auto run = [&](const std::string& text) {
        return judge({"run", "sums/plain", "--input", text});
    };
    EXPECT_THAT(run("2\\n4 5").out, HasSubstr("answer    9"));
    EXPECT_THAT(run("2\r\n4  5 \r\n\r\n").out, HasSubstr("answer    9"));
    EXPECT_THAT(run("3\\n4 5").err, HasSubstr("ends where it needs a value of A"));
    EXPECT_THAT(run("1\\nx").err, HasSubstr(":2: A must be a 64-bit integer"));
    EXPECT_THAT(run("1\\n-1").err, HasSubstr("breaks the constraint"));
}

TEST_F(Sums, AnswersAreComparedByWordWithAToleranceOrInAnyCase) {
    EXPECT_EQ(judged("a.cpp", in_cpp("cout << \"\\n \" << sum << \" \\r\\n\\n\";"))["verdict"],
              "AC");
    EXPECT_THAT(
        judged("a.cpp", in_cpp("cout << sum << \" 0\";"))["failure"]["message"].get<std::string>(),
        HasSubstr("'0' after the end"));
    const std::string near = in_cpp("printf(\"%.3f\", sum + 0.001);");
    EXPECT_EQ(judged("a.cpp", near)["verdict"], "WA");
    change_problem("reference", "compare = 'float'\ntolerance = 0.01\nany_case = true\nreference");
    EXPECT_EQ(judged("a.cpp", near)["verdict"], "AC");
    write("yes.txt", "Input: 1\\n1\nOutput: YES\n");
    EXPECT_EQ(judged("a.py", "print('yEs')", "run", {"--cases", "yes.txt"})["verdict"], "AC");
}

TEST_F(Sums, ACheckerGetsTheThreeTexts) {
    change_problem("reference", "compare = 'checker'\nreference");
    write("cases/sums/checker.py",
          "def check(text, expected, actual):\n"
          "    return int(actual) - int(expected) in (0, int(text.split()[0]))\n");
    EXPECT_EQ(judged("a.cpp", in_cpp("cout << sum + n;"))["verdict"], "AC");
    EXPECT_EQ(judged("a.cpp", in_cpp("cout << sum + 1;"))["verdict"], "WA");
}

TEST_F(Sums, ACheckerInTestlibsFormIsRunAsAProgram) {
    change_problem("reference", "compare = 'checker'\nreference");
    write("cases/sums/testlib.h", "#include <fstream>\n#include <iostream>\n");
    write("cases/sums/checker.cpp", R"(#include "testlib.h"
int main(int, char** files) { long long n, actual, expected;
    std::ifstream(files[1]) >> n; std::ifstream(files[2]) >> actual; std::ifstream(files[3]) >> expected;
    if (actual == expected + n) return 0;
    std::cerr << "off by " << actual - expected; return actual < 0 ? 3 : 1; })");
    EXPECT_EQ(judged("a.cpp", in_cpp("cout << sum + n;"))["verdict"], "AC");
    EXPECT_THAT(
        judged("a.cpp", in_cpp("cout << sum + 9;"))["failure"]["message"].get<std::string>(),
        HasSubstr("off by 9"));
    write("a.cpp", in_cpp("cout << -1;"));
    EXPECT_THAT(judge({"run", "a.cpp", "-p", "sums"}).err, HasSubstr("exit status 3"));
}

TEST_F(Sums, GenPrintsCasesThatRunReadsBack) {
    for (const char* problem : {"sums", "two-sum"}) {
        const Ran ran = judge({"gen", problem, "--answers", "--runs", "7", "--seed", "1"});
        write("exported.txt", ran.out);
        const std::string target =
            problem + std::string(problem[0] == 's' ? "/plain" : "/hash_map.cpp");
        const json result = judge({"run", target, "--cases", "exported.txt", "--json"}).result();
        EXPECT_EQ(result["passed"], 7) << ran;
        EXPECT_THAT(ran.out, HasSubstr("Output:"));
    }
    EXPECT_EQ(judge({"gen", "sums", "--runs", "3", "--json"}).document()["stdin"].size(), 3U);
    change_problem("reference = 'plain'", "");
    EXPECT_THAT(judge({"gen", "sums", "--answers"}).err, HasSubstr("no reference"));
}

TEST_F(Sums, PairsOfFilesAreCasesWithOrWithoutAProblem) {
    for (const std::string folder : {"test/", "cases/sums/test/"}) {
        write(folder + "sample-2.in", "1\r\n5\r\n");
        write(folder + "sample-2.out", "5\r\n");
        write(folder + "sample-10.in", "1\n6\n");
        write(folder + "sample-10.out", "0\n");
    }
    EXPECT_EQ(judge({"run", "sums/plain", "--json"}).result()["failure"]["case"], 4);
    const TestDir elsewhere;
    const Ran ran = elsewhere.judge(
        {"run", path() / "solutions/sums/plain.cpp", "--cases", path() / "test", "--json"});
    EXPECT_EQ(ran.result()["failure"]["stdin"], "1\n6\n") << ran;
    EXPECT_EQ(ran.result()["passed"], 1);
}

TEST_F(Sums, EachLanguageIsTracedFromItsFirstLine) {
    write("a.cpp", in_cpp("cout << sum;"));
    write("a.py", "input()\nsum = 0\nfor x in input().split():\n    sum += int(x)\nprint(sum)\n");
    write("a.java",
          "public class Main { public static void main(String[] a) {\nvar in = new "
          "java.util.Scanner(System.in); long sum = -in.nextInt() + 2;\n"
          "while (in.hasNext()) sum += in.nextInt();\nSystem.out.println(sum); } }");
    for (const char* file : {"a.cpp", "a.py", "a.java"}) {
        const Ran ran = judge({"trace", file, "-p", "sums", "--input", "2\\n4 5", "--json"});
        const json trace = ran.document();
        EXPECT_THAT(trace["steps"].dump(), HasSubstr(R"("sum":"9")")) << ran;
        EXPECT_EQ(trace["stdin"], "2\n4 5\n");
        EXPECT_EQ(trace["actual"], "9");
    }
}

TEST_F(Sums, GdbStopsInMain) {
    write("a.cpp", in_cpp("cout << \"total \" << sum << endl;"));
    const Ran ran =
        judge({"debug", "a.cpp", "-p", "sums", "--input", "2\\n4 5"}, "continue\nquit\n");
    EXPECT_THAT(ran.out, testing::ContainsRegex("main \\(\\) at .*a.cpp:5"));
    EXPECT_THAT(ran.out, HasSubstr("total 9"));
}

TEST_F(Sums, AFolderIsJudgedByItsFilesNames) {
    write("class/ann/sums.cpp", in_cpp("cout << sum;"));
    write("class/bob/sums.c", "int main(void) { return 0; }");
    const json results = judge({"submit", "class", "--json"}).document()["results"];
    ASSERT_EQ(results.size(), 2U);
    EXPECT_EQ(results[0]["verdict"], "AC");
    EXPECT_EQ(results[1]["verdict"], "WA");
    EXPECT_EQ(results[1]["author"], "bob");
}

TEST_F(Sums, BenchRanksPrograms) {
    write("solutions/sums/mine.py", "input()\nprint(sum(map(int, input().split())))\n");
    const Ran ran = judge({"bench", "sums", "--seconds", "1", "--json"});
    EXPECT_EQ(ran.status, 0) << ran;
    EXPECT_EQ(ran.document()["results"].size(), 2U);
}

TEST_F(Sums, NewWritesAProgramThatCompiles) {
    for (const std::string language : {"cpp", "c", "python", "java", "javascript", "typescript"}) {
        ASSERT_EQ(judge({"new", "sums", "in_" + language, "--lang", language}).status, 0);
        EXPECT_EQ(judge({"run", "sums/in_" + language, "--json"}).result()["verdict"], "WA")
            << language;
    }
}

TEST_F(Sums, ARulingIsStoredAsText) {
    ASSERT_EQ(judge({"settle", "sums", "--input", "1\\n8", "--answer", "8"}).status, 0);
    EXPECT_THAT(read("cases/sums/settled.txt"), HasSubstr("Input:\n1\n8\nOutput:\n8\n"));
    ASSERT_EQ(judge({"settle", "sums", "--input", "1\\n8", "--invalid"}).status, 0);
    EXPECT_THAT(read("cases/sums/settled.txt"), HasSubstr("# Set aside: 8\n"));
}

TEST_F(Sums, WithoutALayoutOnlyTheWrittenCasesAreJudged) {
    write("cases/sums/problem.toml", "format = 1\ninput = ''\nreference = 'plain'\n");
    const json result = judged("a.cpp", in_cpp("cout << sum;"), "submit");
    EXPECT_EQ(result["verdict"], "UNSURE");
    EXPECT_THAT(result.dump(), HasSubstr("A_1 ... A_N"));
    EXPECT_EQ(judged("a.cpp", in_cpp("cout << n;"), "submit")["verdict"], "WA");
    EXPECT_EQ(judge({"check", "sums"}).status, 0);
    EXPECT_THAT(judge({"fuzz", "sums"}).err, HasSubstr("lays them out"));
    EXPECT_THAT(judge({"gen", "sums"}).err, HasSubstr("lays them out"));
}

TEST(SeveralCases, WhatAProgramForgetsToClearIsShrunkToTwoCases) {
    const Ran ran =
        TestDir().judge({"fuzz", "stdin-tree-diameter/keeps_edges", "--seed", "1", "--json"});
    const std::string text = ran.result()["failure"]["stdin"];
    EXPECT_TRUE(text.starts_with("2\n")) << text;
    EXPECT_LE(std::ranges::count(text, '\n'), 7);
}

}  // namespace
}  // namespace judge::test
