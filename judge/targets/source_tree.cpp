#include "targets/source_tree.hpp"

#include <algorithm>
#include <deque>
#include <set>

#include "solution/solution.hpp"
#include "support/error.hpp"
#include "targets/file_names.hpp"

namespace judge {
namespace {

constexpr std::string_view archives = ".7z .bz2 .gz .jar .rar .tar .tgz .xz .zip";

bool holds_entry(const fs::path& folder, const char* name) {
    std::error_code unknown;
    return fs::exists(folder / name, unknown);
}

bool has_extension_among(const fs::path& file, std::string_view extensions) {
    return is_listed(lower(file.extension().native()), extensions);
}

/// Whether a tool has marked the folder as its own. Somebody's work may still lie in it.
bool is_build_folder(const fs::path& folder) {
    return holds_entry(folder, "CMakeCache.txt") || holds_entry(folder, "pyvenv.cfg") ||
           holds_entry(folder, "CACHEDIR.TAG");
}

/// Whether a tool has made the folder and all that it holds.
bool is_tools_folder(const fs::path& folder) {
    const std::string name = folder.filename();
    if (is_listed(name, "build CMakeFiles node_modules __pycache__ __MACOSX") ||
        name.starts_with("cmake-build-"))
        return true;
    const fs::path above = folder.parent_path();
    if (holds_entry(above, "pyvenv.cfg"))
        return is_listed(name, "bin etc include lib lib64 share Include Lib Scripts");
    return holds_entry(above, "CACHEDIR.TAG") ||
           (is_listed(name, "_deps Testing") && holds_entry(above, "CMakeCache.txt"));
}

/// A problem's hook, or a header that its variants share.
bool is_workspace_part(const fs::path& file) {
    const fs::path section = fs::absolute(file).lexically_normal().parent_path().parent_path();
    const fs::path top = section.parent_path();
    if (!holds_entry(top, "cases") || !holds_entry(top, "solutions")) return false;
    return section.filename() == "cases" ||
           (section.filename() == "solutions" && has_extension_among(file, ".h .hpp"));
}

std::string why_not_source(const fs::path& file) {
    if (has_extension_among(file, ".ipynb")) return "it is a notebook; save its code as a .py file";
    if (has_extension_among(file, archives)) return "it is an archive; unpack it into a folder";
    return "the judge knows only " + language_list(false);
}

class TreeWalk {
public:
    explicit TreeWalk(bool with_prose) : with_prose_(with_prose) {}

    std::vector<TreeEntry> walk(const fs::path& root) {
        entries_.push_back({root, "", TreeEntry::Folder});
        enter(entries_[0]);
        // Links come last, so that a folder goes by its own name if it can.
        for (; !links_.empty(); links_.pop_front()) {
            if (!leads_back(links_.front().path)) enter(links_.front());
        }
        std::ranges::sort(entries_, {}, &TreeEntry::path);
        return std::move(entries_);
    }

private:
    /// Whether a link leads to a folder above one that was entered.
    bool leads_back(const fs::path& link) const {
        std::error_code unknown;
        const fs::path target = fs::canonical(link, unknown);
        const auto next = entered_.lower_bound(target);
        return unknown ||
               (next != entered_.end() && std::ranges::mismatch(target, *next).in1 == target.end());
    }

    void enter(TreeEntry folder) {
        std::error_code unknown;
        if (!entered_.insert(fs::canonical(folder.path, unknown)).second) return;
        try {
            for (const fs::path& path : list_folder(folder.path)) {
                visit(folder.path == "." ? path.filename() : path, folder.build_folder);
            }
        } catch (const std::runtime_error& error) {
            entries_.push_back({std::move(folder.path), error.what(), TreeEntry::Unreadable});
        }
    }

    void visit(const fs::path& path, const fs::path& build_folder) {
        std::error_code unknown;
        if (!fs::is_directory(path, unknown)) {
            if (is_workspace_part(path)) return;
            entries_.emplace_back(file_entry(path, with_prose_)).build_folder = build_folder;
        } else if (!is_tools_folder(path)) {
            entries_.push_back(
                {path, "", TreeEntry::Folder, is_build_folder(path) ? path : build_folder});
            fs::is_symlink(path, unknown) ? links_.push_back(entries_.back())
                                          : enter(entries_.back());
        }
    }

    bool with_prose_;
    std::vector<TreeEntry> entries_;
    std::set<fs::path> entered_;
    std::deque<TreeEntry> links_;
};

}  // namespace

std::vector<TreeEntry> entries_below(const fs::path& root, bool with_prose) {
    return TreeWalk(with_prose).walk(root);
}

std::vector<TreeEntry> sources_below(const fs::path& root, bool with_prose) {
    std::vector<TreeEntry> entries = entries_below(root, with_prose);
    std::erase_if(entries, [](const TreeEntry& entry) {
        return entry.kind == TreeEntry::Other || entry.kind == TreeEntry::Folder ||
               !entry.build_folder.empty();
    });
    return entries;
}

TreeEntry file_entry(const fs::path& file, bool with_prose) {
    // LeetCode's other languages, whose solutions should not be passed over in silence.
    constexpr std::string_view foreign = ".c .cs .dart .go .ipynb .kt .php .rb .rs .scala .swift";
    const TreeEntry::Kind kind = function_language_of(file)           ? TreeEntry::Code
                                 : with_prose && is_prose_file(file)  ? TreeEntry::Prose
                                 : has_extension_among(file, foreign) ? TreeEntry::Foreign
                                                                      : TreeEntry::Other;
    std::error_code error;
    const fs::file_status status = fs::status(file, error);
    std::error_code unknown;
    if (error && fs::is_symlink(file, unknown))
        return {file, "it is a link that cannot be read: " + error.message(), kind};
    if (error) return {file, "it cannot be read: " + error.message(), kind};
    if (!fs::is_regular_file(status)) return {file, "it is not a regular file", kind};
    return {file, kind == TreeEntry::Code || kind == TreeEntry::Prose ? "" : why_not_source(file),
            kind};
}

bool is_packed_work(const fs::path& file) {
    return has_extension_among(file, archives) ||
           has_extension_among(file, ".doc .docx .ipynb .odt .pages .pdf .rtf");
}

bool is_tool_file(const fs::path& file) {
    return file.filename() == "CMakeCache.txt" ||
           has_extension_among(file,
                               ".cfg .cmake .csv .db .ini .json .jsonl .log .ods .tag .toml .xls "
                               ".xlsx .xml .yaml .yml");
}

bool is_workspace_data(const Catalogue& catalogue, const fs::path& real) {
    for (const fs::path& root : {data_folder(), catalogue.workspace().value_or(data_folder())}) {
        for (const char* section : {"cases", "solutions"}) {
            if (lies_in(real, fs::weakly_canonical(root / section))) return true;
        }
    }
    return false;
}

}  // namespace judge
