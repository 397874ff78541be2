// The sentence and the code of each note.

#include "practice/progress.hpp"
#include "report/bench/phrases.hpp"
#include "report/sentences.hpp"
#include "report/terminal.hpp"
#include "support/audience.hpp"
#include "workspace/doctor.hpp"

namespace judge {
namespace {

std::string unreached_note(const std::vector<int>& lines) {
    constexpr size_t most_runs = 8;
    Strings runs;
    for (size_t first = 0, last = 0; first < lines.size(); first = ++last) {
        while (last + 1 < lines.size() && lines[last + 1] == lines[last] + 1) ++last;
        runs.push_back(first == last ? std::to_string(lines[first])
                                     : fmt::format("{}-{}", lines[first], lines[last]));
    }
    if (runs.size() > most_runs) {
        runs.resize(most_runs);
        runs.emplace_back("more");
    }
    return fmt::format("the search did not reach {} {}, which may be needless or untested",
                       lines.size() == 1 ? "line" : "lines", join(runs, ", "));
}

std::string dropped_case_note(const note::DroppedCase& it, const std::string& cause) {
    if (it.kind == note::DroppedCase::Written)
        return fmt::format("{}: its answer was not checked, as {}", it.place, cause);
    if (it.kind == note::DroppedCase::Generated)
        return "a generated case was dropped, blaming nobody, as " + cause;
    return fmt::format("{}: this saved case blames nobody, and can be deleted: {}", it.place,
                       cause);
}

std::string bound_text(const SizeBound& bound, const Signature& signature) {
    const bool is_series = signature.is_design();
    const std::string name =
        is_series ? "the input" : signature.entry.parameters.at(bound.place).name;
    if (bound.measure == SizeBound::Elements)
        return fmt::format("{} has at most {}", name, counted(bound.most, "element"));
    if (!is_series && signature.entry.parameters[bound.place].type.is_integer())
        return fmt::format("|{}| <= {}", name, with_commas(bound.most));
    return fmt::format("no number in {} is beyond {}", name, with_commas(bound.most));
}

std::string shrinking_note(const note::Shrunk& it, const Signature& signature) {
    const size_t elements = element_count(it.from);
    const std::string input = elements > 40 ? "an input of " + counted(elements, "element")
                                            : input_text(signature, it.from);
    if (it.case_number == 0) return "shrunk from " + input;
    return fmt::format("shrunk from case {}, {}", it.case_number, input);
}

std::string growth_note(const note::GrowsTooFast& it) {
    const Growth lowest = std::ranges::min(it.fit.classes);
    const std::string growth = it.fit.base         ? "exponentially"
                               : it.fit.is_between ? fmt::format("as n^{:.1f}", *it.fit.exponent)
                                                   : "as " + bench::growth_text({{lowest}});
    const std::optional<Growth> target = claimed_growth(it.target);
    const bool has_name = target && target != Growth::Constant;
    const std::string size =
        it.size == "nodes" || it.size == "calls" ? "the number of " + it.size : it.size;
    return fmt::format("the work{} grows {}; {} is possible{}", it.is_per_call ? " of a call" : "",
                       growth, has_name ? bench::growth_text({{*target}}) : it.target,
                       size == "n" ? "" : fmt::format(" (n is {})", size));
}

struct NoteWords {
    const Problem& problem;

    std::string why(const DroppedInput& dropped, size_t width) const {
        return fault_text(dropped.fault,
                          "on " + input_glimpse(problem.signature, dropped.input, width));
    }

    Remark operator()(const note::FromLanguage& it) const { return {"language", it.text}; }
    Remark operator()(const note::ConfinementGap& it) const { return {"confinement", it.text}; }
    Remark operator()(const note::WithoutSanitizers& it) const {
        return remark("no-sanitizers",
                      "{}judged without sanitizers, so an RE may have been missed: {}{}",
                      it.reference.empty() ? "" : "the reference " + it.reference + " was ",
                      abridge(it.error, 400), it.was_built ? sanitizer_advice() : "");
    }
    Remark operator()(const note::Slow& it) const {
        const auto& [cases, total, reference, is_scaled] = it.times;
        return remark(
            "slow",
            "it is far slower than the reference: {} took {} in all, {} times the reference's {}{}",
            counted(cases, "case"), time_text(total), with_commas(total / reference),
            time_text(reference), is_scaled ? " (scaled to this language)" : "");
    }
    Remark operator()(const note::GrowsTooFast& it) const { return {"growth", growth_note(it)}; }
    Remark operator()(const note::KnownMistake& it) const {
        return remark("known-mistake", "it gives the same answers as the known mistake {}{}{}",
                      it.target, it.idea.empty() ? "" : ". ", it.idea);
    }
    Remark operator()(const note::NextHint& it) const {
        Strings words{"show", problem.slug};
        append(words, it.number > 0 ? Strings{"--hint", std::to_string(it.number)}
                                    : Strings{"--walkthrough"});
        if (!it.workspace.empty()) append(words, Strings{"-C", it.workspace});
        if (it.number == 0)
            return remark("walkthrough", "if you are stuck, read: {}", command_text(words));
        return remark("next-hint", "if you are stuck, take hint {} of {}: {}", it.number,
                      problem.hints.size(), command_text(words));
    }
    Remark operator()(const note::UnusedHook& it) const {
        return remark("unused-hook", "{} is not used, because {}", it.file.filename().string(),
                      it.used.empty() ? "problem.toml lacks compare = \"checker\""
                                      : "there is a " + it.used.filename().string());
    }
    Remark operator()(const note::AmbiguousReference& it) const {
        return remark("ambiguous-reference",
                      "the reference '{}' is taken to be {}, and not {}; write its extension in {}",
                      it.name, it.taken.filename().string(), it.other.filename().string(),
                      display_path(problem.folder / "problem.toml"));
    }
    Remark operator()(const note::ReferenceSkipped& it) const {
        return remark("reference-left-out", "the reference {} was left out: {}", it.name,
                      it.refusal.message);
    }
    Remark operator()(const note::ReferenceUnfit& it) const {
        return remark("reference-left-out",
                      "the reference {} was left out, as it fails a written case or is not steady",
                      it.name);
    }
    Remark operator()(const note::BruteForce& it) const {
        const auto text = [&](const SizeBound& one) { return bound_text(one, problem.signature); };
        return remark(
            "brute-force",
            "the reference {} is too slow for large inputs, so answers were compared where "
            "{}; beyond that, only crashes and limits were judged",
            it.name, join(mapped(it.bounds, text), " and "));
    }
    Remark operator()(const note::MajorityDecided& it) const {
        return remark("majority-decided",
                      "some references differ from the others or crash, "
                      "as on {}; the answer of the majority was expected",
                      input_glimpse(problem.signature, it.input, 120));
    }
    Remark operator()(note::LoneReference) const {
        return remark("lone-reference",
                      "the expected answer is that of one reference alone; if it looks wrong, {}",
                      advice("give the right one with 'judge settle --input', or add another with: "
                             "judge reference " +
                                 problem.slug + " FILE",
                             "add another under Variants"));
    }
    Remark operator()(note::OwnReference) const {
        return {"own-reference",
                "it is the reference's own code, so only the written answers could show it wrong"};
    }
    Remark operator()(note::OnlyWrittenCases) const {
        return {"no-reference",
                "the problem has no reference, so only its written cases were judged"};
    }
    Remark operator()(const note::NoLargeCases& it) const {
        const auto* flaw = std::get_if<ReferenceFlaw>(&it.cause);
        return {"no-large-cases", "no large cases were added: " +
                                      (flaw ? flaw_text(*flaw) : std::get<std::string>(it.cause))};
    }
    Remark operator()(const note::UnknownAnswers& it) const {
        return remark("unanswered",
                      "{} had no expected answer, so only crashes and limits were judged there: {}",
                      counted(it.cases, "case"),
                      problem.references.empty() ? "the problem has no reference"
                                                 : "the reference gave none");
    }
    Remark operator()(const note::DroppedCase& it) const {
        return {"dropped-case", dropped_case_note(it, why(it.dropped, 120))};
    }
    Remark operator()(const note::SavedAnswerIgnored& it) const {
        return remark("flawed-reference", "{}: this saved answer blames nobody, as {}", it.place,
                      flaw_text(it.flaw));
    }
    Remark operator()(const note::UncheckedLine& it) const {
        return {"not-understood",
                "the judge cannot tell whether your input keeps this: " + it.line};
    }
    Remark operator()(const note::DroppedInputs& it) const {
        return remark("dropped-inputs", "{} dropped, blaming nobody; on the first, {}",
                      counted(it.count, "generated input"), why(it.first, 200));
    }
    Remark operator()(note::SearchCut) const {
        return {"search-cut",
                "the search left out some inputs, on which it or the reference is slow; " +
                    advice("'judge fuzz'", "Fuzz") + " takes them all"};
    }
    Remark operator()(const note::SweepCut& it) const {
        return remark("not-exhaustive", "not exhaustive: {} ended it before all {}",
                      it.by_reference ? "the reference's time limit" : "--runs or --seconds",
                      counted(it.inputs, "input"));
    }
    Remark operator()(const note::WholeDomain& it) const {
        return remark("whole-domain", "every one of the {} was judged",
                      counted(it.inputs, "valid input"));
    }
    Remark operator()(const note::FuzzedWithin& it) const {
        return {"within", "fuzzed only within " + it.lines};
    }
    Remark operator()(const note::UnansweredInputs& it) const {
        return remark(
            "unanswered",
            "the reference had no answer to {}, so only crashes and limits were judged there",
            counted(it.count, "input"));
    }
    Remark operator()(const note::PartlySanitized& it) const {
        return remark("partly-sanitized",
                      "sanitizers checked {} of the {}; the others were too slow for them",
                      with_commas(it.sanitized), counted(it.judged, "input"));
    }
    Remark operator()(const note::FuzzedWithoutReference& it) const {
        return remark("no-reference",
                      "with no reference, no generated answer was checked: only crashes{} "
                      "were looked for",
                      it.has_peers ? ", limits and disagreement" : " and limits");
    }
    Remark operator()(const note::UnreachedLines& it) const {
        return {"unreached-lines", unreached_note(it.lines)};
    }
    Remark operator()(const note::Shrunk& it) const {
        return {"shrunk", shrinking_note(it, problem.signature)};
    }
    Remark operator()(note::ShrinkingCut) const {
        return {"shrinking-cut",
                "time ran out while shrinking" + advice("; more --seconds may find a smaller input",
                                                        ", so a smaller input may fail too")};
    }
    Remark operator()(const note::ShortCurve& it) const {
        return remark("short-curve", "its curve ends at size {}{}", it.last_size,
                      advice("; more --seconds would extend it", ", where the time ran out"));
    }
    Remark operator()(note::KeepsResults) const {
        return {"keeps-results",
                "a repeated call is far faster than the first, as if it kept results between "
                "calls, so only first calls were timed"};
    }
    Remark operator()(note::TimedWithoutReference) const {
        return {"no-reference",
                "with no reference, answers were checked on the written cases alone"};
    }
    Remark operator()(const note::TimedDespiteLine& it) const {
        return {"not-understood",
                "inputs may break a constraint that is not understood: " + it.line};
    }
    Remark operator()(const note::Saved& it) const {
        return remark("saved", "saved to {}, where {} picks it up", display_path(it.file),
                      advice("'run'", "Run"));
    }
    Remark operator()(note::NotSavedAsText) const {
        return {"not-saved",
                "the case holds bytes that are not UTF-8, so it was not saved to found.txt"};
    }
    Remark operator()(const note::TooLargeToSave& it) const {
        return remark("not-saved",
                      "the input is larger than {} KB, so it was not saved to found.txt",
                      it.most_bytes >> 10);
    }
    Remark operator()(note::Loosened) const {
        return {"loosened",
                "a pass under a raised limit or without sanitizers does not count as solved"};
    }
    Remark operator()(note::ProgressConverted) const {
        return remark("progress-converted",
                      "{} was saved as UTF-16; it is now UTF-8, with all its lines", progress_file);
    }
    Remark operator()(const note::NotRecorded& it) const {
        return remark(
            "not-recorded", "{}: {}",
            it.has_verdict ? "its verdict was recorded, but not its code" : "it was not recorded",
            it.error);
    }
};

}  // namespace

Remark remark_of(const Note& note, const Problem& problem) {
    return std::visit(NoteWords{problem}, note);
}

}  // namespace judge
