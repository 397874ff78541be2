#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "source/token_list.hpp"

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

    // For a class:
    Strings bases;  ///< The words between its name and its body. For an alias, all its words.
    std::vector<Declaration> members;
    bool is_abstract = false;
    bool has_declarators = false;  ///< Whether variables or `typedef` names follow its body.

    std::string name() const { return names.empty() ? "" : names[0]; }
    std::string full_name() const { return scope + name(); }
    bool declares(std::string_view wanted) const { return std::ranges::count(names, wanted) > 0; }
};

/// A file that has this many declarations, or a class with this many members, is not judged. So a
/// parser may stop listing them there, which bounds the work on any file.
constexpr size_t max_definitions = 10'000;
/// Nor is a file that declares one name more often than this.
constexpr size_t max_namesakes = 200;

}  // namespace judge::parsing
