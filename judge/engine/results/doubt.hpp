#pragma once

#include <variant>

#include "engine/results/reference_fault.hpp"
#include "support/time.hpp"

/// The reasons for a doubt. report/reason_text.cpp words them.
namespace judge::reason {

// The input may not be valid.

struct NotUnderstood {
    std::string line;
};
/// problem.toml allows an input that was settled as not valid.
struct MissingConstraint {
    Input ruled_out;
};
struct Unbounded {
    std::string value;
};
/// No reference can check the problem's promise about the answer.
struct AnswerPromise {};
struct MayLackAnswer {};
struct AnswerTooLarge {};
/// A written case breaks a line that is listed as not understood.
struct SlipInCase {
    std::string violation;
};
/// The solution that fails is a reference itself.
struct IsReference {};
struct SuspectInput {
    ReferenceFault fault;
};
/// A bench has timed an input that a search would have dropped.
struct WouldBeDropped {
    ReferenceFault fault;
};

// The expected answer may not be the only right one.

struct NoChecker {
    fs::path file;
};
struct NoMajority {};
struct InMinority {};
struct ReferenceCrashes {};
struct SuspectAnswer {
    ReferenceFault fault;
};
/// Only one reference answers, and the judge picked it.
struct LonePick {};
struct VariantsDisagree {};

// Another version of the language may run it.

struct NewerVersion {};
struct QuickerRuntime {
    std::string name;
};
struct OlderVersion {
    std::string text;  ///< As the language tells it.
};

// The search found no failure, but checked too little.

struct FlawedReference {
    ReferenceFlaw flaw;
};
struct NoReference {
    bool but_itself = false;
};
struct FewAnswers {
    size_t checked = 0;
    bool is_too_slow = false;  ///< If not, the references gave no answer to the others.
};
struct FewValidInputs {
    bool are_mostly_dropped = false;  ///< If not, they do not look like the examples.
};
struct NoLayout {};
struct NoLargeInput {
    fs::path hook;  ///< Empty if the problem has none.
};

}  // namespace judge::reason

namespace judge {

using Reason = std::variant<
    reason::NotUnderstood, reason::MissingConstraint, reason::Unbounded, reason::AnswerPromise,
    reason::MayLackAnswer, reason::AnswerTooLarge, reason::SlipInCase, reason::IsReference,
    reason::SuspectInput, reason::WouldBeDropped, reason::NoChecker, reason::NoMajority,
    reason::InMinority, reason::ReferenceCrashes, reason::SuspectAnswer, reason::LonePick,
    reason::VariantsDisagree, reason::NewerVersion, reason::OlderVersion, reason::FlawedReference,
    reason::NoReference, reason::FewAnswers, reason::FewValidInputs, reason::NoLargeInput,
    reason::NoLayout, reason::QuickerRuntime>;
using Reasons = std::vector<Reason>;

/// What one variant made of an input.
struct Answer {
    enum Remark {
        None,
        FromReference,
        Failed,    ///< With `verdict`.
        TooLarge,  ///< The input is outside its `within`, so it was not asked.
        TooSlow,   ///< It took longer than `patience`.
    };
    static constexpr std::chrono::seconds patience{3};

    std::string solution;
    std::optional<Value> value;
    Remark remark = None;
    Verdict verdict = Verdict::AC;
};

/// Why a solution is neither blamed nor accepted.
struct Doubt {
    enum Kind {
        Input,       ///< It failed on an input that may not be valid.
        Answer,      ///< Its answer differs, but several may be right.
        References,  ///< The references differ on the answer, or too few of them give it.
        Version,     ///< It may be right in another version of its language.
        Unchecked,   ///< Too few of its answers were compared to mean anything.
    };

    Kind kind = Input;
    Reasons reasons;
    /// What each reference says, if the right answer is open.
    std::vector<judge::Answer> answers;
};

}  // namespace judge
