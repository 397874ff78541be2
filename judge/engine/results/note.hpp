#pragma once

#include "engine/growth/growth.hpp"
#include "engine/results/failure.hpp"
#include "engine/results/size_bound.hpp"

/// What a user should know beside a verdict. report/note_text.cpp words each, and gives its code.
namespace judge::note {

// The solution and the machine.

struct FromLanguage {
    std::string text;
};
struct ConfinementGap {
    std::string text;
};
struct WithoutSanitizers {
    std::string error;
    bool was_built = false;  ///< Whether the checked build was made, and then did not run.
    std::string reference;   ///< Empty if it is about the solution.
};
struct Slow {
    TimeComparison times;
};
/// Its counted steps grow clearly faster than the problem's target.
struct GrowsTooFast {
    GrowthFit fit;
    std::string target;  ///< As a reference claims it: "O(log n)".
    std::string size;    ///< What has grown, in the constraints' words: "nums.length".
    bool is_per_call = false;
};
struct KnownMistake {
    std::string target;
    std::string idea;
};
/// The help that the user has not yet taken.
struct NextHint {
    size_t number = 0;      ///< 0 if only the walkthrough is left.
    std::string workspace;  ///< As the user named it, or empty.
};

// The problem and its references.

struct UnusedHook {
    fs::path file;
    fs::path used;  ///< Empty if the problem asks for none.
};
struct AmbiguousReference {
    std::string name;
    fs::path taken;
    fs::path other;
};
struct ReferenceSkipped {
    std::string name;
    Fault refusal;
};
/// It fails a written case, or is not steady.
struct ReferenceUnfit {
    std::string name;
};
/// Answers were compared only within the bounds, as no reference can answer large inputs.
struct BruteForce {
    std::string name;
    std::vector<SizeBound> bounds;
};
struct MajorityDecided {
    Input input;
};
/// The expected answer is that of a single reference, which is not built in.
struct LoneReference {};
/// The solution is a copy of every reference.
struct OwnReference {};

// The cases.

struct OnlyWrittenCases {};
struct NoLargeCases {
    std::variant<ReferenceFlaw, std::string> cause;  ///< A text is the generator's error.
};
struct UnknownAnswers {
    size_t cases = 0;
};
struct DroppedCase {
    enum Kind { Written, Saved, Generated };

    Kind kind = Written;
    std::string place;
    DroppedInput dropped;
};
struct SavedAnswerIgnored {
    std::string place;
    ReferenceFlaw flaw;
};
/// A line that is not understood, which an input that the user gave may break.
struct UncheckedLine {
    std::string line;
};

// The search.

struct DroppedInputs {
    size_t count = 0;
    DroppedInput first;
};
struct SearchCut {};
struct SweepCut {
    size_t inputs = 0;
    bool by_reference = false;  ///< If not, by the number of runs or the deadline.
};
struct WholeDomain {
    size_t inputs = 0;
};
struct FuzzedWithin {
    std::string lines;
};
struct UnansweredInputs {
    size_t count = 0;
};
struct PartlySanitized {
    size_t sanitized = 0;
    size_t judged = 0;
};
struct FuzzedWithoutReference {
    bool has_peers = false;
};
struct UnreachedLines {
    std::vector<int> lines;
};
struct Shrunk {
    Input from;
    size_t case_number = 0;  ///< 0 for a generated input.
};
struct ShrinkingCut {};

// The bench.

struct ShortCurve {
    int64_t last_size = 0;
};
struct KeepsResults {};
struct TimedWithoutReference {};
struct TimedDespiteLine {
    std::string line;  ///< It is not understood.
};

// What was stored.

struct Saved {
    fs::path file;
};
struct NotSavedAsText {};
struct TooLargeToSave {
    size_t most_bytes = 0;
};
/// It passed, but under settings that do not count as solving the problem.
struct Loosened {};
struct ProgressConverted {};
struct NotRecorded {
    std::string error;
    bool has_verdict = false;  ///< Whether the verdict was recorded, and only the code was not.
};

}  // namespace judge::note

namespace judge {

using Note = std::variant<
    note::FromLanguage, note::ConfinementGap, note::WithoutSanitizers, note::Slow,
    note::GrowsTooFast, note::KnownMistake, note::NextHint, note::UnusedHook,
    note::AmbiguousReference, note::ReferenceSkipped, note::ReferenceUnfit, note::BruteForce,
    note::MajorityDecided, note::LoneReference, note::OwnReference, note::OnlyWrittenCases,
    note::NoLargeCases, note::UnknownAnswers, note::DroppedCase, note::SavedAnswerIgnored,
    note::UncheckedLine, note::DroppedInputs, note::SearchCut, note::SweepCut, note::WholeDomain,
    note::FuzzedWithin, note::UnansweredInputs, note::PartlySanitized, note::FuzzedWithoutReference,
    note::UnreachedLines, note::Shrunk, note::ShrinkingCut, note::ShortCurve, note::KeepsResults,
    note::TimedWithoutReference, note::TimedDespiteLine, note::Saved, note::NotSavedAsText,
    note::TooLargeToSave, note::Loosened, note::ProgressConverted, note::NotRecorded>;
using Notes = std::vector<Note>;

inline Notes operator+(Notes notes, const Notes& more) {
    append(notes, more);
    return notes;
}

}  // namespace judge
