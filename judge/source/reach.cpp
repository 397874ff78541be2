
#include <algorithm>
#include <system_error>

#include "source/parsed_source.hpp"
#include "support/encoding.hpp"

namespace judge::parsing {

bool is_within(const fs::path& real, const fs::path& folder) {
    return !folder.empty() && std::ranges::mismatch(folder, real).in1 == folder.end();
}

bool is_out_of_reach(const Source& source, const fs::path& file) {
    if (source.reach.empty()) return false;
    std::error_code missing;
    const fs::path real = fs::canonical(file, missing);
    return !missing && !is_within(real, fs::canonical(source.reach, missing));
}

std::optional<std::string> read_neighbour(const Source& source, const std::string& name) {
    constexpr size_t max_bytes = size_t{1} << 20;
    const fs::path path = source.path.parent_path() / name;
    std::error_code ignored;
    if (source.path.empty() || source.path.filename() == name ||
        !fs::is_regular_file(fs::symlink_status(path, ignored)) ||
        fs::file_size(path, ignored) > max_bytes || is_out_of_reach(source, path)) {
        return std::nullopt;
    }
    return read_text(path);
}

bool note_out_of_reach(Strings& notes, int line, const Source& source, const std::string& name) {
    if (!is_out_of_reach(source, source.path.parent_path() / name)) return false;
    note_at(notes, line, "{} was skipped because {}", abridge(name, 80), reach_reason);
    return true;
}

}  // namespace judge::parsing
