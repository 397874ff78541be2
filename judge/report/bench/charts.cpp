#include "report/bench/charts.hpp"

#include <algorithm>
#include <cmath>

#include "report/bench/phrases.hpp"
#include "report/failure_text.hpp"
#include "support/encoding.hpp"

namespace judge::bench {
namespace {

constexpr size_t series_colours = 8;
constexpr int heat_shades = 12;

/// Places values from `low` to `high` at 0 to 100 by their logarithm.
struct LogAxis {
    double low = HUGE_VAL;
    double high = 1;

    void include(double value) {
        low = std::min(low, std::max(value, 1.0));
        high = std::max(high, value);
    }
    double place(double value) const {
        return high > low ? 100 * std::log(std::max(value, low) / low) / std::log(high / low) : 50;
    }

    /// Round values in its range: 1, 2 and 5 over a short one, else powers of ten.
    std::vector<double> ticks(int most) const {
        const double decades = std::log10(high / low);
        const int stride = std::max(static_cast<int>(std::ceil(decades / most)), 1);
        std::vector<double> values;
        for (int power = 0; power < 20; power += stride) {
            for (const double digit : {1, 2, 5}) {
                const double value = digit * std::pow(10, power);
                if ((digit == 1 || decades <= 2.4) && value >= low && value <= high)
                    values.push_back(value);
            }
        }
        return values.size() < 2 ? std::vector{low, high} : values;
    }
};

/// "20", "5k", "1M".
std::string short_number(double number) {
    constexpr std::array suffixes{"", "k", "M", "G", "T", "P", "E"};
    size_t index = 0;
    for (; std::abs(number) >= 999.5; ++index) number /= 1000;
    return fmt::format("{:.3g}{}", number, suffixes.at(index));
}

std::string tick_time(double nanoseconds) {
    return replace_all(replace_all(fine_time_text(nanoseconds), ".00 ", " "), ".0 ", " ");
}

std::string x_label(double x, const std::string& text) {
    return fmt::format(R"(<text class="x" x="{:.2f}%" y="100%" dy="18">{}</text>)", x, text);
}

std::string y_label(double y, const std::string& text) {
    return fmt::format(R"(<text class="y" x="-8" y="{:.2f}%" dy="4">{}</text>)", y, text);
}

std::string chart_svg(const std::string& kind, const std::string& label, const std::string& body) {
    return fmt::format(R"(<div class="plot {}"><svg role="img" aria-label="{}">{}</svg></div>)",
                       kind, html_text(label), body);
}

std::string grid_lines(const LogAxis& sizes, const LogAxis& times) {
    std::string svg;
    for (const double size : sizes.ticks(5)) {
        svg += fmt::format(R"(<line class="grid" x1="{0:.2f}%" x2="{0:.2f}%" y1="0" y2="100%"/>)",
                           sizes.place(size)) +
               x_label(sizes.place(size), short_number(size));
    }
    for (const double time : times.ticks(10)) {
        const double y = 100 - times.place(time);
        svg +=
            fmt::format(R"(<line class="grid" x1="0" x2="100%" y1="{0:.2f}%" y2="{0:.2f}%"/>)", y) +
            y_label(y, tick_time(time));
    }
    return svg;
}

std::string curve_svg(const Profile& profile, size_t index, const LogAxis& sizes,
                      const LogAxis& times) {
    const std::string name = html_text(shown_name(profile.result.solution));
    std::string points;
    std::string marks;
    for (const auto& [size, time] : profile.curve) {
        const double x = sizes.place(size);
        const double y = 100 - times.place(time.count());
        points += fmt::format("{:.2f},{:.2f} ", x, y);
        marks += fmt::format(
            R"(<circle cx="{:.2f}%" cy="{:.2f}%" r="2.5"><title>{}: {} at {}</title></circle>)", x,
            y, name, fine_time_text(time), size);
    }
    if (profile.dropped_at && profile.result.verdict == Verdict::TLE) {
        marks += fmt::format(
            R"(<text class="drop" x="{:.2f}%" y="{:.2f}%" dy="6">×<title>{}: TLE</title></text>)",
            sizes.place(*profile.dropped_at), 100 - times.place(profile.time_limit.count()), name);
    }
    return fmt::format(
        R"(<g class="curve {}"><svg viewBox="0 0 100 100" preserveAspectRatio="none">)"
        R"(<polyline points="{}"/></svg>{}</g>)"
        "\n",
        series_class(index), points, marks);
}

std::string heat_figure(const Profile& profile, const Signature& signature, const LogAxis& times) {
    const auto& [axes, cells] = *profile.heat_map;
    const std::vector<Parameter>& parameters = signature.entry.parameters;
    const double width = 100.0 / axes[1].size();
    const double height = 100.0 / axes[0].size();
    std::string svg;
    for (size_t i = 0; i < cells.size(); ++i) {
        if (!cells[i].is_valid) continue;
        const size_t row = i / axes[1].size();
        const size_t column = i % axes[1].size();
        const std::optional<Duration>& time = cells[i].time;
        const int shade =
            time ? static_cast<int>(times.place(time->count()) / 100 * heat_shades) : 0;
        svg += fmt::format(
            R"(<rect class="{}" x="{:.2f}%" y="{:.2f}%" width="{:.2f}%" height="{:.2f}%">)"
            "<title>{}, {}: {}</title></rect>\n",
            time ? fmt::format("h{}", std::min(shade, heat_shades - 1)) : "untimed", column * width,
            100 - (row + 1) * height, width + 0.1, height + 0.1, axes[0][row], axes[1][column],
            time ? fine_time_text(*time) : "not timed");
    }
    // Labels count down from the greatest value, which is the one a reader looks for.
    for (size_t axis = 0; axis < 2; ++axis) {
        const auto count = std::ssize(axes.at(axis));
        for (auto i = count - 1; i >= 0; i -= count > 15 ? 5 : count > 7 ? 2 : 1) {
            const std::string text = short_number(axes.at(axis)[i]);
            svg += axis == 0 ? y_label(100 - (i + 0.5) * height, text)
                             : x_label((i + 0.5) * width, text);
        }
    }
    const std::string name = shown_name(profile.result.solution);
    return fmt::format(
        R"(<figure><h3>{}</h3><p class="axis up">{}</p>{}<p class="axis">{}</p></figure>)",
        html_text(name), html_text(parameters[0].name), chart_svg("heat", "Times of " + name, svg),
        html_text(parameters[1].name));
}

}  // namespace

std::string html_text(std::string_view text) {
    std::string escaped;
    for (const char letter :
         Pen()(is_valid_utf8(text) ? std::string(text) : decode_text(std::string(text)))) {
        escaped += contains("&<>\"'", {&letter, 1}) ? fmt::format("&#{};", int{letter})
                                                    : std::string(1, letter);
    }
    return escaped;
}

std::string series_class(size_t index) {
    return fmt::format("s{}{}", index % series_colours,
                       index / series_colours % 2 == 1 ? " dashed" : "");
}

std::string curves_figure(const Benchmark& benchmark) {
    LogAxis sizes;
    LogAxis times;
    for (const Profile& profile : benchmark.profiles) {
        for (const auto& [size, time] : profile.curve) {
            sizes.include(size);
            times.include(time.count());
        }
        if (profile.curve.empty() || !profile.dropped_at) continue;
        sizes.include(*profile.dropped_at);
        times.include(profile.time_limit.count());
    }
    times = {std::max(times.low / 1.5, 1.0), times.high * 1.5};
    std::string svg = grid_lines(sizes, times);
    std::string legend;
    for (size_t i = 0; i < benchmark.profiles.size(); ++i) {
        const Profile& profile = benchmark.profiles[i];
        if (profile.curve.empty()) continue;
        svg += curve_svg(profile, i, sizes, times);
        legend += fmt::format(R"(<li class="name {}">{}</li>)", series_class(i),
                              html_text(shown_name(profile.result.solution)));
    }
    return fmt::format(R"(<figure>{}<p class="axis">{}</p><ul class="legend">{}</ul></figure>)",
                       chart_svg("curves", "Time over " + benchmark.size_name, svg),
                       html_text(benchmark.size_name), legend);
}

std::string heat_figures(const Benchmark& benchmark) {
    LogAxis times;
    for (const Profile& profile : benchmark.profiles) {
        if (!profile.heat_map) continue;
        for (const HeatMap::Cell& cell : profile.heat_map->cells) {
            if (cell.time) times.include(cell.time->count());
        }
    }
    if (times.low > times.high) return "";
    std::string html;
    for (const Profile& profile : benchmark.profiles) {
        if (profile.heat_map) html += heat_figure(profile, benchmark.problem.signature, times);
    }
    std::string shades;
    for (int shade = 0; shade < heat_shades; ++shade)
        shades += fmt::format(R"(<i class="h{}"></i>)", shade);
    return fmt::format(R"(<div class="maps">{}</div><p class="shades">{}<span>{}</span>{}</p>)",
                       html, fine_time_text(times.low), shades, fine_time_text(times.high));
}

}  // namespace judge::bench
