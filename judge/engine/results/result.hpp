#pragma once

#include "engine/results/failure.hpp"
#include "engine/results/note.hpp"
#include "solution/solution.hpp"

namespace judge {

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
    std::optional<Doubt> doubt;  ///< Present if, and only if, the verdict is UNSURE.
    /// Whether it leaves the exit status at 0.
    bool as_declared = true;
    size_t passed = 0;
    size_t total = 0;
    size_t checked = 0;  ///< Those of `total` whose answer was compared with a trusted one.
    size_t dropped = 0;  ///< Inputs that the references could not answer; not in `total`.
    Duration cpu{};
    Duration slowest{};  ///< The longest call.
    size_t memory_bytes = 0;
    /// `fuzz`: from the start of the program until the search found a failure.
    std::optional<Duration> found_after;
    bool exhaustive = false;
    Notes notes;
    /// The one that decides the verdict comes first.
    std::vector<Failure> failures;
    std::vector<ShownCall> calls;

    /// Counts a call that was judged.
    void count_call(Duration time, size_t memory, bool is_checked, bool has_passed);

    bool has_failed() const { return !as_declared && verdict != Verdict::UNSURE; }
    /// AC that says only that nothing crashed or passed a limit.
    bool is_unchecked_pass() const { return verdict == Verdict::AC && checked == 0; }
};

/// What a solution was judged on, which decides what its `expect:` asks for.
enum class Coverage {
    Cases,   ///< The problem's cases, where a declared failure must show.
    Sample,  ///< Generated inputs, which may miss it.
};

/// Sets the verdict, the doubt and `as_declared` from the failures, and puts a certain one first.
void conclude(Result& result, Coverage coverage);

/// How the solutions of one job did.
struct Judgement {
    Problem problem;
    std::vector<Result> results;
    Notes notes;  ///< They hold for every result.
};

/// A file below a folder that was not judged.
struct Unplaced {
    fs::path file;
    std::string reason;
    bool is_error = false;  ///< Its problem was told, but then the judge could not judge it.
    std::string author;     ///< Empty unless it was handed in.
    std::string problem;    ///< The slug, or empty if none could be told.
};

}  // namespace judge
