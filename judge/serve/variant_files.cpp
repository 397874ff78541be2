#include "serve/variant_files.hpp"

#include <unistd.h>

#include <algorithm>

#include "serve/kept_texts.hpp"
#include "solution/solution.hpp"
#include "support/encoding.hpp"
#include "support/hash.hpp"
#include "workspace/scaffold.hpp"

namespace judge::serve {
namespace {

constexpr size_t most_file_bytes = size_t{1} << 20;

void require_plain_name(const std::string& name) {
    if (name.empty() || name[0] == '.' || name.size() > 250 ||
        name.find_first_of(std::string_view("/\0", 2)) != std::string::npos)
        fail("'{}' cannot name a problem or a variant", abridge(name, 80));
}

/// While problem.toml names a reference wrongly nothing is one, so that the files still open.
bool is_reference(const Catalogue& catalogue, const Problem& problem, const fs::path& file) {
    try {
        return std::ranges::any_of(reference_files(catalogue, problem), [&](const fs::path& each) {
            std::error_code unknown;
            return fs::equivalent(each, file, unknown);
        });
    } catch (const Error&) {
        return false;
    }
}

/// Nothing if the file does not exist.
std::optional<std::string> bytes_of(const fs::path& file) {
    if (!fs::exists(file)) return std::nullopt;
    if (!fs::is_regular_file(file)) fail("{} is not an ordinary file", display_path(file));
    return read_file(file, most_file_bytes);
}

std::string version_of(const std::optional<std::string>& bytes) {
    return bytes ? hash_hex(*bytes) : "";
}

std::string why_locked(const Catalogue& catalogue, const Problem& problem, const fs::path& file,
                       const std::optional<std::string>& bytes) {
    if (catalogue.is_built_in_variant(file) ||
        catalogue.is_built_in_variant(fs::weakly_canonical(file)))
        return "it comes with the judge";
    if (is_reference(catalogue, problem, file)) return "it is the problem's reference";
    if (bytes && (!is_valid_utf8(*bytes) || bytes->find('\0') != std::string::npos))
        return "it is not UTF-8, and saving it here could lose characters";
    if (bytes && access(file.c_str(), W_OK) != 0) return "the file is read-only";
    return "";
}

/// Other tabs, and other servers, wait until the change is made.
Descriptor lock_variants(const Catalogue& catalogue) {
    return lock_folder(catalogue.require_workspace() / "solutions");
}

/// The bytes of a variant that may be `changed`, which is a participle.
std::string own_bytes(const Catalogue& catalogue, const Problem& problem, const fs::path& file,
                      const char* changed) {
    const std::optional<std::string> bytes = bytes_of(file);
    const std::string why = bytes ? why_locked(catalogue, problem, file, bytes) : "it is not there";
    if (why.empty()) return *bytes;
    throw Refusal(403, fmt::format("{} was not {}: {}", file.filename().string(), changed, why));
}

}  // namespace

Problem problem_named(const Catalogue& catalogue, const std::string& slug) {
    require_plain_name(slug);
    return catalogue.load(slug);
}

void require_inside(const Catalogue& catalogue, const fs::path& file) {
    const fs::path workspace = fs::canonical(catalogue.require_workspace());
    const fs::path real = fs::weakly_canonical(file);
    if (*real.lexically_relative(workspace).begin() != ".." && !fs::is_symlink(real)) return;
    throw Refusal(403, fmt::format("{} is a link to a place outside the workspace, which the "
                                   "page does not open",
                                   display_path(file)));
}

fs::path variant_path(const Catalogue& catalogue, const Problem& problem, const std::string& name) {
    require_plain_name(name);
    if (language_of(name) == nullptr)
        fail("'{}' does not end like a file in {}", name, language_titles());
    const fs::path workspace = fs::canonical(catalogue.require_workspace());
    fs::path file = workspace / "solutions" / problem.slug / name;
    for (const fs::path& known : catalogue.solution_files(problem)) {
        if (known.filename() == name) file = known;
    }
    if (!catalogue.is_built_in_variant(fs::weakly_canonical(file))) require_inside(catalogue, file);
    return file;
}

json variants_of(const Catalogue& catalogue, const Problem& problem) {
    json variants = json::array();
    for (const fs::path& file : variant_files(catalogue, problem)) {
        const bool is_built_in = catalogue.is_built_in_variant(file);
        const bool is_trusted = is_reference(catalogue, problem, file);
        variants.push_back({{"name", file.filename().string()},
                            {"language", language_of(file)->name},
                            {"built_in", is_built_in},
                            {"reference", is_trusted},
                            {"own", !is_built_in && !is_trusted}});
    }
    return variants;
}

json open_variant(const Catalogue& catalogue, const Problem& problem, const std::string& name) {
    const fs::path file = variant_path(catalogue, problem, name);
    const std::optional<std::string> bytes = bytes_of(file);
    const std::string locked = why_locked(catalogue, problem, file, bytes);
    return {{"text", locked.empty() ? bytes.value_or("") : decode_text(bytes.value_or(""))},
            {"version", version_of(bytes)},
            {"locked", locked}};
}

std::string version_of_file(const fs::path& file) {
    return version_of(bytes_of(file));
}

std::string save_variant(const Catalogue& catalogue, const Problem& problem,
                         const std::string& name, const std::string& text,
                         const std::string& version, const std::string& keep_as) {
    if (text.size() > most_file_bytes) throw Refusal(413, "a solution may have at most 1 MB");
    const Descriptor lock = lock_variants(catalogue);
    const fs::path file = variant_path(catalogue, problem, name);
    const std::optional<std::string> old = bytes_of(file);
    if (const std::string locked = why_locked(catalogue, problem, file, old); !locked.empty())
        throw Refusal(403, fmt::format("{} is not saved: {}", name, locked));
    if (old == text) return version_of(old);
    if (version_of(old) != version) throw Refusal(409, name + " has changed on disk");
    if (old && !keep_as.empty()) keep_text(catalogue, problem, {name, *old, keep_as});
    make_folders(file.parent_path());
    old ? replace_file(file, text) : create_file(file, text);
    return hash_hex(text);
}

std::string rename_variant(const Catalogue& catalogue, const Problem& problem,
                           const std::string& name, const std::string& wanted) {
    const Descriptor lock = lock_variants(catalogue);
    const fs::path file = variant_path(catalogue, problem, name);
    own_bytes(catalogue, problem, file, "renamed");
    // A new variant claims the name, by the same rules as any other, and then gives way.
    const fs::path claimed =
        start_variant(catalogue, problem, {.name = wanted, .language = language_of(file)->name});
    std::error_code error;
    fs::rename(file, claimed, error);
    if (!error) return claimed.filename();
    fs::remove(claimed);
    fail_code("cannot rename " + name, error);
}

std::string delete_variant(const Catalogue& catalogue, const Problem& problem,
                           const std::string& name) {
    const Descriptor lock = lock_variants(catalogue);
    const fs::path file = variant_path(catalogue, problem, name);
    const KeptText kept{name, own_bytes(catalogue, problem, file, "deleted"), "deleted"};
    keep_text(catalogue, problem, kept);
    fs::remove(file);
    return id_of(kept);
}

}  // namespace judge::serve
