#include <algorithm>

#include "engine/bench/stages.hpp"
#include "support/parallel.hpp"

namespace judge::bench {
namespace {

constexpr int64_t most_axis_steps = 30;

/// Evenly spaced values that span what valid inputs hold of this argument.
std::vector<int64_t> axis_of(const std::vector<Input>& inputs, size_t argument) {
    const auto [least, greatest] =
        std::ranges::minmax(inputs, {}, [&](const Input& input) { return input[argument]; });
    const __int128_t low = least[argument].as_int();
    const __int128_t span = greatest[argument].as_int() - low;
    const auto steps = static_cast<int64_t>(std::min<__int128_t>(span, most_axis_steps));
    std::vector<int64_t> values{least[argument].as_int()};
    for (int64_t step = 1; step <= steps; ++step)
        values.push_back(static_cast<int64_t>(low + span * step / steps));
    return values;
}

/// Times the valid cells row by row. Returns how many rows it finished.
size_t fill_map(HeatMap& map, const std::vector<std::vector<SharedCase>>& rows, Timer& timer,
                const BenchContext& context, Clock::time_point deadline) {
    auto cell = map.cells.begin();
    const bool remembered = timer.remembers();
    for (size_t row = 0; row < rows.size(); ++row) {
        context.settings.progress({.kind = Activity::Mapping,
                                   .solution = timer.solution().name,
                                   .number = row + 1,
                                   .total = rows.size()});
        const auto times =
            row == 0 || Clock::now() < deadline ? timer.skim(rows[row]) : std::nullopt;
        if (timer.remembers() != remembered) {
            for (HeatMap::Cell& timed : map.cells) timed.time.reset();
            return fill_map(map, rows, timer, context, deadline);
        }
        if (!times) return row;
        for (const Duration time : *times) {
            while (!cell->is_valid) ++cell;
            cell++->time = time;
        }
    }
    return rows.size();
}

}  // namespace

bool has_plane_domain(const Calling& calling) {
    const std::span<const Parameter> parameters = calling.arguments();
    return parameters.size() == 2 && parameters[0].type.is_integer() &&
           parameters[1].type.is_integer();
}

void map_domain(const TimedSolutions& solutions, const BenchContext& context,
                Clock::time_point deadline) {
    std::vector<Input> seen = context.inputs.sample(context.seed, Generator::full_size, 2000);
    if (seen.empty() || solutions.empty()) return;
    HeatMap blank{{axis_of(seen, 0), axis_of(seen, 1)}};
    const auto answers_deadline = Clock::now() + (deadline - Clock::now()) / 4;
    std::vector<std::vector<SharedCase>> rows;
    for (const int64_t first : blank.axes[0]) {
        std::vector<Input> inputs;
        for (const int64_t second : blank.axes[1]) {
            blank.cells.push_back({context.inputs.allows({first, second})});
            if (blank.cells.back().is_valid) inputs.push_back({first, second});
        }
        const auto replies = context.references.ask(inputs, false, stop_at(answers_deadline));
        rows.emplace_back();
        for (size_t i = 0; i < inputs.size(); ++i)
            rows.back().push_back(std::make_shared<Case>(Case{inputs[i], replies[i].answer}));
    }

    // One whole map says more than several parts, so each may use all the time that is left.
    std::vector<HeatMap> maps(solutions.size(), blank);
    std::vector<size_t> finished(solutions.size());
    parallel_for(solutions.size(), context.settings.jobs, [&](size_t index) {
        if (index > 0 && Clock::now() > deadline) return;
        Timer& timer = solutions[index]->timer;
        timer.cut_calls_at(std::max(deadline, Clock::now() + 1s));
        finished[index] = fill_map(maps[index], rows, timer, context, deadline);
        timer.cut_calls_at();
    });
    const size_t furthest = std::ranges::max(finished);
    for (size_t i = 0; i < solutions.size() && furthest > 0; ++i) {
        if (finished[i] == furthest) solutions[i]->profile.heat_map = std::move(maps[i]);
    }
}

}  // namespace judge::bench
