#include "harness/toy.hpp"

namespace judge::test {
namespace {

/// `long long solve(vector<int>& nums)` must return the sum of up to 20,000 numbers.
class Sum : public TestDir {
public:
    Sum() {
        write("cases/sum/problem.toml", R"toml(format = 1
title = "Sum"
signature = "long long solve(vector<int>& nums)"
constraints = ["1 <= nums.length <= 20000", "0 <= nums[i] <= 1000"]
reference = "plain"
time_limit_ms = 2000
)toml");
        write("cases/sum/cases.txt", "Input: nums = [1,2]\nOutput: 3\n");
        write("solutions/sum/plain.cpp", solution(""));
    }

    /// `first` runs before the right answer is returned.
    static std::string solution(std::string_view first) {
        return fmt::format(
            "class Solution {{ public: long long solve(vector<int>& nums) {{\n{}\n"
            "return accumulate(nums.begin(), nums.end(), 0LL); }} }};\n",
            first);
    }

    Ran submit(std::string_view first, const std::string& command = "submit") const {
        write("mine.cpp", solution(first));
        return judge({command, "mine.cpp", "-p", "sum", "--json"});
    }
};

/// Statements that use `ms` of CPU time on any machine, on long inputs only.
std::string spend_on_long_inputs(int ms) {
    return fmt::format(
        "if (nums.size() > 10000) {{ clock_t end = clock() + {} * (CLOCKS_PER_SEC / 1000); "
        "while (clock() < end) for (volatile int i = 0; i < 100000; i = i + 1) {{}} }}",
        ms);
}

TEST(Submit, AcceptsARightSolutionAndCountsWhatItChecked) {
    const Toy toy;
    toy.write_mine("return n;");
    const json result = toy.result_of("submit");
    EXPECT_EQ(result["verdict"], "AC");
    EXPECT_GT(result["checked"], 1000);
    EXPECT_EQ(result["checked"], result["total"]);
    EXPECT_EQ(result["dropped"], 0);
    EXPECT_EQ(result["doubt"], nullptr);
}

TEST(Submit, FindsWhatTheCasesMissAndSavesItForRun) {
    const Toy toy;
    toy.write_mine("return n % 97 == 61 ? 0 : n;");
    EXPECT_EQ(toy.result_of("run")["verdict"], "AC");
    EXPECT_EQ(toy.result_of("submit", {"--no-save"})["failure"]["input"], json{61});
    EXPECT_EQ(toy.result_of("run")["verdict"], "AC");
    EXPECT_EQ(toy.result_of("submit")["verdict"], "WA");
    EXPECT_EQ(toy.result_of("run")["verdict"], "WA");
}

TEST(Submit, GivesTheSameResultWithAnyNumberOfJobs) {
    const Sum sum;
    sum.write("mine.cpp", Sum::solution("if (nums.size() > 5 && nums[3] > nums[4] + 9) return 0;"));
    const auto failure_with = [&](const std::string& jobs) {
        return sum.judge({"submit", "mine.cpp", "-p", "sum", "--json", "--no-save", "-j", jobs})
            .result()["failure"];
    };
    const json first = failure_with("1");
    EXPECT_EQ(first["verdict"], "WA");
    EXPECT_EQ(failure_with("1"), first);
    EXPECT_EQ(failure_with("3"), first);
}

TEST(Submit, ShrinksALargeCaseThatFails) {
    const json result = Sum().submit("if (nums.size() >= 15000) return -1;").result();
    EXPECT_EQ(result["verdict"], "WA");
    EXPECT_EQ(result["failure"]["input"][0].size(), 15000);
    EXPECT_THAT(result["notes"].dump(),
                testing::ContainsRegex("shrunk from .*an input of [0-9]+,"));
}

TEST(Submit, IgnoresWhatAHeaderDeclares) {
    const Toy toy;
    toy.write_mine("return n / 2;", "// expect: WA");
    EXPECT_EQ(toy.judge({"run", "mine.cpp", "-p", "echo"}).status, 0);
    EXPECT_EQ(toy.result_of("submit")["verdict"], "WA");
}

TEST(Submit, LimitsTheTotalTimeWhereRunLimitsOnlyEachCall) {
    const Sum sum;
    const Ran ran = sum.submit(spend_on_long_inputs(1400));
    const json failure = ran.result()["failure"];
    ASSERT_EQ(ran.result()["verdict"], "TLE") << ran.err;
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(failure["message"].get<std::string>(),
                HasSubstr("12 like this one bring the total to"));
    EXPECT_GT(failure["input"][0].size(), 10000);

    const Ran alone = sum.judge({"run", "mine.cpp", "-p", "sum", "--json", "--no-sanitize",
                                 "--case", failure["case"].dump()});
    EXPECT_EQ(alone.result()["verdict"], "AC");
}

TEST(Submit, TimesCppWithSanitizersAsLeetCodeDoes) {
    const std::string slow_under_sanitizers =
        "#ifndef __has_feature\n#define __has_feature(name) __SANITIZE_ADDRESS__\n#endif\n"
        "#if __has_feature(address_sanitizer)\n" +
        spend_on_long_inputs(1400) + "\n#else\n" + spend_on_long_inputs(40) + "\n#endif";
    const Sum sum;
    const json result = sum.submit(slow_under_sanitizers).result();
    ASSERT_EQ(result["verdict"], "TLE");
    EXPECT_THAT(result["failure"]["message"].get<std::string>(), HasSubstr("with sanitizers"));
    const Ran plain = sum.judge({"submit", "mine.cpp", "-p", "sum", "--json", "--no-sanitize"});
    EXPECT_EQ(plain.result()["verdict"], "AC");
}

TEST(Submit, SparesASlowSolutionWhereTheReferenceIsSlowToo) {
    const Sum sum;
    sum.write("solutions/sum/plain.cpp", Sum::solution(spend_on_long_inputs(100)));
    sum.write("mine.cpp", Sum::solution(spend_on_long_inputs(400)));
    const json result =
        sum.judge({"submit", "mine.cpp", "-p", "sum", "--json", "--no-sanitize"}).result();
    EXPECT_EQ(result["verdict"], "AC");
    EXPECT_GT(result["cpu_ms"], 1000);
}

TEST(Submit, TriesAllOfAFewValidInputsThoughEachIsSlow) {
    const TestDir dir;
    dir.write("cases/few/problem.toml",
              "format = 1\nsignature = 'int f(int n)'\nconstraints = ['1 <= n <= 20']\nreference = "
              "'plain'\n");
    dir.write("cases/few/cases.txt", "Input: n = 1\nOutput: 1\n");
    dir.write("solutions/few/plain.cpp", "struct Solution { int f(int n) { return n; } };");
    dir.write("mine.cpp",
              "struct Solution { int f(int n) { for (auto start = clock(); clock() - start < "
              "CLOCKS_PER_SEC / 25;) {} return n + (n == 13); } };");
    const json result =
        dir.judge({"submit", "mine.cpp", "-p", "few", "--json", "--no-sanitize"}).result();
    EXPECT_EQ(result["verdict"], "WA");
}

TEST(Submit, TellsAnAcceptedSolutionThatItIsFarSlower) {
    const json result = Sum().submit(spend_on_long_inputs(30)).result();
    EXPECT_EQ(result["verdict"], "AC");
    EXPECT_THAT(result["notes"].dump(), HasSubstr("far slower than the reference"));
}

TEST(Submit, IsUnsureWithNoReferenceAndSaysHowToAddOne) {
    const Toy toy;
    toy.change_problem("reference = \"plain\"\n", "");
    toy.write_mine("return n % 4;");
    const json result = toy.result_of("submit");
    EXPECT_EQ(result["verdict"], "UNSURE");
    EXPECT_EQ(result["doubt"], "unchecked");
    EXPECT_EQ(result["checked"], 4);
    EXPECT_THAT(result["notes"].dump(), HasSubstr("judge reference echo FILE"));

    toy.write_mine("return n % 3;");
    EXPECT_EQ(toy.result_of("submit")["verdict"], "WA");
}

TEST(Submit, IsUnsureWhenTheReferenceAnswersAlmostNothing) {
    const Toy toy;
    toy.write("solutions/echo/plain.cpp", echo_solution("if (n > 3) throw 1; return n;"));
    toy.change_problem("1000", "200");
    toy.write_mine("return n % 4;");
    const json result = toy.result_of("submit");
    EXPECT_EQ(result["verdict"], "UNSURE");
    EXPECT_EQ(result["doubt"], "unchecked");
    EXPECT_GT(result["dropped"], 20);
}

TEST(Fuzz, SaysInEveryReportThatNoAnswerWasChecked) {
    const Toy toy;
    toy.change_problem("reference = \"plain\"\n", "");
    toy.write_mine("return n % 4;");
    const Ran ran = toy.judge({"fuzz", "mine.cpp", "-p", "echo", "--runs", "50"});
    EXPECT_EQ(ran.status, 0);
    EXPECT_THAT(ran.out, HasSubstr("AC (answers not checked)"));
    EXPECT_THAT(ran.out, Not(HasSubstr("accepted")));

    toy.judge({"submit", "mine.cpp", "-p", "echo", "--junit", "submit.xml"});
    EXPECT_THAT(toy.read("submit.xml"), HasSubstr("<skipped message=\"UNSURE"));
    toy.judge({"run", "mine.cpp", "-p", "echo", "--input", "9", "--junit", "run.xml"});
    EXPECT_THAT(toy.read("run.xml"), HasSubstr("none of its answers was checked"));
}

TEST(Fuzz, StartsWithTheWrittenCases) {
    const Toy toy;
    toy.change_problem("1000", "1000000000");
    toy.write("cases/echo/rare.txt", "Input: n = 424243\nOutput: 424243\n");
    toy.write_mine("return n == 424243 ? 0 : n;");
    EXPECT_EQ(toy.result_of("fuzz", {"--runs", "10"})["failure"]["input"], json{424243});
}

TEST(Submit, TrustsNoReferenceThatCrashesOnAWrittenCase) {
    const Toy toy;
    toy.write("solutions/echo/plain.cpp", echo_solution("if (n == 2) throw 1; return n % 500;"));
    toy.write_mine("return n;");
    const json result = toy.result_of("submit");
    EXPECT_EQ(result["verdict"], "UNSURE");
    EXPECT_THAT(result["notes"].dump(), HasSubstr("cases.txt:5: the reference itself got RE"));
}

TEST(Submit, TrustsNoAnswerThatAWrongReferenceHasSaved) {
    const Toy toy;
    toy.write("solutions/echo/plain.cpp", echo_solution("return n % 500;"));
    toy.write_mine("return n;");
    EXPECT_EQ(toy.result_of("submit")["verdict"], "WA");
    toy.write("cases/echo/more.txt", "Input: n = 700\nOutput: 700\n");
    EXPECT_EQ(toy.result_of("submit")["verdict"], "UNSURE");
    EXPECT_EQ(toy.result_of("run")["verdict"], "AC");
}

TEST(Submit, SavesTheRightAnswerBesideADisputedOne) {
    const Toy toy;
    toy.write("cases/echo/found.txt", "Input: n = 77\nOutput: 78\n");
    toy.write_mine("return n == 77 ? 0 : n;");
    toy.result_of("submit");
    EXPECT_THAT(toy.read("cases/echo/found.txt"), HasSubstr("Output: 77"));
}

TEST(Submit, SaysThatAFileWasComparedOnlyWithItself) {
    const Toy toy;
    toy.write_mine("return n;");
    EXPECT_THAT(toy.result_of("submit")["notes"].dump(), HasSubstr("the reference's own code"));
    toy.write_mine("return +n;");
    EXPECT_EQ(toy.result_of("submit")["notes"].dump().find("own code"), std::string::npos);
}

}  // namespace
}  // namespace judge::test
