#include "inputs/inputs.hpp"

#include <algorithm>
#include <array>

#include "support/error.hpp"
#include "support/hash.hpp"

namespace judge {
namespace {

Constraints narrowed_by(const Problem& problem, const Strings& where) {
    if (where.empty()) return problem.constraints;
    Constraints narrowed = problem.constraints.narrowed(where);
    for (const Constraints::Unread& unread : narrowed.unread()) {
        fail("cannot read the constraint '{}': {}", unread.line, unread.reason);
    }
    return narrowed;
}

void append(std::vector<Input>& inputs, std::vector<Input> more, size_t most) {
    more.resize(std::min(more.size(), most - std::min(most, inputs.size())));
    std::ranges::move(more, std::back_inserter(inputs));
}

}  // namespace

Inputs::Inputs(const Problem& problem, const Strings& where)
    : problem_(problem),
      constraints_(narrowed_by(problem, where)),
      generator_(calling_for(problem)->generator(constraints_)),
      unnarrowed_(where.empty() ? generator_
                                : calling_for(problem)->generator(problem.constraints)),
      hook_(calling_for(problem)->input_hook()) {}

void Inputs::plan_builds(std::vector<std::function<void()>>& tasks, bool will_generate) {
    if (hook_) hook_->plan_builds(tasks, will_generate);
}

std::vector<Input> Inputs::keep_valid(std::vector<Input> inputs) {
    return hook_ ? hook_->keep_valid(std::move(inputs)) : std::move(inputs);
}

std::vector<Input> Inputs::make_valid(std::vector<Input> inputs) {
    return hook_ ? hook_->make_valid(std::move(inputs), constraints_) : std::move(inputs);
}

std::vector<Input> Inputs::from_hook(uint64_t seed, size_t elements, size_t count) {
    std::vector<Input> made = hook_->generate(seed, elements, count);
    std::erase_if(made, [this](const Input& input) { return !constraints_.allows(input); });
    return keep_valid(std::move(made));
}

std::vector<Input> Inputs::sample(uint64_t seed, int size, size_t count,
                                  std::span<const int64_t> constants) {
    if (!hook_) return generator_->sample(seed, size, count, constants);
    std::vector<Input> inputs;
    for (uint64_t round = 0; round < 12 && inputs.size() < count; ++round) {
        const uint64_t round_seed = derive_seed(seed, round);
        // Rejection still gets a turn, because the Generator knows the shapes that break solutions.
        if (!hook_generates() || round % 2 == 0) {
            append(inputs,
                   make_valid(generator_->sample(round_seed, size, (count + 1) / 2, constants)),
                   count);
        } else {
            append(inputs,
                   from_hook(round_seed, generator_->elements_at(size), count - inputs.size()),
                   count);
        }
    }
    return inputs;
}

std::vector<Input> Inputs::sketched(uint64_t seed, size_t count) {
    constexpr size_t many_elements = 1200;
    constexpr std::array scales{8, 8, 16, 16, 33, 33, 65, 65, 129, 256, 256, 256, 256, 257, 1025};
    const Generator::Scale range = generator_->scale();
    Prng random(seed);
    std::vector<Input> made;
    int64_t most = range.greatest;
    for (size_t at = 0; at < count; ++at) {
        const int64_t wanted = scales[at * scales.size() / count];
        const int64_t n =
            wanted <= most ? wanted : random.between(std::min(range.least, most), most);
        std::optional<Input> input = generator_->drawn(generator_->any_sketch(random), n);
        if (!input) continue;
        if (element_count(*input) > many_elements) most = n;
        made.push_back(std::move(*input));
    }
    made = make_valid(std::move(made));
    if (made.size() < count) append(made, sample(random.next(), 20, count - made.size()), count);
    return made;
}

std::optional<Input> Inputs::with_scale(uint64_t seed, int64_t n) {
    for (uint64_t round = 0; round < 12; ++round) {
        const uint64_t round_seed = round == 0 ? seed : derive_seed(seed, round);
        const std::vector<Input> made = hook_generates()
                                            ? from_hook(round_seed, std::max<int64_t>(n, 1), 1)
                                            : make_valid({generator_->with_scale(round_seed, n)});
        if (!made.empty()) return made[0];
    }
    return std::nullopt;
}

std::optional<std::vector<Input>> Inputs::enumerate(size_t limit) {
    auto all = generator_->enumerate(limit);
    if (all) all = keep_valid(std::move(*all));
    return all;
}

Input Inputs::shrink(const Input& input, const std::function<bool(const Input&)>& fails,
                     const std::function<bool()>& out_of_time) {
    return generator_->shrink(
        input,
        [&](const Input& smaller) { return !keep_valid({smaller}).empty() && fails(smaller); },
        out_of_time);
}

std::vector<Input> Inputs::sample_within(uint64_t seed, int size, size_t count, size_t room) {
    const size_t most_each = generator_->elements_at(size);
    std::vector<Input> inputs;
    for (uint64_t round = 0; inputs.size() < count && room > 0; ++round) {
        const size_t wanted = std::clamp<size_t>(room / most_each, 1, count - inputs.size());
        std::vector<Input> more = sample(derive_seed(seed, round), size, wanted);
        const bool is_starved = more.size() < wanted;
        for (const Input& input : more) room -= std::min(room, element_count(input));
        append(inputs, std::move(more), count);
        if (is_starved) break;
    }
    return inputs;
}

std::vector<Input> Inputs::assortment(uint64_t seed, size_t count) {
    constexpr size_t steps = 10;
    const size_t room_per_step = 50'000 + count;
    const auto size_at = [&](size_t step) {
        const auto size = static_cast<int>((step + 1) * Generator::full_size / steps);
        return count < steps ? size / 3 : size;
    };
    std::array<std::vector<Input>, steps> by_step;
    size_t missing = count;
    // Largest first, so that the share for which a size has no room falls to smaller ones.
    for (size_t step = steps; step-- > 0;) {
        by_step[step] = sample_within(derive_seed(seed, step), size_at(step),
                                      missing - count * step / steps, room_per_step);
        missing -= by_step[step].size();
    }
    for (size_t retry = 0; retry < 2 * steps && missing > 0; ++retry) {
        const size_t step = retry % steps;
        std::vector<Input> more = sample(derive_seed(seed, steps + retry), size_at(step), missing);
        missing -= more.size();
        append(by_step[step], std::move(more), count);
    }
    if (missing > 0) fail_starved();
    std::vector<Input> inputs;
    for (std::vector<Input>& some : by_step) append(inputs, std::move(some), count);
    return inputs;
}

bool Inputs::allows(const Input& input) {
    return constraints_.allows(input) && !keep_valid({input}).empty();
}

std::optional<std::string> Inputs::unbounded(const Input& input,
                                             std::span<const Input> known) const {
    // A `valid` hook may bound what no line does.
    return hook_ ? std::nullopt : unnarrowed_->unbounded(input, known);
}

void Inputs::require_valid(const std::vector<Case>& cases) {
    if (!hook_) return;
    for (const Case& test : cases) hook_->require_valid(test);
}

void Inputs::fail_starved() const {
    if (!generator_->makes_inputs()) fail("{}", missing_layout(problem_));
    // With contradicting lines, the generator's own error names the one in the way.
    generator_->sample(0, 0, 1);
    if (!hook_) fail("no input of {} satisfies the constraints", problem_.slug);
    fail_at(display_path(file()), 0, hook_->starvation());
}

}  // namespace judge
