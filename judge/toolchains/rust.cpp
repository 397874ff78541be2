#include "toolchains/rust.hpp"

#include "source/rust/parser.hpp"

namespace judge::rust {
namespace {

/// LeetCode's version, and the first that has its edition.
constexpr const char* site_version = "1.88";
constexpr const char* edition_version = "1.85";

/// Where Debian's packages put the sources of crates.
constexpr const char* crates_folder = "/usr/share/cargo/registry";

/// rustup's stand-in is followed to its default toolchain, as a confined tool has no home folder.
fs::path real_compiler(const fs::path& program) {
    if (!fs::exists(program.parent_path() / "rustup")) return fs::canonical(program);
    fs::path home = building::variable("RUSTUP_HOME");
    if (home.empty()) home = fs::path(building::variable("HOME")) / ".rustup";
    const fs::path settings = home / "settings.toml";
    const std::string text = fs::exists(settings) ? read_file(settings) : "";
    const std::string_view chosen = text_between(text, "default_toolchain = \"", "\"").value_or("");
    for (const fs::path& each : list_folder(home / "toolchains")) {
        if (each.filename().native().starts_with(chosen)) return each / "bin/rustc";
    }
    return fs::canonical(program);
}

/// `program` is rustc or cargo. An unpacked package keeps its libraries beside them.
Command rust_command(const fs::path& program, const Strings& arguments) {
    const fs::path root = program.parent_path().parent_path();
    Strings libraries;
    for (const fs::path& folder : list_folder(root / "lib")) {
        if (folder.native().ends_with("-linux-gnu")) libraries.push_back(folder);
    }
    return {.arguments = Strings{program} + arguments,
            .environment = {"LD_LIBRARY_PATH=" + join(libraries, ":")},
            .readable = {root / "bin", root / "lib"},
            .system_calls = {"chmod", "fchmod", "socketpair", "flock", "utimensat", "link",
                             "linkat", "recvfrom"}};
}

/// Its one package folder holds the standard library.
std::optional<building::Tool> examine_rust(const std::string& name) {
    const auto program = find_program(name);
    if (!program) return std::nullopt;
    const fs::path real = real_compiler(*program);
    if (!fs::exists(real)) return std::nullopt;
    const auto ask = [&](const char* question) {
        return building::cached_output(rust_command(real, {question}));
    };
    const std::string text = ask("--version");
    const auto version = text_between(text, "rustc ", " ");
    if (!version) return std::nullopt;
    return building::Tool{
        real, std::string(trim(*version)), {std::string(trim(ask("--print=target-libdir")))}};
}

constexpr building::ToolSearch rust_search{.title = "Rust",
                                           .chooser = "JUDGE_RUSTC",
                                           .usual_names = {"rustc", "/usr/bin/rustc"},
                                           .examine = examine_rust,
                                           .download = "rust",
                                           .wanted_version = site_version};

const building::Tool& installed_rust() {
    return building::required<rust_search>();
}

/// Given only a name, rustc starts the linker in a way that confinement refuses.
std::string linker_flag() {
    return "-Clinker=" + find_program("cc").value_or("cc").string();
}

Command rustc(const Strings& arguments) {
    return rust_command(installed_rust().path,
                        Strings{linker_flag(), "-Copt-level=2", "-Awarnings"} + arguments);
}

bool has_crate(const std::string& name) {
    if (!fs::exists(installed_rust().path.parent_path() / "cargo")) return false;
    return std::ranges::any_of(list_folder(crates_folder), [&](const fs::path& folder) {
        const std::string file = folder.filename();
        return file.starts_with(name + "-") && is_digit(file[name.size() + 1]);
    });
}

/// Holds the crate and those that it needs, in `deps`.
CacheEntry compiled_crate(const std::string& name) {
    const fs::path& compiler = installed_rust().path;
    // Debian packs the faster matchers of regex apart.
    const char* wanted =
        name == "regex"
            ? "{ version = '*', default-features = false, features = ['std', 'unicode'] }"
            : "'*'";
    const SourceFiles files{
        {"Cargo.toml", fmt::format("[package]\nname = 'needs'\nversion = "
                                   "'1.0.0'\n[workspace]\n[dependencies]\n{} = {}\n",
                                   name, wanted)},
        {".cargo/config.toml",
         fmt::format("source.crates-io.replace-with = 'system'\nsource.system.directory = '{}'\n",
                     crates_folder)},
        {"src/lib.rs", ""}};
    return building::cached_build(
        {file_stamp(compiler), file_stamp(crates_folder)}, files, [&](const fs::path& folder) {
            Command cargo = rust_command(compiler.parent_path() / "cargo",
                                         {"build", "--release", "--offline", "--quiet"});
            append(cargo.environment,
                   Strings{"RUSTC=" + compiler.string(), "RUSTFLAGS=" + linker_flag()});
            append(cargo.readable, std::array{folder, fs::path(crates_folder)});
            const ToolResult result = run_tool(cargo, folder, {.cpu = std::chrono::minutes(5)});
            if (result.ending != ToolResult::Succeeded)
                fail("cargo cannot compile the crate {}: {}", name,
                     abridge(trim(result.output), 1500));
            fs::rename(folder / "target/release/deps", folder / "deps");
            fs::remove_all(folder / "target");
        });
}

/// A shared library, which makes the link of each solution short.
CacheEntry compiled_runtime(const SourceFiles& files) {
    const Command command = rustc({"--edition=2021", "--crate-type=dylib", "--crate-name=kit",
                                   "-Cprefer-dynamic", "-Cstrip=debuginfo", "lib.rs"});
    return building::cached_build(
        command.arguments + Strings{file_stamp(installed_rust().path)}, files,
        [&](const fs::path& folder) { building::run_step(command, folder); });
}

std::optional<Fault> rust_compile_error(const std::string& output, const std::string& code) {
    if (!contains_any(output, {"solution.rs:", "driver.rs:", "error[E"})) return std::nullopt;
    // Later errors often follow from the first.
    const std::string first = output.substr(0, output.find("\n\n"));
    const int lines =
        static_cast<int>(split(code.substr(0, code.find_last_not_of(" \n")), '\n').size());
    Fault fault{Verdict::CE, abridge(trim(replace_all(first, "solution.rs:", "line ")), 2000),
                std::min(building::line_after(first, "solution.rs:"), lines)};
    for (const std::string name : site_crates) {
        if (!contains(first, "`" + name + "`") || has_crate(name)) continue;
        fault.message += fmt::format(
            "\nLeetCode may accept the file, as it has that crate; here it needs cargo, and: sudo "
            "apt-get install librust-{}-dev",
            name);
        fault.allowed_by = Fault::Newer;
    }
    // A feature that is still unstable, and a method or an item that is not found.
    if (!installed_rust().is_at_least(site_version) &&
        contains_any(first, {"[E0658]", "[E0599]", "[E0432]"})) {
        fault.message +=
            fmt::format("\nthis is Rust {}, and LeetCode may accept the file with its {}",
                        installed_rust().version, site_version);
        fault.allowed_by = Fault::Newer;
    }
    return fault;
}

/// Whether an earlier edition takes the code, or it calls `gen_range` as rand 0.7 did.
bool suits_older_rust(Command command, const fs::path& folder, const Fault& fault) {
    const auto edition = std::ranges::find(command.arguments, "--edition=2024");
    if (edition == command.arguments.end()) return false;
    const size_t place = edition - command.arguments.begin();
    command.arguments.emplace_back("--emit=metadata");
    for (const char* older : {"--edition=2021", "--edition=2018"}) {
        command.arguments[place] = older;
        if (run_tool(command, folder).ending == ToolResult::Succeeded) return true;
    }
    return contains(fault.message, "SampleRange");
}

/// The runtime starts the message of a panic with its line, or with 0 if that is in the library.
Fault rust_panic(const Crash& crash) {
    Fault fault = crash.fault;
    if (const auto line = text_between(crash.report, "panic\n", " ")) {
        fault.message.erase(fault.message.find(*line), line->size() + 1);
        if (fault.message.ends_with(" with overflow")) fault.cause = Fault::IntegerOverflow;
        if (*line != "0") fault.line = std::atoi(std::string(*line).c_str());
        return fault;
    }
    if (contains(crash.output, "memory allocation of"))
        return {Verdict::MLE, "it asked for more memory than there is"};
    if (contains(crash.output, "has overflowed its stack"))
        fault.message = "stack overflow: the recursion is too deep or never ends";
    if (const auto text = text_between(crash.output, "panicked at ", "\nnote:")) {
        // Newer versions give the place on a line of its own, before the message.
        const std::string_view message = text->substr(text->find(":\n") + 1);
        fault.message = "panic: " + abridge(trim(message), 400);
        fault.line = building::line_after(*text, "solution.rs:");
    }
    return fault;
}

}  // namespace

constexpr Toolchain toolchain{.counts_steps = false,
                              .missing = building::missing<rust_search>,
                              .describe = building::describe<rust_search>};

Program compile(const building::Unit& unit) {
    const building::Tool& tool = installed_rust();
    const bool is_function = !unit.driver.empty();
    const bool is_new = tool.is_at_least(edition_version);
    // Contests are slower to move to a new edition.
    Command command = rustc({is_function && is_new ? "--edition=2024" : "--edition=2021",
                             "solution.rs", "-o", "program"});
    std::vector<CacheEntry> entries;
    const auto link = [&](const std::string& name, const fs::path& file) {
        append(command.arguments, Strings{"--extern", name + "=" + file.string(),
                                          "-Ldependency=" + file.parent_path().string()});
        command.readable.push_back(file.parent_path());
    };
    for (const std::string name : site_crates) {
        if (!contains_any(unit.code, {name + "::", "crate " + name, "use " + name}) ||
            !has_crate(name))
            continue;
        for (const fs::path& file :
             list_folder(entries.emplace_back(compiled_crate(name)).folder / "deps")) {
            if (file.filename().native().starts_with("lib" + name + "-") &&
                file.extension() == ".rlib")
                link(name, file);
        }
    }
    Command run{.stack_bytes = size_t{256} << 20};
    SourceFiles files{{"solution.rs", unit.code}};
    if (is_function) {
        const fs::path runtime = entries.emplace_back(compiled_runtime(unit.runtime)).folder;
        link("kit_runtime", runtime / "libkit.so");
        append(command.arguments,
               Strings{"--crate-type=cdylib", "-Cprefer-dynamic", "-Cdebuginfo=1"});
        files["solution.rs"] += "\ninclude!(\"driver.rs\");\n";
        // Only new versions take this mark, and the new edition needs it.
        files["driver.rs"] =
            is_new ? unit.driver : replace_all(unit.driver, "unsafe(no_mangle)", "no_mangle");
        run.readable = {runtime, tool.package_folders[0]};
        run.environment = {
            fmt::format("LD_LIBRARY_PATH={}:{}", runtime.string(), tool.package_folders[0])};
    } else {
        command.arguments.emplace_back("-Cstrip=debuginfo");
    }
    if (unit.checks_overflow) command.arguments.emplace_back("-Coverflow-checks");
    const CacheEntry& built = entries.emplace_back(building::cached_build(
        command.arguments + Strings{file_stamp(tool.path)}, files, [&](const fs::path& folder) {
            building::run_step(command, folder, [&](const std::string& output) {
                std::optional<Fault> fault = rust_compile_error(output, unit.code);
                if (fault && is_function && suits_older_rust(command, folder, *fault))
                    fault->allowed_by = Fault::Older;
                return fault;
            });
        }));
    run.arguments = {built.folder / "program"};
    return {.command = run,
            .key = built.folder.filename(),
            .explain = rust_panic,
            .report_starts = {"memory allocation of"},
            .files = entries};
}

}  // namespace judge::rust
