#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "source/lexer.hpp"
#include "types/signature.hpp"

namespace judge::parsing {

/// Types are spelled as in problem.toml, whatever the language, and are empty where none is given.
/// One that the judge does not know keeps its name, for parse_type to refuse.
struct DeclaredParameter {
    std::string name;
    std::string type;
    bool is_optional = false;
};

/// The parameters that a caller fills by position, so without `self` or `this`.
struct Parameters {
    std::vector<DeclaredParameter> list;
    bool is_variadic = false;

    bool accept(size_t count) const {
        const size_t least = std::ranges::count(list, false, &DeclaredParameter::is_optional);
        return count >= least && (is_variadic || count <= list.size());
    }
    /// Tells a second definition from an overload.
    bool have_types_of(const Parameters& other) const {
        constexpr auto type = &DeclaredParameter::type;
        return std::ranges::equal(list, other.list, {}, type, type);
    }
};

/// One declaration in a file or a class, in any language, with the range of its tokens.
struct Declaration : TokenRange {
    enum Kind {
        Class,
        Function,
        Prototype,  ///< Of a function or a class, or an `extern` variable.
        Variable,
        Alias,   ///< `typedef`, `using X =`, or a C++ enumeration.
        Import,  ///< `import`, `package`, `using namespace a::b` or `using a::b`.
        Test,    ///< For a test framework: a block such as `TEST(A, B) {...}`, or a JUnit method.
        Other,   ///< Operators, specialisations and all else that is used without a name.
    };

    Kind kind = Other;
    int line = 0;  ///< Of its name.
    /// The namespaces or classes around it, as the runtime must spell them: "dp::", "Outer$".
    std::string scope;
    /// What it declares; a class's own name is the first.
    Strings names;
    /// What qualifies its name: {"Solution"} for `bool Solution::canIWin(...)`.
    Strings owners;
    /// The token that opens its body, a brace or a colon; 0 if it has no body here.
    size_t body = 0;
    bool is_public = true;
    bool is_template = false;
    /// Whether it comes from a file that the solution includes.
    bool in_header = false;

    // For a function:
    Parameters parameters;
    std::string result;
    bool is_constructor = false;
    /// Where an attempt has Definitions: its parameters' types as written, and whether it has
    /// `self`.
    Strings written_types;
    bool takes_object = false;

    // For a class:
    Strings bases;  ///< The words between its name and its body. For an alias, all its words.
    std::vector<Declaration> members;
    bool is_abstract = false;
    bool has_declarators = false;  ///< Whether variables or `typedef` names follow its body.

    std::string name() const { return names.empty() ? "" : names[0]; }
    std::string full_name() const { return scope + name(); }
    bool declares(std::string_view wanted) const { return contains(names, wanted); }
};

/// A file that has this many declarations, or a class with this many members, is not judged. So a
/// parser may stop listing them there, which bounds the work on any file.
constexpr size_t max_definitions = 10'000;
/// Nor is a file that declares one name more often than this.
constexpr size_t max_namesakes = 200;

}  // namespace judge::parsing

namespace judge {

/// Adds a note on a line of the file.
template <class... Args>
void note_at(Strings& notes, int line, fmt::format_string<Args...> format, Args&&... args) {
    notes.push_back(
        fmt::format("line {}: {}", line, fmt::format(format, std::forward<Args>(args)...)));
}

/// As note_at, for a change to make before submitting.
template <class... Args>
void advise(Strings& notes, int line, fmt::format_string<Args...> format, Args&&... args) {
    note_at(notes, line, format, std::forward<Args>(args)...);
    notes.back() += " before submitting";
}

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

/// Notes the file `name`, seen from the folder of `source`, if that is out of reach, and returns
/// whether it is. `line` is the one that asks for it.
bool note_out_of_reach(Strings& notes, int line, const Source& source, const std::string& name);

}  // namespace judge::parsing
