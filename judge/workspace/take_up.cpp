#include "workspace/take_up.hpp"

#include <algorithm>
#include <mutex>

#include "calling/calling.hpp"
#include "import/correcting/update.hpp"
#include "problem/rulings.hpp"
#include "solution/solution.hpp"
#include "support/error.hpp"
#include "support/parallel.hpp"
#include "worker/cache.hpp"
#include "workspace/new_references.hpp"

namespace judge {
namespace {

using importing::Update;

/// The problem as it will be, with its hooks and its correction's cases alone, in a workspace of
/// its own. What takes time is tried there, so Ctrl-C leaves the real problem as it was.
class Rehearsal {
public:
    Rehearsal(const Problem& problem, Update update) : scratch_(scratch_folder()) {
        const fs::path folder = scratch_.path() / "cases" / problem.slug;
        make_folders(folder);
        make_folders(scratch_.path() / "solutions");
        for (const char* stem : {"checker", "inputs"}) {
            for (const fs::path& file : hook_files(problem, stem))
                write_file(folder / file.filename(), read_file(file));
        }
        update.files.erase("examples.txt");
        update.toml = with_references(update.toml, Problem());
        importing::write_update(update, folder);
        problem_ = read_problem(folder);
    }

    /// Why the corrected problem does not allow this input, if it does not.
    std::optional<std::string> flaw_of(const Input& input) {
        if (auto cause = problem_.constraints.violation(input)) return cause;
        if (!hook_) hook_ = calling_for(problem_)->input_hook();
        if (hook_ && hook_->keep_valid({input}).empty()) return "its inputs hook rejects it";
        return std::nullopt;
    }

    /// The reason for each of the files that fails a case, by its place among them.
    std::map<size_t, std::string> failures(const std::vector<fs::path>& files,
                                           const Settings& settings) {
        std::map<fs::path, size_t> places;
        for (size_t at = 0; at < files.size(); ++at) {
            // These could not run here, which says nothing of their answers.
            const Language& language = *language_of(files[at]);
            const auto attempts = language.attempts(read_source(files[at]), problem_.signature);
            if (language.toolchain.missing() || attempts.empty() || !attempts[0].neighbours.empty())
                continue;
            const std::string name =
                fmt::format("{}{}{}", unverified_prefix, at, files[at].extension().string());
            write_file(problem_.folder / name, read_file(files[at]));
            places[name] = at;
        }
        std::map<size_t, std::string> reasons;
        Problem tried = problem_;
        for (const auto& [file, reason] :
             verify_references(Catalogue(scratch_.path()), tried, settings).refused) {
            reasons[places.at(file.filename())] =
                replace_all(reason, display_path(problem_.folder) + "/", "");
        }
        return reasons;
    }

private:
    TempDir scratch_;
    Problem problem_;
    std::unique_ptr<InputHook> hook_;
};

/// The counterexamples that the judge saved on inputs which the correction rules out. Throws an
/// Error for such a case that a person wrote.
std::vector<Input> invalid_finds(const Catalogue& catalogue, const Problem& problem,
                                 const Update& update, Rehearsal& rehearsal) {
    std::vector<Input> inputs;
    for (const Case& test : catalogue.cases(problem)) {
        if (update.files.contains(fs::path(test.file).filename())) continue;
        std::vector<Input> calls = test.after;
        calls.push_back(test.input);
        for (const Input& input : calls) {
            if (contains(update.known_inputs, input)) continue;
            const std::optional<std::string> flaw = rehearsal.flaw_of(input);
            if (!flaw) continue;
            if (!is_found(test)) {
                fail_at(test.file, test.line,
                        fmt::format("the correction does not allow this input, as {}; correct or "
                                    "delete the case, and try again",
                                    *flaw));
            }
            inputs.push_back(test.input);
        }
    }
    return inputs;
}

std::optional<TakeUp::Corrected> take_up(const Catalogue& catalogue, const fs::path& folder,
                                         const Settings& settings) {
    const Descriptor folder_lock = lock_folder(folder);
    std::optional<Update> update = importing::plan_update(read_problem(folder, Reading::Summary));
    if (!update) return std::nullopt;
    Problem problem = read_problem(folder);
    TakeUp::Corrected outcome{problem.slug, update->notes};

    Rehearsal rehearsal(problem, *update);
    const std::vector<Input> invalid = invalid_finds(catalogue, problem, *update, rehearsal);
    if (update->files.contains(importing::correction_cases)) {
        for (const auto& [at, reason] :
             rehearsal.failures(reference_files(catalogue, problem), settings)) {
            outcome.removed.push_back(problem.references[at]);
            outcome.notes.push_back(
                fmt::format("{} is no longer trusted, as {}", problem.references[at], reason));
        }
        outcome.notes = outcome.notes + remove_references(catalogue, problem, outcome.removed);
    }

    const Descriptor lock = lock_cases(catalogue.require_workspace());
    if (const size_t count = set_aside_found_inputs(catalogue, problem, invalid)) {
        outcome.notes.push_back(
            fmt::format("{} in found.txt set aside, as not valid", counted(count, "saved case")));
    }
    // The references may have changed since the first plan.
    update = importing::plan_update(read_problem(folder, Reading::Summary));
    if (update) importing::write_update(*update, folder);
    return outcome;
}

}  // namespace

TakeUp take_up_corrections(const Catalogue& catalogue, const Strings& slugs,
                           const Settings& settings,
                           const std::function<void(const std::string&)>& progress) {
    const fs::path cases = catalogue.require_workspace() / "cases";
    TakeUp result;
    std::mutex mutex;
    parallel_for(slugs.size(), settings.jobs, [&](size_t index) {
        const std::string& slug = slugs[index];
        if (catalogue.is_built_in(slug)) return;
        progress(fmt::format("correcting problem {} of {}", with_commas(index + 1),
                             with_commas(slugs.size())));
        try {
            auto outcome = take_up(catalogue, cases / slug, settings);
            const std::lock_guard lock(mutex);
            if (outcome) result.corrected.push_back(std::move(*outcome));
        } catch (const DiskFull&) {
            throw;
        } catch (const Error& error) {
            const std::lock_guard lock(mutex);
            result.unchanged.push_back({slug, error.what()});
        }
    });
    std::ranges::sort(result.corrected, {}, &TakeUp::Corrected::problem);
    std::ranges::sort(result.unchanged, {}, &TakeUp::Unchanged::problem);
    return result;
}

}  // namespace judge
