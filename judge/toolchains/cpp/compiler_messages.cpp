#include <algorithm>
#include <array>
#include <charconv>

#include "toolchains/cpp/compiler.hpp"

namespace judge::cpp {
namespace {

/// A line of the form "file:line:column: text".
struct Diagnostic {
    std::string_view file;
    int line = 0;
    int column = 0;
    std::string_view text;
    bool is_error = false;
};

std::optional<Diagnostic> read_diagnostic(std::string_view line) {
    const size_t colon = line.find(':');
    if (colon == std::string_view::npos) return std::nullopt;
    Diagnostic found{line.substr(0, colon)};
    auto rest = std::from_chars(line.data() + colon + 1, line.end(), found.line);
    if (rest.ec != std::errc() || rest.ptr == line.end()) return std::nullopt;
    const char* after_line = rest.ptr;
    rest = std::from_chars(after_line + 1, line.end(), found.column);
    found.text = {rest.ec == std::errc() ? rest.ptr : after_line, line.end()};
    if (!found.text.starts_with(':')) return std::nullopt;
    found.text = trim(found.text.substr(1));
    for (const std::string_view label : {"error: ", "fatal error: "}) {
        if (!found.text.starts_with(label)) continue;
        found.text.remove_prefix(label.size());
        found.is_error = true;
    }
    return found;
}

/// The user's line that led to an error in a library's header. Clang names it after the error, and
/// g++ before.
const Diagnostic* cause_of(const std::vector<Diagnostic>& all, size_t error, bool is_clang) {
    const size_t step = is_clang ? 1 : -1;
    for (size_t at = error + step; at < all.size() && !all[at].is_error; at += step) {
        if (all[at].file == solution_file) return &all[at];
    }
    return nullptr;
}

/// Says so if an error comes from a part of C++23 that LeetCode has and this toolchain lacks.
std::string missing_feature(const std::vector<Diagnostic>& all, const std::string& code) {
    struct Feature {
        std::string_view in_code;
        std::string_view in_error;
    };
    static constexpr auto library = std::to_array<Feature>({
        {"format(", "'format'"},
        {"<format>", "format"},
        {"<print>", "print"},
        {"println(", "'println'"},
        {"<generator>", "generator"},
        {"ranges::to", "'to'"},
        {"ranges::fold_", "'fold_"},
        {"ranges::contains", "'contains"},
        {"ranges::iota", "'iota'"},
        {"ranges::find_last", "'find_last"},
        {"views::enumerate", "'enumerate'"},
        {"views::zip", "'zip"},
        {"views::adjacent", "'adjacent"},
        {"views::pairwise", "'pairwise"},
        {"views::chunk", "'chunk"},
        {"views::slide", "'slide'"},
        {"views::stride", "'stride'"},
        {"views::repeat", "'repeat'"},
        {"views::join_with", "'join_with'"},
        {"views::cartesian_product", "'cartesian_product'"},
    });
    for (const Diagnostic& error : all) {
        if (!error.is_error) continue;
        const bool is_unknown = contains_any(
            error.text, {"no member named", "no template named", "undeclared", "not declared",
                         "not a member", "file not found", "No such file"});
        for (const Feature& feature : library) {
            if (!is_unknown || !contains(error.text, feature.in_error) ||
                !contains(code, feature.in_code)) {
                continue;
            }
            return fmt::format(
                "LeetCode has {}, but this machine's C++ library lacks it, so the file may be "
                "accepted there. It comes with g++ 14",
                feature.in_code.substr(0, feature.in_code.find('(')));
        }
        const bool names_this =
            contains_any(error.text, {"before 'this'", "expected parameter declarator"});
        if (names_this && (contains_any(code, {"this auto", "(this "}))) {
            return "LeetCode has C++23's explicit 'this' parameter, but this compiler lacks it, so "
                   "the file may be accepted there. It needs clang 18 or g++ 14: sudo apt install "
                   "clang-19 libclang-rt-19-dev";
        }
    }
    return "";
}

bool is_syntax_error(std::string_view message) {
    return message.starts_with("expected") || contains(message, "not allowed here");
}

/// The number of the last line that is not blank; 0 if the author's headers hide it.
int last_line_of(std::string_view code) {
    if (contains(code, "#line")) return 0;
    const std::string_view used = code.substr(0, code.find_last_not_of(" \t\n"));
    return static_cast<int>(std::ranges::count(used, '\n')) + 1;
}

}  // namespace

Fault compile_fault(const ToolResult& result, const Attempt& attempt,
                    const std::string& declaration, bool is_clang) {
    std::vector<Diagnostic> all;
    for (const std::string_view line : split(result.output, '\n')) {
        if (const auto diagnostic = read_diagnostic(line)) all.push_back(*diagnostic);
    }

    constexpr size_t most_errors = 4;
    Fault fault{Verdict::CE};
    Strings messages;
    int previous_line = 0;
    for (size_t at = 0; at < all.size() && messages.size() < most_errors; ++at) {
        const Diagnostic& error = all[at];
        if (!error.is_error) continue;
        const bool in_driver = error.file == driver_file;
        if (in_driver && !messages.empty()) break;
        const Diagnostic* place =
            error.file == solution_file ? &error : cause_of(all, at, is_clang);
        std::string message = abridge(error.text, 600);
        int line = place ? place->line : 0;
        if (in_driver && is_syntax_error(message)) {
            // With a brace left open, the compiler reports the error only in the driver.
            message = "the file ends too early: a '}' or ';' is missing";
            line = last_line_of(attempt.code);
            place = nullptr;
        } else if (in_driver) {
            message = fmt::format("it cannot be called as '{}': {}", declaration, message);
            if (!place) line = attempt.line;
        } else if (error.file != solution_file && !error.file.starts_with("/usr/")) {
            message = fmt::format("{}:{}: {}", error.file, error.line, message);
        }
        if (messages.empty()) {
            fault.line = line;
            fault.column = place ? place->column : 0;
        } else if (line == previous_line) {
            continue;  // Most likely it follows from the one before.
        } else if (place) {
            message = fmt::format("line {}: {}", line, message);
        }
        messages.push_back(message);
        previous_line = line;
    }

    if (result.ending != ToolResult::Failed)
        messages.push_back(building::limit_message(result.ending));
    if (messages.empty()) {
        // The assembler's errors and a compiler's own crash have no line, but the code caused them.
        if (contains_any(result.output, {"precompiled header", "PCH file"}) ||
            trim(result.output).empty()) {
            fail("the compiler failed: {}", abridge(trim(result.output), 1500));
        }
        messages.push_back(abridge(trim(result.output), 1500));
    }
    if (std::string feature = missing_feature(all, attempt.code); !feature.empty()) {
        messages.push_back(std::move(feature));
        fault.allowed_by = Fault::Newer;
    }
    fault.message = join(messages, "\n");
    return fault;
}

}  // namespace judge::cpp
