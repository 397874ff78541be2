// What calls runtimes/java/Frame.java. A variable has no address, so each step passes them all.

#include <fmt/format.h>

#include "recording/instrument/walker.hpp"

namespace judge::instrument::java_dialect {
namespace {

/// The name of its Frame. A lambda may not hide that of the method around it.
std::string frame_of(const Function& function) {
    return fmt::format("kit${}", function.body);
}

/// The test spares a step that is only counted the boxing of its variables.
std::string call(const Function& function, std::string_view method, int line) {
    Strings names;
    for (const Variable& variable : function.variables) {
        if (variable.is_set) names.push_back(variable.name);
    }
    return fmt::format("if ({0}.counts()) {0}.{1}{2}, \"{3}\", new java.lang.Object[] {{{4}}});",
                       frame_of(function), method, line, join(names, " "), join(names, ", "));
}

std::string enter(const Function& function) {
    return fmt::format("final judge.Frame {} = new judge.Frame(\"{}\", {}, {}, {}, {}); try {{ {}",
                       frame_of(function), function.name, function.body, function.outer_body,
                       function.has_object ? "this" : "null",
                       function.class_name.empty() ? "null" : function.class_name + ".class",
                       call(function, "enter(", function.line));
}

std::string leave(const Function& function) {
    return fmt::format(
        "}} catch (java.lang.Throwable {0}$) {{ {0}.isOver = true; throw {0}$; }} "
        "finally {{ {0}.leave(); }}",
        frame_of(function));
}

std::string step(const Function& function, int line) {
    return call(function, "step(", line);
}

std::string returned(const Function& function, int line) {
    return frame_of(function) + ".isOver = true; " + call(function, "returned(kit_result, ", line);
}

}  // namespace
}  // namespace judge::instrument::java_dialect

std::string judge::instrumented_java(const std::string& code, Recorded what) {
    using namespace instrument;
    // Reflection finds the members.
    const Dialect dialect{.is_java = true,
                          .enter = java_dialect::enter,
                          .leave = java_dialect::leave,
                          .step = java_dialect::step,
                          .returned = java_dialect::returned,
                          .declared = [](const Function&, size_t) { return std::string(); },
                          .members = [](const Variables&) { return std::string(); },
                          .global = [](const Variable&) { return std::string(); }};
    parsing::Syntax syntax = java_source().syntax;
    syntax.long_marks = {"->", "::", "==", "!=", "<=", "<<", "&&"};
    return Walker(code, TokenList(parsing::tokenize(code, syntax)), dialect, what).run();
}
