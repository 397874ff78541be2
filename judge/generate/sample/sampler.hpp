#pragma once

#include <optional>
#include <vector>

#include "generate/sample/filler.hpp"
#include "generate/solve/dimensions.hpp"

namespace judge::generation {

/// What kind of input is wanted.
struct SampleRequest {
    /// Where in their range the scalars lie that nothing else depends on.
    enum Position { Top, Middle, Anywhere, Bottom, Ends };

    int exponent = full_exponent;
    /// With a style, lengths are as great as the exponent allows. The fields below need one.
    std::optional<Style> style;
    Position position = Top;
    int main_slot = -1;  ///< Is fixed first, at `main_value`, if there is one.
    int64_t main_value = 0;
    /// With Ends, a bit for each of those scalars: 1 for the top of its range, 0 for the bottom.
    uint64_t ends = 0;
    /// Whether the lengths beside the main one are as small as they can be.
    bool is_lopsided = false;
    /// Numbers to favour, without a style. They must outlive the sampler.
    std::span<const int64_t> constants;
};

/// Makes one valid input after another.
class Sampler {
public:
    Sampler(const Layout& layout, SampleRequest request, uint64_t seed);

    /// Throws an Error that names the line in the way if it finds no valid input.
    Input next();
    /// As `next`, but with one attempt, which keeps to the request.
    std::optional<Input> next_as_asked();

private:
    std::optional<Input> attempt();
    /// Fixes a global and returns its value, or null if none is left.
    Value choose(int slot, Filler* filler);
    int64_t large_step(int slot, const Steps& steps, const Steps& window);
    int64_t balanced_step(int slot, const Steps& window);
    std::optional<int64_t> step_from_constants(int slot, const Steps& steps);
    std::optional<int64_t> step_from_items(int slot, const Steps& steps, Filler& filler);
    void relate_trees(Input& input);
    bool fill_entry(Filler& filler);
    /// Lets what comes later depend on the sums and extremes of an argument.
    void fix_totals(size_t argument, const Input& arguments);

    const Layout& layout_;
    SampleRequest request_;
    Prng random_;
    Dimensions dimensions_;
    std::vector<uint64_t> reaches_;
    bool is_all_scalars_ = layout_.is_all_scalars();
    /// If the arguments are integers with nothing but bounds, where each is drawn from.
    std::vector<Steps> windows_;
    int stuck_slot_ = -1;
    size_t wasted_ = 0;  ///< The work of the failed attempts at this input, in elements.
};

}  // namespace judge::generation
