#include "targets/folder_reader.hpp"

#include <algorithm>
#include <set>

#include "calling/calling.hpp"
#include "support/error.hpp"
#include "support/parallel.hpp"
#include "targets/file_names.hpp"
#include "targets/source_tree.hpp"

namespace judge {
namespace {

/// An entry of a tree, on its way to a Placement.
struct Found {
    TreeEntry entry;
    fs::path target;
    const Problem* problem = nullptr;  ///< Its names alone. With an obstacle, a guess.
    bool has_code = false;
    std::optional<Author> author;
    std::optional<Job> job;

    bool is_source() const {
        return entry.kind == TreeEntry::Code || entry.kind == TreeEntry::Prose;
    }
    std::string author_name() const { return author ? author->name : ""; }
};

/// Does `step`, unless there is an obstacle. An error becomes the obstacle.
void try_step(TreeEntry& entry, const std::function<void()>& step) {
    try {
        if (entry.obstacle.empty()) step();
    } catch (const FileError& error) {
        entry.obstacle = error.file != display_path(entry.path) ? error.what()
                         : error.line > 0 ? fmt::format("line {}: {}", error.line, error.cause)
                                          : error.cause;
    } catch (const std::runtime_error& error) {
        entry.obstacle = error.what();
    }
}

/// A README or a list of notes is not worth a mention, but an answer with code in it is.
bool holds_code(const TreeEntry& entry) {
    if (entry.kind != TreeEntry::Prose)
        return entry.kind == TreeEntry::Code || entry.kind == TreeEntry::Foreign;
    try {
        return !is_named_as_companion(entry.path) &&
               (!entry.obstacle.empty() || !read_code(entry.path)[0].source.text.empty());
    } catch (const Error&) {
        return true;
    }
}

/// Some languages are only for such problems.
bool is_for_standard_input(const FolderReader& reader, const fs::path& file) {
    if (reader.chosen) return reader.chosen->signature.layout != nullptr;
    const Problem* named = reader.known.named_by_path(file);
    return named != nullptr && reader.catalogue.load(named->slug).signature.layout != nullptr;
}

void tell_problem(const FolderReader& reader, Found& found) {
    const fs::path& file = found.entry.path;
    found.has_code = holds_code(found.entry);
    if (found.entry.kind == TreeEntry::Foreign && language_of(file) && fs::is_regular_file(file) &&
        is_for_standard_input(reader, file))
        found.entry = {
            .path = file, .kind = TreeEntry::Code, .build_folder = found.entry.build_folder};
    if (found.is_source()) {
        try_step(found.entry, [&] {
            found.problem = reader.chosen ? &*reader.chosen
                                          : &reader.known.problem_of(file, reader.are_handed_in);
        });
    }
    if (found.problem) return;
    found.problem =
        reader.known.named_by_path(found.entry.kind == TreeEntry::Folder ? file / "" : file);
    if (!found.problem && reader.chosen) found.problem = &*reader.chosen;
}

/// Whether it is a variant in a workspace, and was not merely reached through a link to one.
bool is_workspace_variant(const Catalogue& catalogue, const Found& found) {
    std::error_code unknown;
    const fs::path below = found.entry.path.lexically_relative(found.target);
    return found.is_source() && catalogue.owner_of(found.entry.path) &&
           (fs::canonical(found.target, unknown) / below).parent_path() ==
               fs::canonical(fs::absolute(found.entry.path).parent_path(), unknown);
}

/// Whether a teacher has made the class's folder out of links to folders elsewhere.
bool is_teachers_link(const Catalogue& catalogue, const fs::path& home, const fs::path& real) {
    const fs::path class_folder = fs::canonical(home.parent_path());
    const auto is_real_folder = [](const fs::path& path) {
        return fs::is_directory(fs::symlink_status(path));
    };
    return fs::is_directory(real) && !lies_in(real, class_folder) && !lies_in(class_folder, real) &&
           !is_workspace_data(catalogue, real) &&
           std::ranges::none_of(list_folder(class_folder), is_real_folder);
}

void refuse_link_out(const Catalogue& catalogue, const fs::path& path, const Author& author) {
    const fs::path home = fs::absolute(author.home / "").lexically_normal().parent_path();
    const fs::path real_home = fs::canonical(home);
    const fs::path real = fs::canonical(path);
    if (lies_in(real, real_home) &&
        (!fs::is_symlink(home) || is_teachers_link(catalogue, home, real_home)))
        return;
    fail("a link leads from it to {}, which is not its author's work", display_path(real));
}

/// Nobody named this file, so it is taken only if it looks like a solution of the problem.
Job job_of(const FolderReader& reader, const Found& found) {
    const fs::path& file = found.entry.path;
    const Problem problem =
        reader.chosen ? *reader.chosen : reader.catalogue.load(found.problem->slug);
    const bool is_told = reader.chosen || reader.catalogue.owner_of(file);
    if (!is_told && is_named_as_sequel(file, problem)) {
        fail("it has the method of {}, but the name of a sequel, which is not known here",
             problem.slug);
    }
    const auto number = is_told ? std::nullopt : other_number_in(file, problem);
    const Strings author_words = words_of(found.author_name());
    if (number && !contains(author_words, *number)) {
        fail("it has the method of {}, but is named for problem {}, which is not known here",
             problem.slug, *number);
    }
    std::vector<Solution> solutions =
        load_solutions(reader.catalogue, problem, file, found.author ? found.author->home : "");
    for (Solution& solution : solutions) solution.author = found.author_name();
    if (solutions[0].attempt) return {problem, std::move(solutions)};
    // A student's number does not say what a file in their folder is meant for.
    const bool is_told_by_author = !is_told && is_numeral(found.author_name()) &&
                                   problem.has_alias(author_words[0]) &&
                                   !reader.known.named_by_path(file);
    if (is_told_by_author) fail("it has the method of no known problem; name the problem with -p");
    if (reader.chosen && (!reader.are_handed_in || reader.known.rules_out(file, problem))) {
        fail("it has no {}", calling_for(problem)->declaration(*solutions[0].language));
    }
    return {problem, std::move(solutions)};
}

/// Whether it was handed in under its author's name and a problem's, as "s17_two-sum.py" is. It is
/// then meant for that problem, whatever it holds.
bool is_named_for_author_and_problem(const Found& found) {
    const fs::path& file = found.entry.path;
    std::error_code unknown;
    return found.entry.kind == TreeEntry::Code && found.problem && !found.author_name().empty() &&
           fs::equivalent(found.author->home, file, unknown) &&
           fs::is_regular_file(file, unknown) && !is_named_as_companion(file) &&
           !has_problem_mark(file) &&
           match_name(replace_all(replace_all(file.stem().native(), "_LATE_", "_"),
                                  found.author->name, ""),
                      *found.problem)
               .is_whole;
}

void load_found(const FolderReader& reader, Found& found) {
    TreeEntry& entry = found.entry;
    if (std::error_code dangling; found.author && fs::exists(entry.path, dangling)) {
        const std::string earlier = std::exchange(entry.obstacle, "");
        bool is_meant = false;
        try_step(entry, [&] {
            refuse_link_out(reader.catalogue, entry.path, *found.author);
            is_meant = reader.are_handed_in && is_named_for_author_and_problem(found);
        });
        if (entry.obstacle.empty() && !is_meant) entry.obstacle = earlier;
    }
    // Beside a student's folders, a text with no code is the teacher's.
    const bool is_stray = found.author && !found.has_code && found.author->is_ordinary &&
                          !fs::is_directory(found.author->home);
    if (found.is_source() && !is_stray) try_step(entry, [&] { found.job = job_of(reader, found); });
    if (found.job && !found.job->solutions[0].attempt && !entry.build_folder.empty() &&
        !(found.author && lies_in(found.author->home, entry.build_folder))) {
        found.job.reset();
    }
}

Placement placement_of(Found found) {
    if (found.job) return std::move(*found.job);
    const bool is_folder = found.entry.kind == TreeEntry::Folder;
    return Unplaced{.file = found.entry.path,
                    .reason = !found.entry.obstacle.empty() ? found.entry.obstacle
                              : is_folder                   ? "nothing in it can be judged"
                                                            : "it holds no code",
                    .author = found.author_name(),
                    .problem = found.problem && found.author ? found.problem->slug : ""};
}

void find_authors(const FolderReader& reader, std::vector<Found>& all, bool has_many_targets) {
    std::vector<Found*> asked;
    std::vector<Work> works;
    for (Found& found : all) {
        if (is_workspace_variant(reader.catalogue, found)) continue;
        const bool is_solution =
            found.has_code && found.problem && !is_named_as_companion(found.entry.path);
        asked.push_back(&found);
        works.push_back({found.entry.path, found.target, found.entry.kind == TreeEntry::Folder,
                         found.problem, is_solution});
    }
    // A whole class may have handed in what cannot be judged.
    if (asked.size() == all.size() && std::ranges::none_of(works, &Work::is_solution)) {
        for (size_t index = 0; index < works.size(); ++index)
            works[index].is_solution = is_packed_work(works[index].path);
    }
    const auto authors = authors_of(works, has_many_targets, reader.ownership);
    for (size_t index = 0; index < asked.size(); ++index) asked[index]->author = authors[index];
}

/// Chooses the entries that are reported: those with code, and whatever else shows what an author
/// handed in.
class Mentions {
public:
    explicit Mentions(const std::vector<Found>& all) {
        for (const Found& found : all) {
            if (has_own_row(found))
                rows_.insert({{found.author_name(), ""}, {found.author_name(), slug_of(found)}});
        }
        for (const Found& found : all) {
            if (is_worth_mention(found) && found.entry.kind != TreeEntry::Folder)
                with_files_.insert(found.author_name());
        }
    }

    bool is_worth_mention(const Found& found) const {
        if (has_own_row(found)) return true;
        const std::string name = found.author_name();
        const TreeEntry& entry = found.entry;
        if (name.empty() || found.author->is_ordinary || is_tool_file(entry.path)) return false;
        if (entry.kind == TreeEntry::Folder)
            return !with_files_.contains(name) && lies_in(found.author->home, entry.path);
        return is_packed_work(entry.path)
                   ? !found.problem || !rows_.contains({name, slug_of(found)})
                   : !rows_.contains({name, ""}) && !is_named_as_companion(entry.path);
    }

private:
    static std::string slug_of(const Found& found) {
        return found.problem ? found.problem->slug : "";
    }

    static bool has_own_row(const Found& found) {
        const TreeEntry& entry = found.entry;
        const bool is_built =
            !entry.build_folder.empty() && (!found.author || found.author->is_ordinary ||
                                            !lies_in(found.author->home, entry.build_folder));
        return found.job || entry.kind == TreeEntry::Unreadable || (found.has_code && !is_built);
    }

    std::set<std::pair<std::string, std::string>> rows_;  ///< An author, with a problem or "".
    std::set<std::string> with_files_;
};

}  // namespace

std::vector<Placement> FolderReader::read(const std::vector<fs::path>& folders, int jobs) const {
    std::vector<Found> all;
    for (const fs::path& folder : folders) {
        for (TreeEntry& entry : entries_below(folder, are_handed_in))
            all.push_back({std::move(entry), folder});
    }
    parallel_for(all.size(), jobs, [&](size_t index) { tell_problem(*this, all[index]); });
    find_authors(*this, all, folders.size() > 1);
    parallel_for(all.size(), jobs, [&](size_t index) { load_found(*this, all[index]); });
    const Mentions mentions(all);
    std::vector<Placement> placements;
    for (Found& found : all) {
        if (mentions.is_worth_mention(found)) placements.push_back(placement_of(std::move(found)));
    }
    return placements;
}

std::optional<Placement> FolderReader::read_if_authored(const fs::path& file) const {
    Found found{file_entry(file, true), "."};
    if (is_workspace_variant(catalogue, found)) return std::nullopt;
    tell_problem(*this, found);
    found.author = author_on_path(file, found.problem, ownership);
    if (!found.author) return std::nullopt;
    load_found(*this, found);
    return placement_of(std::move(found));
}

}  // namespace judge
