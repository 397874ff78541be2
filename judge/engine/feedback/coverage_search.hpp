#pragma once

#include <cstdint>
#include <deque>
#include <unordered_map>
#include <vector>

#include "engine/feedback/tracer.hpp"

namespace judge::feedback {

/// Coverage-guided search among small inputs. It keeps those that do something new in the solution
/// or in a second one, and mutates them. For one thread at a time.
class CoverageSearch {
public:
    /// `second` is the reference or a peer, or null.
    CoverageSearch(Core& core, BuiltSolution& built, BuiltSolution* second);

    /// About `count` valid inputs. They depend on the arguments of this call and the earlier ones.
    std::vector<Input> next(uint64_t seed, size_t count, const StopCheck& stop);

    /// Whether one of the last few hundred inputs did something that none had done before.
    bool is_learning() const { return made_since_progress_ <= 512; }

    /// The solution's.
    const Tracer& tracer() const { return sources_.front().tracer; }

private:
    struct Source {
        Tracer tracer;
        /// For each feature, the size of the smallest kept input that has it.
        std::unordered_map<uint32_t, size_t> smallest;
    };
    struct Entry {
        Input input;
        size_t size = 0;
        uint64_t cost = 0;
        std::vector<std::pair<int64_t, int64_t>> operands;
        size_t children = 0;
    };

    std::vector<Input> written_inputs();
    std::vector<Input> drawn(size_t count, Prng& random);
    std::vector<Input> mutants(size_t count, Prng& random);
    Entry& parent(Prng& random);
    void learn(std::span<const Input> inputs, Prng& random, const StopCheck& stop);
    void keep(Entry entry, Prng& random);

    Core& core_;
    const Solution& solution_;
    std::vector<int64_t> constants_;
    std::deque<Source> sources_;
    std::vector<Entry> corpus_;
    size_t corpus_size_ = 0;  ///< In elements.
    /// The last inputs drawn, which are mutated too, as not every mistake shows in the coverage.
    std::vector<Entry> recent_;
    size_t made_ = 0;
    size_t made_since_progress_ = 0;  ///< Since one last had a feature that none had before.
};

/// Adds the whole numbers and characters that a solution's code spells, up to 64 in all, but for 0
/// and 1. A mistake often lies at one, as where a legal value serves as a sentinel.
void add_constants(std::vector<int64_t>& constants, const Solution& solution);

}  // namespace judge::feedback
