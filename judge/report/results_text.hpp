#pragma once

#include "engine/result.hpp"
#include "report/terminal.hpp"

namespace judge {

/// How results came about, which decides how they are worded.
struct Occasion {
    enum Command { Run, Fuzz, Check };

    Command command = Run;
    /// The flags that a replay needs too, such as other limits.
    Strings flags;
};

/// One problem's table, failures and notes.
std::string judgement_text(const Judgement& judgement, const Occasion& occasion, const Pen& pen);

/// The files of a folder that were not judged, each with its reason. Empty if there are none.
std::string unplaced_text(const std::vector<Unplaced>& unplaced, const Pen& pen);

/// The closing line.
std::string summary_text(const std::vector<Judgement>& judgements, const Pen& pen,
                         size_t unplaced = 0);

}  // namespace judge
