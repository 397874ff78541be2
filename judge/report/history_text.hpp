#pragma once

#include "practice/history.hpp"
#include "report/terminal.hpp"

// The reports of `history`, and their JSON. `flags` end each command that is offered.
namespace judge {

/// The problem's last submissions.
std::string history_text(const Problem& problem, const std::deque<Submission>& entries,
                         const Strings& flags, const Pen& pen);

/// One submission's verdict, failure and code.
std::string submission_text(const Problem& problem, const Submission& entry, const Record& record,
                            const Pen& pen);

/// `hunks` lead from the submission to the file.
std::string difference_text(const Submission& entry, const fs::path& file, const std::string& hunks,
                            const Pen& pen);
std::string difference_json(const Submission& entry, const fs::path& file,
                            const std::string& hunks);

/// Writes the document of `history` piece by piece, as all the code may not fit in memory.
class HistoryJson {
public:
    /// A brief document has no `source` and no `failure`.
    HistoryJson(const Problem& problem, bool is_brief, Terminal& terminal);

    /// `record` is absent if the code is not known.
    void add(const Submission& entry, std::optional<Record> record);
    void finish();

private:
    bool is_brief_;
    Terminal& terminal_;
    std::string unprinted_;
    bool is_first_ = true;
};

}  // namespace judge
