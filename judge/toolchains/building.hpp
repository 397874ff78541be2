#pragma once

// The steps that toolchains share: finding a tool, running it, and keeping what it builds.

#include <array>

#include "source/source.hpp"
#include "support/error.hpp"
#include "toolchains/toolchain.hpp"

namespace judge::building {

/// An installed compiler or interpreter.
struct Tool {
    fs::path path;        ///< The program, or the folder of a kit of programs.
    std::string version;  ///< "17.0.15".
    Strings package_folders;

    int major() const;
    /// Whether its version is this one, such as "1.23", or a later one.
    bool is_at_least(const std::string& wanted) const;
};

/// Where a tool is looked for, and what to say if it is not there.
struct ToolSearch {
    const char* title;
    const char* remedy;
    /// The variable by which the user chooses it. If that is not set, the usual names are tried.
    const char* chooser;
    std::array<const char*, 2> usual_names;
    /// Nothing if the program is missing, too old or cannot run.
    std::optional<Tool> (*examine)(const std::string& program);
    /// The program's path below what the variable names.
    const char* below_chosen = "";
    /// For a tool that `get-tool` can install: its name there, and the version below which that is
    /// worth doing.
    const char* download = nullptr;
    const char* wanted_version = nullptr;

    std::optional<Tool> find() const;
    std::string absence() const;
};

/// The folder in which `get-tool` puts what has this name. If it is missing and JUDGE_GETS_TOOLS is
/// set, as `kit` does, that script is run first.
fs::path downloaded(const std::string& name);

/// "install it: /usr/share/judge/tools/get-tool NAME".
std::string download_advice(const std::string& name);

/// What a search finds. It is made once.
template <const ToolSearch& search>
const std::optional<Tool>& installed() {
    static const std::optional<Tool> found = search.find();
    return found;
}

/// A Toolchain's `missing`.
template <const ToolSearch& search>
std::optional<std::string> missing() {
    return installed<search>() ? std::nullopt : std::optional(search.absence());
}

/// As `installed`, but throws an Error if there is none.
template <const ToolSearch& search>
const Tool& required() {
    if (!installed<search>()) throw Error(search.absence());
    return *installed<search>();
}

/// A Toolchain's `describe`, for a search that has a `wanted_version`.
template <const ToolSearch& search>
std::string describe() {
    const Tool& tool = required<search>();
    std::string text = fmt::format("{} {} ({})", search.title, tool.version, tool.path.string());
    if (tool.is_at_least(search.wanted_version)) return text;
    return fmt::format("{}; LeetCode has {}, so {}", text, search.wanted_version,
                       download_advice(search.download));
}

/// The number after the first `mark` in a tool's output, such as "solution.go:"; or 0.
int line_after(std::string_view output, std::string_view mark);

/// What a tool prints, remembered until the tool is replaced. Empty if it fails.
std::string cached_output(const Command& command);

/// `ingredients` followed by the names and texts of `files`, hashed.
std::string key_with_files(Strings ingredients, const SourceFiles& files);

/// The attempt's code as `file`, and its neighbours in the folder `modules`.
SourceFiles with_modules(const std::string& file, const Attempt& attempt);

/// The cache entry in which `files` were written and `build` was run. Its folder's name is its key.
CacheEntry cached_build(const Strings& ingredients, const SourceFiles& files,
                        const std::function<void(const fs::path&)>& build = {});

/// The CE message for a compiler that was stopped at one of the default ToolLimits.
std::string limit_message(ToolResult::Ending ending);

/// Runs a step of the build. A tool that fails has its output turned into the solution's fault by
/// `diagnose`; if that finds none, the fault is the judge's and an Error is thrown.
void run_step(Command command, const fs::path& folder,
              const std::function<std::optional<Fault>(const std::string&)>& diagnose = {});

/// What is built into an executable by a compiler that links for itself.
struct Unit {
    std::string code;  ///< The user's, with each line at its number.
    /// For a function: the generated `main` that calls it, and the files of the runtime.
    std::string driver;
    SourceFiles runtime;
    Strings imports;  ///< As in Definitions.
    bool checks_overflow = false;
};

/// Reads "KIND LINE MESSAGE" as a CE. That is how the runtimes' own tools refuse a solution.
std::optional<Fault> read_refusal(const std::string& output, const std::string& kind);

/// The value of an environment variable; empty if it is not set.
std::string variable(const char* name);

}  // namespace judge::building
