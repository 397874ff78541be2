#pragma once

#include "calling/calling.hpp"
#include "constraints/constraints.hpp"
#include "engine/references/reference.hpp"

namespace judge {

/// What one reference made of an input, and for how many it speaks.
struct Vote {
    Expectation said;
    size_t weight = 1;
    bool is_picked = false;
};

/// Turns the references' votes on an input into what is expected of a solution.
///
/// A reference that runs out of time or memory has no vote. Where the others agree, theirs is the
/// answer. Where they differ or one crashes, that may show an input that is not valid, and then
/// nothing is expected. If the input is known to be valid, the majority decides, but
/// picked references alone do not outvote one that a person named.
class Tally {
public:
    using Validity = std::function<bool(const Input&)>;

    /// The comparer must outlive it. The constraints are for their lines about the answer.
    explicit Tally(Comparer& comparer, Constraints constraints = {}, Validity is_valid = {})
        : comparer_(comparer),
          constraints_(std::move(constraints)),
          is_valid_(std::move(is_valid)) {}

    Comparer& comparer() const { return comparer_; }
    Expectation count(const Input& input, std::span<const Vote> votes) const;

private:
    Comparer& comparer_;
    Constraints constraints_;
    Validity is_valid_;
};

}  // namespace judge
