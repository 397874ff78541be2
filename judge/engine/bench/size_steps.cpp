#include "engine/bench/size_steps.hpp"

#include <algorithm>
#include <numeric>

#include "engine/growth/growth.hpp"
#include "support/hash.hpp"
#include "support/parallel.hpp"

namespace judge::bench {
namespace {

/// The generator has this many, and tells them by the remainder of the seed.
constexpr size_t generator_shapes = 8;
constexpr size_t hurried_shapes = 2;
/// Where sizes are this small, the hard inputs are a matter of values more than of shape. So many
/// are drawn, and the reference's slowest are kept.
constexpr int64_t small_scale = 64;
constexpr size_t drawn_candidates = 80;
constexpr size_t most_scalar_cases = 4;

class SizeStepMaker {
public:
    SizeStepMaker(const BenchContext& context, Clock::time_point deadline)
        : context_(context), deadline_(deadline) {
        if (main_ && context.calling.arguments().size() > 1) full_ = shaped(0, scale_.greatest);
    }

    SizeStep make(int64_t size) const {
        std::vector<Input> inputs;
        std::vector<size_t> shapes;
        const auto offer = [&](const Input& input, size_t shape) {
            if (contains(inputs, input)) return;
            inputs.push_back(input);
            shapes.push_back(shape);
        };
        for (size_t shape = 0; shape < generator_shapes; ++shape) {
            const bool is_dear =
                inputs.size() >= hurried_shapes && element_count(inputs[0]) > 20'000;
            if (is_dear && Clock::now() > deadline_) break;
            const std::optional<Input> input = shaped(shape, size);
            if (!input) continue;
            offer(*input, shape);
            // The worst case at one size may have every other argument at its largest.
            if (!full_) continue;
            Input mixed = *full_;
            mixed[*main_] = (*input)[*main_];
            if (context_.inputs.allows(mixed)) offer(mixed, shape);
        }
        const bool is_scalar = !inputs.empty() && are_scalars(inputs[0]);
        const bool draws =
            main_ && !inputs.empty() && (is_scalar || scale_.greatest <= small_scale);
        Prng random(derive_seed(context_.seed, size));
        for (size_t i = 0; draws && i < drawn_candidates; ++i) {
            const size_t parent = random.below(inputs.size());
            if (element_count(inputs[parent]) > 4 * small_scale) continue;
            const auto varied = context_.inputs.generator().mutated(
                inputs[parent], {full_ ? &*full_ : inputs.data()}, random);
            if (varied && has_size(*varied, context_.calling, scale_, size, 0) &&
                context_.inputs.allows(*varied))
                offer(*varied, shapes[parent]);
        }
        return slowest_of(size, inputs, shapes, is_scalar);
    }

private:
    std::optional<Input> shaped(size_t shape, int64_t size) const {
        const uint64_t seed = derive_seed(context_.seed, shape) * generator_shapes + shape;
        const auto fits = [&](const Input& one) {
            return has_size(one, context_.calling, scale_, size);
        };
        std::optional<Input> input = context_.inputs.with_scale(seed, size);
        if (!input || fits(*input)) return input;
        // A problem's own `generate` is free to ignore the size.
        const Input sized = context_.inputs.generator().with_scale(seed, size);
        (*input)[*main_] = sized[*main_];
        if (!context_.inputs.allows(*input)) input = sized;
        return fits(*input) && context_.inputs.allows(*input) ? input : std::nullopt;
    }

    SizeStep slowest_of(int64_t size, const std::vector<Input>& inputs,
                        const std::vector<size_t>& shapes, bool is_scalar) const {
        const size_t most = is_scalar ? most_scalar_cases : generator_shapes;
        const auto replies =
            context_.references.ask(inputs, false, stop_at(std::max(deadline_, Clock::now() + 1s)));
        std::vector<size_t> order(inputs.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::sort(order, {}, [&](size_t i) {
            return std::pair(replies[i].answer ? -replies[i].cpu : Duration::min(), i);
        });
        SizeStep step{size};
        for (const size_t i : order) {
            // A shape that is easy for the reference can be the worst for another, so each stays.
            const bool has_shape = contains(step.shapes, shapes[i]);
            if (step.cases.size() == most || (!is_scalar && has_shape)) continue;
            step.cases.push_back(std::make_shared<Case>(Case{inputs[i], replies[i].answer}));
            step.shapes.push_back(shapes[i]);
        }
        return step;
    }

    const BenchContext& context_;
    Clock::time_point deadline_;
    Generator::Scale scale_ = context_.inputs.generator().scale();
    std::optional<size_t> main_ = main_argument(context_.calling, scale_);
    std::optional<Input> full_;
};

}  // namespace

bool are_scalars(const Input& input) {
    return std::ranges::none_of(
        input, [](const Value& value) { return value.is_list() || value.is_string(); });
}

std::vector<SizeStep> build_size_steps(const BenchContext& context, Clock::time_point deadline) {
    const Generator::Scale scale = context.inputs.generator().scale();
    const std::vector<int64_t> sizes = step_sizes(scale.least, scale.greatest);
    const SizeStepMaker maker(context, deadline);
    std::vector<SizeStep> steps(sizes.size());
    parallel_for(sizes.size(), context.settings.jobs, [&](size_t index) {
        context.settings.progress(
            {.kind = Activity::MakingInputs, .number = static_cast<size_t>(sizes[index])});
        steps[index] = maker.make(sizes[index]);
    });
    std::erase_if(steps, [](const SizeStep& step) { return step.cases.empty(); });
    if (steps.empty()) context.inputs.fail_starved();
    return steps;
}

}  // namespace judge::bench
