#include "toolchains/java.hpp"

#include <charconv>

namespace judge::java {
namespace {

std::optional<building::Tool> examine(const std::string& name) {
    const auto compiler = find_program(name);
    if (!compiler) return std::nullopt;
    building::Tool found{fs::canonical(*compiler).parent_path().parent_path()};
    if (!fs::exists(found.path / "bin/java") || !fs::exists(found.path / "release"))
        return std::nullopt;
    const std::string release = "\n" + read_file(found.path / "release");
    found.version = text_between(release, "\nJAVA_VERSION=\"", "\"").value_or("");
    return found.major() >= 17 ? std::optional(found) : std::nullopt;
}

constexpr building::ToolSearch search{
    .title = "JDK 17 or later",
    .remedy = "install one: sudo apt-get install default-jdk-headless",
    .chooser = "JAVA_HOME",
    .usual_names = {"javac", "/usr/bin/javac"},
    .examine = examine,
    .below_chosen = "/bin/javac"};

std::string describe() {
    return fmt::format("JDK {} ({})", jdk().version, jdk().path.string());
}

}  // namespace

constexpr Toolchain toolchain{.time_factor = 2,
                              .checks_references = true,
                              .has_recorded_build = true,
                              .missing = building::missing<search>,
                              .describe = describe};

const building::Tool& jdk() {
    return building::required<search>();
}

Command jvm(const Strings& arguments, const std::vector<fs::path>& readable) {
    Command command;
    command.arguments = {jdk().path / "bin/java",
                         "-XX:+UseSerialGC",
                         "-XX:-UsePerfData",
                         "-XX:-UseContainerSupport",
                         "-XX:+DisableAttachMechanism",
                         "-Xshare:auto",
                         "-Xlog:disable",
                         "-Dfile.encoding=UTF-8",
                         "-Duser.language=en",
                         "-Duser.timezone=UTC",
                         "-Djava.io.tmpdir=."};
    command.arguments = command.arguments + arguments;
    command.environment = {"LC_ALL=C.UTF-8"};
    command.readable = readable;
    command.readable.push_back(jdk().path);
    command.system_calls = {"socketpair"};  // For file channels.
    // Distributions keep the JDK's settings elsewhere, behind links.
    for (const char* link : {"lib/jvm.cfg", "lib/tzdb.dat", "conf/logging.properties",
                             "conf/security/java.security"}) {
        std::error_code missing;
        const fs::path target = fs::canonical(jdk().path / link, missing);
        if (!missing) command.readable.push_back(target);
    }
    return command;
}

Command javac(const Strings& flags, Strings options, const SourceFiles& sources) {
    const Strings machine{"-XX:TieredStopAtLevel=1", "-Xss64m", "-Xmx1g"};
    const Strings compiler{"-m", "jdk.compiler/com.sun.tools.javac.Main", "-encoding", "UTF-8"};
    options = Strings{"-proc:none", "-XDstringConcat=inline", "-d", "classes"} + options;
    for (const auto& file : sources) options.push_back(file.first);
    return jvm(flags + machine + compiler + options);
}

std::optional<Fault> compile_error(const std::string& output, const Source& source) {
    if (!contains(output, ".java:") || contains(output, "error while writing")) {
        if (!contains(output, "StackOverflowError") && !contains(output, "OutOfMemoryError")) {
            return std::nullopt;
        }
        return Fault{Verdict::CE, "the code is too large or too deeply nested for javac"};
    }
    Fault fault{Verdict::CE};
    const std::string place = std::string(solution_file) + ":";
    Strings lines;
    bool shifted = false;
    for (std::string_view line : split(trim(output), '\n')) {
        const bool quotes_imports = line.starts_with(implicit_imports);
        if (quotes_imports || shifted) {
            line.remove_prefix(std::min(line.size(), implicit_imports.size()));
        }
        shifted = quotes_imports;
        if (line.starts_with("Note: ") || line.starts_with("only showing")) continue;
        if (fault.line == 0 && line.starts_with(place) && contains(line, ": error: ")) {
            std::from_chars(line.data() + place.size(), line.data() + line.size(), fault.line);
        }
        lines.push_back(
            abridge(replace_all(line, solution_file, source.path.filename().string()), 300));
    }
    fault.message = join(lines, "\n");
    return fault;
}

void compile(const Command& command, const fs::path& folder, const Source& source) {
    building::run_step(command, folder, [&](const std::string& output) {
        auto fault = compile_error(output, source);
        const std::string feature = fault ? missing_feature(fault->message, jdk().major()) : "";
        if (fault && !feature.empty()) {
            fault->message += feature;
            fault->allowed_by = Fault::Newer;
        }
        return fault;
    });
}

}  // namespace judge::java
