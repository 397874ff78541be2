#include "targets/targets.hpp"

#include <algorithm>
#include <map>

#include "support/error.hpp"
#include "targets/folder_reader.hpp"

namespace judge {
namespace {

/// Solutions of one problem that share a name are called by their paths instead.
void tell_apart(std::vector<Solution>& solutions) {
    std::set<std::string> shared;
    std::map<std::string, fs::path> first_files;
    for (const Solution& solution : solutions) {
        const fs::path& file = solution.source.path;
        if (first_files.emplace(file.filename(), file).first->second != file) {
            shared.insert(file.filename());
        }
    }
    for (Solution& solution : solutions) {
        const fs::path& file = solution.source.path;
        if (!shared.contains(file.filename())) continue;
        solution.name.replace(0, file.filename().native().size(), display_path(file));
    }
}

class TargetReader {
public:
    /// Folders are refused unless there are `folder_jobs` to read them on.
    TargetReader(const Catalogue& catalogue, Targets targets, WatchedPaths& watched,
                 int folder_jobs)
        : catalogue_(catalogue),
          targets_(std::move(targets)),
          watched_(watched),
          folder_jobs_(folder_jobs) {}

    Selection read() {
        const Strings& words = targets_.words;
        const std::string& problem_name = targets_.problem_name;
        if (words.empty() && problem_name.empty()) {
            fail("name a problem, a variant or a file; 'judge list' shows the problems");
        }
        if (!problem_name.empty()) chosen_ = catalogue_.load(problem_name);
        for (const std::string& target : words.empty() ? Strings{problem_name} : words) add(target);
        if (selection_.unplaced) {
            for (Job& job : selection_.jobs) tell_apart(job.solutions);
        }
        return std::move(selection_);
    }

private:
    /// A problem's name wins over a folder's.
    bool is_folder(const std::string& target) const {
        std::error_code unknown;
        const size_t slash = target.find('/');
        const bool is_path = slash != std::string::npos && slash + 1 < target.size();
        return fs::is_directory(target, unknown) &&
               (is_path || !catalogue_.find(target.substr(0, slash)));
    }

    void add(const std::string& target) {
        if (is_folder(target)) return add_folders();
        std::error_code unknown;
        if (fs::exists(fs::symlink_status(target, unknown)) && !fs::is_directory(target, unknown) &&
            (language_of(target) || !catalogue_.find(target))) {
            return add_named_file(target);
        }
        const size_t slash = target.find('/');
        const std::string first = target.substr(0, slash);
        const std::string rest = slash == std::string::npos ? "" : target.substr(slash + 1);
        const bool is_path = contains(rest, "/");
        if (const auto problem = is_path ? std::nullopt : catalogue_.find(first)) {
            if (chosen_ && chosen_->slug != problem->slug) {
                fail("'{}' belongs to {}, but -p says {}", target, problem->slug, chosen_->slug);
            }
            add_variants(*problem, rest);
        } else if (chosen_ && slash == std::string::npos && !language_of(target)) {
            add_variants(*chosen_, target);
        } else if (first.empty() || contains(rest, "/") || fs::is_directory(first, unknown) ||
                   (rest.empty() && fs::path(target).has_extension())) {
            read_code(target);  // Says why it cannot be read.
        } else {
            if (rest.empty() && !selection_.jobs.empty()) refuse_stray_variant(target);
            catalogue_.load(first);  // Suggests the nearest name.
        }
    }

    /// `run two-sum mine` is a slip for `run two-sum/mine`.
    void refuse_stray_variant(const std::string& name) const {
        const Problem& problem = selection_.jobs.back().problem;
        for (const fs::path& file : variant_files(catalogue_, problem)) {
            if (file.stem() == name)
                fail("unknown problem '{0}'; did you mean '{1}/{0}'?", name, problem.slug);
        }
    }

    Problem problem_of(const fs::path& file) {
        if (chosen_) return *chosen_;
        if (const auto owner = catalogue_.owner_of(file)) return catalogue_.load(*owner);
        return catalogue_.load(known_.problem_of(file, targets_.are_handed_in).slug);
    }

    FolderReader folder_reader() const {
        return {catalogue_, known_, chosen_, targets_.are_handed_in, targets_.ownership};
    }

    void add_named_file(const fs::path& file) {
        watched_.files.insert(file);
        if (auto placement =
                folder_jobs_ > 0 ? folder_reader().read_if_authored(file) : std::nullopt) {
            add_placement(std::move(*placement));
        } else {
            add_file(problem_of(file), file);
        }
    }

    /// Adds all the folders among the targets at once, since each may be one student's.
    void add_folders() {
        if (std::exchange(has_read_folders_, true)) return;
        std::vector<fs::path> folders;
        for (const std::string& word : targets_.words) {
            if (is_folder(word)) folders.emplace_back(word);
        }
        if (folder_jobs_ == 0) fail("{} is a folder; name a file in it", folders[0].string());
        watched_.trees.insert(folders.begin(), folders.end());
        if (!selection_.unplaced) selection_.unplaced.emplace();
        for (Placement& placement : folder_reader().read(folders, folder_jobs_))
            add_placement(std::move(placement));
    }

    void add_placement(Placement placement) {
        if (!selection_.unplaced) selection_.unplaced.emplace();
        if (Job* job = std::get_if<Job>(&placement)) {
            follow(job->problem, job->solutions[0].source.path);
            return add_solutions(job->problem, std::move(job->solutions));
        }
        auto& unplaced = std::get<Unplaced>(placement);
        // Two students' links to one file are two rows.
        if (is_new("/" + unplaced.author, unplaced.file))
            selection_.unplaced->push_back(std::move(unplaced));
    }

    void add_variants(const Problem& problem, const std::string& name) {
        if (!name.empty()) return add_file(problem, variant_file(catalogue_, problem, name));
        watched_.folders.insert(Catalogue::home_solutions(problem));
        if (const auto& workspace = catalogue_.workspace()) {
            watched_.folders.insert(*workspace / "solutions" / problem.slug);
        }
        const std::vector<fs::path> files = variant_files(catalogue_, problem);
        if (files.empty()) {
            fail("{0} has no variants yet; start one with 'judge new {0} mine'", problem.slug);
        }
        for (const fs::path& file : files) add_file(problem, file);
    }

    void add_file(const Problem& problem, const fs::path& file) {
        follow(problem, file);
        add_solutions(problem, load_solutions(catalogue_, problem, file));
    }

    void follow(const Problem& problem, const fs::path& file) {
        watched_.files.insert(file);
        watched_.folders.insert(problem.folder);
        if (const auto& workspace = catalogue_.workspace()) {
            watched_.folders.insert(*workspace / "cases" / problem.slug);
        }
    }

    /// `solutions` are those of one file.
    void add_solutions(const Problem& problem, std::vector<Solution> solutions) {
        if (!is_new(problem.slug, solutions[0].source.path)) return;
        std::vector<Job>& jobs = selection_.jobs;
        auto job = std::ranges::find_if(
            jobs, [&](const Job& known) { return known.problem.slug == problem.slug; });
        if (job == jobs.end()) job = jobs.insert(job, Job{problem});
        std::ranges::move(solutions, std::back_inserter(job->solutions));
    }

    bool is_new(const std::string& slug, const fs::path& file) {
        std::error_code unknown;
        const fs::path real = fs::canonical(file, unknown);
        return seen_.emplace(slug, unknown ? file : real).second;
    }

    const Catalogue& catalogue_;
    Targets targets_;
    WatchedPaths& watched_;
    int folder_jobs_;
    std::optional<Problem> chosen_;
    KnownProblems known_{catalogue_};
    bool has_read_folders_ = false;
    std::set<std::pair<std::string, fs::path>> seen_;
    Selection selection_;
};

}  // namespace

std::vector<Job> resolve_targets(const Catalogue& catalogue, const Strings& targets,
                                 const std::string& problem_name) {
    WatchedPaths unused;
    return TargetReader(catalogue, {targets, problem_name}, unused, 0).read().jobs;
}

Selection select_targets(const Catalogue& catalogue, const Targets& targets, int jobs,
                         WatchedPaths& watched) {
    return TargetReader(catalogue, targets, watched, jobs).read();
}

}  // namespace judge
