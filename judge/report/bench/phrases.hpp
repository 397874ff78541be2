#pragma once

#include "engine/bench/bench.hpp"

// The wording that the terminal and the page share. All of it is plain text.
namespace judge::bench {

/// Three digits and a unit: "42 ns", "1.25 ms".
std::string fine_time_text(double nanoseconds);
std::string fine_time_text(Duration time);
/// "12.3× ± 0.4".
std::string ratio_text(const Measurement& figure);
/// "40% of 5.00 s".
std::string share_text(Duration time, Duration limit);

/// "n log n", "n or n log n (cannot tell)", "between n² and n³".
std::string growth_text(const GrowthFit& fit);
/// "n^1.02" or "2.1^n".
std::string slope_text(const GrowthFit& fit);
std::string agreement_text(Agreement agreement);
/// "1 to 15, over the limit at 16".
std::string sizes_text(const Profile& profile);

/// "n is nums.length.", or empty if the size is called n anyway.
std::string size_remark(const Benchmark& benchmark);
/// For a profile that has no standing.
std::string why_unranked(const Profile& profile);
/// What the ranking was measured on.
std::string ranking_basis(const Benchmark& benchmark);
/// "WA as declared", or empty for a solution that is declared to fail but did not.
std::string verdict_text(const Result& result);

/// The bars of a ranking, as shares of the longest.
struct Bars {
    std::vector<double> lengths;
    bool is_logarithmic = false;  ///< Ratios too far apart for a linear scale.
};
Bars bars_of(const Benchmark& benchmark);

/// Those with a standing, in order.
std::span<const Profile> ranked_profiles(const Benchmark& benchmark);

/// The problem's, then each solution's after its name.
Strings notes_of(const Benchmark& benchmark);

}  // namespace judge::bench
