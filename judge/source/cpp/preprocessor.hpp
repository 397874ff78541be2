#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "source/lexer.hpp"

namespace judge::cpp {

using namespace parsing;

/// A solution file with its includes resolved.
struct Preprocessed {
    /// The author's headers are inlined between `#line` directives.
    std::string code;
    /// Where each directive but `#pragma` begins and ends in `code`.
    std::map<size_t, size_t> directives;
    /// Every macro that the code may define, with the words of its bodies.
    std::map<std::string, std::set<std::string>> macros;
    /// Whether a header was skipped, so that the code may use names that nothing declares.
    bool lacks_header = false;
    /// The notes on the headers that were skipped as somebody else's.
    Strings out_of_reach;
};

/// Follows the directives of a file, and adds to `notes`. Conditionals stay in the code, for the
/// compiler. `tokens` gets those outside directives and dead branches. Their offsets are in the
/// code; the line of a header's token is that of the solution's `#include`.
Preprocessed preprocess(const Source& source, std::vector<Token>& tokens, Strings& notes);

/// Blanks a part of a copy of the preprocessed code, except for the directives in it.
void blank_code(std::string& code, const Preprocessed& unit, Span span);

struct Macro {
    bool has_parameters = false;
    std::vector<Token> body;
};

using Macros = std::map<std::string, Macro>;

/// The macros of a Linux compiler and its library that conditions commonly test.
const Macros& predefined_macros();

/// Whether the condition of an `#if` holds. A call of a macro counts as 0, and so does what cannot
/// be read. This only tells the parser which branches to read: the compiler still evaluates the
/// condition itself.
bool condition_holds(Tokens condition, const Macros& macros);

/// Whether the compiler can be left to find a header of that name.
bool is_system_header(const std::string& name);

/// What to do about one `#include`.
struct Header {
    enum Kind {
        InPrelude,   ///< Already included.
        System,      ///< Left to the compiler.
        Own,         ///< The author's, at `path`.
        Skipped,     ///< Left out, for `reason`.
        OutOfReach,  ///< Left out as somebody else's, which `reason` says.
    };

    Kind kind = Skipped;
    fs::path path;
    std::string reason;  ///< Completes "it was skipped because ...".
};

/// Finds the headers of one solution file. The author's own are regular files with a C++ extension,
/// no more than three folders above the solution's, and within its `reach`. Those limits keep other
/// files' text out of the compiler's messages.
class HeaderFinder {
public:
    explicit HeaderFinder(const Source& source);

    /// `includer` is the file that has the directive; `is_quoted` tells "name" from <name>.
    Header find(const std::string& name, bool is_quoted, const fs::path& includer) const;

    /// The solution's path with links resolved.
    const fs::path& solution() const { return solution_; }

private:
    /// The real path of `candidate` if it may be inlined, else an empty one.
    fs::path admit(const fs::path& candidate) const;
    /// Where a header is looked for if it is not beside what includes it.
    std::vector<fs::path> places_nearby(const fs::path& name) const;

    const Source& source_;
    fs::path solution_;
    fs::path top_;  ///< Nothing outside this folder is read.
};

}  // namespace judge::cpp
