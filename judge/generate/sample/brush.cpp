// Turns the figures of a sketch into numbers.

#include "generate/sample/brush.hpp"

#include <cmath>

#include "constraints/model/graphs.hpp"

namespace judge::generation {
namespace {

int64_t unit_of(const Steps& steps) {
    return steps.slot->is_real() ? steps_in_one : 1;
}

}  // namespace

int64_t step_at(const Level& level, const Steps& steps, int64_t scale) {
    const __int128_t amount = level.amount;
    switch (level.anchor) {
        case Level::Origin:
            return steps.clamp(steps.origin + amount * unit_of(steps));
        case Level::Low:
            return steps.clamp(steps.low + amount);
        case Level::High:
            return steps.clamp(steps.high - amount);
        case Level::Between:
            return steps.clamp(steps.low +
                               (__int128_t{steps.high} - steps.low) * amount / Level::parts);
        case Level::Length: {
            const __int128_t length = scale - (amount < 0 ? 1 : 0);
            const auto number = static_cast<int64_t>(length * amount / Level::parts);
            return steps.clamp(steps.step_near(number));
        }
        case Level::Root:
            return steps.clamp(steps.step_near(std::sqrt(static_cast<double>(scale))));
        case Level::Number:
            break;
    }
    return steps.clamp(steps.step_near(level.amount));
}

int64_t Brush::step(const Steps& steps, int64_t scale, Prng& random) const {
    const Stroke& stroke = figure->stroke;
    const int64_t first = step_at(stroke.first, steps, scale);
    if (stroke.motion == Stroke::Stay) return first;
    const size_t turn = (at + (stroke.shifts ? row : 0)) / stroke.hold;
    const __int128_t stride = __int128_t{stroke.stride} * unit_of(steps);
    if (stroke.motion == Stroke::Count) return steps.clamp(first + stride * turn);
    if (stroke.motion == Stroke::Cycle) return steps.clamp(first + stride * (turn % stroke.period));
    const int64_t second = step_at(stroke.second, steps, scale);
    if (stroke.motion == Stroke::Alternate) return (turn + 1) % stroke.period == 0 ? second : first;
    if (stroke.motion == Stroke::Either) return random.one_in(2) ? first : second;
    if (stroke.motion == Stroke::Scatter)
        return random.between(std::min(first, second), std::max(first, second));
    const size_t last = std::max<size_t>(count, 2) - 1;
    return steps.clamp(first + (__int128_t{second} - first) * (at - at % stroke.hold) / last);
}

Brush Brush::part(size_t index) const {
    if (figure == nullptr || index >= figure->parts.size()) return {};
    return {&figure->parts[index], at, count, row};
}

ItemBrushes::ItemBrushes(const Brush& container, size_t length) : container_(container) {
    if (!container || container.figure->kind != Figure::Runs) return;
    const std::vector<Figure>& runs = container.figure->parts;
    auto sharing = static_cast<size_t>(std::ranges::count(runs, 0, &Figure::count));
    size_t left = length;
    for (const Figure& run : runs) {
        // A count that does not fit leaves the other runs half of the items.
        const size_t count = run.count < left ? run.count : (left + 1) / 2;
        left -= counts_.emplace_back(count);
    }
    if (sharing == 0) counts_.back() += left;
    for (size_t at = 0; at < runs.size(); ++at) {
        if (runs[at].count == 0) left -= counts_[at] = left / sharing--;
    }
}

Brush ItemBrushes::next() {
    if (counts_.empty()) return container_.part(at_++);
    for (; at_ >= counts_[run_] && run_ + 1 < counts_.size(); at_ = 0) ++run_;
    const Figure& run = container_.figure->parts[run_];
    const size_t at = at_++;
    if (run.kind != Figure::Turns) return {&run, at, counts_[run_], container_.at};
    const size_t turns = run.parts.size();
    return {&run.parts[at % turns], at / turns, counts_[run_] / turns};
}

rules::Proposal propose_layers(const rules::FillRequest& request, size_t width, bool reversed) {
    const size_t nodes = rules::spannable_nodes(request);
    const size_t reach = width > 1 ? width : std::max<size_t>(2, 2 * request.length / nodes);
    rules::Edges edges;
    // The first layer is the one node 0, at which a search is likely to start.
    for (size_t from = 0; from < nodes && edges.size() < request.length; ++from) {
        const size_t first = (from + width - 1) / width * width + 1;
        for (size_t to = first; to < std::min(first + reach, nodes); ++to)
            edges.emplace_back(reversed ? to : from, reversed ? from : to);
    }
    return rules::propose_edges(request, edges);
}

}  // namespace judge::generation
