#pragma once

#include "import/contest/sections.hpp"
#include "types/layout/input_layout.hpp"

namespace judge::contest {

/// What a statement's section on the input says.
struct Format {
    /// The lines of the whole input, and then those of each test case, query or kind of query.
    std::vector<Strings> blocks;
    /// Its limits and promises.
    Strings claims;
};

/// From blocks as AtCoder shows them, or else from sentences as Codeforces and CSES write them.
/// The `task` may show the kinds of query.
Format read_format(const std::vector<InputPiece>& pieces, const Strings& task);

/// The layout under which every sample reads, and is written back line for line; or nothing.
/// `claims` tell which values are strings.
std::optional<InputLayout> fitting_layout(const Format& format, const std::vector<Sample>& samples,
                                          const Strings& claims);

/// The same layout, in which the line that holds this list is a row called `name`. Nothing unless
/// that line is two or more integers.
std::optional<InputLayout> with_named_row(const InputLayout& layout, const std::string& field,
                                          const std::string& name);

}  // namespace judge::contest
