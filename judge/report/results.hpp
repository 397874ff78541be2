#pragma once

#include "engine/results/result.hpp"
#include "report/sentences.hpp"
#include "report/terminal.hpp"

// The results of `run`, `fuzz`, `submit` and `check`: on a terminal, as CSV and as JUnit XML.
namespace judge {

/// How results came about, which decides how they are worded.
struct ReportContext {
    enum Command { Run, Fuzz, Check, Submit };

    Command command = Run;
    /// The flags that a replay needs too, such as other limits.
    Strings flags;
    /// Whether notes wait for the end of the report, but for those that go with a failure.
    bool gathers_notes = false;
    /// Whether the problem lasts only as long as the command, so that no other can name it.
    bool is_one_off = false;
};

/// One problem's table, failures and notes.
std::string judgement_text(const Judgement& judgement, const ReportContext& context,
                           const Pen& pen);

/// The verdict in a table, with whatever qualifies it.
Table::Cell verdict_cell(const Result& result);

/// The result's own notes, after the reasons for its doubt if no failure shows those.
std::vector<Remark> notes_of(const Result& result, const Problem& problem);

/// The closing line.
std::string summary_text(const std::vector<Judgement>& judgements, const Pen& pen,
                         size_t unplaced = 0);

/// 1 if a solution has failed, else 3 if one is UNSURE, else 0. Throws an Error if none was judged.
int exit_status(const std::vector<Judgement>& judgements);

/// How to `verb` the same inputs again. Empty without a seed.
std::string seed_text(std::optional<uint64_t> seed, std::string_view verb);

/// The line that opens a problem's report.
std::string title_text(const Problem& problem, const Pen& pen);

/// A header, a row for each result and one for each file that was not judged, as RFC 4180 has it,
/// after the byte order mark by which Excel knows UTF-8. A cell that a spreadsheet would take for a
/// formula starts with an apostrophe, and control characters but the line feed are spelled out.
std::string results_csv(const std::vector<Judgement>& judgements,
                        const std::vector<Unplaced>& unplaced);

/// A JUnit XML document: a suite for each problem, a test for each solution, and a last suite for
/// the files that were not judged. A test fails if its solution did not do as declared.
std::string junit_xml(const std::vector<Judgement>& judgements,
                      const std::vector<Unplaced>& unplaced, const ReportContext& context);

/// What ends the report on a folder: each note once with the solutions that it concerns, the files
/// that were not judged, and a grid of verdicts if there are authors.
std::string folder_text(const std::vector<Judgement>& judgements,
                        const std::vector<Unplaced>& unplaced, const Pen& pen);

}  // namespace judge
