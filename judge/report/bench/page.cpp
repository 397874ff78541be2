
#include "report/bench.hpp"
#include "report/bench/charts.hpp"
#include "report/bench/phrases.hpp"
#include "report/failure_text.hpp"
#include "report/sentences.hpp"

namespace judge::bench {
namespace {

constexpr size_t page_glimpse_width = 120;

/// `content` is HTML. An empty one leaves the card out.
std::string card(const std::string& title, const std::string& remark, const std::string& content) {
    if (content.empty()) return "";
    return fmt::format("<section><h2>{}</h2><p class=\"remark\">{}</p>\n{}</section>\n", title,
                       html_text(remark), content);
}

std::string cell(const std::string& kind, const std::string& text) {
    return fmt::format(R"(<td class="{}">{}</td>)", kind, html_text(text));
}

std::string name_cell(const Benchmark& benchmark, const Profile& profile) {
    return fmt::format(R"(<th scope="row" class="name {}">{}</th>)",
                       series_class(&profile - benchmark.profiles.data()),
                       html_text(shown_name(profile.result.solution)));
}

std::string table_row(const std::string& cells) {
    return "<tr>" + cells + "</tr>\n";
}

std::string html_table(const std::string& kind, const Strings& headings, const std::string& rows) {
    if (rows.empty()) return "";
    std::string head;
    for (const std::string& heading : headings) head += "<th>" + heading + "</th>";
    return fmt::format("<table class=\"{}\"><thead>{}</thead><tbody>\n{}</tbody></table>", kind,
                       table_row(head), rows);
}

std::string ranking_card(const Benchmark& benchmark) {
    const Bars bars = bars_of(benchmark);
    std::string rows;
    for (const Profile& profile : ranked_profiles(benchmark)) {
        const Standing& standing = *profile.standing;
        rows += table_row(name_cell(benchmark, profile) +
                          fmt::format(R"(<td class="bar {}"><svg aria-hidden="true">)"
                                      R"(<rect width="{:.1f}%" height="100%" rx="3"/></svg></td>)",
                                      series_class(standing.rank - 1),
                                      100 * bars.lengths[standing.rank - 1]) +
                          cell("time", fine_time_text(standing.time.median)) +
                          cell("ratio", ratio_text(standing.time)) +
                          cell("memory", memory_text(static_cast<size_t>(standing.memory.median))) +
                          cell("ratio", ratio_text(standing.memory)));
    }
    return card("Ranking",
                fmt::format("CPU time a call and peak memory: {}.{}", ranking_basis(benchmark),
                            bars.is_logarithmic ? " Bars are on a log scale." : ""),
                html_table("ranking", {"Solution", "", "Time", "Ratio", "Memory", "Ratio"}, rows));
}

std::string growth_card(const Benchmark& benchmark) {
    std::string rows;
    for (const Profile& profile : benchmark.profiles) {
        if (profile.curve.empty()) continue;
        const std::string agreement = agreement_text(profile.agreement);
        const std::string tag = fmt::format(R"( <span class="tag {}">{}</span>)",
                                            name_of(profile.agreement), agreement);
        rows += table_row(name_cell(benchmark, profile) + cell("class", growth_text(profile.fit)) +
                          cell("slope", slope_text(profile.fit)) +
                          fmt::format(R"(<td class="claim">{}{}</td>)",
                                      html_text(profile.result.solution.header.time),
                                      agreement.empty() ? "" : tag) +
                          cell("sizes", sizes_text(profile)));
    }
    if (rows.empty()) return "";
    return card(
        "Growth",
        "The slowest of several inputs at each size, on log axes; × marks a time-out. " +
            size_remark(benchmark),
        curves_figure(benchmark) +
            html_table("growth", {"Solution", "Measured", "Slope", "Claimed", "Sizes"}, rows));
}

std::string slowest_card(const Benchmark& benchmark) {
    std::string rows;
    for (const Profile& profile : benchmark.profiles) {
        if (!profile.slowest) continue;
        const auto& [input, time, tried] = *profile.slowest;
        rows += table_row(
            name_cell(benchmark, profile) + cell("time", fine_time_text(time)) +
            cell("margin", share_text(time, profile.time_limit)) +
            cell("input", input_glimpse(benchmark.problem.signature, input, page_glimpse_width)));
    }
    return card("Slowest input found",
                "One call in a fresh state, beside the time limit. A slower input may exist.",
                html_table("slowest", {"Solution", "Time", "Time limit", "Input"}, rows));
}

std::string unranked_card(const Benchmark& benchmark) {
    std::string rows;
    for (const Profile& profile : benchmark.profiles) {
        if (profile.standing) continue;
        const Result& result = profile.result;
        std::string detail;
        for (const Failure& failure : result.failures) {
            detail = failure.input ? input_glimpse(benchmark.problem.signature, *failure.input,
                                                   page_glimpse_width)
                                   : abridge(cause_text(failure), 300);
        }
        rows += table_row(
            fmt::format(R"(<th scope="row">{}</th>)", html_text(shown_name(result.solution))) +
            cell(result.as_declared ? "verdict" : "verdict surprise", verdict_text(result)) +
            cell("why", why_unranked(profile)) + cell("input", detail));
    }
    return card("Not ranked", "", html_table("unranked", {"Solution", "Verdict", "Why", ""}, rows));
}

std::string notes_card(const Benchmark& benchmark) {
    std::string items;
    for (const std::string& note : notes_of(benchmark)) items += "<li>" + html_text(note) + "</li>";
    return card("Notes", "", items.empty() ? "" : "<ul class=\"notes\">" + items + "</ul>");
}

std::string article(const Benchmark& benchmark) {
    const Problem& problem = benchmark.problem;
    return fmt::format(
               "<article><header><h1>{}</h1><p>{}</p></header>\n",
               html_text(problem.title.empty() ? problem.slug : problem.title),
               html_text(problem.signature.layout
                             ? "A program on standard input"
                             : to_cpp(problem.signature.called(), problem.signature.is_design()))) +
           ranking_card(benchmark) + unranked_card(benchmark) + growth_card(benchmark) +
           card("Time over the domain",
                "One call a cell, shaded on a log scale. A grey cell was not timed.",
                heat_figures(benchmark)) +
           slowest_card(benchmark) + notes_card(benchmark) + "</article>\n";
}

}  // namespace
}  // namespace judge::bench

namespace judge {

std::string benchmarks_html(const std::vector<Benchmark>& benchmarks,
                            std::optional<uint64_t> seed) {
    const Strings slugs = mapped(benchmarks, [](const Benchmark& one) { return one.problem.slug; });
    return fmt::format(
        R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{} · judge bench</title>
<style>
{}</style>
</head>
<body>
<main>
{}</main>
<footer>judge bench{}</footer>
</body>
</html>
)",
        bench::html_text(join(slugs, ", ")), read_file(data_folder() / "runtime/page/bench.css"),
        join(mapped(benchmarks, bench::article), ""), seed ? fmt::format(" · seed {}", *seed) : "");
}

}  // namespace judge
