#include "import/writing.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include "calling/stdio/validator.hpp"
#include "import/skeletons.hpp"
#include "support/error.hpp"
#include "support/interrupt.hpp"
#include "types/layout/input_layout.hpp"

namespace judge::importing {
namespace {

constexpr const char* staging_prefix = ".judge-import-";

/// Imports that are writing share this lock. Not valid if it could not be had.
Descriptor lock_solutions(const fs::path& workspace, int kind) {
    Descriptor folder(open((workspace / "solutions").c_str(), O_RDONLY | O_CLOEXEC));
    return folder && flock(folder.get(), kind) == 0 ? std::move(folder) : Descriptor();
}

std::vector<fs::path> entries_starting(const fs::path& folder, std::string_view prefix) {
    std::vector<fs::path> paths;
    std::error_code missing;
    for (const auto& entry : fs::directory_iterator(folder, missing)) {
        if (entry.path().filename().native().starts_with(prefix)) paths.push_back(entry.path());
    }
    return paths;
}

/// Leaves out what the user already keeps in the problem's folder of solutions.
void spare_existing(Files& solutions, const fs::path& folder, Strings& notes) {
    for (const fs::path& path : list_folder(folder)) {
        if (solutions.erase(path.filename()) > 0)
            notes.push_back(display_path(path) + " already exists, and was left as it is");
    }
}

/// The problem's folder appears last and in one step, so no judge ever sees a part of it.
std::vector<fs::path> write_files(const fs::path& cases, const Files& problem, const fs::path& home,
                                  const Files& solutions) {
    std::vector<fs::path> written;
    const InterruptDelay delay;
    const TempDir staging(cases.parent_path(), staging_prefix);
    const fs::path staged = staging.path() / cases.filename();
    make_folders(staged);
    for (const auto& [name, text] : problem) {
        make_folders((staged / name).parent_path());
        create_file(staged / name, text);
        written.push_back(cases / name);
    }
    std::vector<fs::path> made;
    std::error_code error;
    try {
        if (!fs::exists(fs::symlink_status(home, error))) made.push_back(home);
        make_folders(home);
        for (const auto& [name, text] : solutions) {
            create_file(home / name, text);
            made.push_back(home / name);
            written.push_back(home / name);
        }
        fs::rename(staged, cases, error);
        if (error == std::errc::directory_not_empty || error == std::errc::file_exists) {
            fail("{} already exists, and was left as it is", display_path(cases));
        }
        if (error) fail("cannot make {}: {}", display_path(cases), error.message());
    } catch (...) {
        for (; !made.empty(); made.pop_back()) fs::remove(made.back(), error);
        throw;
    }
    return written;
}

}  // namespace

Files problem_files(const Draft& draft) {
    const Problem& problem = draft.problem;
    Files files{{"problem.toml", problem_text(problem)},
                {"statement.md", draft.statement},
                {"examples.txt", cases_text(draft.examples, problem.signature)}};
    files.insert(draft.files.begin(), draft.files.end());
    const HookLanguage& hooks =
        draft.starter.language ? hook_language_for(*draft.starter.language) : python_hooks;
    const bool has_checker = std::ranges::any_of(files, [](const auto& file) {
        return file.first == "checker.py" || file.first.starts_with(output_validator_folder);
    });
    if (problem.comparison.mode == Comparison::Checker && !has_checker)
        files[hooks.file_name("checker")] = checker_skeleton(problem.signature, hooks);
    const bool is_blank = problem.signature.layout && problem.signature.layout->is_blank();
    if (!problem.not_understood.empty() && !is_blank && !files.contains("inputs.py"))
        files[hooks.file_name("inputs")] = inputs_skeleton(problem, hooks);
    return files;
}

void require_no_case_folder(const fs::path& workspace, const std::string& slug) {
    const fs::path folder = workspace / "cases" / slug;
    if (!fs::exists(folder) || fs::is_empty(folder)) return;
    fail_at(display_path(folder), 0,
            "its folder in cases/ already exists; move it away, and move back the cases that you "
            "want to keep");
}

std::vector<fs::path> write_problem(const fs::path& workspace, const std::string& slug,
                                    const Files& problem, Files solutions, Strings& notes) {
    const fs::path cases = workspace / "cases" / slug;
    const fs::path home = workspace / "solutions" / slug;
    parse_problem(problem.at("problem.toml"), cases);  // Never write one that cannot be opened.
    spare_existing(solutions, home, notes);
    const Descriptor lock = lock_solutions(workspace, LOCK_SH);
    return write_files(cases, problem, home, solutions);
}

void remove_unfinished(const fs::path& workspace) {
    const Descriptor lock = lock_solutions(workspace, LOCK_EX | LOCK_NB);
    if (!lock) return;
    std::error_code ignored;
    for (const fs::path& staging : entries_starting(workspace / "cases", staging_prefix)) {
        for (const fs::path& problem : list_folder(staging)) {
            const fs::path home = workspace / "solutions" / problem.filename();
            for (const fs::path& path : entries_starting(home, ".judge-")) {
                fs::remove_all(path, ignored);
            }
        }
        fs::remove_all(staging, ignored);
    }
}

}  // namespace judge::importing
