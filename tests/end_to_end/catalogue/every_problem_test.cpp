// Problems and variants are found on disk as the tests start, so a new one needs no edit here.

#include <algorithm>
#include <string>
#include <vector>

#include "engine/growth/growth.hpp"
#include "harness/test_dir.hpp"
#include "problem/catalogue.hpp"
#include "problem/header.hpp"
#include "support/encoding.hpp"
#include "support/hash.hpp"

namespace judge::test {
namespace {

Strings catalogue_slugs() {
    return Catalogue(source_root(), source_root()).slugs();
}

/// The problems of the practice lists, or else the models, which get the slower tests: those of no
/// list, and one of each shape.
Strings slugs_of(bool models) {
    constexpr std::string_view listed_models =
        " coin-change course-schedule-ii group-anagrams invert-binary-tree lru-cache "
        "merge-k-sorted-lists number-of-islands powx-n remove-duplicates-from-sorted-array "
        "two-sum validate-binary-search-tree ";
    // A text search, as this runs at the start of every test.
    Strings slugs = catalogue_slugs();
    std::erase_if(slugs, [&](const std::string& slug) {
        const bool is_listed =
            contains(read_file(source_root() / "cases" / slug / "problem.toml"), "\nsets = ");
        return models ? is_listed && !contains(listed_models, " " + slug + " ") : !is_listed;
    });
    return slugs;
}

/// The few problems that a plain `./kit test` checks.
Strings sampled_slugs() {
    constexpr size_t count = 8;
    Strings slugs = catalogue_slugs();
    std::ranges::sort(slugs, {}, [](const std::string& slug) { return hash_hex("1 " + slug); });
    slugs.resize(count);
    return slugs;
}

Verdict declared_verdict(const fs::path& file) {
    return parse_header(read_text(file), file).expect;
}

/// Copies a problem as "unwritten", without the cases that would show a mistake before the search.
void copy_without_cases(const TestDir& dir, const fs::path& slug) {
    for (const fs::path section : {"cases", "solutions"}) {
        for (const fs::path& file : list_folder(source_root() / section / slug)) {
            if (file.extension() != ".txt")
                dir.write(section / "unwritten" / file.filename(), read_file(file));
        }
    }
}

/// Whether its header claims a higher power of n than the first reference's, or no polynomial.
bool is_declared_slower(const fs::path& file) {
    const auto cost_of = [](const fs::path& one) {
        return polynomial_cost(parse_header(read_text(one), one).time);
    };
    const fs::path folder = file.parent_path();
    const Problem problem = Catalogue(source_root(), source_root()).load(folder.filename());
    const auto target = cost_of(folder / (problem.references.at(0) + ".cpp"));
    const auto cost = cost_of(file);
    return target && (!cost || cost->degree > target->degree);
}

void expect_declared_verdicts(const Ran& ran, const fs::path& folder) {
    const json results = ran.document().at("results");
    ASSERT_FALSE(results.empty()) << ran;
    for (const json& result : results) {
        const fs::path file = folder / result.at("file").get<std::string>();
        EXPECT_EQ(result.at("verdict"), name_of(declared_verdict(file)))
            << file << result.at("notes");
    }
}

/// "problem/variant.cpp" for each model's variant that is declared to give a wrong answer.
Strings known_wrong_answers() {
    Strings targets;
    for (const std::string& slug : slugs_of(true)) {
        for (const fs::path& file : list_folder(source_root() / "solutions" / slug)) {
            try {
                if (declared_verdict(file) != Verdict::WA) continue;
                targets.push_back(slug + "/" + file.filename().string());
            } catch (const Error&) {
                continue;  // Its problem's check reports a variant that cannot be read.
            }
        }
    }
    return targets;
}

std::string as_test_name(const testing::TestParamInfo<std::string>& info) {
    std::string name = info.param;
    std::ranges::replace_if(name, [](char letter) { return !is_word_char(letter); }, '_');
    return name;
}

class EveryProblem : public testing::TestWithParam<std::string> {};

TEST_P(EveryProblem, PassesItsCheck) {
    const Ran ran = TestDir().judge({"check", GetParam(), "--json", "-C", source_root()});
    ASSERT_EQ(ran.status, 0) << ran;
    // A variant that was skipped leaves the exit status alone.
    const json results = ran.document().at("results");
    for (const json& result : results) EXPECT_NE(result.at("verdict"), "SKIP") << result;
}

INSTANTIATE_TEST_SUITE_P(Catalogue, EveryProblem, testing::ValuesIn(catalogue_slugs()),
                         as_test_name);

INSTANTIATE_TEST_SUITE_P(Sample, EveryProblem, testing::ValuesIn(sampled_slugs()), as_test_name);

TEST(BuiltInReferences, AreTwoAndTheFirstNeedsOnlyTheCompiler) {
    const Catalogue catalogue(source_root(), source_root());
    for (const std::string& slug : catalogue.slugs()) {
        const Strings names = catalogue.load(slug).references;
        ASSERT_EQ(names.size(), 2U) << slug;
        EXPECT_NE(names[0], names[1]) << slug;
        EXPECT_TRUE(fs::exists(source_root() / "solutions" / slug / (names[0] + ".cpp"))) << slug;
    }
}

TEST(Walkthroughs, EachProblemHasOneWithItsFourParts) {
    for (const std::string& slug : catalogue_slugs()) {
        EXPECT_THAT(read_file(source_root() / "cases" / slug / "walkthrough.md"),
                    testing::MatchesRegex("## The obvious method\n.+\n## The insight\n.+\n"
                                          "## Why it is right\n.+\n## The cost\n.+"))
            << slug;
    }
}

TEST(Statements, LeaveTheMethodToTheHints) {
    const Catalogue catalogue(source_root(), source_root());
    for (const std::string& slug : catalogue_slugs()) {
        const std::string statement = read_file(source_root() / "cases" / slug / "statement.md");
        EXPECT_FALSE(contains(replace_all(statement, "\n## Examples\n", ""), "\n## ")) << slug;
        EXPECT_GE(catalogue.load(slug).hints.size(), 2U) << slug;
    }
}

class EveryModel : public testing::TestWithParam<std::string> {};

TEST_P(EveryModel, GetsEachVariantsDeclaredVerdictFromSubmit) {
    const TestDir dir;
    const Ran ran = dir.judge({"submit", GetParam(), "--no-save", "--json", "-C", source_root()});
    expect_declared_verdicts(ran, dir.path());
    const json results = ran.document().at("results");
    for (const json& result : results) {
        const fs::path file = dir.path() / result.at("file").get<std::string>();
        for (const json& remark : result.at("remarks"))
            EXPECT_TRUE(remark.at("code") != "growth" || is_declared_slower(file)) << file;
    }
}

INSTANTIATE_TEST_SUITE_P(Catalogue, EveryModel, testing::ValuesIn(slugs_of(true)), as_test_name);

class EveryListedProblem : public testing::TestWithParam<std::string> {};

TEST_P(EveryListedProblem, IsCompleteAndSubmitCatchesItsMistakesWithoutTheCases) {
    const Catalogue catalogue(source_root(), source_root());
    const Problem problem = catalogue.load(GetParam());
    EXPECT_THAT(problem.not_understood, testing::IsEmpty());
    EXPECT_THAT(problem.hints.size(), testing::AnyOf(2U, 3U));
    EXPECT_THAT(read_file(problem.folder / "statement.md"), HasSubstr("Output"));

    const TestDir dir;
    copy_without_cases(dir, problem.slug);
    Strings mistakes;
    Strings in_python;
    for (const fs::path& file : catalogue.solution_files(problem)) {
        if (!catalogue.is_built_in_variant(file)) continue;
        const std::string target = "unwritten/" + file.filename().string();
        if (declared_verdict(file) == Verdict::WA) mistakes.push_back(target);
        if (declared_verdict(file) == Verdict::AC && file.extension() == ".py")
            in_python.push_back(target);
    }
    const auto expect_declared = [&](Strings command, const Strings& targets) {
        ASSERT_FALSE(targets.empty());
        command.insert(command.end(), targets.begin(), targets.end());
        expect_declared_verdicts(dir.judge(command), dir.path());
    };
    expect_declared({"submit", "--no-save", "--json"}, mistakes);
    // Its check has the large cases.
    expect_declared({"fuzz", "--no-save", "--json", "--seed", "1", "--runs", "200"}, in_python);
}

INSTANTIATE_TEST_SUITE_P(Catalogue, EveryListedProblem, testing::ValuesIn(slugs_of(false)),
                         as_test_name);

class EveryWrongAnswer : public testing::TestWithParam<std::string> {};

TEST_P(EveryWrongAnswer, IsCaughtByFuzzingAndShrunkToOneLine) {
    constexpr size_t line_width = 100;
    const TestDir dir;
    copy_without_cases(dir, fs::path(GetParam()).parent_path());
    const fs::path target = "unwritten" / fs::path(GetParam()).filename();
    for (const char* seed : {"1", "2", "3"}) {
        // The search ends at the first failure, so the long allowance only serves a busy machine.
        const Ran ran =
            dir.judge({"fuzz", target, "--seed", seed, "--seconds", "120", "--no-save", "--json"});
        ASSERT_EQ(ran.status, 0) << ran;
        const json result = ran.result();
        ASSERT_EQ(result.at("verdict"), "WA") << ran;
        EXPECT_LE(result.at("failure").at("input").dump().size(), line_width) << ran;
    }
}

INSTANTIATE_TEST_SUITE_P(Catalogue, EveryWrongAnswer, testing::ValuesIn(known_wrong_answers()),
                         as_test_name);

}  // namespace
}  // namespace judge::test
