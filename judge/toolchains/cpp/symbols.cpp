#include <cxxabi.h>

#include <algorithm>
#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <sstream>

#include "sandbox/library_file.hpp"
#include "toolchains/cpp/compiler.hpp"

namespace judge::cpp {
namespace {

bool comes_from_host(std::string_view name) {
    return contains_any(name, {"kit_runtime", "__ubsan_"}) || name == "__tls_get_addr" ||
           starts_with_any(name, {"__asan_", "__sanitizer_", "__wrap_"});
}

std::string demangled(const std::string& name) {
    const std::unique_ptr<char, void (*)(void*)> plain(
        name.starts_with("_Z") ? abi::__cxa_demangle(name.c_str(), nullptr, nullptr, nullptr)
                               : nullptr,
        std::free);
    return plain ? plain.get() : name;
}

int ask_addr2line(const fs::path& library, const Strings& offsets) {
    static const std::optional<fs::path> program = find_program("addr2line");
    if (!program || offsets.empty()) return 0;
    const TempDir folder = scratch_folder();
    const ToolResult result = run_tool(
        {.arguments = Strings{*program, "--inlines", "--basenames", "-e", library} + offsets,
         .readable = {library}},
        folder.path());
    const std::string prefix = fmt::format("{}:", solution_file);
    for (const std::string_view place : split(result.output, '\n')) {
        if (!place.starts_with(prefix)) continue;
        const int line = std::atoi(std::string(place.substr(prefix.size())).c_str());
        if (line > 0) return line;
    }
    return 0;
}

StaticState state_in(const LibrarySymbol& symbol) {
    if (symbol.kind == LibrarySymbol::Undefined &&
        contains_any(symbol.name, {"rand", "strtok", "_ZSt4cout"})) {
        return StaticState::OfLibraries;
    }
    const bool is_toolchains = contains_any(
        symbol.name, {"completed.", "__dso_handle", "_asan_", "DW.ref.", "_ZStL8__ioinit",
                      "_GLOBAL_OFFSET_TABLE_", "_DYNAMIC", "kit_runtime"});
    return symbol.kind == LibrarySymbol::Variable && !is_toolchains ? StaticState::OwnVariables
                                                                    : StaticState::None;
}

/// The site of each basic block, by the address at which the block starts.
std::map<uint64_t, uint32_t> blocks_of(const fs::path& library) {
    std::map<uint64_t, uint32_t> blocks;
    for (const LibraryCall& call : calls_of(library, "__sanitizer_cov_trace_pc"))
        blocks[call.start] = call.end >> 2 & ((1 << 18) - 1);
    // A function's prologue belongs to its first block.
    for (const LibrarySymbol& symbol :
         library_symbols(library).value_or(std::vector<LibrarySymbol>())) {
        const auto first = blocks.lower_bound(symbol.address);
        if (symbol.kind == LibrarySymbol::Function && first != blocks.end())
            blocks.emplace(symbol.address, first->second);
    }
    return blocks;
}

}  // namespace

StaticState static_state(const fs::path& library) {
    const auto symbols = library_symbols(library);
    if (!symbols) return StaticState::OwnVariables;
    StaticState found = StaticState::None;
    for (const LibrarySymbol& symbol : *symbols) found = std::max(found, state_in(symbol));
    return found;
}

Strings undefined_symbols(const fs::path& library) {
    Strings missing;
    for (const std::string& name : unresolved_names(library)) {
        if (!comes_from_host(name)) missing.push_back(demangled(name));
    }
    return missing;
}

int line_at(const fs::path& library, const Strings& offsets) {
    // Shrinking meets the same crash many times.
    static std::mutex mutex;
    static std::map<std::pair<fs::path, Strings>, int> lines;
    const std::lock_guard lock(mutex);
    const auto [known, is_new] = lines.try_emplace({library, offsets}, 0);
    if (is_new) known->second = ask_addr2line(library, offsets);
    return known->second;
}

std::string site_lines_of(const fs::path& library) {
    static const std::optional<fs::path> readelf = find_program("readelf");
    if (!readelf) return "";
    const TempDir folder = scratch_folder();
    const ToolResult table =
        run_tool({.arguments = {*readelf, "--debug-dump=decodedline", "--wide", library},
                  .readable = {library}},
                 folder.path(), {.output_bytes = size_t{16} << 20});
    if (table.ending != ToolResult::Succeeded) return "";
    const std::map<uint64_t, uint32_t> blocks = blocks_of(library);
    std::set<std::pair<uint32_t, int>> pairs;
    for (const std::string_view row : split(table.output, '\n')) {
        if (!row.starts_with(solution_file)) continue;
        std::string file;
        int line = 0;
        uint64_t address = 0;
        if (!(std::istringstream(std::string(row)) >> file >> line >> std::hex >> address))
            continue;
        if (const auto after = blocks.upper_bound(address); after != blocks.begin())
            pairs.emplace(std::prev(after)->second, line);
    }
    std::string text;
    for (const auto& [site, line] : pairs) text += fmt::format("{} {}\n", site, line);
    return text;
}

}  // namespace judge::cpp
