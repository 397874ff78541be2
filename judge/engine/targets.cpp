#include "engine/targets.hpp"

#include <algorithm>

#include "engine/placing.hpp"
#include "support/error.hpp"

namespace judge {
namespace {

class TargetReader {
public:
    TargetReader(const Catalogue& catalogue, const std::string& problem_name)
        : catalogue_(catalogue) {
        if (!problem_name.empty()) chosen_ = catalogue.load(problem_name);
    }

    void add(const std::string& target) {
        std::error_code unknown;
        if (fs::exists(target, unknown) && !fs::is_directory(target, unknown) &&
            (language_of(target) || !catalogue_.find(target))) {
            add_file(problem_of(target), target);
            return;
        }
        const size_t slash = target.find('/');
        const std::string first = target.substr(0, slash);
        const std::string rest = slash == std::string::npos ? "" : target.substr(slash + 1);
        if (const auto problem = contains(rest, "/") ? std::nullopt : catalogue_.find(first)) {
            if (chosen_ && chosen_->slug != problem->slug) {
                fail("'{}' belongs to {}, but -p says {}", target, problem->slug, chosen_->slug);
            }
            add_variants(*problem, rest);
        } else if (fs::is_directory(target, unknown)) {
            fail("{} is a folder; name a file in it", target);
        } else if (chosen_ && slash == std::string::npos && !language_of(target)) {
            add_variants(*chosen_, target);
        } else if (first.empty() || contains(rest, "/") || fs::is_directory(first, unknown) ||
                   (rest.empty() && fs::path(target).has_extension())) {
            read_source(target);  // Says why it cannot be read.
        } else {
            catalogue_.load(first);  // Suggests the nearest name.
        }
    }

    std::vector<Job> take() { return std::move(jobs_); }

private:
    Problem problem_of(const fs::path& file) {
        if (chosen_) return *chosen_;
        if (const auto owner = catalogue_.owner_of(file)) return catalogue_.load(*owner);
        if (all_.empty()) all_ = catalogue_.load_all(&unopened_);
        try {
            return place_file(catalogue_, all_, file);
        } catch (const Error& error) {
            if (unopened_.empty()) throw;
            fail("{} (one problem does not open: {})", error.what(), unopened_[0]);
        }
    }

    void add_variants(const Problem& problem, const std::string& name) {
        if (!name.empty()) {
            add_file(problem, variant_file(catalogue_, problem, name));
            return;
        }
        const std::vector<fs::path> files = variant_files(catalogue_, problem);
        if (files.empty()) {
            fail("{0} has no variants yet; start one with 'judge new {0} mine'", problem.slug);
        }
        for (const fs::path& file : files) add_file(problem, file);
    }

    void add_file(const Problem& problem, const fs::path& file) {
        auto job = std::ranges::find_if(
            jobs_, [&](const Job& known) { return known.problem.slug == problem.slug; });
        if (job == jobs_.end()) job = jobs_.insert(job, Job{problem});
        std::error_code unknown;
        for (const Solution& known : job->solutions) {
            if (fs::equivalent(known.source.path, file, unknown)) return;
        }
        for (Solution& solution : load_solutions(catalogue_, problem, file)) {
            job->solutions.push_back(std::move(solution));
        }
    }

    const Catalogue& catalogue_;
    std::optional<Problem> chosen_;
    std::vector<Problem> all_;
    Strings unopened_;
    std::vector<Job> jobs_;
};

}  // namespace

std::vector<Job> resolve_targets(const Catalogue& catalogue, const Strings& targets,
                                 const std::string& problem_name) {
    if (targets.empty() && problem_name.empty()) {
        fail("name a problem, a variant or a file; 'judge list' shows the problems");
    }
    TargetReader reader(catalogue, problem_name);
    for (const std::string& target : targets.empty() ? Strings{problem_name} : targets) {
        reader.add(target);
    }
    return reader.take();
}

}  // namespace judge
