#pragma once

#include "engine/solution.hpp"
#include "support/time.hpp"

namespace judge {

/// What one variant made of an input.
struct Answer {
    std::string solution;
    std::optional<Value> value;
    std::string remark;  ///< Why there is no value, or that it is the reference's.
};

struct Failure {
    Fault fault;
    std::optional<Input> input;  ///< Absent if the solution could not be built.
    std::optional<Value> expected;
    std::optional<Value> actual;
    std::string output;        ///< What the call printed.
    std::vector<Input> after;  ///< The earlier calls that a leak of state needs.
    bool needs_sanitizers = false;

    size_t case_number = 0;       ///< `run`: from 1.
    std::string origin;           ///< `run`: the case's file and line.
    std::vector<Answer> answers;  ///< `fuzz`: every variant's.
    Strings replay;               ///< The flags that make `run` repeat it.
};

/// A call that the user asked for by itself, and wants to see even if it passed.
struct ShownCall {
    Input input;
    Value actual;
    std::string output;
};

/// How one solution did.
struct Result {
    Solution solution;
    Verdict verdict = Verdict::AC;
    /// Whether it leaves the exit status at 0.
    bool as_declared = true;
    size_t passed = 0;
    size_t total = 0;
    Duration cpu{};
    Duration slowest{};  ///< The longest call.
    size_t memory_bytes = 0;
    bool exhaustive = false;
    Strings notes;
    /// The one that decides the verdict comes first.
    std::vector<Failure> failures;
    std::vector<ShownCall> calls;
};

/// How the solutions of one job did.
struct Judgement {
    Problem problem;
    std::vector<Result> results;
    Strings notes;  ///< They hold for every result.
    /// The judge's own failure after the verdicts were reached, such as a full disk on saving.
    std::string error;
};

/// A file below a folder that was not judged.
struct Unplaced {
    fs::path file;
    std::string reason;
    bool is_error = false;  ///< Its problem was told, but then the judge could not judge it.
};

/// 0 if every solution did as declared, else 1. Throws an Error if none was judged, or for the
/// first `error`.
int exit_status(const std::vector<Judgement>& judgements);

}  // namespace judge
