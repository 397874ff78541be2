#include "engine/judging/hotspot.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace judge {
namespace {

using parsing::Loop;

double largest_number(const Value& value) {
    if (value.is_int() || value.is_double()) return std::abs(value.as_double());
    double largest = 0;
    if (value.is_list()) {
        for (const Value& item : value.as_list()) largest = std::max(largest, largest_number(item));
    }
    return largest;
}

/// Whether an input is too small to keep a loop busy. A counted loop may go through every subset,
/// and any loop may count up to a number.
bool is_too_small_for(const Input& input, const Loop& loop) {
    return element_count(input) <= (loop.is_open_ended ? 200 : 12) &&
           largest_number(Value(input)) <= (loop.is_open_ended ? 100'000 : 16);
}

/// The most frequent line but 0, and how often it comes.
std::pair<int, size_t> commonest(const std::vector<int>& lines) {
    std::map<int, size_t> counts;
    std::pair<int, size_t> best;
    for (const int line : lines) {
        if (line > 0 && ++counts[line] > best.second) best = {line, counts[line]};
    }
    return best;
}

/// The loops that at least this share of the samples are in, from the innermost out.
std::vector<Loop> busy_loops(std::span<const LineSample> samples, std::span<const Loop> loops,
                             double share) {
    std::multimap<double, Loop> busy;  // By the mean depth of its frame.
    for (auto loop = loops.rbegin(); loop != loops.rend(); ++loop) {
        double count = 0;
        double depths = 0;
        for (const LineSample& sample : samples) {
            const auto frame =
                std::ranges::find_if(sample.lines, std::bind_front(&Loop::holds, *loop));
            if (frame == sample.lines.end()) continue;
            ++count;
            depths += frame - sample.lines.begin();
        }
        if (count > 0 && count >= share * samples.size())
            busy.emplace(std::round(depths / count), *loop);
    }
    return mapped(busy, &std::pair<const double, Loop>::second);
}

std::vector<LineSample> line_samples(const Program& program, const CallProfile& profile) {
    std::map<uint32_t, std::vector<int>> lines_of_sites;
    if (program.lines_at) {
        for (const CallProfile::Stack& stack : profile.samples) {
            for (const CallProfile::Frame& frame : stack) lines_of_sites[frame.site];
        }
        program.lines_at(lines_of_sites);
    }
    std::vector<LineSample> samples;
    for (const CallProfile::Stack& stack : profile.samples) {
        LineSample sample;
        std::set<uint32_t> sites;
        for (const auto& [site, line] : stack) {
            const std::vector<int> lines = line > 0 ? std::vector{line} : lines_of_sites[site];
            if (lines.empty()) continue;
            append(sample.lines, lines);
            if (!sites.insert(site).second && sample.recursive_call == 0)
                sample.recursive_call = lines[0];
        }
        if (!sample.lines.empty()) samples.push_back(std::move(sample));
    }
    return samples;
}

}  // namespace

Hotspot hotspot_of(std::span<const LineSample> samples, std::span<const Loop> loops,
                   const Input& input, bool is_endless) {
    const std::vector<int> calls = mapped(samples, &LineSample::recursive_call);
    const int call = commonest(calls).first;
    const bool is_recursive = 2 * std::ranges::count(calls, 0) < std::ssize(calls);
    // The loops around a recursion, or around its calls, are not where the time goes.
    std::vector<LineSample> inner(samples.begin(), samples.end());
    for (LineSample& sample : inner) {
        const auto frame = std::find(sample.lines.begin() + 1, sample.lines.end(), call);
        if (is_recursive && !is_endless) sample.lines.erase(frame, sample.lines.end());
    }
    std::vector<Loop> constant = busy_loops(inner, loops, 0.97);
    std::vector<Loop> busy = busy_loops(inner, loops, is_recursive ? 0.9 : 0.6);
    if (is_recursive && !is_endless) {
        for (std::vector<Loop>* some : {&constant, &busy})
            std::erase_if(*some, [&](const Loop& loop) { return loop.holds(call); });
    }
    // A loop that is never left may spend its time in counted loops inside it.
    if (std::ranges::any_of(constant, &Loop::is_open_ended))
        std::erase_if(constant, std::not_fn(&Loop::is_open_ended));
    if (is_endless && !constant.empty())
        return {constant[0].first, Hotspot::Loop, Hotspot::Endless};
    if (!constant.empty() && is_too_small_for(input, constant[0]))
        return {constant[0].first, Hotspot::Loop, Hotspot::SeemsEndless};

    const Hotspot::Pace pace = is_endless ? Hotspot::Endless : Hotspot::Slow;
    if (!busy.empty()) return {busy[0].first, Hotspot::Loop, pace};
    if (is_recursive) return {call, Hotspot::Recursion, pace};
    const auto innermost = [](const LineSample& sample) { return sample.lines[0]; };
    return {commonest(mapped(samples, innermost)).first, Hotspot::Line, pace};
}

Hotspot hotspot_of(const BuiltSolution& built, const CallProfile& profile, const Input& input) {
    if (profile.loop_line > 0) return {profile.loop_line, Hotspot::Loop, Hotspot::Endless};
    const Solution& solution = built.solution();
    return hotspot_of(line_samples(built.program(), profile),
                      parsing::loops_of(solution.source.text, solution.language->syntax), input,
                      profile.repeats);
}

std::optional<Hotspot> find_hotspot(BuiltSolution& built, const Input& input) {
    constexpr int most_calls = 8;
    const BuiltSolution::Lease worker = built.lease(BuildOptions::Optimised);
    worker->watch([](const CallProfile& /*profile*/) {});
    worker->limit_time(built.glance());
    CallProfile all;
    for (int calls = 0; calls < most_calls && all.time < built.glance() / 2; ++calls) {
        worker->reset();
        const Batch batch = worker->run(input);
        append(all.samples, batch.profile.samples);
        all.time += batch.profile.time;
        if (batch.fault || batch.profile.time == Duration()) break;
    }
    if (all.samples.empty()) return std::nullopt;
    return hotspot_of(built, all, input);
}

}  // namespace judge
