// From a statement or a package to a verdict.

#include "harness/test_dir.hpp"

namespace judge::test {
namespace {

constexpr const char* crates_page = R"(B - Heavy Crates
Time Limit: 1 sec / Memory Limit: 256 MB

Problem Statement
Find the weight of the heaviest crate.

Constraints
1≤N≤100
−9≤W_i≤9
Input
The input is given from Standard Input in the following format:

N
W_1 … W_N
Output
Print the weight.

Sample Input 1
Copy
2
3 5
Sample Output 1
Copy
5
The second crate is the heavier of the two.
)";

TEST(OneCommand, JudgesAProgramAndKeepsNothing) {
    const TestDir dir;
    dir.write("page.txt", crates_page);
    dir.write("brute.py", "input()\nprint(max(map(int, input().split())))\n");
    dir.write("mine.py", "input()\nprint(max(0, *map(int, input().split())))\n");
    const Strings flags{"--statement", "page.txt", "--reference", "brute.py"};
    const Ran ran = dir.judge(Strings{"submit", "mine.py"} + flags);
    EXPECT_EQ(ran.status, 1) << ran;
    EXPECT_THAT(
        ran.out,
        HasSubstr("run mine.py --input '1\\n-1' --statement page.txt --reference brute.py"));
    EXPECT_EQ(dir.judge(Strings{"run", "mine.py", "--input", "1\\n-1"} + flags).status, 1);
    EXPECT_EQ(dir.judge(Strings{"fuzz", "mine.py", "--json"} + flags).result()["failure"]["stdin"],
              "1\n-1\n");
    EXPECT_EQ(list_folder(dir.path()).size(), 3U);

    dir.write("zero.py", "print(0)\n");
    EXPECT_THAT(dir.judge(Strings{"run", "zero.py"} + flags).out,
                HasSubstr("case 1 (examples.txt:1)"));
    dir.write("brute.py", "print(0)\n");
    EXPECT_THAT(dir.judge(Strings{"submit", "mine.py"} + flags).err,
                HasSubstr("brute.py is no reference: it gets WA on examples.txt:1"));
    dir.write("brute.py", "import no_such_library\n");
    EXPECT_THAT(dir.judge(Strings{"submit", "mine.py"} + flags).err,
                HasSubstr("brute.py is no reference: it uses no_such_library"));
}

TEST(OneCommand, WithoutACheckerOnlyTheLackOfAnAnswerIsCertain) {
    const TestDir dir;
    const std::string page = replace_all(crates_page, "Print the weight.",
                                         "Print any positive weight. If there is none, print No.");
    dir.write("page.txt", page + "\nSample Input 2\n1\n0\nSample Output 2\nNo\n");
    const auto choosing = [&](const char* file, const std::string& choice) {
        dir.write(file, "input()\ngood = [w for w in map(int, input().split()) if w > 0]\nprint(" +
                            choice + ")\n");
    };
    const auto result = [&] {
        return dir
            .judge({"submit", "mine.py", "--statement", "page.txt", "--reference", "brute.py",
                    "--json"})
            .result();
    };
    choosing("brute.py", "good[0] if good else 'No'");  // The sample has the other answer.
    choosing("mine.py", "min(good, default='No')");
    const json open = result();
    EXPECT_EQ(open["verdict"], "UNSURE");
    EXPECT_THAT(open["notes"].dump(), HasSubstr("its checker (checker."));
    choosing("mine.py", "min(good) if len(good) not in (0, 7) else 'No'");
    const json wrong = result();
    EXPECT_EQ(wrong["verdict"], "WA") << wrong;
    EXPECT_EQ(wrong["failure"]["actual"], "No");
    choosing("brute.py", "0");
    EXPECT_THAT(
        dir.judge({"submit", "mine.py", "--statement", "page.txt", "--reference", "brute.py"}).err,
        HasSubstr("brute.py is no reference"));
}

TEST(OneCommand, JudgesAFunctionToo) {
    const TestDir dir;
    dir.write("page.txt",
              "Return the heaviest weight.\n\nExample 1:\nInput: weights = [3,5]\nOutput: 5\n\n"
              "Constraints:\n1 <= weights.length <= 100\n-9 <= weights[i] <= 9\n");
    const std::string start =
        "class Solution:\n    def heaviest(self, weights: List[int]) -> int:\n";
    dir.write("brute.py", start + "        return max(weights)\n");
    dir.write("mine.py", start + "        return max(0, *weights)\n");
    const Ran ran = dir.judge(
        {"submit", "mine.py", "--statement", "page.txt", "--reference", "brute.py", "--json"});
    EXPECT_EQ(ran.result()["failure"]["input"], json::parse("[[-1]]")) << ran;
}

TEST(ContestImport, SaysHowToStartASolution) {
    const TestDir dir;
    dir.make_workspace();
    dir.write("page.txt", crates_page);
    EXPECT_THAT(dir.judge({"import", "crates", "--statement", "page.txt"}).out,
                HasSubstr("new crates first"));
    EXPECT_EQ(dir.judge({"new", "crates", "first"}).status, 0);
    EXPECT_EQ(dir.judge({"submit", "crates/first"}).status, 1);
}

TEST(ContestImport, AHookThatIsStillToBeWrittenGetsNoNote) {
    const TestDir dir;
    dir.make_workspace();
    dir.write("page.txt",
              replace_all(crates_page, "Constraints\n", "Constraints\nNobody dislikes N.\n"));
    dir.write("mine.py", "print(5)\n");
    dir.judge({"import", "--statement", "page.txt"});
    ASSERT_TRUE(fs::exists(dir.path() / "cases/heavy-crates/inputs.py"));
    EXPECT_THAT(dir.judge({"run", "mine.py", "-p", "heavy-crates"}).out,
                testing::Not(HasSubstr("is not used")));
}

TEST(ContestImport, TakesItsSlugFromTheTitle) {
    const TestDir dir;
    dir.make_workspace();
    dir.write("page.txt", crates_page);
    EXPECT_EQ(dir.judge({"import", "--statement", "page.txt", "--json"}).document()["problem"],
              "heavy-crates");
    EXPECT_THAT(dir.judge({"show", "heavy-crates"}).out, HasSubstr("W_1 ... W_N"));
}

class Package : public testing::Test, public TestDir {
protected:
    Package() {
        make_workspace();
        write("twice/problem.yaml", "name: {en: Twice}\nlimits:\n  time_limit: 0.2\n");
        write("twice/data/sample/1.in", "1\n");
        write("twice/data/sample/1.ans", "2 Fine\n");
        write("twice/data/secret/group/1.in", "30\n");
        write("twice/data/secret/group/1.ans", "60 Fine\n");
        write("twice/submissions/accepted/a.py", "print(2 * int(input()), 'fine')\n");
        write("twice/submissions/accepted/b.hs", "main = return ()\n");
        write("twice/submissions/wrong_answer/a.py", "print(int(input()) + 1, 'Fine')\n");
        write("twice/submissions/time_limit_exceeded/a.c", "int main(void) { for (;;) {} }\n");
        write("twice/submissions/run_time_error/a.py", "raise ValueError\n");
    }
};

TEST_F(Package, ItsSubmissionsGetTheirLabelsFromCheck) {
    write("twice/input_validators/small.py", "exit(42 if int(input()) < 10 else 43)\n");
    const json imported = judge({"import", "--package", ".", "--json"}).document()["imported"][0];
    EXPECT_EQ(imported["cases"], 2);
    EXPECT_THAT(imported["notes"].dump(), HasSubstr("does not accept data/secret/group/1.in"));
    EXPECT_THAT(imported["notes"].dump(), HasSubstr("left out 1 submission"));
    const Ran ran = judge({"check", "twice", "--json"});
    EXPECT_EQ(ran.status, 0) << ran;
    const json results = ran.document()["results"];
    EXPECT_EQ(mapped(results, [](const json& one) { return one["verdict"].get<std::string>(); }),
              (Strings{"AC", "RE", "TLE", "WA"}));
}

TEST_F(Package, ItsOutputValidatorDecides) {
    write("twice/problem.yaml", "validation: custom\nvalidator_flags: 31\n");
    write("twice/output_validators/any/check.py",
          "import sys\nopen(sys.argv[3] + 'judgemessage.txt', 'w').write('too large')\n"
          "sys.exit(42 if int(input().split()[0]) <= int(sys.argv[4]) else 43)\n");
    ASSERT_EQ(judge({"import", "--package", "twice"}).status, 0);
    EXPECT_THAT(judge({"run", "twice/ac_a"}).out, HasSubstr("too large"));
    EXPECT_EQ(judge({"run", "twice/wa_a", "--json"}).result()["verdict"], "AC");
}

TEST_F(Package, WithoutTheValidatorThatItNeedsAnotherAnswerIsADoubt) {
    write("twice/problem.yaml", "validation: custom\n");
    ASSERT_EQ(judge({"import", "--package", "twice"}).status, 0);
    EXPECT_EQ(judge({"run", "twice/ac_a", "--json"}).result()["doubt"], "answer");
}

TEST_F(Package, OneThatCannotBeJudgedIsRefusedWithItsCause) {
    const auto refusal = [&] { return judge({"import", "--package", "twice"}).err; };
    fs::create_symlink(write("secret.in", "1\n"), path() / "twice/data/secret/2.in");
    EXPECT_THAT(refusal(), HasSubstr("leads out of the package"));
    write("twice/problem.yaml", "type: interactive\n");
    EXPECT_THAT(refusal(), HasSubstr("interactive"));
    write("twice/problem.yaml", "name: [\n");
    EXPECT_THAT(refusal(), HasSubstr("problem.yaml:2:"));
    EXPECT_TRUE(list_folder(path() / "cases").empty());
}

}  // namespace
}  // namespace judge::test
