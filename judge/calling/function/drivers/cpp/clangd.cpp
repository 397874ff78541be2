#include "calling/function/drivers/cpp/cpp.hpp"

namespace judge::cpp {
namespace {

constexpr std::string_view flags_folder = ".judge/clangd";

/// For a `.clangd` at the top of the workspace, or one folder below it.
std::string clangd_settings(bool is_at_top) {
    return fmt::format(
        "# Gives clangd the judge's prelude. This file is yours to change; .judge/ is rewritten.\n"
        "{}CompileFlags:\n  CompilationDatabase: {}{}\n",
        is_at_top ? "If:\n  PathMatch: '[^/]*'\n" : "", is_at_top ? "" : "../", flags_folder);
}

/// Whether the files at the top of the workspace have flags that a `.clangd` there would override.
bool has_own_build(const fs::path& workspace) {
    return fs::exists(workspace / "compile_flags.txt") ||
           fs::exists(workspace / "compile_commands.json") ||
           fs::exists(workspace / "build/compile_commands.json");
}

/// Returns whether the folder's `.clangd`, new or old, uses the workspace's copy of the prelude.
bool ensure_clangd_file(const fs::path& folder, bool is_at_top) {
    const fs::path file = folder / ".clangd";
    if (!fs::exists(fs::symlink_status(file)) && !(is_at_top && has_own_build(folder))) {
        try {
            create_file(file, clangd_settings(is_at_top));
        } catch (const Error&) {
            if (!fs::exists(file)) throw;  // Otherwise another judge was quicker.
        }
    }
    return fs::is_regular_file(file) && contains(read_file(file), flags_folder);
}

/// `name` is a file's path below both `runtime/` and `.judge/`.
void refresh_runtime_copy(const fs::path& workspace, const fs::path& name) {
    const std::string text = read_file(data_folder() / "runtime" / name);
    const fs::path copy = workspace / ".judge" / name;
    if (fs::is_regular_file(copy) && read_file(copy) == text) return;
    for (const fs::path& part : {workspace / ".judge", copy.parent_path(), copy}) {
        if (fs::is_symlink(part)) fail("{} is a link, and was left alone", display_path(part));
    }
    make_folders(copy.parent_path());
    replace_file(copy, text);
}

}  // namespace

std::optional<std::string> equip_editor(const fs::path& workspace) try {
    bool needs_copy = ensure_clangd_file(workspace, true);
    for (const char* folder : {"cases", "solutions"}) {
        if (ensure_clangd_file(workspace / folder, false)) needs_copy = true;
    }
    if (!needs_copy) return std::nullopt;
    for (const char* name : {"clangd/compile_flags.txt", "clangd/given.hpp", "cpp/call.hpp",
                             "cpp/kit.hpp", "cpp/prelude.hpp"}) {
        refresh_runtime_copy(workspace, name);
    }
    for (const Type::Base base : given_node_types({})) {
        refresh_runtime_copy(workspace, fs::path("cpp") / base->node.cpp_header);
    }
    return std::nullopt;
} catch (const std::runtime_error& error) {
    return fmt::format("clangd may not know the prelude: {}", error.what());
}

}  // namespace judge::cpp
