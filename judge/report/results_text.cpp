#include "report/results.hpp"

#include <algorithm>

#include "report/failure_text.hpp"
#include "support/error.hpp"

namespace judge {
namespace {

std::string results_table(const Judgement& judgement, const Pen& pen) {
    const bool shows_checked = std::ranges::any_of(
        judgement.results, [](const Result& result) { return result.checked < result.passed; });
    Table table("llrrrrr");
    Strings heading{"solution", "verdict", "passed", "time", "slowest", "memory"};
    if (shows_checked) heading.insert(heading.begin() + 3, "checked");
    table.add_heading(heading);
    for (const Result& result : judgement.results) {
        std::vector<Table::Cell> row{{shown_name(result.solution)}, verdict_cell(result)};
        if (result.total > 0) {
            row.push_back({with_commas(result.passed) + "/" + with_commas(result.total)});
            if (shows_checked) row.push_back({with_commas(result.checked)});
            row.push_back({time_text(result.cpu)});
            row.push_back({time_text(result.slowest)});
            row.push_back({result.memory_bytes > 0 ? memory_text(result.memory_bytes) : "-"});
        }
        table.add(std::move(row));
    }
    return table.text(pen);
}

std::string note_text(const std::string& note, const Pen& pen) {
    return fmt::format("  {}{}\n", pen("note      ", Ink::Dim),
                       replace_all(pen(note), "\n", "\n            "));
}

std::string details(const Result& result, const Problem& problem, const ReportContext& context,
                    const Pen& pen) {
    const bool is_quiet = context.command == ReportContext::Check && result.as_declared &&
                          result.verdict != Verdict::SKIP;
    if (is_quiet) return "";
    std::string text;
    for (const ShownCall& call : result.calls) text += call_text(call, problem, pen);
    const std::string name = pen(shown_name(result.solution), Ink::Bold);
    std::vector<Remark> notes = notes_of(result, problem);
    if (context.gathers_notes && result.failures.empty()) notes.clear();
    if (result.failures.empty() && result.has_failed()) {
        text = fmt::format("\n{}: it passed, but its header declares {}\n{}", name,
                           name_of(result.solution.header.expect), text);
    } else if (!text.empty() || (result.failures.empty() && !notes.empty())) {
        text = fmt::format("\n{}\n{}", name, text);
    }
    for (const Failure& failure : result.failures) {
        text += "\n" + failure_text(failure, result, problem, context, pen);
    }
    for (const Remark& note : notes) text += note_text(note.text, pen);
    return text;
}

}  // namespace

Table::Cell verdict_cell(const Result& result) {
    const Verdict declared = result.solution.header.expect;
    std::string text(name_of(result.verdict));
    if (result.is_unchecked_pass()) text += " (answers not checked)";
    if (declared != Verdict::AC && result.verdict != Verdict::SKIP) {
        text += result.verdict == declared ? " as declared"
                                           : fmt::format(", declared {}", name_of(declared));
    }
    const bool is_accepted = result.verdict == Verdict::AC && !result.is_unchecked_pass();
    return {text, result.has_failed() ? Ink::Red : is_accepted ? Ink::Green : Ink::Yellow};
}

std::vector<Remark> notes_of(const Result& result, const Problem& problem) {
    const Reasons reasons =
        result.doubt && result.failures.empty() ? result.doubt->reasons : Reasons();
    return remarks_of(result.notes, problem, remarks_of(reasons, problem));
}

std::string judgement_text(const Judgement& judgement, const ReportContext& context,
                           const Pen& pen) {
    const Problem& problem = judgement.problem;
    std::string text = title_text(problem, pen) + results_table(judgement, pen);
    size_t swept = 0;
    for (const Result& result : judgement.results) {
        if (result.exhaustive && result.failures.empty())
            swept = std::max(swept, result.total + result.dropped);
    }
    if (swept > 0) text += fmt::format("  Exhaustive: all {} judged.\n", counted(swept, "input"));
    if (!context.gathers_notes) {
        for (const std::string& note : texts_of(judgement.notes, problem))
            text += note_text(note, pen);
    }
    for (const Result& result : judgement.results) text += details(result, problem, context, pen);
    return text + "\n";
}

std::string summary_text(const std::vector<Judgement>& judgements, const Pen& pen,
                         size_t unplaced) {
    size_t accepted = 0;
    size_t unchecked = 0;
    size_t unsure = 0;
    size_t declared = 0;
    size_t skipped = 0;
    size_t unexpected = 0;
    for (const Judgement& judgement : judgements) {
        for (const Result& result : judgement.results) {
            ++(result.has_failed()               ? unexpected
               : result.doubt                    ? unsure
               : result.is_unchecked_pass()      ? unchecked
               : result.verdict == Verdict::AC   ? accepted
               : result.verdict == Verdict::SKIP ? skipped
                                                 : declared);
        }
    }
    Strings parts;
    for (const auto& [count, words, ink] :
         {std::tuple(unexpected, "failed", Ink::Red), std::tuple(accepted, "accepted", Ink::Green),
          std::tuple(unsure, "unsure", Ink::Yellow),
          std::tuple(unchecked, "ran with no answer checked", Ink::Yellow),
          std::tuple(declared, "failed as declared", Ink::Plain),
          std::tuple(skipped, "skipped", Ink::Yellow),
          std::tuple(unplaced, "not judged", Ink::Yellow)}) {
        if (count > 0) parts.push_back(pen(fmt::format("{} {}", count, words), ink));
    }
    return parts.empty() ? "" : join(parts, ", ") + ".\n";
}

int exit_status(const std::vector<Judgement>& judgements) {
    bool judged_any = false;
    bool has_failed = false;
    bool is_unsure = false;
    std::string skipped;
    for (const Judgement& judgement : judgements) {
        for (const Result& result : judgement.results) {
            const bool is_skipped = result.verdict == Verdict::SKIP;
            if (is_skipped) skipped = ": " + result.failures.at(0).fault.message;
            judged_any = judged_any || !is_skipped;
            has_failed = has_failed || result.has_failed();
            is_unsure = is_unsure || result.verdict == Verdict::UNSURE;
        }
    }
    if (!judged_any) fail("nothing was judged{}", skipped);
    return has_failed ? 1 : is_unsure ? 3 : 0;
}

std::string seed_text(std::optional<uint64_t> seed, std::string_view verb) {
    if (!seed) return "";
    return fmt::format("Seed {0}: add --seed {0} to {1} the same inputs again.\n", *seed, verb);
}

std::string title_text(const Problem& problem, const Pen& pen) {
    return fmt::format("{}  {}\n", pen(problem.slug, Ink::Bold), pen(problem.title, Ink::Dim));
}

}  // namespace judge
