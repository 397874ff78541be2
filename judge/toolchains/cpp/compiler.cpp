#include "toolchains/cpp/compiler.hpp"

#include <algorithm>
#include <atomic>

namespace judge::cpp {
namespace {

constexpr int highest_version_tried = 40;

std::atomic<bool> has_compiler = false;

std::optional<Strings> chosen_compiler() {
    const std::string setting = building::variable("CXX");
    Strings words = split_words(trim(setting));
    std::erase_if(words, [](const fs::path& word) { return word.filename() == "ccache"; });
    if (words.empty()) return std::nullopt;
    if (const auto whole = find_program(setting)) return Strings{*whole};
    const auto program = find_program(words[0]);
    if (!program) fail("CXX is set to '{}', which is not a program", setting);
    words[0] = *program;
    return words;
}

/// CXX alone; else each clang++-N down to 18, each g++-N, and then the names without a version.
/// Throws an Error if CXX names no program.
std::vector<Strings> find_compilers() {
    if (auto chosen = chosen_compiler()) return {std::move(*chosen)};
    Strings names;
    for (const auto& [family, lowest] : {std::pair("clang++", 18), std::pair("g++", 11)}) {
        for (int version = highest_version_tried; version >= lowest; --version) {
            names.push_back(fmt::format("{}-{}", family, version));
        }
    }
    std::vector<Strings> found;
    for (const std::string& name : names + Strings{"g++", "clang++", "c++"}) {
        if (const auto program = find_program(name)) found.push_back({*program});
    }
    return found;
}

std::vector<fs::path> folders_of(const fs::path& command) {
    const fs::path prefix = fs::canonical(command).parent_path().parent_path();
    if (prefix == "/usr" || prefix == "/") return {};
    return filtered(list_folder(prefix), [](const fs::path& folder) {
        const std::string name = folder.filename();
        return is_listed(name, "bin include lib lib64 libexec") || contains(name, "-linux-");
    });
}

/// Where distributions keep clang's default flags: /etc/clang, and /etc/clang19 for a second one.
const std::vector<fs::path>& configuration_folders() {
    static const std::vector<fs::path> folders = [] {
        std::vector<fs::path> found{"/etc/clang"};
        for (int version = 16; version <= highest_version_tried; ++version) {
            found.emplace_back(fmt::format("/etc/clang{}", version));
        }
        std::erase_if(found, [](const fs::path& folder) {
            std::error_code unknown;
            return !fs::is_directory(folder, unknown);
        });
        return found;
    }();
    return folders;
}

Strings configuration_stamps() {
    Strings stamps;
    for (const fs::path& folder : configuration_folders()) {
        std::error_code unreadable;
        for (fs::recursive_directory_iterator file(folder, unreadable), end; file != end;
             file.increment(unreadable)) {
            stamps.push_back(file_stamp(file->path()));
        }
    }
    return stamps;
}

ToolResult run_confined(const Compiler& tools, const Strings& arguments, const fs::path& folder,
                        std::vector<fs::path> readable = {}, const ToolLimits& limits = {}) {
    append(readable, tools.readable);
    append(readable, configuration_folders());
    return run_tool({.arguments = arguments,
                     .environment = tools.environment + Strings{"LC_ALL=C", "CCACHE_DISABLE=1"},
                     .readable = std::move(readable),
                     .stack_bytes = size_t{64} << 20},
                    folder, limits);
}

ToolResult run_link(const Compiler& tools, const Strings& arguments, const fs::path& folder) {
    const Strings files{"solution.o", "-o", "solution.so"};
    return run_confined(tools, tools.link_before + arguments + files + tools.link_after, folder);
}

/// The linker is run without the compiler's help, which would take longer than the link.
fs::path find_linker() {
    for (const char* name : {"/usr/bin/ld.gold", "/usr/bin/ld", "ld", "ld.lld"}) {
        if (const auto found = find_program(name)) return *found;
    }
    fail("no linker was found; install one with: sudo apt install binutils");
}

/// The facts are the version, the flag for the standard, the paths of these files, and whether it
/// can fill small local variables.
constexpr std::array link_files{"crtbeginS.o", "libstdc++.so", "libm.so.6", "libgcc_s.so.1",
                                "libgcc.a",    "libc.so",      "crtendS.o"};

void take_facts(Compiler& tools, const Strings& facts) {
    tools.version = facts.at(0);
    tools.is_clang = contains(tools.version, "clang");
    tools.standard = facts.at(1);
    tools.link_before = {find_linker(), "-shared",     "--eh-frame-hdr",
                         "-z",          "noexecstack", facts.at(2)};
    tools.link_after = {facts.begin() + 3, facts.end() - 1};
    tools.fills_locals = facts.back() == "yes";

    // libc.so is a script. Where a compiler brings its own, as conda's does, the paths in it start
    // at the folder that holds that usr/lib.
    const std::string c_library = fs::weakly_canonical(facts.at(7));
    if (const size_t root = c_library.rfind("/usr/lib"); root != 0 && root != std::string::npos) {
        tools.link_before.push_back("--sysroot=" + c_library.substr(0, root));
        // gold applies the root only to a script that it has searched for.
        std::ranges::replace(tools.link_after, facts.at(7), "-lc");
        tools.link_after.push_back("-L" + fs::path(c_library).parent_path().string());
    }
    // The host must load the libstdc++ that solutions are linked with, and not the system's.
    const std::string libraries = fs::weakly_canonical(facts.at(3)).parent_path();
    if (!libraries.starts_with("/usr/lib")) tools.environment = {"LD_RUN_PATH=" + libraries};
}

/// Asks the compiler for the facts, and builds a small library with them.
Strings probe(Compiler tools) {
    const TempDir scratch = scratch_folder();
    const fs::path& folder = scratch.path();
    const auto require = [&](const ToolResult& result, std::string_view otherwise) {
        if (result.ending == ToolResult::Succeeded) return;
        fail("the compiler {} {}: {}", tools.command[0], otherwise,
             abridge(trim(result.output), 500));
    };
    const auto ask = [&](const std::string& question) {
        const ToolResult answer = run_confined(tools, tools.command + Strings{question}, folder);
        require(answer, "does not work");
        return std::string(split(answer.output, '\n').front());
    };
    Strings facts{ask("--version"), ""};
    write_file(folder / "probe.cpp", "#include <new>\nint* make() { return new int; }\n");
    ToolResult compiled;
    for (const char* flag : {"-std=gnu++23", "-std=gnu++2b", "-std=gnu++20", "-std=gnu++17"}) {
        facts[1] = flag;
        const Strings trial{flag, "-fPIC", "-c", "probe.cpp", "-o", "solution.o"};
        compiled = run_confined(tools, tools.command + trial, folder);
        if (compiled.ending == ToolResult::Succeeded) break;
    }
    require(compiled, "cannot compile C++17 or later");
    for (const std::string name : link_files) {
        facts.push_back(ask("-print-file-name=" + name));
        if (!facts.back().starts_with('/')) {
            fail("the compiler {} has no {}; install it with: sudo apt install g++",
                 tools.command[0], name);
        }
    }
    const Strings filling{"-ftrivial-auto-var-init=pattern", "-ftrivial-auto-var-init-max-size=8",
                          "-fsyntax-only", "probe.cpp"};
    const ToolResult filled = run_confined(tools, tools.command + filling, folder);
    facts.emplace_back(filled.ending == ToolResult::Succeeded ? "yes" : "no");
    take_facts(tools, facts);
    require(run_link(tools, {}, folder), "gives files that cannot be linked");
    return facts;
}

Compiler describe(const Strings& command) {
    Compiler tools{.command = command, .readable = folders_of(command[0])};
    const std::string identity =
        cache_key(command + configuration_stamps() + Strings{"facts 3", file_stamp(command[0])});
    const CacheEntry entry = cached(identity, [&](const fs::path& folder) {
        write_file(folder / "facts", join(probe(tools), "\n"));
    });
    const std::string text = read_file(entry.folder / "facts");
    const auto lines = split(text, '\n');
    const Strings facts(lines.begin(), lines.end());
    take_facts(tools, facts);
    tools.key = cache_key({identity, file_stamp(facts[3]), file_stamp(facts[4])});
    return tools;
}

const std::vector<Strings>& compilers() {
    static const std::vector<Strings> found = find_compilers();
    return found;
}

std::optional<std::string> missing_compiler() {
    if (!compilers().empty()) return std::nullopt;
    return "no C++ compiler was found; install one with: sudo apt install g++";
}

std::string describe_compiler() {
    const Compiler& found = compiler();
    return fmt::format("{} ({} {})", found.version, join(found.command, " "), found.standard);
}

}  // namespace

constexpr Toolchain toolchain{.has_checked_build = true,
                              .has_traced_build = true,
                              .has_timed_build = true,
                              .has_debug_build = true,
                              .has_recorded_build = true,
                              .missing = missing_compiler,
                              .describe = describe_compiler,
                              .notes = [] { return has_compiler ? compiler().notes : Strings(); }};

Compiler first_working(const std::vector<Strings>& candidates) {
    Strings faults;
    for (const Strings& command : candidates) {
        try {
            Compiler tools = describe(command);
            for (const std::string& fault : faults) {
                tools.notes.push_back(fmt::format("{} is used, as {}", command[0], fault));
            }
            return tools;
        } catch (const DiskFull&) {
            throw;
        } catch (const Error& error) {
            add_once(faults, error.what());
        }
    }
    throw Error(join(faults, "\n"));
}

const Compiler& compiler() {
    static const Compiler found = first_working(compilers());
    has_compiler = true;
    return found;
}

ToolResult run_compiler(const Strings& arguments, const fs::path& folder,
                        const std::vector<fs::path>& readable, const ToolLimits& limits) {
    return run_confined(compiler(), compiler().command + arguments, folder, readable, limits);
}

ToolResult run_linker(const Strings& arguments, const fs::path& folder) {
    return run_link(compiler(), arguments, folder);
}

}  // namespace judge::cpp
