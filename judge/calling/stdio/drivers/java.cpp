// Programs in Java.

#include "calling/function/drivers/shared_builds.hpp"
#include "calling/stdio/program_convention.hpp"
#include "source/parsed_source.hpp"

namespace judge {
namespace {

/// The code for a file of any name, which leaves its process and its descriptors alone.
std::string resident_code(const std::string& code) {
    const std::vector<parsing::Token> tokens = tokenize(code, java_source().syntax);
    const auto text = [&](size_t at) { return at < tokens.size() ? tokens[at].text : ""; };
    std::string changed;
    size_t copied = 0;
    const auto replace = [&](size_t first, size_t last, std::string_view words) {
        const std::string old =
            code.substr(tokens[first].begin, tokens[last].end - tokens[first].begin);
        changed += code.substr(copied, tokens[first].begin - copied);
        changed += std::string(words) + std::string(std::ranges::count(old, '\n'), '\n');
        copied = tokens[last].end;
    };
    const auto spelled = [&](size_t at, size_t count) {
        std::string words;
        while (count-- > 0) words += text(at++);
        return words;
    };
    int depth = 0;
    for (size_t at = 0; at < tokens.size(); ++at) {
        depth += nesting(tokens[at]);
        if (depth == 0 && text(at) == "public") replace(at, at, "");
        if (at == 0 && text(at) == "package") {
            while (at + 1 < tokens.size() && text(at) != ";") ++at;
            replace(0, at, "");
        }
        // A single import outranks one with a star.
        if (spelled(at, 10) == "importstaticjava.lang.System.*;")
            replace(at + 9, at + 9, "; import static judge.Streams.exit;");
        if (text(at) == R"("/dev/stdin")") replace(at, at, "judge.Streams.inPath()");
        if (text(at) == R"("/dev/stdout")") replace(at, at, "judge.Streams.outPath()");
        if (text(at - 1) == ".") continue;
        const size_t name = at + (is_listed(spelled(at, 4), "java.lang. java.io.") ? 4 : 0);
        const std::string member = spelled(name, 3);
        if (is_listed(member, "System.exit System::exit")) replace(at, name, "judge.Streams");
        if (is_listed(spelled(name, 7), "Runtime.getRuntime().exit Runtime.getRuntime().halt"))
            replace(at, name + 6, "judge.Streams.exit");
        if (depth > 0 && is_listed(member, "FileDescriptor.in FileDescriptor.out"))
            replace(at, name + 2, "judge.Streams." + text(name + 2) + "()");
    }
    return changed + code.substr(copied);
}

/// `Main` if it has the method `main`, or else the first class that has.
std::string main_class(const Source& source) {
    std::string found;
    const auto parsed = java_source().parse(source);
    for (const parsing::Declaration& each : parsed->declarations) {
        const bool has_main = contains(each.members, "main", &parsing::Declaration::name);
        if (has_main && (found.empty() || each.name() == "Main")) found = each.full_name();
    }
    return found.empty() ? "Main" : found;
}

Program build_java_program(const Source& source, const Attempt& attempt,
                           const BuildOptions& options) {
    Attempt resident = attempt;
    resident.code = resident_code(attempt.code);
    resident.class_name = main_class({source.path, attempt.code});
    return java::build_whole_program(source, resident, options);
}

}  // namespace

const ProgramConvention java_programs{
    .language = java_language,
    .starter =
        "import java.util.*;\n\npublic class Main {\n    public static void main(String[] "
        "args) {\n        Scanner in = new Scanner(System.in);\n    }\n}\n",
    .build = build_java_program};

}  // namespace judge
