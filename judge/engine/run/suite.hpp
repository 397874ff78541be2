#pragma once

#include "engine/judging/blame.hpp"

namespace judge {

/// Which cases are judged. With nothing set: the fixed ones, then generated large ones.
struct CaseChoice {
    Strings inputs;                ///< Texts, in place of those.
    std::optional<fs::path> file;  ///< A case file, in place of those.
    size_t number = 0;             ///< Only this one, from 1.
    bool adds_large = true;
    bool shows_printed = false;  ///< Whether the first few that print are shown even if they pass.

    /// Whether the user has named single calls, and so wants to see them even if they pass.
    bool names_calls() const { return !inputs.empty() || number > 0; }
    bool is_default() const { return inputs.empty() && !file; }
};

struct SuiteCase : Case {
    Origin origin = Origin::Written;
    /// Why the references give no answer to a generated case. It keeps its number all the same.
    std::shared_ptr<const ReferenceFault> drop;
    std::optional<Duration> reference_time;  ///< Only a large case has it here.
};

/// The cases of a run, with their expected answers. Threads may share it.
class Suite {
public:
    /// Reads the written cases. Throws an Error for one that is malformed or not valid.
    Suite(Core& core, const CaseChoice& choice);

    Core& core() const { return core_; }
    const CaseChoice& choice() const { return choice_; }

    /// What `Core::build` should get ready for it.
    Core::Needs needs() const;
    /// Has the references fill in the answers that were not written, and review those of
    /// found.txt. Later calls do nothing.
    void prepare();

    const std::vector<SuiteCase>& written() const { return written_; }
    /// Case `index`, from 0, or null after the last. Generated ones are made on first use.
    const SuiteCase* at(size_t index);
    /// The references' time on each case, scaled to C++; nothing where they have no answer, and
    /// for the cases of found.txt, which come and go.
    const std::vector<std::optional<Duration>>& reference_times();

    /// Whether no large case could be made, although the constraints allow one.
    bool lacks_large_cases();

    /// What was left unjudged, and why.
    const Notes& notes() const { return notes_; }

private:
    void generate();
    void fill_in(std::vector<SuiteCase>& cases);

    Core& core_;
    CaseChoice choice_;
    std::vector<SuiteCase> written_;
    std::vector<SuiteCase> generated_;
    std::optional<std::vector<std::optional<Duration>>> reference_times_;
    bool adds_large_;
    bool lacks_large_ = false;
    bool is_prepared_ = false;
    bool is_generated_ = false;
    std::recursive_mutex mutex_;
    Notes notes_;
};

/// The note for a case that is left out because of the references' fault.
note::DroppedCase drop_note(const SuiteCase& test, const ReferenceFault& fault);

}  // namespace judge
