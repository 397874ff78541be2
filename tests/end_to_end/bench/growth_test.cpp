#include "engine/growth/growth.hpp"

#include <cmath>

#include "engine/bench/size_steps.hpp"
#include "engine/bench/statistics.hpp"
#include "harness/test_dir.hpp"
#include "support/prng.hpp"

namespace judge::bench {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::IsSupersetOf;

using Cost = double (*)(double);

struct MadeUp {
    Growth growth;
    int64_t greatest;
    Cost nanoseconds;
};

const std::vector<MadeUp> made_up{
    {Growth::Constant, 100'000, [](double) { return 500.0; }},
    {Growth::Logarithmic, 2'000'000'000, [](double n) { return 400 * std::log2(n + 1); }},
    {Growth::Linear, 1'000'000, [](double n) { return 30 * n; }},
    {Growth::Linearithmic, 1'000'000, [](double n) { return 30 * n * std::log2(n + 1); }},
    {Growth::Quadratic, 10'000, [](double n) { return 3 * n * n; }},
    {Growth::Cubic, 300, [](double n) { return 2 * n * n * n; }},
    {Growth::Exponential, 24, [](double n) { return 20 * std::exp2(n); }},
    {Growth::Exponential, 40, [](double n) { return 20 * std::pow(1.618, n); }},
    {Growth::LinearExponential, 22, [](double n) { return 5 * n * std::exp2(n); }},
    {Growth::Worse, 18, [](double n) { return 9 * std::pow(3, n); }},
    {Growth::Worse, 12, [](double n) { return 9 * std::tgamma(n + 1); }},
};

/// Each time is off by a random factor of up to 1 + `noise`.
std::vector<GrowthPoint> timings(Cost cost, int64_t greatest, double overhead = 0, double noise = 0,
                                 uint64_t seed = 0) {
    Prng random(seed);
    std::vector<GrowthPoint> points;
    for (const int64_t size : step_sizes(1, greatest)) {
        const double factor = std::pow(1 + noise, random.between(-100, 100) / 100.0);
        points.push_back({size, Duration(std::llround((overhead + cost(size)) * factor))});
    }
    return points;
}

TEST(GrowthFit, ExactTimingsGiveTheirClassFirst) {
    for (const auto& [growth, greatest, cost] : made_up) {
        const GrowthFit fit = fit_growth(timings(cost, greatest));
        ASSERT_THAT(fit.classes, testing::Not(IsEmpty()));
        EXPECT_EQ(name_of(fit.classes[0]), name_of(growth));
        EXPECT_FALSE(fit.is_between);
    }
}

TEST(GrowthFit, NoiseAndOverheadNeverRuleOutTheTrueClassNorAdmitAFarOne) {
    for (const auto& [growth, greatest, cost] : made_up) {
        for (uint64_t seed = 0; seed < 8; ++seed) {
            SCOPED_TRACE(fmt::format("{} up to {}, seed {}", name_of(growth), greatest, seed));
            const double overhead = seed % 2 == 0 ? 50 : 2000;
            const GrowthFit fit = fit_growth(timings(cost, greatest, overhead, 0.25, seed));
            EXPECT_THAT(fit.classes, Contains(growth));
            EXPECT_FALSE(fit.is_between);
            for (const Growth other : fit.classes)
                EXPECT_LE(std::abs(static_cast<int>(other) - static_cast<int>(growth)), 1);
        }
    }
}

TEST(GrowthFit, AnOverheadThatHidesMostSizesDoesNotHideTheClass) {
    const auto points = timings([](double n) { return n * n; }, 10'000, 100'000);
    EXPECT_THAT(fit_growth(points).classes, ElementsAre(Growth::Quadratic));
}

TEST(GrowthFit, OneDisturbedTimingDoesNotChangeTheClass) {
    auto points = timings([](double n) { return 3 * n * n; }, 10'000, 50);
    points[points.size() - 4].time *= 3;
    EXPECT_THAT(fit_growth(points).classes, ElementsAre(Growth::Quadratic));
}

TEST(GrowthFit, SizesWhoseWorstCaseWasMissedAreLeftOut) {
    auto points = timings([](double n) { return 2 * n * n * n; }, 300, 50);
    points.back().time = points[points.size() - 3].time = Duration(60);
    EXPECT_THAT(fit_growth(points).classes, ElementsAre(Growth::Cubic));
}

TEST(GrowthFit, AJumpThatNoClassExplainsGivesNone) {
    const auto points = timings([](double n) { return n < 12 ? 50 : 5e6; }, 20);
    EXPECT_THAT(fit_growth(points).classes, IsEmpty());
}

TEST(GrowthFit, AShortRangeCannotTellNFromNLogN) {
    std::vector<GrowthPoint> points;
    for (int64_t size = 1000; size <= 8000; size += 1000)
        points.push_back({size, Duration(9 * size)});
    EXPECT_THAT(fit_growth(points).classes, ElementsAre(Growth::Linear, Growth::Linearithmic));
}

TEST(GrowthFit, APowerBetweenTwoClassesIsNeither) {
    const GrowthFit fit =
        fit_growth(timings([](double n) { return 9 * n * std::sqrt(n); }, 100'000));
    EXPECT_TRUE(fit.is_between);
    EXPECT_THAT(fit.classes, ElementsAre(Growth::Linearithmic, Growth::Quadratic));
    EXPECT_NEAR(fit.exponent.value(), 1.5, 0.01);
}

TEST(GrowthFit, ExponentialGrowthGivesItsBase) {
    const GrowthFit fit = fit_growth(timings([](double n) { return 9 * std::pow(3, n); }, 18));
    EXPECT_NEAR(fit.base.value(), 3, 0.01);
    EXPECT_FALSE(fit.exponent);
}

TEST(GrowthFit, TooFewOrTooCloseSizesGiveNoClass) {
    EXPECT_THAT(fit_growth({}).classes, IsEmpty());
    EXPECT_THAT(fit_growth(timings([](double n) { return 100 * n; }, 4)).classes, IsEmpty());
    std::vector<GrowthPoint> close;
    for (int64_t size = 1000; size < 1010; ++size) close.push_back({size, Duration(size)});
    EXPECT_THAT(fit_growth(close).classes, IsEmpty());
}

TEST(GrowthFit, FiveSizesLeaveSeveralClassesOpen) {
    const GrowthFit fit = fit_growth(timings([](double n) { return 100 * n * n; }, 5, 300));
    EXPECT_THAT(fit.classes, IsSupersetOf({Growth::Linearithmic, Growth::Quadratic}));
}

TEST(GrowthFit, TimesOfZeroAreConstant) {
    EXPECT_EQ(fit_growth(timings([](double) { return 0.0; }, 1000)).classes.at(0),
              Growth::Constant);
}

TEST(Claims, AreReadInAnyOneVariable) {
    EXPECT_EQ(claimed_growth("O(1)"), Growth::Constant);
    EXPECT_EQ(claimed_growth("O(log(N))"), Growth::Logarithmic);
    EXPECT_EQ(claimed_growth("O(k * log k)"), Growth::Linearithmic);
    EXPECT_EQ(claimed_growth("O(n²)"), Growth::Quadratic);
    EXPECT_EQ(claimed_growth("O(n ** 3)"), Growth::Cubic);
    EXPECT_EQ(claimed_growth("O(m * 2^m)"), Growth::LinearExponential);
    EXPECT_EQ(claimed_growth("O(m!)"), Growth::Worse);
    for (const char* other :
         {"", "O(", "fast", "O(m * n)", "O(n log k)", "O(n * sqrt(n))", "O(n+n)"})
        EXPECT_EQ(claimed_growth(other), std::nullopt) << other;
}

TEST(Claims, AreHeldAgainstEveryClassThatIsStillOpen) {
    const GrowthFit open{{Growth::Linearithmic, Growth::Linear}};
    EXPECT_EQ(agreement_of(open, "O(n)"), Agreement::Fits);
    EXPECT_EQ(agreement_of(open, "O(n^2)"), Agreement::Below);
    EXPECT_EQ(agreement_of(open, "O(log n)"), Agreement::Above);
    EXPECT_EQ(agreement_of(open, "O(n + e)"), Agreement::Unknown);
    EXPECT_EQ(agreement_of({{Growth::Linearithmic}}, "O(n)"), Agreement::Near);
    EXPECT_EQ(agreement_of({}, "O(n)"), Agreement::Unknown);
    const GrowthFit between{{Growth::Linearithmic, Growth::Quadratic}, true};
    EXPECT_EQ(agreement_of(between, "O(n log n)"), Agreement::Above);
    EXPECT_EQ(agreement_of(between, "O(n^2)"), Agreement::Below);
}

TEST(LadderSizes, RiseFromTheLeastToTheGreatestInFewSteps) {
    EXPECT_THAT(step_sizes(0, 5), ElementsAre(1, 2, 3, 4, 5));
    EXPECT_THAT(step_sizes(7, 7), ElementsAre(7));
    EXPECT_THAT(step_sizes(-3, -1), ElementsAre(-3));
    for (const int64_t greatest : {int64_t{25}, int64_t{1000}, int64_t{100'000}, INT64_MAX}) {
        const std::vector<int64_t> sizes = step_sizes(2, greatest);
        EXPECT_EQ(sizes.front(), 2);
        EXPECT_EQ(sizes.back(), greatest);
        EXPECT_EQ(std::ranges::adjacent_find(sizes, std::greater_equal()), sizes.end());
        EXPECT_LE(sizes.size(), 60U);
    }
}

TEST(Ratios, ComeFromMediansSoThatOneDisturbedRoundChangesNothing) {
    const auto figures = compare_samples({{300, 300, 9000, 300, 300}, {100, 100, 100, 100, 100}});
    EXPECT_EQ(figures[0].median, 300);
    EXPECT_EQ(figures[0].ratio, 3);
    EXPECT_EQ(figures[0].spread, 0);
    EXPECT_EQ(figures[1].ratio, 1);
}

TEST(Ratios, CarryTheSpreadOfBothSides) {
    const auto figures = compare_samples({{97, 100, 103}, {960, 1000, 1040}, {500}});
    EXPECT_NEAR(figures[0].spread.value(), 0.03 * 1.4826, 1e-9);
    EXPECT_NEAR(figures[1].spread.value(), 10 * 0.05 * 1.4826, 1e-9);
    EXPECT_FALSE(figures[2].spread);
}

}  // namespace
}  // namespace judge::bench
