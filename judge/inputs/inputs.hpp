#pragma once

#include "calling/calling.hpp"

namespace judge {

/// A problem's valid inputs: the Generator's, with the promises of its inputs hook kept as well.
/// Threads may share it.
class Inputs {
public:
    /// `where` narrows the constraints. Throws an Error for a line of it that cannot be read.
    explicit Inputs(const Problem& problem, const Strings& where = {});

    const Generator& generator() const { return *generator_; }
    /// inputs.cpp or inputs.py. Empty if the problem has neither.
    fs::path file() const { return hook_ ? hook_->file() : fs::path(); }
    void plan_builds(std::vector<std::function<void()>>& tasks, bool will_generate);

    /// As the Generator's functions. Where `valid` rejects nearly all, they give fewer.
    std::vector<Input> sample(uint64_t seed, int size, size_t count,
                              std::span<const int64_t> constants = {});
    std::optional<Input> shaped(uint64_t seed, uint64_t turn, int64_t n);
    std::optional<Input> drawn(const Sketch& sketch, int64_t n);
    std::vector<Input> largest(uint64_t seed);
    std::optional<Input> with_scale(uint64_t seed, int64_t n);
    std::optional<std::vector<Input>> enumerate(size_t limit);
    Input shrink(const Input& input, const std::function<bool(const Input&)>& fails,
                 const std::function<bool()>& out_of_time);

    /// Inputs from random sketches, at rising sizes up to about a thousand. Most sizes are those at
    /// which a narrow counter or a mask of bits overflows.
    std::vector<Input> sketched(uint64_t seed, size_t count);

    /// Whether `valid` has left only small inputs among those that `largest` made with this seed.
    bool lacks_large(const std::vector<Input>& made, uint64_t seed) const;

    /// Exactly `count` inputs, small ones first and only a few that are huge. Throws an Error if
    /// it cannot find them.
    std::vector<Input> assortment(uint64_t seed, size_t count);

    /// Those of the Generator's inputs that the hook allows. A design problem's input first loses
    /// its illegal calls.
    std::vector<Input> make_valid(std::vector<Input> inputs);

    bool allows(const Input& input);
    /// Whether it keeps the constraints and `where`, whatever the hook says.
    bool is_in_range(const Input& input) const { return constraints_.allows(input); }
    /// As the Generator's, by the problem's own lines: `where` says nothing of what is valid.
    std::optional<std::string> unbounded(const Input& input, std::span<const Input> known) const;
    /// Throws an Error at the first case that breaks a promise of the hook.
    void require_valid(const std::vector<Case>& cases);
    /// Throws the Error for a search that found no valid input.
    [[noreturn]] void fail_starved() const;

private:
    bool hook_generates() const { return hook_ && hook_->can_generate(); }
    std::vector<Input> keep_valid(std::vector<Input> inputs);
    std::vector<Input> from_hook(uint64_t seed, size_t elements, size_t count);
    /// The Generator's largest inputs, from the cache if they take long to draw.
    std::vector<Input> largest_drawn(uint64_t seed) const;
    std::optional<Input> valid_one(std::optional<Input> input);
    /// A few valid inputs of at least this size, made from small valid ones or from their sketches.
    std::vector<Input> regrown(uint64_t seed, size_t least_elements);
    /// As `sample`, but it stops once the inputs hold `room` elements in all.
    std::vector<Input> sample_within(uint64_t seed, int size, size_t count, size_t room);

    const Problem& problem_;
    Constraints constraints_;
    std::shared_ptr<const Generator> generator_;
    std::shared_ptr<const Generator> unnarrowed_;
    std::unique_ptr<InputHook> hook_;
};

}  // namespace judge
