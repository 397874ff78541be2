#pragma once

#include <optional>
#include <vector>

#include "source/declaration.hpp"
#include "types/signature.hpp"

namespace judge {

/// What SourceLanguage::parse makes of a file. Judging, `import` and the matching of files to
/// problems all read this. Each language derives from it, and its constructor is the language's
/// parser.
class ParsedSource {
public:
    /// A limit on its size that a file breaks.
    struct Excess {
        int line = 0;
        std::string limit;
    };

    explicit ParsedSource(Source code) : source(std::move(code)) {}
    ParsedSource(const ParsedSource&) = delete;
    ParsedSource& operator=(const ParsedSource&) = delete;
    virtual ~ParsedSource() = default;

    /// The solutions to `signature`, in the order of the file; empty if there is none. Code with a
    /// syntax error still gives its attempt, so that the compiler can explain the error. Throws an
    /// Error that names the limit if the file is too large to be judged.
    std::vector<Attempt> attempts(const Signature& signature) const;

    /// The file's code, without prose, unusual spaces or what its editor's plug-in does not send.
    Source source;
    parsing::TokenList tokens;
    /// In the order of the file. Methods are their class's members, and bodies are not looked into.
    std::vector<parsing::Declaration> declarations;
    /// What every attempt of the file is to note.
    Strings notes;
    /// What was left out of the file, and so may be why it has no attempt, or none that works.
    Strings omissions;
    /// The first line whose code, comments aside, was not UTF-8; or 0.
    int undecoded_line = 0;
    std::optional<Excess> excess;

private:
    /// As `attempts`, without `notes`, and with labels that may repeat.
    virtual std::vector<Attempt> find_attempts(const Signature& signature) const = 0;
};

}  // namespace judge

// The other files that a solution may be built with.
namespace judge::parsing {

/// Why a file that `is_out_of_reach` was skipped. It completes "it was skipped because ...".
constexpr std::string_view reach_reason = "handed-in work may use only its own author's files";

/// Whether `real` is `folder` or lies below it. Neither has links or `..`.
bool is_within(const fs::path& real, const fs::path& folder);

/// Whether `file` exists, and once links and `..` are resolved lies outside `source.reach`.
bool is_out_of_reach(const Source& source, const fs::path& file);

/// The file `name` in the folder of `source`, unless it is missing, huge, a link, out of reach or
/// `source` itself.
std::optional<std::string> read_neighbour(const Source& source, const std::string& name);

/// The note for the file `name`, seen from the folder of `source`, if that is out of reach. `line`
/// is the one that asks for it.
std::optional<std::string> reach_note(const Source& source, const std::string& name, int line);

}  // namespace judge::parsing
