#include "problem/index.hpp"

#include <sys/stat.h>

#include <algorithm>

#include "problem/problem.hpp"
#include "support/cache_folder.hpp"
#include "support/error.hpp"
#include "support/hash.hpp"
#include "support/time.hpp"

// The stored index is the stamp of `cases/` on a line, then a line for each of its entries in
// order: slug, stamp of problem.toml, methods and aliases, each followed by a tab. An empty stamp
// proves nothing.

namespace judge {
namespace {

/// Fewer problems are read in about a millisecond, and need no file in the cache.
constexpr size_t least_stored = 64;

/// Changes whenever the file does. Empty for one that changed so recently that the file system's
/// clock might give a second change the same time. Nothing if there is no such file.
std::optional<std::string> change_stamp(const std::string& path) {
    const auto now = std::chrono::system_clock::now().time_since_epoch();
    struct stat status{};
    if (stat(path.c_str(), &status) != 0) return std::nullopt;
    const Duration changed =
        std::chrono::seconds(status.st_ctim.tv_sec) + Duration(status.st_ctim.tv_nsec);
    if (now - changed < (status.st_ctim.tv_nsec == 0 ? 2000ms : 50ms)) return "";
    return std::to_string(derive_seed(derive_seed(status.st_ino, status.st_size), changed.count()));
}

fs::path index_file(const fs::path& cases) {
    return cache_folder() / "index-1" / hash_hex(cases.native());
}

std::string stored_index(const fs::path& cases) {
    try {
        const fs::path file = index_file(cases);
        std::string text = fs::exists(file) ? read_file(file) : "";
        // It ends with its own hash, so that a damaged one is not believed.
        const size_t end = text.rfind('\n');
        if (end == std::string::npos ||
            text.substr(end + 1) != hash_hex(std::string_view(text).substr(0, end))) {
            return "";
        }
        text.resize(end);
        return text;
    } catch (const std::runtime_error&) {
        return "";  // Without a cache, every problem is read.
    }
}

void store_index(const fs::path& cases, const std::string& text) {
    try {
        const fs::path file = index_file(cases);
        make_folders(file.parent_path());
        replace_file(file, text + "\n" + hash_hex(text));
    } catch (const std::runtime_error&) {
        return;  // The next command reads the problems again.
    }
}

std::string_view slug_of(std::string_view line) {
    return take_field(line, '\t');
}

struct IndexRow {
    IndexEntry entry;
    std::string stamp;
    bool is_problem = false;

    bool is_storable() const {
        const auto has_separator = [](auto& name) { return contains_any(name, {"\t", "\n"}); };
        return !has_separator(entry.slug) && std::ranges::none_of(entry.aliases, has_separator);
    }

    std::string line() const {
        if (stamp.empty()) return entry.slug + "\t\t";
        return fmt::format("{}\t{}\t{}\t{}\t", entry.slug, stamp, join(entry.methods, " "),
                           join(entry.aliases, "\t"));
    }

    /// Fills the entry from a stored line, if that has this stamp.
    bool recall(std::string_view line) {
        if (take_field(line, '\t') != entry.slug || take_field(line, '\t') != stamp) return false;
        entry.opens = !stamp.empty();
        if (!entry.opens) return false;
        for (const auto method : split(take_field(line, '\t'), ' '))
            entry.methods.emplace_back(method);
        while (line.size() > 1) entry.aliases.emplace_back(take_field(line, '\t'));
        return true;
    }

    void read(const fs::path& cases) {
        try {
            Problem problem = read_problem(cases / entry.slug, Reading::Summary);
            const Signature& signature = problem.signature;
            entry.opens = true;
            entry.aliases = std::move(problem.aliases);
            if (!signature.layout) entry.methods = {fold_name(signature.entry.name)};
            if (signature.is_design())
                entry.methods.push_back(fold_name(signature.methods[0].name));
        } catch (const Error&) {
            stamp.clear();
        }
    }
};

}  // namespace

std::vector<IndexEntry> read_index(const fs::path& cases) {
    const std::string stamp = change_stamp(cases).value_or("");
    const std::string stored = stored_index(cases);
    std::vector<std::string_view> lines = split(stored, '\n');
    const bool has_same_slugs = !stamp.empty() && lines[0] == stamp;
    lines.erase(lines.begin());

    std::vector<IndexRow> rows;
    rows.reserve(lines.size());
    if (has_same_slugs) {
        for (const std::string_view line : lines) rows.push_back({{std::string(slug_of(line))}});
    } else {
        for (const fs::path& path : list_folder(cases)) rows.push_back({{path.filename()}});
    }
    bool has_changed = !has_same_slugs;
    for (size_t at = 0; at < rows.size(); ++at) {
        IndexRow& row = rows[at];
        const auto current = change_stamp(cases.native() + "/" + row.entry.slug + "/problem.toml");
        if (!current) continue;
        row.is_problem = true;
        row.stamp = *current;
        const auto line = has_same_slugs
                              ? lines.begin() + at
                              : std::ranges::lower_bound(lines, row.entry.slug, {}, slug_of);
        if (line != lines.end() && row.recall(*line)) continue;
        row.read(cases);
        if (line == lines.end() || *line != row.line()) has_changed = true;
    }

    if (has_changed && rows.size() >= least_stored &&
        std::ranges::all_of(rows, &IndexRow::is_storable)) {
        std::string text = stamp;
        for (const IndexRow& row : rows) text += "\n" + row.line();
        store_index(cases, text);
    }
    std::vector<IndexEntry> entries;
    entries.reserve(rows.size());
    for (IndexRow& row : rows) {
        if (row.is_problem) entries.push_back(std::move(row.entry));
    }
    return entries;
}

std::optional<Strings> last_owners(const fs::path& cases, const std::string& alias) {
    const std::string stored = stored_index(cases);
    const std::vector<std::string_view> lines = split(stored, '\n');
    if (lines[0].empty() || lines[0] != change_stamp(cases)) return std::nullopt;
    const std::string field = "\t" + alias + "\t";
    Strings slugs;
    for (size_t at = 1; at < lines.size(); ++at) {
        std::string_view rest = lines[at];
        const std::string_view slug = take_field(rest, '\t');
        if (take_field(rest, '\t').empty() || contains(rest, field)) slugs.emplace_back(slug);
    }
    return slugs;
}

}  // namespace judge
