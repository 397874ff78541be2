#pragma once

#include <string_view>

#include "recording/steps.hpp"
#include "sandbox/channels.hpp"

namespace judge {

/// The memory to which a recorded build writes its steps, as README.md describes.
class Tape {
public:
    static constexpr size_t most_steps = 1000;
    /// Counting slows a solution, so it ends here.
    static constexpr size_t most_counted = 200'000;

    /// Takes the steps after the first `skip`.
    explicit Tape(size_t skip);

    int descriptor() const { return memory_.descriptor(); }

    /// How many steps have run, up to most_counted.
    size_t count() const;
    /// Whether it takes no more steps.
    bool is_full() const;
    /// Once the recorder has ended.
    RecordedSteps steps() const;

private:
    SharedMemory memory_;
};

/// The steps in a tape's text. A solution can write over its tape, so they end where it makes no
/// sense.
RecordedSteps read_steps(std::string_view text);

}  // namespace judge
