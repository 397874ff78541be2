// Every correction opens and generates inputs by itself, without its problem's statement.

#include <algorithm>
#include <set>

#include "harness/test_dir.hpp"
#include "import/correcting/corrections.hpp"
#include "inputs/inputs.hpp"
#include "problem/catalogue.hpp"

namespace judge::test {
namespace {

using importing::Correction;
using importing::Corrections;
using testing::IsEmpty;

/// The problem as an import would write it.
Problem written(const Correction& correction, const TestDir& dir) {
    const fs::path folder = fs::path("cases") / correction.problem.slug;
    dir.write(folder / "problem.toml", problem_text(correction.problem));
    for (const auto& [name, text] : correction.files()) dir.write(folder / name, text);
    return read_problem(dir.path() / folder);
}

void expect_valid_cases(const Correction& correction, const Problem& problem, Inputs& inputs) {
    const std::unique_ptr<Comparer> comparer = calling_for(problem)->comparer();
    EXPECT_FALSE(comparer->lacks_checker());
    std::vector<std::function<void()>> builds;
    comparer->plan_builds(builds);
    for (const auto& build : builds) build();
    for (const std::vector<Case>& cases : {correction.examples, correction.cases}) {
        inputs.require_valid(cases);
        for (const Case& test : cases) {
            require_valid(test, problem);
            ASSERT_TRUE(test.expected) << "a case has no output";
            EXPECT_EQ(problem.constraints.answer_violation(test.input, *test.expected),
                      std::nullopt);
            comparer->require_acceptable(test.input, *test.expected);
        }
    }
}

size_t most_elements(const std::vector<Input>& inputs) {
    size_t most = 0;
    for (const Input& input : inputs) most = std::max(most, element_count(input));
    return most;
}

void expect_varied_small_inputs(const Problem& problem, Inputs& inputs) {
    constexpr size_t least_different = 20;
    std::set<std::string> different;
    size_t fewest = SIZE_MAX;
    for (const int size : {0, 10, 20, 30, 45, 60}) {
        if (different.size() >= 2 * least_different) break;
        for (const Input& input : inputs.sample(size + 1, size, 20)) {
            different.insert(input_text(problem.signature, input));
            fewest = std::min(fewest, element_count(input));
            // No line need say that a class is called at all.
            if (problem.signature.is_design() && input[0].as_list().size() == 1) continue;
            ASSERT_EQ(inputs.unbounded(input, {}), std::nullopt);
        }
    }
    const size_t fewest_allowed = most_elements(inputs.generator().sample(1, 0, 4));
    EXPECT_LE(fewest, fewest_allowed + 40) << "no input is small";
    if (different.size() >= least_different) return;
    const auto all = inputs.enumerate(10'000);
    EXPECT_GE(different.size(), all ? std::min(least_different, all->size() / 2) : least_different)
        << "too few different small inputs";
}

void expect_full_size_inputs(Inputs& inputs) {
    const Generator& generator = inputs.generator();
    const int64_t greatest = generator.scale().greatest;
    const size_t allowed = element_count(generator.with_scale(1, greatest));
    // One input is enough, and the others are made only if it is missing or small.
    const std::optional<Input> one = inputs.with_scale(1, greatest);
    if (one && 4 * element_count(*one) >= allowed) return;
    EXPECT_GE(4 * most_elements(inputs.largest(1)), allowed)
        << "no valid input has a quarter of the " << allowed << " elements that the lines allow";
}

class EveryCorrection : public testing::TestWithParam<size_t> {};

TEST_P(EveryCorrection, GeneratesVariedInputs) {
    const Correction correction = Corrections::installed().entries()[GetParam()].read();
    EXPECT_THAT(correction.written_for.all(), Not(IsEmpty()));
    const TestDir dir;
    const Problem problem = written(correction, dir);
    Inputs inputs(problem);
    expect_valid_cases(correction, problem, inputs);
    expect_varied_small_inputs(problem, inputs);
    expect_full_size_inputs(inputs);
}

/// All of them, or so many at even steps.
std::vector<size_t> places(size_t most = SIZE_MAX) {
    const size_t total = Corrections::installed().entries().size();
    const size_t count = std::min(total, most);
    std::vector<size_t> chosen(count);
    for (size_t at = 0; at < count; ++at) chosen[at] = at * total / count;
    return chosen;
}

/// "0605_can_place_flowers", so that a filter can pick one problem or a hundred.
std::string numbered_name(const testing::TestParamInfo<size_t>& info) {
    const Corrections::Entry& entry = Corrections::installed().entries()[info.param];
    return fmt::format("{:0>4}_{}", entry.number, replace_all(entry.slug, "-", "_"));
}

INSTANTIATE_TEST_SUITE_P(All, EveryCorrection, testing::ValuesIn(places()), numbered_name);
INSTANTIATE_TEST_SUITE_P(Sample, EveryCorrection, testing::ValuesIn(places(8)), numbered_name);

TEST(CorrectionFiles, HoldEachProblemOnceInTheFileOfItsHundredInOrder) {
    int last = 0;
    std::set<std::string> slugs;
    for (const Corrections::Entry& entry : Corrections::installed().entries()) {
        const int number = std::stoi(entry.number);
        const int first = number / 100 * 100;
        EXPECT_EQ(entry.file.filename(),
                  fmt::format("{:04}-{:04}.toml", std::max(first, 1), first + 99));
        EXPECT_GT(number, std::exchange(last, number)) << entry.slug;
        EXPECT_TRUE(slugs.insert(entry.slug).second) << entry.slug;
    }
    EXPECT_THAT(slugs, Not(IsEmpty()));
}

}  // namespace
}  // namespace judge::test
