#pragma once

#include <array>

#include "engine/core/settings.hpp"
#include "engine/growth/growth.hpp"
#include "engine/results/result.hpp"

namespace judge {

struct BenchOptions {
    uint64_t seed = 0;
    std::optional<double> seconds;  ///< For each problem, or else 30. A call under way is finished.
    Strings where;
    std::optional<fs::path> cases;  ///< A case file to time, in place of generated inputs.
    bool maps_domain = false;       ///< Whether heat maps are wanted.
};

/// The median of repeated measurements, beside the best solution's.
struct Measurement {
    double median = 0;
    double ratio = 1;
    /// A robust standard deviation of the ratio. Absent after a single measurement.
    std::optional<double> spread;
};

/// A solution's place in the ranking.
struct Standing {
    size_t rank = 0;                    ///< From 1.
    Measurement time;                   ///< Nanoseconds a call, as the mean over the inputs.
    Measurement memory;                 ///< Peak bytes of the process.
    std::vector<Duration> input_times;  ///< For each of Benchmark::ranked_inputs.
};

struct SlowestInput {
    Input input;
    Duration time{};  ///< Of one call in a fresh state.
    size_t tried = 0;
};

/// Time over the domain of two integers.
struct HeatMap {
    struct Cell {
        bool is_valid = false;
        std::optional<Duration> time;  ///< Absent if it was not timed.
    };

    /// The values of the first argument, one a row, and of the second, one a column.
    std::array<std::vector<int64_t>, 2> axes;
    std::vector<Cell> cells;  ///< Row by row.
};

/// All that was measured of one solution. One that is wrong, or declared so, has only its result.
struct Profile {
    Result result;
    Duration time_limit{};
    std::optional<Standing> standing;

    std::vector<GrowthPoint> curve;
    std::optional<int64_t> dropped_at;  ///< The size at which it passed a limit.
    GrowthFit fit;
    Agreement agreement = Agreement::Unknown;  ///< Of the fit with the header's `time`.

    std::optional<SlowestInput> slowest;  ///< Absent if it passed a limit.
    std::optional<HeatMap> heat_map;
};

/// How the solutions of one job perform.
struct Benchmark {
    Problem problem;
    /// The ranked ones first, in order, then those that dropped out, then the rest.
    std::vector<Profile> profiles;
    std::string size_name;  ///< What a size is: "nums.length". Empty for given cases.
    std::vector<Input> ranked_inputs;
    std::optional<int64_t> ranked_size;
    size_t rounds = 0;
    Notes notes;
};

/// Throws an Error for a case file or a `where` that cannot be used.
Benchmark bench_job(const Catalogue& catalogue, const Job& job, const BenchOptions& options,
                    const Settings& settings);

/// Just the verdicts, in the same order.
std::vector<Judgement> judgements_of(const std::vector<Benchmark>& benchmarks);

}  // namespace judge
