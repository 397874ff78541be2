#include <algorithm>
#include <cmath>

#include "report/bench.hpp"
#include "report/bench/phrases.hpp"
#include "report/failure_text.hpp"

namespace judge::bench {
namespace {

constexpr size_t glimpse_width = 48;

std::string block_bar(double length) {
    constexpr int columns = 20;
    constexpr std::array eighths{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    const long filled = std::max(std::lround(length * columns * 8), 1L);
    std::string bar;
    for (long column = 0; column < filled / 8; ++column) bar += "█";
    return bar + eighths.at(filled % 8);
}

std::string titled(const std::string& title, const std::string& remark, const Table& table,
                   const Pen& pen) {
    return fmt::format("\n{}{}\n{}", pen(title, Ink::Bold),
                       remark.empty() ? "" : "  " + pen(remark, Ink::Dim), table.text(pen));
}

std::string ranking_text(const Benchmark& benchmark, const Pen& pen) {
    const std::span<const Profile> ranked = ranked_profiles(benchmark);
    if (ranked.empty()) return "";
    const Bars bars = bars_of(benchmark);
    Table table("rlrllrl");
    table.add_heading({"", "solution", "a call", bars.is_logarithmic ? "log scale" : "", "ratio",
                       "memory", "ratio"});
    for (const Profile& profile : ranked) {
        const Standing& standing = *profile.standing;
        table.add({{std::to_string(standing.rank), Ink::Dim},
                   {shown_name(profile.result.solution)},
                   {fine_time_text(standing.time.median)},
                   {block_bar(bars.lengths[standing.rank - 1]),
                    standing.rank == 1 ? Ink::Green : Ink::Cyan},
                   {ratio_text(standing.time)},
                   {memory_text(static_cast<size_t>(standing.memory.median))},
                   {ratio_text(standing.memory)}});
    }
    return titled("Ranking", ranking_basis(benchmark), table, pen);
}

std::string cases_text(const Benchmark& benchmark, const Pen& pen) {
    constexpr size_t most_shown = 20;
    const std::span<const Profile> ranked = ranked_profiles(benchmark);
    const size_t count = benchmark.ranked_inputs.size();
    if (ranked.empty() || benchmark.ranked_size || count < 2) return "";
    Table table(std::string(ranked.size(), 'r') + "l");
    Strings heading;
    for (const Profile& profile : ranked)
        heading.push_back(fmt::format("#{}", profile.standing->rank));
    heading.emplace_back("input");
    table.add_heading(heading);
    for (size_t i = 0; i < std::min(count, most_shown); ++i) {
        std::vector<Table::Cell> row;
        for (const Profile& profile : ranked)
            row.push_back({fine_time_text(profile.standing->input_times[i])});
        row.push_back({input_glimpse(benchmark.problem.signature, benchmark.ranked_inputs[i],
                                     glimpse_width)});
        table.add(std::move(row));
    }
    return titled("Each input",
                  count > most_shown ? fmt::format("the first {}; --json has all", most_shown) : "",
                  table, pen);
}

std::string curves_text(const Benchmark& benchmark, const Pen& pen) {
    Table table("llllll");
    table.add_heading({"solution", "measured", "slope", "claimed", "", "sizes"});
    for (const Profile& profile : benchmark.profiles) {
        if (profile.curve.empty()) continue;
        table.add({{shown_name(profile.result.solution)},
                   {growth_text(profile.fit)},
                   {slope_text(profile.fit), Ink::Dim},
                   {abridge(profile.result.solution.header.time, 30)},
                   {agreement_text(profile.agreement),
                    profile.agreement == Agreement::Above ? Ink::Yellow : Ink::Green},
                   {sizes_text(profile), Ink::Dim}});
    }
    return table.rows() < 2 ? "" : titled("Growth", size_remark(benchmark), table, pen);
}

std::string slowest_text(const Benchmark& benchmark, const Pen& pen) {
    Table table("lrrl");
    table.add_heading({"solution", "first call", "time limit", "input"});
    for (const Profile& profile : benchmark.profiles) {
        if (!profile.slowest) continue;
        const auto& [input, time, tried] = *profile.slowest;
        table.add({{shown_name(profile.result.solution)},
                   {fine_time_text(time)},
                   {share_text(time, profile.time_limit),
                    time * 3 > profile.time_limit ? Ink::Yellow : Ink::Plain},
                   {input_glimpse(benchmark.problem.signature, input, glimpse_width)}});
    }
    return table.rows() < 2 ? ""
                            : titled("Slowest input found", "a slower one may exist", table, pen);
}

std::string unranked_text(const Benchmark& benchmark, const Pen& pen) {
    const auto unranked = std::span(benchmark.profiles).subspan(ranked_profiles(benchmark).size());
    Table table("lll");
    for (const Profile& profile : unranked) {
        table.add(
            {{shown_name(profile.result.solution)},
             {verdict_text(profile.result), profile.result.as_declared ? Ink::Yellow : Ink::Red},
             {why_unranked(profile)}});
    }
    return unranked.empty() ? "" : titled("Not ranked", "", table, pen);
}

std::string remarks_text(const Benchmark& benchmark, const ReportContext& context, const Pen& pen) {
    std::string text;
    for (const std::string& note : notes_of(benchmark))
        text += fmt::format("  {}  {}\n", pen("note", Ink::Dim), pen(note));
    if (!text.empty()) text = "\n" + text;
    for (const Profile& profile : benchmark.profiles) {
        const Result& result = profile.result;
        const bool is_alone = benchmark.profiles.size() == 1;
        if (result.as_declared && result.verdict != Verdict::SKIP && !is_alone) continue;
        for (const Failure& failure : result.failures)
            text += "\n" + failure_text(failure, result, benchmark.problem, context, pen);
    }
    return text;
}

}  // namespace
}  // namespace judge::bench

namespace judge {

std::string benchmark_text(const Benchmark& benchmark, const ReportContext& context,
                           const Pen& pen) {
    using namespace bench;
    return title_text(benchmark.problem, pen) + ranking_text(benchmark, pen) +
           cases_text(benchmark, pen) + curves_text(benchmark, pen) + slowest_text(benchmark, pen) +
           unranked_text(benchmark, pen) + remarks_text(benchmark, context, pen) + "\n";
}

}  // namespace judge
