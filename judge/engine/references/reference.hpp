#pragma once

#include <memory>
#include <span>
#include "engine/solutions/built_solution.hpp"

namespace judge {

/// What the references make of one input. With neither an answer nor a fault, none was asked.
struct Expectation {
    std::optional<Value> answer;
    std::shared_ptr<const ReferenceFault> fault;
    /// The slowest reference's time, divided by its language's time factor.
    Duration cpu{};
    /// Whether the input is valid, and yet some answer differently or crash.
    bool is_disputed = false;

    bool has_crashed() const {
        return fault && fault->kind == ReferenceFault::Failed && !fault->is_abstention();
    }
    bool is_split() const { return fault && fault->kind == ReferenceFault::Split; }
};

using Expectations = std::vector<Expectation>;

struct Reach;

/// One solution whose answers others are compared with.
struct Reference {
    BuiltSolution* built = nullptr;
    /// Whether the judge picked it from a folder, so that nobody has said that it is right.
    bool is_picked = false;
    /// The references that it speaks for: itself, and the picked ones that answer as it does.
    size_t weight = 1;
    /// How long a call is waited for, before its language's factor. After that it has no vote. A
    /// lead gets longer for an input on which a verdict hangs.
    Duration patience = Duration::max();
    std::shared_ptr<const Reach> reach;  ///< Only a brute force has one.

    /// Stands in cache keys for all that its answers depend on.
    std::string key() const;
    /// The `patience` for this input, with the language's factor.
    Duration patience_for(const Input& input) const;
    /// Whether it is meant for this input.
    bool covers(const Input& input) const;
    /// A worker of its optimised build, for many inputs.
    BuiltSolution::Lease lease() const;
    Expectation answered(Reply reply) const;
    Expectation failed(Fault fault, bool is_unsteady = false) const;
    /// What it makes of one input, from a fresh start. `time` lowers its limit.
    Expectation ask_alone(const Input& input, Duration time = Duration::max()) const;
};

/// What `compute` gave for these inputs when it was last asked under the same `author` key.
Expectations cached_answers(const std::string& author, const Calling& calling,
                            std::span<const Input> inputs,
                            const std::function<Expectations()>& compute);

}  // namespace judge
