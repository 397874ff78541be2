#include "engine/fuzz/guide.hpp"

#include "engine/feedback/tracer.hpp"

namespace judge::fuzz {
namespace {

/// The first reference or peer in the language with the quickest traces, but for `built` itself.
BuiltSolution* second_source(const BuiltSolution& built, const References& references) {
    BuiltSolution* best = nullptr;
    for (const Reference& member : references.members()) {
        BuiltSolution* reference = member.built;
        const Language& language = *reference->solution().language;
        if (!language.toolchain.has_traced_build ||
            reference->solution().is_same_as(built.solution()))
            continue;
        if (best == nullptr ||
            language.toolchain.time_factor < best->solution().language->toolchain.time_factor)
            best = reference;
    }
    return best;
}

}  // namespace

Guide::Guide(BuiltSolution& built, const SearchContext& context)
    : built_(built),
      context_(context),
      coverage_(context.core, built, second_source(built, context.references)),
      cost_(context.core.inputs(), built, built.limits().time / 50) {}

std::vector<Input> Guide::inputs(size_t index, const StopCheck& stop) {
    const BatchPlan::Cut cut = context_.plan.cut(index);
    const uint64_t seed = context_.plan.seed(index);
    if (cut.is_extra && !coverage_.is_learning()) return {};
    if (cut.source == BatchPlan::Cut::Coverage) return coverage_.next(seed, cut.count, stop);
    return context_.ignores_limits ? std::vector<Input>() : cost_.next(seed, cut.count, stop);
}

std::vector<int> Guide::unreached_lines() const {
    std::set<uint32_t> reached = coverage_.tracer().reached();
    reached.insert(cost_.tracer().reached().begin(), cost_.tracer().reached().end());
    const auto& domain = context_.plan.domain();
    return feedback::unreached_lines(context_.core, built_, std::move(reached),
                                     domain ? *domain : std::span<const Input>());
}

}  // namespace judge::fuzz
