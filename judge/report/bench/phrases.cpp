#include "report/bench/phrases.hpp"

#include <algorithm>
#include <cmath>

#include "report/failure_text.hpp"

namespace judge::bench {
namespace {

int decimals_for(double number) {
    return number >= 99.95 ? 0 : number >= 9.995 ? 1 : 2;
}

std::string number_text(double number, int decimals) {
    return decimals == 0 ? with_commas(std::llround(number))
                         : fmt::format("{:.{}f}", number, decimals);
}

std::string class_text(Growth growth) {
    constexpr std::array names{"constant", "log n", "n",    "n log n", "n²",
                               "n³",       "2ⁿ",    "n·2ⁿ", "worse"};
    return names.at(static_cast<size_t>(growth));
}

std::string size_text(int64_t size) {
    return size < 0 ? std::to_string(size) : with_commas(size);
}

}  // namespace

std::string fine_time_text(double nanoseconds) {
    if (nanoseconds < 999.5) return fmt::format("{:.0f} ns", nanoseconds);
    constexpr std::array units{"µs", "ms", "s"};
    size_t unit = 0;
    double number = nanoseconds / 1000;
    for (; number >= 999.5 && unit + 1 < units.size(); ++unit) number /= 1000;
    return fmt::format("{} {}", number_text(number, decimals_for(number)), units.at(unit));
}

std::string fine_time_text(Duration time) {
    return fine_time_text(static_cast<double>(time.count()));
}

std::string ratio_text(const Measurement& figure) {
    const int decimals = decimals_for(figure.ratio);
    return number_text(figure.ratio, decimals) + "×" +
           (figure.spread ? " ± " + number_text(*figure.spread, decimals) : "");
}

std::string share_text(Duration time, Duration limit) {
    const double share = 100 * to_ms(time) / to_ms(limit);
    return fmt::format("{}% of {}", share < 1 ? "<1" : number_text(share, 0),
                       fine_time_text(limit));
}

std::string growth_text(const GrowthFit& fit) {
    std::vector<Growth> classes = fit.classes;
    if (classes.empty()) return "cannot tell";
    if (classes == std::vector{Growth::Worse}) return "worse than n·2ⁿ";
    std::ranges::sort(classes);
    const std::string lowest = class_text(classes.front());
    const std::string highest = class_text(classes.back());
    if (classes.size() == 1) return class_text(classes[0]);
    if (fit.is_between) return fmt::format("between {} and {}", lowest, highest);
    return fmt::format("{} {} {} (cannot tell)", lowest, classes.size() == 2 ? "or" : "to",
                       highest);
}

std::string slope_text(const GrowthFit& fit) {
    if (fit.base) return fmt::format("{:.2f}^n", *fit.base);
    return fit.exponent ? fmt::format("n^{:.2f}", std::max(0.0, *fit.exponent)) : "";
}

std::string agreement_text(Agreement agreement) {
    constexpr std::array phrases{"", "fits", "close", "grew less", "grew more"};
    return phrases.at(static_cast<size_t>(agreement));
}

std::string sizes_text(const Profile& profile) {
    Strings parts;
    if (!profile.curve.empty()) parts.push_back(size_text(profile.curve.front().size));
    if (profile.curve.size() > 1) parts[0] += " to " + size_text(profile.curve.back().size);
    if (profile.dropped_at)
        parts.push_back(fmt::format("{} at {}", name_of(profile.result.verdict),
                                    size_text(*profile.dropped_at)));
    return join(parts, ", ");
}

std::string why_unranked(const Profile& profile) {
    const Result& result = profile.result;
    const std::string size =
        profile.dropped_at ? fmt::format(" at size {}", *profile.dropped_at) : "";
    switch (result.verdict) {
        case Verdict::AC:
            return fmt::format("it is declared {}", name_of(result.solution.header.expect));
        case Verdict::WA:
            return "it gave a wrong answer";
        case Verdict::TLE:
            return "it went over the time limit" + size;
        case Verdict::MLE:
            return "it went over the memory limit" + size;
        case Verdict::RE:
            return "it crashed";
        case Verdict::CE:
            return "it does not compile";
        case Verdict::OLE:
            return "it printed too much";
        case Verdict::UNSURE:
            return "it failed on an input that is in doubt" + size;
        case Verdict::SKIP:
            break;
    }
    return "its toolchain is missing";
}

std::string size_remark(const Benchmark& benchmark) {
    return benchmark.size_name == "n" ? "" : fmt::format("n is {}.", benchmark.size_name);
}

std::string ranking_basis(const Benchmark& benchmark) {
    const std::string size =
        benchmark.ranked_size
            ? fmt::format(" with {} = {}", benchmark.size_name, size_text(*benchmark.ranked_size))
            : "";
    return fmt::format("{}{}, {}", counted(benchmark.ranked_inputs.size(), "input"), size,
                       counted(benchmark.rounds, "round"));
}

std::string verdict_text(const Result& result) {
    if (result.verdict == Verdict::AC) return "";
    return std::string(name_of(result.verdict)) +
           (result.verdict == result.solution.header.expect ? " as declared" : "");
}

std::span<const Profile> ranked_profiles(const Benchmark& benchmark) {
    const auto has_standing = [](const Profile& profile) { return profile.standing.has_value(); };
    return std::span(benchmark.profiles)
        .first(std::ranges::count_if(benchmark.profiles, has_standing));
}

Bars bars_of(const Benchmark& benchmark) {
    constexpr double widest_linear = 40;
    const std::span<const Profile> ranked = ranked_profiles(benchmark);
    if (ranked.empty()) return {};
    const double greatest = ranked.back().standing->time.ratio;
    Bars bars{.is_logarithmic = greatest > widest_linear};
    for (const Profile& profile : ranked) {
        const double ratio = profile.standing->time.ratio;
        bars.lengths.push_back(bars.is_logarithmic ? std::log(2 * ratio) / std::log(2 * greatest)
                                                   : ratio / greatest);
    }
    return bars;
}

Strings notes_of(const Benchmark& benchmark) {
    Strings notes = texts_of(benchmark.notes, benchmark.problem);
    for (const Profile& profile : benchmark.profiles) {
        for (const std::string& note : texts_of(profile.result.notes, benchmark.problem))
            notes.push_back(shown_name(profile.result.solution) + ": " + note);
    }
    return notes;
}

}  // namespace judge::bench
