// Builds a solution, and on first use the prelude and the host that all solutions share.

#include "calling/function/drivers/cpp/cpp.hpp"
#include "calling/function/drivers/cpp/recorder.hpp"

namespace judge::cpp {
namespace {

/// What a compile needs to start from the precompiled prelude.
struct Prelude {
    Strings flags;
    std::vector<CacheEntry> files;
};

const SourceFiles& runtime_files() {
    static const SourceFiles files = [] {
        SourceFiles all = runtime_sources("cpp");
        all.merge(runtime_sources("worker"));
        all.merge(runtime_sources("stdio/cpp"));
        return all;
    }();
    return files;
}

const std::string& runtime_key() {
    static const std::string key = building::key_with_files({}, runtime_files());
    return key;
}

/// A copy of the runtime whose path never changes, because a precompiled header remembers it.
CacheEntry runtime_copy() {
    return building::cached_build({}, runtime_files());
}

/// The host's code is the same for every flavour: AddressSanitizer still sees its allocations.
CacheEntry host_object() {
    const std::string key = cache_key({"host object", compiler().key, runtime_key()});
    return cached(key, [](const fs::path& folder) {
        const CacheEntry sources = runtime_copy();
        std::string unit;
        for (const char* name : {"host.cpp", "faults.cpp", "memory.cpp", "nodes.cpp", "sampler.cpp",
                                 "secret.cpp", "tracing.cpp", "program.cpp"}) {
            unit += fmt::format("#include <{}>\n", name);
        }
        write_file(folder / "unit.cpp", unit);
        build_part("the judge's runtime",
                   {"-std=gnu++17", "-O1", "-fPIC", "-w", "-I", sources.folder, "-c", "unit.cpp",
                    "-o", "host.o"},
                   folder, {sources.folder});
    });
}

/// Stands for the toolchain, the runtime and the flags in cache keys.
std::string flavour_key(Flavour flavour) {
    return cache_key(compile_flags(flavour) + Strings{compiler().key, runtime_key()});
}

Prelude precompiled_prelude(Flavour flavour, const std::string& header) {
    if (header.empty()) return {};
    const bool is_clang = compiler().is_clang;
    const CacheEntry sources = runtime_copy();
    const std::string name = is_clang ? "prelude.pch" : header + ".gch";
    const std::string key = cache_key({header, flavour_key(flavour), sources.folder});
    const CacheEntry built = cached(key, [&](const fs::path& folder) {
        Strings arguments = compile_flags(flavour) +
                            Strings{"-x", "c++-header", sources.folder / header, "-o", name};
        if (is_clang) {
            arguments =
                arguments + Strings{"-fpch-instantiate-templates", "-Xclang", "-fno-pch-timestamp"};
        }
        build_part("the precompiled prelude", arguments, folder, {sources.folder});
    });
    return {is_clang ? Strings{"-include-pch", built.folder / name}
                     : Strings{"-I", built.folder, "-I", sources.folder, "-include", header},
            {sources, built}};
}

bool has_sanitizers(Flavour flavour) {
    return flavour == BuildOptions::Checked || flavour == BuildOptions::Timed;
}

/// The entry that holds `host`, the program that loads a solution of this flavour.
CacheEntry built_host(Flavour flavour, bool is_recorded) {
    const bool is_checked = has_sanitizers(flavour);
    // Where addresses stay random, a movable program can land on the range that the
    // AddressSanitizer of g++ 13 or clang 17 takes for its heap.
    Strings flags = is_checked ? sanitizer_flags() + Strings{"-no-pie"} : Strings{};
    std::vector<fs::path> readable;
    const auto recorder = is_recorded ? std::optional(recorder_object()) : std::nullopt;
    if (recorder) flags.push_back(readable.emplace_back(recorder->folder) / "recorder.o");
    const std::string key = cache_key(flags + Strings{"host", compiler().key, runtime_key()});
    return cached(key, [&](const fs::path& folder) {
        const CacheEntry object = host_object();
        readable.push_back(object.folder);
        build_part(is_checked ? "with sanitizers" : "the judge's runtime",
                   flags + Strings{object.folder / "host.o", "-rdynamic", "-pthread", "-ldl", "-o",
                                   "host"},
                   folder, readable);
        // The confined linker may not change a file's mode.
        fs::permissions(folder / "host", fs::perms::owner_exec, fs::perm_options::add);
    });
}

/// The host handles signals itself, and nothing reads the sanitizer's own report.
constexpr const char* sanitizer_options =
    "ASAN_OPTIONS=detect_leaks=0:detect_odr_violation=0:symbolize=0:malloc_context_size=0:"
    "disable_coredump=0:quarantine_size_mb=32:"
    "use_sigaltstack=0:handle_segv=0:handle_sigbus=0:handle_sigfpe=0";

/// What would end the host, or spoil its streams for the next input.
constexpr std::string_view wrapped_for_programs =
    "exit _exit _Exit quick_exit clock fclose setvbuf setbuf _ZNSt8ios_base15sync_with_stdioEb";

void build_library(const Unit& unit, Flavour flavour, const Strings& more_flags,
                   const fs::path& folder) {
    const Prelude prelude = precompiled_prelude(flavour, unit.prelude);
    std::vector<fs::path> readable;
    readable.reserve(prelude.files.size());
    for (const CacheEntry& entry : prelude.files) readable.push_back(entry.folder);
    const auto compile = [&](const Strings& flags) {
        compile_and_link(unit.attempt, unit.declaration, flavour, flags + unit.flags, readable,
                         folder, split_words(unit.is_program ? wrapped_for_programs : ""));
    };
    compile(prelude.flags + more_flags);

    Strings missing = undefined_symbols(folder / "solution.so");
    if (!missing.empty() && flavour != BuildOptions::Optimised) {
        // A `static const int` member that is passed by reference links only when it is optimised.
        compile(unit.prelude.empty() ? Strings{"-O1"}
                                     : Strings{"-O1", "-include", readable[0] / unit.prelude});
        missing = undefined_symbols(folder / "solution.so");
    }
    if (!missing.empty()) {
        throw BuildFailure{{Verdict::CE, fmt::format("undefined reference: '{}' is declared but "
                                                     "never defined",
                                                     missing[0])}};
    }
}

Program build_program(const Unit& unit, Flavour flavour, const Strings& more_flags) {
    const std::string key =
        cache_key(Strings{"solution 2", flavour_key(flavour), unit.text} + more_flags + unit.flags);
    const CacheEntry built = cached(key, [&](const fs::path& folder) {
        write_file(folder / "unit.cpp", unit.text);
        build_library(unit, flavour, more_flags, folder);
        const StaticState state = static_state(folder / "solution.so");
        if (state != StaticState::OwnVariables) write_file(folder / "no_variables", "");
        if (flavour == BuildOptions::Checked && state == StaticState::None)
            write_file(folder / "stateless", "");
        if (flavour == BuildOptions::Optimised && !unit.is_program &&
            is_self_contained(folder / "solution.so", unit.attempt.code))
            write_file(folder / "self_contained", "");
        if (flavour == BuildOptions::Traced)
            write_file(folder / "site_lines", site_lines_of(folder / "solution.so"));
    });
    const CacheEntry host = built_host(flavour, unit.is_recorded);
    const fs::path library = built.folder / "solution.so";

    Command command{.arguments = {host.folder / "host", library},
                    .readable = compiler().readable,
                    .system_calls = {"personality"},  // For AddressSanitizer.
                    .fixed_addresses = true,
                    .stack_bytes = solution_stack_bytes};
    command.readable.push_back(library);
    if (unit.is_program) {
        command.arguments.insert(command.arguments.begin() + 1, "--program");
        command.system_calls.emplace_back("memfd_create");
    }
    if (has_sanitizers(flavour)) command.environment = {sanitizer_options};
    if (fs::exists(built.folder / "self_contained")) command.environment = {"KIT_SELF_CONTAINED=1"};
    if (flavour == BuildOptions::Traced) {
        return {.command = std::move(command),
                .key = key,
                .files = {built, host},
                .edges_per_ms = 150'000,
                .site_lines = built.folder / "site_lines"};
    }
    const auto find_line = std::bind_front(line_at, library);
    return {.command = std::move(command),
            .key = key,
            .is_stateless = fs::exists(built.folder / "stateless"),
            .may_have_variables = !fs::exists(built.folder / "no_variables"),
            .explain = [find_line](const Crash& crash) { return explain_crash(crash, find_line); },
            .lines_at = std::bind_front(lines_at, library),
            .files = {built, host}};
}

/// A debugger shows the file that the line table names.
std::string naming_the_real_file(const std::string& unit, const fs::path& path) {
    std::string literal;
    for (const unsigned char byte : fs::absolute(path).lexically_normal().string()) {
        literal += fmt::format("\\{:03o}", byte);
    }
    const std::string suffix = fmt::format(" \"{}\"", solution_file);
    std::string renamed;
    for (const std::string_view line : split(unit, '\n')) {
        if (line.starts_with("#line ") && line.ends_with(suffix)) {
            renamed +=
                fmt::format("{} \"{}\"\n", line.substr(0, line.size() - suffix.size()), literal);
        } else {
            renamed += fmt::format("{}\n", line);
        }
    }
    return renamed;
}

}  // namespace

const std::string& runtime_file(const std::string& name) {
    const auto file = runtime_files().find(name);
    if (file == runtime_files().end()) {
        fail("{} is missing; install the judge again",
             (data_folder() / "runtime/cpp" / name).string());
    }
    return file->second;
}

Program build_unit(const Source& source, Unit unit, const BuildOptions& options) {
    const Flavour flavour = options.flavour;
    if (flavour == BuildOptions::Debug) unit.text = naming_the_real_file(unit.text, source.path);
    // Only clang can use the prelude at another level of optimisation than its own.
    const bool is_quickened =
        flavour == BuildOptions::Checked && options.has_many_calls && compiler().is_clang;
    const Strings more_flags =
        is_quickened ? Strings{"-O1", "-Xclang", "-fno-validate-pch"} : Strings();
    if (options.is_recorded) {
        return recorded_build(
            [&](Recorded what) {
                Unit recorded = unit;
                recorded.text = recorded_unit(unit.text, what);
                recorded.is_recorded = true;
                return build_program(recorded, flavour, recorded_flags(flavour));
            },
            [&] { build_program(unit, flavour, {}); });
    }
    Program program = build_program(unit, flavour, more_flags);
    program.with_zeroed_locals = [unit, flavour] {
        return build_program(unit, flavour, zeroed_local_flags());
    };
    return program;
}

Program in_cpp_host(Program library, bool is_self_contained) {
    const CacheEntry host = built_host(BuildOptions::Optimised, false);
    Command& command = library.command;
    const fs::path file = command.arguments.at(0);
    command.arguments = {host.folder / "host", file};
    append(command.readable, compiler().readable);
    command.readable.push_back(file);
    command.stack_bytes = solution_stack_bytes;
    if (is_self_contained) command.environment.emplace_back("KIT_SELF_CONTAINED=1");
    library.explain = [file, own = library.explain](Crash crash) {
        crash.fault = explain_crash(crash, std::bind_front(line_at, file));
        return own(crash);
    };
    library.lines_at = std::bind_front(lines_at, file);
    library.files.push_back(host);
    return library;
}

Program build_attempt(const Source& source, const Attempt& attempt, const Signature& signature,
                      const BuildOptions& options) {
    return build_unit(
        source, {translation_unit(attempt, signature), attempt, declaration(signature)}, options);
}

}  // namespace judge::cpp
