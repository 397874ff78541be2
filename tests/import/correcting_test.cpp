#include "import/correcting/update.hpp"
#include "import/paste.hpp"
#include "import/writing.hpp"

namespace judge::test {
namespace {

using importing::Corrections;

const char* const lamp_task = "9001. Lamp Row\nLamps stand in a row. Return how many are lit.";
const char* const lamp_promise = "Lit lamps keep their distance.";
const char* const lamp_lines =
    "1 <= lamps.length <= 10^4\nlamps[i] is 0 or 1.\nLit lamps keep their distance.";
const char* const lamp_keys = R"toml(signature = "int lit(vector<int>& lamps)"
constraints = ["1 <= lamps.length <= 10^4", "lamps[i] is 0 or 1", "lamps[i] + lamps[i + 1] <= 1"]
cases = "Input: lamps = [1,0,1]\nOutput: 2"
)toml";

class Correcting : public testing::Test {
protected:
    Correcting() { correct(lamp_keys); }

    void correct(const std::string& keys) const {
        const importing::Fingerprints known = draft_of(statement, starter).fingerprints;
        dir.write("corrections/9000-9099.toml",
                  fmt::format("[lamp-row]\nnumber = 9001\ntitle = \"Lamp Row\"\nsettles = \"{}\"\n"
                              "asks = \"{}\"\nrest = \"{}\"\n{}",
                              join(known.settles, " "), join(known.asks, " "),
                              join(known.rest, " "), keys));
    }
    Corrections corrections() const { return Corrections(dir.path() / "corrections"); }
    Draft draft(const std::string& text, const std::string& slug = "mine") const {
        return importing::draft_problem({slug, text, "paste.txt", starter, "-"}, corrections());
    }
    Draft changed(std::string_view from, std::string_view to) const {
        return draft(replace_all(statement, from, to));
    }

    /// Imports it as a judge without corrections did.
    void import_unaided() const {
        for (const auto& [name, text] : importing::problem_files(draft_of(statement, starter)))
            dir.write("mine/" + name, text);
    }
    void edit(std::string_view from, std::string_view to) const {
        ASSERT_THAT(dir.read("mine/problem.toml"), HasSubstr(std::string(from)));
        dir.write("mine/problem.toml", replace_all(dir.read("mine/problem.toml"), from, to));
    }
    Problem stored() const { return read_problem(dir.path() / "mine"); }
    bool update() const {
        const auto planned = importing::plan_update(stored(), corrections());
        if (planned) importing::write_update(*planned, dir.path() / "mine");
        return planned.has_value();
    }

    TestDir dir;
    std::string statement = copied(lamp_task, "lamps = [1,0]", "1", lamp_lines);
    std::string starter = cpp_class("int lit(vector<int>& lamps)");
};

Input dark_lamps(size_t count) {
    return {Value(Value::List(count, Value(0)))};
}

TEST_F(Correcting, SettlesEveryFormOfItsStatement) {
    const std::string html =
        "<h2>9001. Lamp Row</h2><p>Lamps stand in a <em>row</em>. Return how many are lit.</p>"
        "<pre>Input: lamps = [1,0]\nOutput: 1</pre><p>Constraints:</p><ul><li><code>1 &le; "
        "lamps.length &lt;= 10<sup>4</sup></code></li><li>lamps[i] is 0 or 1.</li><li>Lit "
        "<b>lamps</b> keep their distance.</li></ul>";
    for (const std::string& form : {statement, html, replace_all(statement, "10^4", "104"),
                                    replace_all(statement, "keep their", "keep\ntheir")}) {
        const Draft made = draft(form);
        EXPECT_THAT(made.problem.not_understood, IsEmpty()) << form;
        EXPECT_FALSE(made.problem.constraints.allows({Value(Value::List{1, 1})})) << form;
        EXPECT_TRUE(made.problem.constraints.allows(dark_lamps(10'000))) << form;
        EXPECT_THAT(made.files.at("correction.txt"), HasSubstr("[1,0,1]"));
        EXPECT_THAT(made.notes, Contains("applied the correction for problem 9001"));
    }
}

TEST_F(Correcting, IsFoundByAnyOneName) {
    const std::string untitled = replace_all(statement, "9001. Lamp Row\n", "");
    EXPECT_TRUE(draft(untitled, "lamp-row").is_corrected);
    EXPECT_TRUE(draft(untitled, "9001").is_corrected);
    EXPECT_TRUE(changed("9001.", "77.").is_corrected);
    EXPECT_TRUE(changed("Lamp Row", "Lights").is_corrected);
}

TEST_F(Correcting, IsFoundWithNoNameOnlyForItsVeryText) {
    const std::string untitled = replace_all(statement, "9001. Lamp Row\n", "");
    EXPECT_TRUE(draft(untitled).is_corrected);
    const Draft sequel = draft(replace_all(untitled, "10^4", "10^5"));
    EXPECT_FALSE(sequel.is_corrected);
    EXPECT_THAT(sequel.notes, Contains(HasSubstr(R"(no title; if it is "9001. Lamp Row")")));
    const Draft other = draft(copied("Return the brightest.", "lamps = [7]", "7", "lamps[i] > 0"));
    EXPECT_THAT(other.notes, Not(Contains(HasSubstr("no title"))));
}

TEST_F(Correcting, GivesALooseStarterItsTypesAndSkipsAnotherProblem) {
    starter = "class Solution:\n    def lit(self, row):\n        return sum(row)\n";
    EXPECT_EQ(to_cpp(draft(statement).problem.signature.entry), "int lit(vector<int>& lamps)");
    starter = cpp_class("int dark(vector<int>& lamps)");
    EXPECT_THAT(draft(statement).problem.not_understood, ElementsAre(lamp_promise));
}

TEST_F(Correcting, ASequelWithTheSameMethodAndNumberIsAnotherProblem) {
    const Draft sequel = draft(copied("9001. Lamp Row II\nReturn the brightest.", "lamps = [7]",
                                      "7", "lamps.length == 1\n1 <= lamps[i] <= 9"));
    EXPECT_FALSE(sequel.is_corrected);
    EXPECT_THAT(sequel.problem.not_understood, IsEmpty());
}

TEST_F(Correcting, AChangedBoundTakesThePlaceOfTheOldOne) {
    for (const char* bound : {"1 <= lamps.length <= 10^4", "lamps.length is between 1 and 10^4"}) {
        correct(replace_all(lamp_keys, "1 <= lamps.length <= 10^4", bound));
        const Problem wider = changed("10^4", "2 * 10^5").problem;
        EXPECT_THAT(wider.not_understood, IsEmpty());
        EXPECT_TRUE(wider.constraints.allows(dark_lamps(200'000))) << bound;
        EXPECT_FALSE(wider.constraints.allows({Value(Value::List{1, 1})}));
    }
    const Draft narrower = changed("10^4", "2");
    EXPECT_FALSE(narrower.problem.constraints.allows(dark_lamps(3)));
    EXPECT_THAT(narrower.files, IsEmpty());
}

TEST_F(Correcting, AChangedOrAddedPromiseIsADoubt) {
    const Draft reworded = changed("keep their distance", "huddle");
    EXPECT_FALSE(reworded.is_corrected);
    EXPECT_THAT(reworded.problem.not_understood, ElementsAre("Lit lamps huddle."));
    EXPECT_THAT(changed(lamp_promise, "").problem.not_understood,
                ElementsAre(HasSubstr("differs")));
    EXPECT_THAT(draft(statement + "The row looks pretty.\n").problem.not_understood,
                ElementsAre("The row looks pretty."));
    EXPECT_FALSE(changed("[1,0]", "[1,1]").is_corrected);
}

TEST_F(Correcting, AnotherTaskGetsNeitherItsCasesNorItsChecker) {
    correct(lamp_keys + std::string("checker = 'def check(lamps, expected, actual): return 1'\n"));
    EXPECT_EQ(draft(statement).problem.comparison.mode, Comparison::Checker);
    const Draft other = changed("are lit", "are dark");
    EXPECT_THAT(other.files, IsEmpty());
    EXPECT_EQ(other.problem.comparison.mode, Comparison::Exact);
    EXPECT_THAT(other.problem.not_understood, Not(IsEmpty()));
}

TEST_F(Correcting, ANewRequestBringsTheImportersComparison) {
    const Draft more = changed("Lamps stand in a row.", "Lamps stand in a row. Return any one.");
    EXPECT_THAT(more.files, IsEmpty());
    EXPECT_THAT(more.notes, Contains(HasSubstr("comparison and cases are left out")));
}

TEST_F(Correcting, ANewLimitMayNeedWiderTypesThanALooseStarterShows) {
    starter = "class Solution:\n    def lit(self, lamps: List[int]) -> int:\n        pass\n";
    EXPECT_TRUE(draft(statement).is_corrected);
    const Draft wider = changed("10^4", "10^5");
    EXPECT_EQ(to_cpp(wider.problem.signature.entry), "long long lit(vector<int>& lamps)");
    EXPECT_THAT(wider.problem.not_understood, ElementsAre(lamp_promise));
}

TEST_F(Correcting, RescuesAnExampleThatCannotBeRead) {
    correct(lamp_keys + std::string("examples = \"Input: lamps = [0]\\nOutput: 0\"\n"));
    EXPECT_EQ(examples_of(changed("[1,0]", "[1,,0")), "Input: lamps = [0]\nOutput: 0\n");
}

TEST_F(Correcting, AFaultInOneNamesItsLine) {
    correct(lamp_keys + std::string("cheker = ''\n"));
    EXPECT_THAT(error_of([&] { draft(statement); }), HasSubstr("9000-9099.toml:10: unknown key"));
}

TEST_F(Correcting, AnEarlierImportEndsUpLikeANewOne) {
    import_unaided();
    ASSERT_TRUE(fs::exists(dir.path() / "mine/inputs.cpp"));
    ASSERT_TRUE(update());
    EXPECT_THAT(stored().not_understood, IsEmpty());
    EXPECT_THAT(stored().constraint_lines, testing::SizeIs(3));
    EXPECT_FALSE(fs::exists(dir.path() / "mine/inputs.cpp"));
    EXPECT_EQ(dir.read("mine/correction.txt"), draft(statement).files.at("correction.txt"));
    EXPECT_FALSE(update());
}

TEST_F(Correcting, AnUpdateKeepsItsOwnersEdits) {
    import_unaided();
    edit("10^4\",", "10^6\",  # for a stress test\n    \"lamps[0] == 1\",");
    edit("distance.\"]", "distance.\", \"My own worry.\"]  # see my notes");
    edit("time_limit_ms = 2000", "time_limit_ms = 77");
    ASSERT_TRUE(update());
    EXPECT_THAT(stored().constraint_lines,
                ElementsAre("1 <= lamps.length <= 10^6", "lamps[0] == 1", "lamps[i] is 0 or 1.",
                            "lamps[i] + lamps[i + 1] <= 1"));
    EXPECT_THAT(stored().not_understood, ElementsAre("My own worry."));
    EXPECT_EQ(stored().time_limit_ms, 77);
    EXPECT_THAT(dir.read("mine/problem.toml"),
                testing::AllOf(HasSubstr("# for a stress test"), HasSubstr("# see my notes")));
}

TEST_F(Correcting, AWrittenHookStaysAndSoDoesItsDoubt) {
    correct(lamp_keys + std::string("inputs = 'def valid(lamps): return True'\n"));
    import_unaided();
    dir.write("mine/inputs.py", "def valid(lamps):\n    return lamps[0] == 1\n");
    ASSERT_TRUE(update());
    EXPECT_THAT(dir.read("mine/inputs.py"), HasSubstr("lamps[0]"));
    EXPECT_THAT(stored().not_understood, ElementsAre(lamp_promise));
}

TEST_F(Correcting, ALineStaysIfTheHookThatReplacesItIsNotTaken) {
    correct(replace_all(lamp_keys, "\"lamps[i] is 0 or 1\", ", "") +
            "inputs = 'def valid(lamps): return set(lamps) <= {0, 1}'\n");
    import_unaided();
    dir.write("mine/inputs.py", "def valid(lamps):\n    return len(lamps) > 1\n");
    ASSERT_TRUE(update());
    EXPECT_THAT(stored().constraint_lines, Contains("lamps[i] is 0 or 1."));
}

TEST_F(Correcting, AnUpdateKeepsALoosenedBoundAndTellsOfAQuotationThatItSettles) {
    import_unaided();
    edit("<= 10^4", "< 10^5");
    edit("distance.\"]", "distance.\", \"Lamps stand in a row.\"]");
    EXPECT_THAT(importing::plan_update(stored(), corrections())->notes,
                ElementsAre("the correction settles 'Lamps stand in a row.' too"));
    ASSERT_TRUE(update());
    EXPECT_TRUE(stored().constraints.allows(dark_lamps(99'999)));
}

TEST_F(Correcting, AnUpdateForAnotherTaskLeavesADoubtAsAnImportDoes) {
    correct(lamp_keys + std::string("checker = 'def check(lamps, expected, actual): return 1'\n"));
    statement = replace_all(statement, "are lit", "are dark");
    import_unaided();
    ASSERT_TRUE(update());
    EXPECT_THAT(stored().not_understood, ElementsAre(HasSubstr("differs")));
}

TEST_F(Correcting, ANewerCorrectionReplacesOnlyWhatTheOlderSupplied) {
    correct(lamp_keys + std::string("inputs = 'def valid(lamps): return 1'\n"));
    import_unaided();
    ASSERT_TRUE(update());
    edit("    \"lamps[i] is 0 or 1.\",\n", "");
    dir.write("mine/correction.txt", "Input: lamps = [0]\nOutput: 0\n");
    correct(replace_all(replace_all(lamp_keys, "] <= 1", "] < 2"), "[1,0,1]", "[1,0,0,1]") +
            "inputs = 'def valid(lamps): return 2'\n");
    ASSERT_TRUE(update());
    EXPECT_THAT(stored().constraint_lines,
                ElementsAre("1 <= lamps.length <= 10^4", "lamps[i] + lamps[i + 1] < 2"));
    EXPECT_THAT(dir.read("mine/inputs.py"), HasSubstr("return 2"));
    EXPECT_THAT(dir.read("mine/correction.txt"), HasSubstr("[0]"));
}

TEST_F(Correcting, AProblemWrittenByHandIsLeftAlone) {
    import_unaided();
    dir.write("mine/statement.md", "Count the ones.\n");
    EXPECT_FALSE(update());
}

}  // namespace
}  // namespace judge::test
