#pragma once

#include <array>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "support/files.hpp"
#include "support/strings.hpp"

namespace judge::parsing {

struct Token;

/// The table by which the shared lexer reads a language, and by which its code is found in prose.
struct Syntax {
    std::string line_comment;
    bool has_block_comments = false;
    /// The quotes of literals that may span lines. `"` and `'` always start one that may not.
    Strings long_quotes;
    /// Raw strings, and numbers such as 1'000.
    bool has_cpp_literals = false;
    /// For a sort of literal that only this language has: the length of one at the start of `text`,
    /// or 0. It is asked at each token, and is told the tokens `before` it.
    size_t (*own_literal)(std::string_view text, std::span<const Token> before) = nullptr;
    /// Whether a backslash joins two lines even inside a word or a comment.
    bool has_line_splices = false;
    /// The marks of two characters. Any other mark has one.
    Strings long_marks;
    /// Whether blocks are made by indentation, not by braces.
    bool has_indented_blocks = false;
    /// Whether the head of a loop has no parentheses, and its body always has braces.
    bool has_bare_loop_heads = false;
    /// Whether a solution is a free function, and no method of `Solution`.
    bool has_free_solutions = false;

    /// What names the language after a Markdown fence, in lower case.
    Strings fence_tags;
    /// How the lines start that a class needs above it.
    Strings preamble_starts;
    /// How the line starts that opens a solution, if that is no class.
    Strings solution_starts;
    /// Runs of tokens that only this language has, and those that merely suggest it. The tokens
    /// have spaces between them, and "\n" stands for the start of a line. A last "NAME" is any
    /// word.
    Strings sure_signs;
    Strings signs;
};

}  // namespace judge::parsing

namespace judge {

/// A solution file, decoded to UTF-8 with LF line ends and otherwise as it is on disk.
struct Source {
    fs::path path;
    std::string text;
    /// For handed-in work, the folder of its author, or the file itself if the author has no
    /// folder. It includes and imports nothing else. Empty for the user's own work.
    fs::path reach;
};

/// File names and their text.
using SourceFiles = std::map<std::string, std::string>;

/// Says that code may be for an old version of its language, which the judge does not run.
struct OldVersion {
    std::string reason;  ///< A sentence for the user.
    /// Where the versions can part with no error to show it, as a sentence. Empty if nowhere.
    std::string difference;
};

/// A function that a driver calls, as the file declares it.
struct Callee {
    std::string name;
    bool takes_object = false;
    Strings types;  ///< Of its parameters, as they are written.
};

/// What a generated driver must know of an attempt, where the language cannot find it out.
struct Definitions {
    std::optional<Callee> constructor;
    std::vector<Callee> methods;  ///< One for each of Attempt::method_names.
    Strings names;                ///< Those that the code declares at its top level.
    Strings imports;              ///< What it needs in place of the imports that were left out.
    bool has_variables = false;   ///< Whether anything in it may outlast a call.
};

/// One solution in a file, adapted so that it can be built alone.
struct Attempt {
    /// Tells the attempts of one file apart: "Solution2", "Solution#2". Empty if it is alone.
    std::string label;
    /// Everything of the user's that the build needs, with each line at its number in the file.
    std::string code;
    /// The author's files in the same folder that it is built with.
    SourceFiles neighbours;
    /// The class as the driver must spell it. Empty for a free function.
    std::string class_name;
    /// The file's spelling of the entry and any decoder, or of each method of a design problem.
    Strings method_names;
    /// The node classes that the code defines itself: LeetCode's name, and the driver's spelling.
    std::map<std::string_view, std::string> own_nodes;
    /// The macros that the code defines.
    Strings macros;
    int line = 0;  ///< Where the entry method, or a design problem's class, is defined.
    /// What was adapted, and what to change before submitting.
    Strings notes;
    /// What was left out of the file, to be told only if the rest cannot be built or lacks a name.
    Strings omissions;
    std::optional<OldVersion> old_version;
    /// The name of a runtime that the site offers, if it can be far quicker than ours.
    std::string quicker_runtime;
    Definitions definitions;
    /// Why its declared types cannot carry the problem's values, if the parser sees that.
    std::string misfit;
};

struct Signature;
class ParsedSource;

/// SourceLanguage::parse_code for a ParsedSource whose constructor takes the code and `options`.
template <class Parsed, auto... options>
std::unique_ptr<ParsedSource> parse_as(Source code) {
    return std::make_unique<Parsed>(std::move(code), options...);
}

/// A language as far as its files go. Several threads may use it at once.
struct SourceLanguage {
    std::string name;    ///< As `--lang` spells it.
    std::string title;   ///< As a sentence spells it: "C++".
    Strings extensions;  ///< The first is given to new files.
    parsing::Syntax syntax;
    /// As `parse`, for code with no prose and no unusual spaces.
    std::unique_ptr<ParsedSource> (*parse_code)(Source code) = nullptr;
    /// Whether its code need not give types, and those that it gives do not tell an int from a long
    /// or a char from a string.
    bool has_loose_types = false;
    /// Whether its types do not even tell an integer from a double.
    bool has_one_number_type = false;
    /// Whether the site respells names in it, so that `twoSum` is `TwoSum` or `two_sum`.
    bool respells_names = false;

    /// Reads any text, also with prose around the code. Needs no toolchain and starts no process.
    std::unique_ptr<ParsedSource> parse(const Source& source) const;
    /// The solutions to `signature` in a file. To ask about several signatures, `parse` it once.
    std::vector<Attempt> attempts(const Source& source, const Signature& signature) const;
    /// What starts a line comment.
    std::string comment() const { return syntax.line_comment; }
};

/// Each is defined with its parser.
const SourceLanguage& cpp_source();
const SourceLanguage& java_source();
const SourceLanguage& python_source();
const SourceLanguage& javascript_source();
const SourceLanguage& typescript_source();
const SourceLanguage& go_source();
const SourceLanguage& rust_source();

/// A language with C's comments, of which the judge reads no declarations.
SourceLanguage plain_source(std::string name, std::string title, std::string extension);

inline auto source_languages() {
    return std::array{&cpp_source(),        &java_source(), &python_source(), &javascript_source(),
                      &typescript_source(), &go_source(),   &rust_source()};
}

/// The language of a file, by its extension, or null.
const SourceLanguage* source_language_of(const fs::path& path);

/// The language that `code` most looks like; the first one if nothing tells.
const SourceLanguage& likeliest_language(std::string_view code);

/// The class that LeetCode looks for.
std::string wanted_class(const Signature& signature);

}  // namespace judge
