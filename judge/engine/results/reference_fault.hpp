#pragma once

#include <memory>

#include "types/value.hpp"
#include "worker/program.hpp"

namespace judge {

/// Why no answer is expected for an input.
struct ReferenceFault {
    enum Kind {
        Failed,        ///< A reference crashed, passed a limit or was not steady.
        Disagreement,  ///< Two give different answers, and the input may not be valid.
        Leak,          ///< An answer depends on the calls before it.
        Split,         ///< The input is valid, and no answer has a majority.
        Outvoted,      ///< The answer that was expected is not that of the majority.
        Dispute,       ///< They give another answer than the one that was saved.
        Excluded,      ///< Their answer breaks a constraint, so the input is not valid.
        Narrowed,      ///< Each cut a number down to an int, perhaps on purpose.
        RuledOut,      ///< A person has ruled that the input is not valid.
        AlsoRight,     ///< The solution's answer is right too, by a ruling or by the tolerance.
    };

    Kind kind = Failed;
    std::string reference;  ///< The file name of the one that failed.
    Fault fault;
    /// Two answers that differ. In a Dispute, the references' and then the saved one.
    std::vector<Value> answers;
    bool is_unsteady = false;  ///< It failed by giving another answer when it was asked again.

    /// Whether the reference only lacked time, memory or stack, which says nothing of the input.
    bool is_abstention() const {
        return kind == Failed && (is_limit(fault.verdict) || fault.is_stack_overflow());
    }
};

/// An input that was left out, and why.
struct DroppedInput {
    Input input;
    ReferenceFault fault;
};

/// A written case on which a reference crashes or is wrong.
struct ReferenceFlaw {
    std::string place;  ///< The case's file and line.
    std::shared_ptr<const ReferenceFault> crash;
    /// If it did not crash: its name, its answer and the written one.
    std::string reference;
    Value answer;
    Value written;
};

}  // namespace judge
