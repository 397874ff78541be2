#include "workspace/reference_list.hpp"

#include "calling/calling.hpp"
#include "problem/rulings.hpp"
#include "support/audience.hpp"
#include "support/encoding.hpp"
#include "support/error.hpp"
#include "support/interrupt.hpp"

namespace judge {
namespace {

fs::path workspace_of(const Problem& problem) {
    return problem.folder.parent_path().parent_path();
}

/// Brings the problem's references up to date with its file. The caller holds the lock.
void read_references(Problem& problem) {
    Problem stored = read_problem(problem.folder, Reading::Summary);
    problem.references = std::move(stored.references);
    problem.picked = std::move(stored.picked);
}

void write_references(const Problem& problem) {
    const fs::path toml = problem.folder / "problem.toml";
    replace_file(toml, with_references(read_data(toml), problem));
}

/// Makes sure that the candidate has a file in `home`, and returns it with the name that means it.
std::pair<fs::path, std::string> place_candidate(const Problem& problem, const fs::path& home,
                                                 const Source& source) {
    const std::vector<fs::path> files = list_folder(home);
    for (const std::string& name : problem.references) {
        for (const fs::path& file : files_called(files, name)) {
            if (language_of(file) == language_of(source.path) && !fs::is_directory(file) &&
                trim(read_text(file)) == trim(source.text))
                return {file, name};
        }
    }
    // Even a variant is copied, as the user may go on editing it.
    std::string name = "reference";
    for (int number = 2; contains(files, fs::path(name), &fs::path::stem); ++number)
        name = fmt::format("reference{}", number);
    fs::path copy = home / (name + language_of(source.path)->extensions[0]);
    make_folders(home);
    create_file(copy, source.text);
    return {std::move(copy), name};
}

/// Nobody chose a picked reference, so it does not stay among the user's variants. Returns where
/// they went.
std::string move_out(const Catalogue& catalogue, const Problem& problem, const Strings& names) {
    const fs::path folder = problem.folder / "removed";
    make_folders(folder);
    for (const std::string& name : names) {
        const std::vector<fs::path> files = files_of_reference(catalogue, problem, name);
        if (files.empty()) continue;
        const fs::path& file = files[0];
        fs::path target = folder / file.filename();
        for (int number = 2; fs::exists(target); ++number)
            target = folder / fmt::format("{}-{}", number, file.filename().string());
        fs::rename(file, target);
    }
    return display_path(folder);
}

}  // namespace

void require_own_problem(const Catalogue& catalogue, const Problem& problem) {
    if (workspace_of(problem) != catalogue.require_workspace())
        fail("{} is built in, and has its reference already", problem.slug);
}

std::vector<fs::path> install_references(Problem& problem,
                                         const std::vector<Candidate>& candidates) {
    if (candidates.empty()) return {};
    const Descriptor lock = lock_cases(workspace_of(problem));
    read_references(problem);
    // The copies come first, so that problem.toml never names a file that is not there.
    const InterruptDelay delay;
    std::vector<fs::path> files;
    for (const auto& [source, is_picked] : candidates) {
        auto [file, name] = place_candidate(problem, Catalogue::home_solutions(problem), source);
        files.push_back(std::move(file));
        if (!is_picked) std::erase(problem.picked, name);
        if (contains(problem.references, name)) continue;
        problem.references.push_back(name);
        if (is_picked) problem.picked.push_back(name);
    }
    write_references(problem);
    return files;
}

std::string reference_called(const Problem& problem, const std::string& given) {
    if (contains(problem.references, given)) return given;
    const fs::path file = Catalogue::home_solutions(problem) / fs::path(given).filename();
    for (const std::string& name : problem.references) {
        if (file.filename() == name || (fs::exists(file) && !files_called({file}, name).empty()))
            return name;
    }
    if (problem.references.empty()) fail("{} has no reference", problem.slug);
    fail("'{}' is not a reference of {}{}", abridge(given, 100), problem.slug,
         suggestion(given, problem.references));
}

Strings remove_references(const Catalogue& catalogue, Problem& problem, const Strings& names) {
    if (names.empty()) return {};
    const Descriptor lock = lock_cases(workspace_of(problem));
    read_references(problem);
    Strings copies;
    for (const std::string& name : names) {
        std::erase(problem.references, name);
        if (std::erase(problem.picked, name) > 0) copies.push_back(name);
    }
    const InterruptDelay delay;
    write_references(problem);
    Strings notes;
    if (copies.size() < names.size()) {
        notes.push_back(fmt::format("its code stays in {}, as a variant",
                                    display_path(Catalogue::home_solutions(problem))));
    }
    if (!copies.empty())
        notes.push_back("its code is kept in " + move_out(catalogue, problem, copies));
    if (const size_t count = set_aside_found_answers(catalogue, problem)) {
        notes.push_back(fmt::format("{} in found.txt set aside; the inputs stay",
                                    counted(count, "saved answer")));
    }
    if (needs_reference(problem)) {
        notes.push_back("with no reference, only the written answers can be checked" +
                        advice("; add one with: judge reference " + problem.slug + " FILE", ""));
    }
    return notes;
}

}  // namespace judge
