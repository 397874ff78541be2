// What calls runtimes/cpp/record.hpp. A variable is registered once, and read through its address.

#include <fmt/format.h>

#include "recording/instrument/walker.hpp"
#include "source/cpp/preprocessor.hpp"

namespace judge::instrument::cpp_dialect {
namespace {

std::string declared(const Function& function, size_t first) {
    std::string code;
    for (size_t slot = first; slot < function.variables.size(); ++slot) {
        const Variable& variable = function.variables[slot];
        // An array whose length is a variable has no type that a template could take.
        std::string element = variable.name;
        std::string sizes;
        for (size_t level = 0; level < variable.dimensions; ++level, element += "[0]")
            sizes += fmt::format("sizeof {}, ", element);
        code += fmt::format("kit_frame.kit_watch({}, \"{}\", {}{}); ", slot, variable.name,
                            sizes.empty() ? "" : "&",
                            sizes.empty() ? element : element + ", {" + sizes + "}");
    }
    return code;
}

std::string enter(const Function& function) {
    return fmt::format(
        "::kit_runtime::record::Frame kit_frame(\"{}\", {}, {}); {}{}kit_frame.kit_enter({}, {});",
        replace_all(function.name, "\"", ""), function.body, function.outer_body,
        function.has_object ? "kit_frame.kit_owner(this); " : "", declared(function, 0),
        function.line, function.variables.size());
}

std::string leave(const Function& /*function*/) {
    return "";
}

std::string step(const Function& function, int line) {
    return fmt::format("kit_frame.kit_step({}, {});", line, function.variables.size());
}

std::string returned(const Function& /*function*/, int /*line*/) {
    return "kit_frame.kit_return(kit_result);";
}

std::string members(const Variables& fields) {
    std::string code = "public: void kit_fields() const { ";
    for (const Variable& field : fields)
        code += fmt::format("::kit_runtime::record::kit_field(\"{0}\", {0}); ", field.name);
    return code + "}";
}

std::string global(const Variable& variable) {
    return fmt::format(
        "static const bool kit_global_{0} = ::kit_runtime::record::kit_global(\"{1}\", {1});",
        variable.token, variable.name);
}

/// Gives each token the line and the file that the `#line` directives before it say.
void apply_line_directives(std::vector<parsing::Token>& tokens, const cpp::Preprocessed& unit,
                           std::string_view own_file) {
    auto directive = unit.directives.begin();
    size_t counted = 0;
    int line = 1;
    bool is_own = true;
    for (parsing::Token& token : tokens) {
        for (; directive != unit.directives.end() && directive->first < token.begin; ++directive) {
            const auto [begin, end] = *directive;
            const std::string words = unit.code.substr(begin, end - begin);
            if (!words.starts_with("#line ")) continue;
            line = std::atoi(words.c_str() + 6) - 1;
            counted = end;
            if (const auto file = text_between(words, "\"", "\"")) is_own = file == own_file;
        }
        line += std::count(unit.code.begin() + counted, unit.code.begin() + token.begin, '\n');
        counted = token.begin;
        token.line = line;
        token.in_header = !is_own;
    }
}

}  // namespace
}  // namespace judge::instrument::cpp_dialect

std::string judge::instrumented_cpp(const std::string& unit, std::string_view own_file,
                                    Recorded what) {
    using namespace instrument::cpp_dialect;
    constexpr instrument::Dialect dialect{false,    enter,    leave,   step,
                                          returned, declared, members, global};
    std::vector<parsing::Token> tokens;
    Strings notes;
    // With no path, no header of the author's is found; they are in the unit already.
    const cpp::Preprocessed live = cpp::preprocess({.text = unit}, tokens, notes);
    apply_line_directives(tokens, live, own_file);
    return instrument::Walker(live.code, parsing::TokenList(std::move(tokens)), dialect, what)
               .run() +
           "\nstatic const bool kit_is_loaded = ::kit_runtime::record::kit_start();\n";
}
