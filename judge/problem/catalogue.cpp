#include "problem/catalogue.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "problem/cases/program_cases.hpp"
#include "problem/refusals.hpp"
#include "problem/rulings.hpp"
#include "support/audience.hpp"
#include "support/error.hpp"

namespace judge {
namespace {

bool is_folder(const fs::path& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored);
}

bool same_place(const fs::path& one, const fs::path& other) {
    std::error_code ignored;
    return fs::equivalent(one, other, ignored);
}

std::string too_many_cases(const Problem& problem) {
    return fmt::format("the files of {} may hold at most {} in all; give others with --cases",
                       problem.slug, counted(most_cases, "case"));
}

}  // namespace

Catalogue::Catalogue(const fs::path& start, const fs::path& built_in) : roots_{built_in} {
    if (!is_folder(start)) fail("{} is not a folder", start.string());
    for (fs::path folder = fs::canonical(start);; folder = folder.parent_path()) {
        if (is_folder(folder / "cases") && is_folder(folder / "solutions")) {
            if (same_place(folder / "cases", built_in / "cases")) roots_.clear();
            roots_.push_back(folder);
            workspace_ = folder;
            break;
        }
        if (folder == folder.parent_path()) break;
    }
}

const fs::path& Catalogue::require_workspace() const {
    if (!workspace_) {
        fail(
            "this is not a workspace (a folder with cases/ and solutions/); make one with "
            "'judge init', or name one with -C");
    }
    return *workspace_;
}

bool Catalogue::is_built_in(const std::string& slug) const {
    return !workspace_ || !fs::exists(*workspace_ / "cases" / slug / "problem.toml");
}

bool Catalogue::is_built_in_variant(const fs::path& file) const {
    const std::optional<std::string> slug = owner_of(file);
    const fs::path folder = roots_[0] / "solutions";
    if (!slug || !same_place(fs::absolute(file).parent_path(), folder / *slug)) return false;
    // In a checkout the user's files lie among them, so a list tells them apart.
    const fs::path list = folder / ".built-in";
    return !fs::exists(list) || contains("\n" + read_file(list),
                                         fmt::format("\n{}/{}\n", *slug, file.filename().string()));
}

Strings Catalogue::slugs() const {
    std::set<std::string> names;
    for (const fs::path& root : roots_) {
        for (const fs::path& folder : list_folder(root / "cases")) {
            if (is_folder(folder) && fs::exists(folder / "problem.toml")) {
                names.insert(folder.filename());
            }
        }
    }
    return {names.begin(), names.end()};
}

std::optional<Problem> Catalogue::open(const std::string& slug, Reading reading) const {
    if (slug.empty() || slug.size() > 255 || slug[0] == '.' || contains(slug, "/")) return {};
    for (auto root = roots_.rbegin(); root != roots_.rend(); ++root) {
        const fs::path folder = *root / "cases" / slug;
        if (fs::exists(folder / "problem.toml")) return read_problem(folder, reading);
    }
    return std::nullopt;
}

std::vector<IndexEntry> Catalogue::index() const {
    std::vector<IndexEntry> all;
    for (const fs::path& root : roots_) {
        std::vector<IndexEntry> own = read_index(root / "cases");
        std::vector<IndexEntry> merged;
        merged.reserve(own.size() + all.size());
        // Of two with one slug this keeps the first, which is the workspace's.
        std::set_union(std::move_iterator(own.begin()), std::move_iterator(own.end()),
                       std::move_iterator(all.begin()), std::move_iterator(all.end()),
                       std::back_inserter(merged),
                       [](const auto& one, const auto& other) { return one.slug < other.slug; });
        all = std::move(merged);
    }
    return all;
}

Strings Catalogue::owners_of_alias(const std::string& alias, bool may_recall) const {
    std::set<std::string> slugs;
    for (const fs::path& root : roots_) {
        if (const auto last = may_recall ? last_owners(root / "cases", alias) : std::nullopt) {
            slugs.insert(last->begin(), last->end());
            continue;
        }
        for (const IndexEntry& entry : read_index(root / "cases")) {
            if (contains(entry.aliases, alias)) slugs.insert(entry.slug);
        }
    }
    Strings owners;
    for (const Problem& problem :
         load_each({slugs.begin(), slugs.end()}, nullptr, Reading::Summary)) {
        if (problem.has_alias(alias)) owners.push_back(problem.slug);
    }
    return owners;
}

std::optional<Problem> Catalogue::find(const std::string& name) const {
    if (std::optional<Problem> found = open(name)) return found;
    Strings owners = owners_of_alias(name, true);
    if (owners.empty()) owners = owners_of_alias(name, false);
    const auto is_theirs = [&](const std::string& slug) { return is_built_in(slug); };
    if (!std::ranges::all_of(owners, is_theirs)) std::erase_if(owners, is_theirs);
    if (owners.size() > 1) fail("'{}' is an alias of both {} and {}", name, owners[0], owners[1]);
    return owners.empty() ? std::nullopt : open(owners[0]);
}

Problem Catalogue::load(const std::string& name) const {
    if (std::optional<Problem> problem = find(name)) return std::move(*problem);
    if (workspace_ && name.size() < 256 && is_folder(*workspace_ / "cases" / name)) {
        fail("{} has no problem.toml", display_path(*workspace_ / "cases" / name));
    }
    if (const auto refused = workspace_ ? find_refusal(*workspace_, name) : std::nullopt)
        fail("{} was refused by 'judge import --all': {}", refused->slug, refused->reason);
    Strings names;
    Strings aliases;
    Strings broken;
    for (const IndexEntry& entry : index()) {
        names.push_back(entry.slug);
        append(aliases, entry.aliases);
        if (!entry.opens) broken.push_back(entry.slug);
    }
    append(names, aliases);
    Strings errors;
    load_each(broken, &errors);
    // A number is near every short word, and never what was meant by one.
    if (!is_numeral(name)) std::erase_if(names, is_numeral);
    const std::string near = suggestion(name, names);
    fail("unknown problem '{}'{}{}", name, near.empty() ? advice("; see 'judge list'", "") : near,
         errors.empty() ? "" : " (one problem does not open: " + errors[0] + ")");
}

std::vector<Problem> Catalogue::load_each(const Strings& slugs, Strings* errors,
                                          Reading reading) const {
    std::vector<Problem> problems;
    for (const std::string& slug : slugs) {
        try {
            if (std::optional<Problem> problem = open(slug, reading))
                problems.push_back(std::move(*problem));
        } catch (const Error& error) {
            if (errors) errors->emplace_back(error.what());
        }
    }
    return problems;
}

std::vector<fs::path> Catalogue::solution_files(const Problem& problem) const {
    std::map<std::string, fs::path> by_name;
    for (const fs::path& root : roots_) {
        // A problem that the workspace defines anew owes nothing to the built-in one.
        if (root / "cases" / problem.slug == problem.folder) by_name.clear();
        for (const fs::path& file : list_folder(root / "solutions" / problem.slug)) {
            by_name[file.filename()] = file;
        }
    }
    return mapped(by_name, [](const auto& entry) { return entry.second; });
}

fs::path Catalogue::home_solutions(const Problem& problem) {
    return problem.folder.parent_path().parent_path() / "solutions" / problem.slug;
}

std::optional<std::string> Catalogue::owner_of(const fs::path& file) const {
    const fs::path folder = fs::absolute(file).lexically_normal().parent_path();
    for (const fs::path& root : roots_) {
        if (same_place(folder.parent_path(), root / "solutions") &&
            open(folder.filename(), Reading::Summary)) {
            return folder.filename();
        }
    }
    return std::nullopt;
}

std::vector<Case> Catalogue::cases(const Problem& problem) const {
    std::vector<fs::path> files;
    for (const fs::path& root : roots_) {
        if (root / "cases" / problem.slug == problem.folder) files.clear();
        for (const fs::path& file : list_folder(root / "cases" / problem.slug)) {
            if (lower(file.extension().native()) == ".txt") files.push_back(file);
        }
    }
    std::ranges::sort(files, {}, [](const fs::path& file) {
        const fs::path name = file.filename();
        return std::pair(name == "found.txt" ? 2 : name == "examples.txt" ? 0 : 1, file);
    });
    std::vector<Case> all;
    const auto add = [&](std::vector<Case> more) {
        for (Case& test : more) {
            if (all.size() == most_cases) fail_at(test.file, test.line, too_many_cases(problem));
            require_valid(test, problem);
            all.push_back(std::move(test));
        }
    };
    for (const fs::path& file : files) add(read_cases(file, problem.signature));
    if (const auto& layout = problem.signature.layout) {
        const auto found = std::ranges::find_if(all, is_found) - all.begin();
        const auto listed = std::ssize(all);
        add(read_paired_cases(problem.folder, *layout));
        std::rotate(all.begin() + found, all.begin() + listed, all.end());
    }
    return all;
}

std::optional<fs::path> Catalogue::save_found(const Problem& problem, const Case& found,
                                              const std::string& comment) const {
    if (!workspace_) return std::nullopt;
    const fs::path root = *workspace_ / "cases";
    const Descriptor lock = lock_cases(*workspace_);
    const std::vector<Case> known = cases(problem);
    for (const Case& test : known) {
        // A saved answer that today's reference disputes must not keep the right one out.
        const bool is_outdated =
            is_found(test) && found.expected && test.expected && test.expected != found.expected;
        if (test.input == found.input && test.after == found.after && !is_outdated)
            return std::nullopt;
    }

    fs::path file = root / problem.slug / "found.txt";
    if (known.size() == most_cases)
        fail("cannot add to {}: {}", display_path(file), too_many_cases(problem));
    make_folders(file.parent_path());
    std::string text = fs::exists(file) ? read_case_file(file) : "";
    const size_t before = parse_cases(text, problem.signature, display_path(file)).size();
    if (!text.empty()) text += text.ends_with('\n') ? "\n" : "\n\n";
    for (const std::string_view line : split(comment, '\n')) text += fmt::format("# {}\n", line);
    text += case_text(found, problem.signature);
    if (parse_cases(text, problem.signature, display_path(file)).size() != before + 1) {
        fail("cannot add to {}: write its cases with 'Input:' lines", display_path(file));
    }
    replace_file(file, text);
    return file;
}

void require_valid(const Case& test, const Problem& problem) {
    for (size_t i = 0; i <= test.after.size(); ++i) {
        const Input& input = i < test.after.size() ? test.after[i] : test.input;
        if (const auto cause = problem.constraints.violation(input)) {
            fail_at(test.file, test.line, *cause);
        }
    }
}

}  // namespace judge
