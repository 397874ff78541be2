// The sentence and the code of each reason for a doubt.

#include "import/correcting/update.hpp"
#include "report/sentences.hpp"
#include "support/audience.hpp"
#include "support/error.hpp"

namespace judge {
namespace {

struct ReasonWords {
    const Problem& problem;

    std::string toml() const {
        return advice(display_path(problem.folder / "problem.toml"), "the Rules tab");
    }
    std::string correction_advice() const {
        return importing::awaits_correction(problem)
                   ? " (" + advice("", "in a terminal, ") +
                         "'judge import --corrections' applies this problem's correction)"
                   : "";
    }

    Remark operator()(const reason::NotUnderstood& it) const {
        return {"not-understood", "this input may break a constraint that is not understood: " +
                                      it.line + correction_advice()};
    }
    Remark operator()(const reason::MissingConstraint& it) const {
        return remark("missing-constraint",
                      "this input may break a constraint that problem.toml lacks; add the "
                      "one that rules out {}, which was settled as not valid",
                      input_glimpse(problem.signature, it.ruled_out, 120));
    }
    Remark operator()(const reason::Unbounded& it) const {
        return {"unbounded", "the problem may not allow this input: " + it.value};
    }
    Remark operator()(reason::AnswerPromise) const {
        return {
            "answer-promise",
            "this input may break a constraint on the answer, which takes a reference to check"};
    }
    Remark operator()(reason::MayLackAnswer) const {
        return {"may-lack-answer",
                "this input may have no answer, against the problem's promise; a second reference, "
                "by another author, would tell"};
    }
    Remark operator()(reason::AnswerTooLarge) const {
        return {"answer-too-large",
                "the true answer may be too large for the problem to allow this input"};
    }
    Remark operator()(const reason::SlipInCase& it) const {
        return {"slip-in-case", "this case may have a slip in it: " + it.violation};
    }
    Remark operator()(reason::IsReference) const {
        return {"is-reference",
                "this is the reference, so either it is wrong, or the input breaks a promise that "
                "problem.toml lacks"};
    }
    Remark operator()(const reason::SuspectInput& it) const {
        return {"suspect-input",
                "this input or its answer may be wrong: " + fault_text(it.fault, "here")};
    }
    Remark operator()(const reason::WouldBeDropped& it) const {
        return {"suspect-input", fault_text(it.fault, "on this input")};
    }
    Remark operator()(const reason::NoChecker& it) const {
        return remark("no-checker",
                      "the answer may still be right: this problem allows "
                      "several, and its checker ({}) is not written yet",
                      display_path(it.file));
    }
    Remark operator()(reason::NoMajority) const {
        return {"no-majority",
                "the references disagree on this input, and no answer has a majority that counts"};
    }
    Remark operator()(reason::InMinority) const {
        return {"in-minority",
                "the references disagree on this input, and most give another answer"};
    }
    Remark operator()(reason::ReferenceCrashes) const {
        return {"reference-crashes",
                "a reference crashes here, so either it is wrong or the input is not valid"};
    }
    Remark operator()(const reason::SuspectAnswer& it) const {
        return {"suspect-answer", "the answer may be right: " + fault_text(it.fault, "here")};
    }
    Remark operator()(reason::LonePick) const {
        return {"lone-pick",
                "only one reference gives another answer, and it is a saved solution that was "
                "tried on the examples alone"};
    }
    Remark operator()(reason::VariantsDisagree) const {
        return {"variants-disagree",
                "the variants disagree, and with no reference the judge cannot say which is right; "
                "add one that you trust " +
                    advice("with 'judge reference'", "under Variants")};
    }
    Remark operator()(reason::NewerVersion) const {
        return {"newer-version", "it needs a newer toolchain than this machine has"};
    }
    Remark operator()(const reason::QuickerRuntime& it) const {
        return remark(
            "quicker-runtime",
            "it is too slow here, but may be quick enough under {}, which most sites offer",
            it.name);
    }
    Remark operator()(const reason::OlderVersion& it) const { return {"older-version", it.text}; }
    Remark operator()(const reason::FlawedReference& it) const {
        return {"flawed-reference", "no generated answer was checked, as " + flaw_text(it.flaw)};
    }
    Remark operator()(const reason::NoReference& it) const {
        return remark("no-reference",
                      "with no reference{}, only the written answers were checked; add a "
                      "solution that you trust{}",
                      it.but_itself ? " but this very code" : "",
                      advice(" with: judge reference " + problem.slug + " FILE", ""));
    }
    Remark operator()(const reason::FewAnswers& it) const {
        const std::string count = counted(it.checked, "generated answer");
        return {"few-answers",
                it.is_too_slow
                    ? fmt::format(
                          "the calls are so slow that only {} could be checked; {} can take longer",
                          count, advice("'judge fuzz'", "Fuzz"))
                    : fmt::format("only {} could be checked, as the reference gave no answer to "
                                  "the others; add the constraint that it relies on to {}",
                                  count, toml())};
    }
    Remark operator()(const reason::FewValidInputs& it) const {
        return remark("few-valid-inputs",
                      "few of the generated inputs can have been valid, as {}; restate in {} "
                      "what is not understood: {}",
                      it.are_mostly_dropped ? "the references fail or differ on most of them"
                                            : "their texts do not have the form of the examples'",
                      toml(), join(problem.not_understood, " | "));
    }
    Remark operator()(const reason::NoLayout& /*it*/) const {
        return {"no-layout", "only the written cases were judged, as " + missing_layout(problem)};
    }
    Remark operator()(const reason::NoLargeInput& it) const {
        return {"no-large-input",
                "no large input could be made, although the constraints allow one; " +
                    (it.hook.empty() ? "restate what is not understood in " + toml()
                                     : "add a 'generate' function to " + display_path(it.hook))};
    }
};

}  // namespace

Remark remark_of(const Reason& reason, const Problem& problem) {
    return std::visit(ReasonWords{problem}, reason);
}

}  // namespace judge
