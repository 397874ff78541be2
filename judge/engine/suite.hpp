#pragma once

#include "engine/inputs.hpp"
#include "engine/referee.hpp"

namespace judge {

/// Which cases `run` judges. With nothing set: the fixed ones, then generated large ones.
struct CaseChoice {
    Strings inputs;                ///< Texts, in place of those.
    std::optional<fs::path> file;  ///< A case file, in place of those.
    size_t number = 0;             ///< Only this one, from 1.

    bool is_default() const { return inputs.empty() && !file; }
};

/// The cases of a run, with their expected answers. Once it is prepared, threads may share it.
class Suite {
public:
    /// Reads the written cases. Throws an Error for one that is malformed or not valid.
    Suite(const Catalogue& catalogue, const Problem& problem, const CaseChoice& choice);

    bool needs_reference() const;
    void plan_builds(std::vector<std::function<void()>>& tasks);
    /// Once all is built, has the referee fill in the answers that were not written.
    void prepare(Referee& referee);

    const std::vector<Case>& written() const { return written_; }
    /// Case `index`, from 0, or null after the last. Generated ones are made on first use.
    const Case* at(size_t index);

    /// Whether written case `index` got its answer from the reference.
    bool was_bare(size_t index) const { return index < was_bare_.size() && was_bare_[index]; }

    /// What was left unjudged, and why.
    const Strings& notes() const { return notes_; }

private:
    void fill_in(std::vector<Case>& cases);

    const Problem& problem_;
    std::vector<Case> written_;
    std::vector<bool> was_bare_;
    bool adds_large_;
    Inputs inputs_;
    Referee* referee_ = nullptr;
    std::once_flag generating_;
    std::vector<Case> generated_;
    Strings notes_;
};

/// The cases in the text of --input: as in a case file, or one JSON array of the arguments.
std::vector<Case> parse_typed_cases(const std::string& text, const Signature& signature);

}  // namespace judge
