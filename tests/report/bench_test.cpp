// The reports of a bench, from made-up timings.

#include "report/bench.hpp"

#include "harness/chromium.hpp"
#include "harness/test_dir.hpp"
#include "report/bench/phrases.hpp"
#include "support/encoding.hpp"

namespace judge::bench {
namespace {

using test::HasSubstr;
using test::json;
using test::Not;

const std::string markup = "<img src=x id='a\"b'></title></svg>&amp;";

Profile timed_profile(const std::string& name, size_t rank, double ratio) {
    Profile profile{.time_limit = 2s};
    profile.result.solution = {.name = name, .is_variant = true, .header = {.time = "O(n)"}};
    profile.result.solution.language = &javascript_language();
    profile.standing = {rank, {1500 * ratio, ratio, ratio / 10}, {4 << 20, 1, 0}, {from_ms(ratio)}};
    profile.curve = {{1, Duration(40)}, {10, Duration(400)}, {1000, from_ms(ratio)}};
    profile.fit = {.classes = {Growth::Linearithmic, Growth::Linear}, .exponent = 1.08};
    profile.agreement = Agreement::Fits;
    profile.slowest = {{"abc", 7}, 500ms, 12};
    return profile;
}

Benchmark made_up_benchmark() {
    Benchmark benchmark{
        .size_name = "s.length", .ranked_inputs = {{"abc", 7}}, .ranked_size = 1000, .rounds = 9};
    benchmark.problem.slug = "toy";
    benchmark.problem.signature.entry = parse_method("int solve(string s, int k)");
    Profile wrong;
    wrong.result = {{.name = "wrong.cpp", .is_variant = true}, Verdict::WA, std::nullopt, false};
    wrong.result.solution.language = &cpp_language();
    wrong.result.failures = {{{Verdict::WA}, Input{"z", 1}, 2, 3}};
    benchmark.profiles = {timed_profile("fast.cpp", 1, 1), timed_profile("slow.py", 2, 4), wrong};
    return benchmark;
}

/// Markup stands wherever a user's text can.
Benchmark marked_up_benchmark() {
    Benchmark benchmark = made_up_benchmark();
    benchmark.problem.slug = benchmark.problem.title = benchmark.size_name = markup;
    benchmark.notes = {note::FromLanguage{markup}, note::FromLanguage{"\xff\xfe\xfd \x1b[2J"}};
    for (Profile& profile : benchmark.profiles) {
        profile.result.solution.name = markup + std::string(80, 'w');
        profile.result.solution.header.time = markup;
        profile.result.notes = {note::FromLanguage{markup}};
        if (profile.slowest) profile.slowest->input[0] = markup;
        for (Failure& failure : profile.result.failures) failure.input = {markup, 1};
    }
    benchmark.profiles[0].heat_map = {{{{1, 2}, {5, 6}}}, {{true, 1ms}, {true, 1s}, {true}, {}}};
    return benchmark;
}

TEST(BenchText, ShowsBarsRatiosGrowthAndTheSlowestInput) {
    const std::string text = benchmark_text(made_up_benchmark(), {}, Pen());
    EXPECT_THAT(text, HasSubstr("1 input with s.length = 1,000, 9 rounds"));
    EXPECT_THAT(text,
                HasSubstr("1  fast.cpp  1.50 µs  █████                 1.00× ± 0.10  4.0 MB"));
    EXPECT_THAT(text,
                HasSubstr("2  slow.py   6.00 µs  ████████████████████  4.00× ± 0.40  4.0 MB"));
    EXPECT_THAT(text, HasSubstr("n or n log n (cannot tell)  n^1.08  O(n)     fits  1 to 1,000"));
    EXPECT_THAT(text, HasSubstr("500 ms  25% of 2.00 s  s = \"abc\", k = 7"));
    EXPECT_THAT(text, HasSubstr("Not ranked\n  wrong.cpp  WA  it gave a wrong answer"));
    EXPECT_THAT(text, HasSubstr("replay"));
}

TEST(BenchText, SaysWhenBarsAreOnALogScale) {
    Benchmark benchmark = made_up_benchmark();
    EXPECT_THAT(benchmark_text(benchmark, {}, Pen()), Not(HasSubstr("log scale")));
    benchmark.profiles[1] = timed_profile("slow.py", 2, 512);
    EXPECT_THAT(benchmark_text(benchmark, {}, Pen()), HasSubstr("log scale"));
    EXPECT_THAT(bars_of(benchmark).lengths, testing::ElementsAre(testing::DoubleEq(0.1), 1));
}

TEST(BenchText, PassesNoControlCharactersOn) {
    EXPECT_THAT(benchmark_text(marked_up_benchmark(), {}, Pen()), Not(HasSubstr("\x1b")));
}

TEST(BenchPhrases, TimesKeepThreeDigitsAcrossUnits) {
    EXPECT_EQ(fine_time_text(42.0), "42 ns");
    EXPECT_EQ(fine_time_text(999.7), "1.00 µs");
    EXPECT_EQ(fine_time_text(99'990.0), "100 µs");
    EXPECT_EQ(fine_time_text(12'340'000.0), "12.3 ms");
    EXPECT_EQ(fine_time_text(3600s), "3,600 s");
}

TEST(BenchPhrases, GrowthSaysWhatTheDataCannotTell) {
    EXPECT_EQ(growth_text({}), "cannot tell");
    EXPECT_EQ(growth_text({{Growth::Quadratic}}), "n²");
    EXPECT_EQ(growth_text({{Growth::Cubic, Growth::Linearithmic, Growth::Quadratic}}),
              "n log n to n³ (cannot tell)");
    EXPECT_EQ(growth_text({{Growth::Quadratic, Growth::Cubic}, true}), "between n² and n³");
}

TEST(BenchJson, AddsItsKeysToThoseOfRun) {
    const json document = json::parse(benchmarks_json({made_up_benchmark()}, 5));
    EXPECT_EQ(document["format"], 1);
    EXPECT_EQ(document["seed"], 5);
    EXPECT_EQ(document["problems"], json::parse(R"([{"problem": "toy", "size": "s.length",
        "ranked_size": 1000, "ranked_inputs": [["abc", 7]], "rounds": 9}])"));
    const json& slow = document["results"][1];
    EXPECT_EQ(slow["verdict"], "AC");
    EXPECT_EQ(slow["time_limit_ms"], 2000);
    EXPECT_EQ(slow["ranking"], json::parse(R"({"rank": 2, "input_ms": [4],
        "time": {"ms": 0.006, "ratio": 4, "spread": 0.4},
        "memory": {"kb": 4096, "ratio": 1, "spread": 0}})"));
    EXPECT_EQ(slow["growth"], json::parse(R"json({"classes": ["n log n", "n"], "between": false,
        "exponent": 1.08, "base": null, "claim": "O(n)", "agreement": "fits", "points": [
        {"size": 1, "ms": 0.00004}, {"size": 10, "ms": 0.0004}, {"size": 1000, "ms": 4}]})json"));
    EXPECT_EQ(slow["slowest"],
              json::parse(R"({"input": ["abc", 7], "ms": 500, "margin": 4, "tried": 12})"));
    EXPECT_TRUE(document["results"][2]["ranking"].is_null());
    EXPECT_EQ(document["results"][2]["not_ranked"], "it gave a wrong answer");
}

TEST(BenchPage, NeedsNothingElseAndKeepsUsersTextAsText) {
    const std::string page = benchmarks_html({marked_up_benchmark()}, 5);
    for (const char* part :
         {"<img", "<script", "<link", "href", "url(", "@import", "http:", "\x1b"})
        EXPECT_THAT(page, Not(HasSubstr(part)));
    EXPECT_THAT(page, HasSubstr("&#60;img src=x id=&#39;a&#34;b&#39;&#62;"));
    EXPECT_TRUE(is_valid_utf8(page));
}

TEST(BenchPage, ShadesCellsByTimeAndLeavesInvalidOnesOut) {
    const std::string page = benchmarks_html({marked_up_benchmark()}, 5);
    EXPECT_THAT(page, HasSubstr(R"(<rect class="h0" x="0.00%" y="50.00%")"));
    EXPECT_THAT(page, HasSubstr(R"(<rect class="h11" x="50.00%" y="50.00%")"));
    EXPECT_THAT(page, HasSubstr("<title>2, 5: not timed</title>"));
    EXPECT_THAT(page, Not(HasSubstr("<title>2, 6")));
}

TEST(BenchPage, DrawsASingleSizeAndATimeOfZero) {
    Benchmark benchmark = made_up_benchmark();
    for (Profile& profile : benchmark.profiles) profile.curve = {{0, Duration()}};
    EXPECT_THAT(benchmarks_html({benchmark}, 5), HasSubstr(R"(<circle cx="50.00%" cy="100.00%")"));
}

TEST(BenchPage, InABrowserItFitsAPhoneAndShowsNamesAsText) {
    const test::TestDir dir;
    if (!test::find_chromium()) GTEST_SKIP() << "Chromium is not installed";
    // A window cannot be as narrow as a phone, but a frame can.
    const std::string page = benchmarks_html({marked_up_benchmark()}, 5);
    dir.write("phone.html",
              R"html(<meta charset="utf-8"><iframe style="width: 390px; border: 0" onload="
        const page = this.contentDocument, root = page.documentElement;
        document.body.textContent = [
            'images ' + page.images.length, 'curves ' + page.querySelectorAll('polyline').length,
            'overflow ' + (root.scrollWidth - root.clientWidth),
            'title ' + page.querySelector('h1').textContent.length].join(', ')" srcdoc=")html" +
                  replace_all(replace_all(page, "&", "&amp;"), "\"", "&quot;") + "\"></iframe>");
    const Strings command = test::headless_chromium(dir.path() / "profile") +
                            Strings{"--dump-dom", "file://" + (dir.path() / "phone.html").string()};
    EXPECT_THAT(dir.run(command).out,
                HasSubstr(fmt::format("images 0, curves 2, overflow 0, title {}", markup.size())));
}

}  // namespace
}  // namespace judge::bench
