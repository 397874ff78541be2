#include "generate/moves/edit.hpp"

#include <gtest/gtest.h>

#include <set>

#include "generate/domain.hpp"

namespace judge::test {
namespace {

TEST(Edit, ShrinkingGoesThroughEverySeriesOfAnswersInOrder) {
    const Domain domain("int f(int n)", {"0 <= n <= 9"});
    const generation::Layout layout(domain.constraints.model(), std::nullopt);
    const generation::InputEditor editor(layout);
    const auto series_from = [&](std::vector<size_t> path) {
        generation::Edit edit{.editor = editor, .input = {3}, .path = std::move(path)};
        Strings series;
        do {
            const size_t first = edit.choose(3);
            series.push_back(std::to_string(first));
            if (first > 0) series.back() += std::to_string(edit.choose(first));
        } while (edit.advance());
        return series;
    };
    EXPECT_EQ(series_from({}), (Strings{"0", "10", "20", "21"}));
    EXPECT_EQ(series_from({1, 7, 7}), (Strings{"10", "20", "21"}));
}

/// The texts of the inputs that mutations of `input` give.
std::set<std::string> mutants_of(const Domain& domain, const Input& input) {
    Prng random(1);
    std::set<std::string> texts;
    for (int count = 0; count < 5000; ++count) {
        if (const auto mutant = domain.generator.mutated(input, {}, random))
            texts.insert(domain.text(*mutant));
    }
    return texts;
}

TEST(Edit, AMutationRemovesFromParallelListsAsShrinkingDoes) {
    const Domain domain("int f(vector<int> a, vector<int> b)",
                        {"1 <= a.length == b.length <= 9", "0 <= a[i], b[i] <= 999"});
    const Input input{Value::List{100, 200, 300}, Value::List{400, 500, 600}};
    EXPECT_TRUE(mutants_of(domain, input).contains("a = [100,300], b = [400,600]"));
}

TEST(Edit, AMutationReshapesATreeAsShrinkingDoes) {
    const Domain domain("int f(TreeNode* root)", {});
    const auto mutants = mutants_of(domain, Input(1, Value::List{10, 20, 30}));
    EXPECT_TRUE(mutants.contains("root = [10,30,20]"));
    EXPECT_TRUE(mutants.contains("root = [10,null,30]"));
}

}  // namespace
}  // namespace judge::test
