#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <map>
#include <set>

#include "generate/families.hpp"

namespace judge::test {
namespace {

/// Whether one of the first few hundred sketches, drawn at scale `n`, passes the test.
bool some_sketch(const Domain& domain, int64_t n, const std::function<bool(const Input&)>& test) {
    Prng random(1);
    for (int tries = 0; tries < 600; ++tries) {
        const auto input = domain.generator.drawn(domain.generator.any_sketch(random), n);
        if (input && test(*input)) return true;
    }
    return false;
}

RC_GTEST_PROP(SketchLaws, EverySketchAndEveryEditOfItIsDrawnValid, (uint64_t seed)) {
    const Family& family = any_family();
    const Generator generator = family.domain(40).generator;
    const std::vector<int64_t> constants{7, -300, INT64_MAX, INT64_MIN};
    Prng random(seed);
    Sketch sketch = generator.any_sketch(random, constants);
    for (int step = 0; step < 10; ++step) {
        const int64_t n = random.between(0, 50);
        const std::optional<Input> input = generator.drawn(sketch, n);
        if (input) RC_ASSERT(family.is_valid(*input));
        RC_ASSERT(input == generator.drawn(sketch, n));
        sketch = generator.edited(sketch, random, constants);
    }
}

TEST(Sketch, KeepsItsRunsAtEverySize) {
    const Domain domain("int f(vector<int> a)", list_lines);
    Sketch sketch = domain.generator.filled_with(5).value();
    Figure outlier = sketch.figures[0].parts[0];
    outlier.count = 2;
    outlier.stroke.first = {Level::Length, -Level::parts};
    Figure counting = outlier;
    counting.count = 0;
    counting.stroke = {Stroke::Count, {Level::Origin, 1}};
    sketch.figures[0].parts = {outlier, counting};
    EXPECT_EQ(domain.text(domain.generator.drawn(sketch, 5).value()), "a = [-4,-4,1,2,3]");
    EXPECT_EQ(domain.text(domain.generator.drawn(sketch, 7).value()), "a = [-6,-6,1,2,3,4,5]");
}

TEST(Sketch, FillsAListOnlyWithAValueInsideItsRange) {
    const Domain domain("int f(vector<int> a)", {"1 <= a.length <= 900", "-1 <= a[i] <= 9"});
    const Input zeros =
        domain.generator.drawn(domain.generator.filled_with(0).value(), 900).value();
    EXPECT_EQ(zeros[0], Value(Value::List(900, 0)));
    for (const int64_t number : {-1, 9, 10}) EXPECT_FALSE(domain.generator.filled_with(number));
}

TEST(Sketch, MakesQueriesThatAllSpanTheList) {
    const Domain domain("int f(vector<int> a, vector<vector<int>> q)",
                        {"1 <= a.length, q.length <= 1000", "0 <= a[i] <= 9", "q[i] = [l, r]",
                         "0 <= l <= r < a.length"});
    EXPECT_TRUE(some_sketch(domain, 50, [](const Input& input) {
        return input[1] == Value(Value::List(50, Value::List{0, 49}));
    }));
}

TEST(Sketch, StoresUnderOneKeyAndThenAsksForIt) {
    const Domain domain("Shelf()",
                        {"1 <= name.length <= 9", "name consists of lowercase letters",
                         "1 <= day <= 10^6", "At most 1000 calls are made"},
                        {"void put(string name, int day)", "int find(string name, int day)"});
    EXPECT_TRUE(some_sketch(domain, 40, [](const Input& input) {
        const Value::List& names = input[0].as_list();
        const Value::List& calls = input[1].as_list();
        for (size_t at = 1; at < names.size(); ++at) {
            if (names[at] != Value(at <= 20 ? "put" : "find") ||
                calls[at].as_list()[0] != calls[1].as_list()[0])
                return false;
        }
        return names.size() == 41;
    }));
}

TEST(Sketch, MakesDistinctWordsThatArePrefixesOfEachOther) {
    const Domain domain("int f(vector<string> w)",
                        {"1 <= w.length <= 10", "1 <= w[i].length <= 20",
                         "w[i] consists of lowercase letters", "all the strings of w are unique"});
    EXPECT_TRUE(some_sketch(domain, 10, [](const Input& input) {
        const Value::List& words = input[0].as_list();
        return words.size() == 10 && std::ranges::all_of(words, [&](const Value& word) {
                   return words.back().as_string().starts_with(word.as_string());
               });
    }));
}

TEST(Sketch, RepeatsOnePartOfAPattern) {
    const Domain domain("int f(string p)", {"1 <= p.length <= 24", R"(p matches "([a-z]\+?)+")"});
    EXPECT_TRUE(some_sketch(domain, 24, [](const Input& input) {
        return input[0].as_string().starts_with("a+a+a+a+a+a+a+a+a+a+a+") &&
               input[0].as_string().back() > 'a';
    }));
}

TEST(Sketch, MakesLayersWithExponentiallyManyRoutes) {
    const Domain domain("int f(int n, vector<vector<int>> edges)",
                        {"1 <= n <= 81", "0 <= edges.length <= 200", "edges[i] = [u, v]",
                         "0 <= u, v < n", "u != v", "edges has no duplicates"});
    EXPECT_TRUE(some_sketch(domain, 200, [](const Input& input) {
        std::map<int64_t, double> routes{{0, 1}};
        const std::set<Value> edges(input[1].as_list().begin(), input[1].as_list().end());
        for (const Value& edge : edges) {
            const std::vector<int64_t> ends = numbers_in(edge);
            if (ends[0] > ends[1]) return false;
            routes[ends[1]] += routes[ends[0]];
        }
        return routes[80] > 1e11;
    }));
}

}  // namespace
}  // namespace judge::test
