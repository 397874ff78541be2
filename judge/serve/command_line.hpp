#pragma once

#include <optional>

#include "problem/catalogue.hpp"
#include "serve/request.hpp"

namespace judge::serve {

/// A command of the judge, as the page asked for it.
struct CommandLine {
    Strings words;                   ///< After the program's name.
    std::vector<fs::path> variants;  ///< The files that it judges.
    /// Holds what was pasted, or the page that `bench` writes.
    std::optional<TempDir> scratch;
    bool runs_in_scratch = false;  ///< Then messages call a pasted text by its short name.
};

constexpr const char* bench_page = "bench.html";

/// The page names a command and gives values for it, but never a flag or a path. Throws an Error
/// for a request that it would not make.
CommandLine command_line(const Catalogue& catalogue, const json& request);

}  // namespace judge::serve
