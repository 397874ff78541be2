#include "workspace/new_references.hpp"

#include <algorithm>

#include "calling/calling.hpp"
#include "engine/run/run.hpp"
#include "problem/rulings.hpp"
#include "solution/solution.hpp"
#include "support/audience.hpp"
#include "support/error.hpp"
#include "support/parallel.hpp"
#include "targets/file_names.hpp"
#include "targets/source_tree.hpp"

namespace judge {
namespace {

/// Many problems share a method, and the solution of one may pass another's examples.
constexpr size_t most_told_by_method = 3;

bool is_named_for(const fs::path& file, Problem problem) {
    problem.aliases.push_back(problem.title);
    const fs::path place = fs::absolute(file).lexically_normal();
    return match_name(place.stem().native(), problem).is_whole ||
           match_name(place.parent_path().filename().native(), problem).is_whole;
}

bool defines_method(const fs::path& file, const Problem& problem) {
    try {
        const Source source = read_source(file);
        return (problem.signature.layout || contains(source.text, problem.signature.entry.name)) &&
               !calling_for(problem)->attempts(*language_of(file), source).empty();
    } catch (const Error&) {
        return false;  // A file that is not text solves nothing.
    }
}

std::vector<fs::path> unverified_solutions(const Problem& problem) {
    return filtered(list_folder(problem.folder), [](const fs::path& file) {
        return file.filename().native().starts_with(unverified_prefix) && language_of(file);
    });
}

class ReferenceAdder {
public:
    ReferenceAdder(const Catalogue& catalogue, const Problem& problem, const Settings& settings)
        : catalogue_(catalogue),
          job_{problem},
          known_(Core::sources_of(catalogue, job_.problem)),
          core_(job_, {{}, [this] { return written_cases(); }, known_.ruled_out}, settings),
          suite_(core_, {.adds_large = false}),
          outcome_{.problem = problem.slug} {}

    void offer_folder(const fs::path& folder) {
        for (const fs::path& file : files_in(folder)) offer(file, true);
    }

    void offer(const fs::path& file, bool is_picked) {
        Solution solution = load_solutions(catalogue_, job_.problem, file).front();
        const auto is_same = [&](const Offer& offered) {
            return is_copy(offered.solution, solution);
        };
        // A copy must not count as a second opinion.
        if (const auto copy = std::ranges::find_if(offers_, is_same); copy != offers_.end()) {
            copy->is_picked = copy->is_picked && is_picked;
            return;
        }
        Offer& offered = offers_.emplace_back(Offer{std::move(solution), is_picked});
        for (const Solution& reference : known_.references) {
            if (!is_copy(reference, offered.solution)) continue;
            outcome_.notes.push_back(fmt::format("{} is already a reference, as {}",
                                                 display_path(file),
                                                 reference.source.path.filename().string()));
            offered.solution = reference;
            offered.is_known = true;
        }
    }

    /// Keeps the offers that pass the written cases.
    void try_offers() {
        parallel_for(offers_.size(), core_.settings().jobs, [this](size_t index) {
            if (!offers_[index].is_known)
                offers_[index].flaw = flaw_of(offers_[index].solution, offers_[index].is_picked);
        });
        for (const Offer& offered : offers_) {
            if (offered.flaw)
                outcome_.refused.push_back({offered.solution.source.path, *offered.flaw});
        }
        std::erase_if(offers_, [](const Offer& offered) { return offered.flaw.has_value(); });
    }

    /// Compares the references as they will be. Nothing is written yet, so Ctrl-C adds nothing.
    void look_for_dispute() {
        Job job = job_;
        Core::Sources sources = known_;
        const size_t known = sources.references.size();
        for (const Offer& offered : offers_) {
            if (offered.is_known) continue;
            Solution& solution = sources.references.emplace_back(offered.solution);
            solution.name = display_path(solution.source.path);
            job.problem.references.push_back(solution.name);
            if (offered.is_picked) job.problem.picked.push_back(solution.name);
        }
        if (sources.references.size() == known || sources.references.size() < 2) return;
        try {
            Core core(job, std::move(sources), core_.settings());
            outcome_.dispute = find_dispute(core);
        } catch (const Error& error) {
            outcome_.notes.push_back(fmt::format("they could not be compared: {}", error.what()));
        }
    }

    NewReferences install() {
        const auto candidates = mapped(offers_, [](const Offer& offered) {
            return Candidate{offered.solution.source, offered.is_picked};
        });
        const std::vector<fs::path> files = install_references(job_.problem, candidates);
        for (size_t i = 0; i < files.size(); ++i) {
            const auto& [source, is_picked] = candidates[i];
            if (!offers_[i].is_known) outcome_.added.push_back({source.path, files[i], is_picked});
        }
        outcome_.has_kept_any = !files.empty();
        outcome_.references = job_.problem.references;
        return std::move(outcome_);
    }

private:
    struct Offer {
        Solution solution;
        bool is_picked = false;
        bool is_known = false;  ///< It is a reference already.
        std::optional<std::string> flaw;
    };

    std::vector<Case> written_cases() const {
        return filtered(catalogue_.cases(job_.problem), [](const Case& test) {
            return !is_found(test) && (test.expected || is_settled(test));
        });
    }

    bool has_case_without_answer() const {
        const std::string& denial = job_.problem.comparison.no_answer;
        return !denial.empty() &&
               contains(written_cases(), std::optional<Value>(denial), &Case::expected);
    }

    /// The problem's files below a folder: those named for it, or else the few with its method.
    std::vector<fs::path> files_in(const fs::path& folder) {
        const Problem& problem = job_.problem;
        std::vector<fs::path> all;
        for (const TreeEntry& entry : sources_below(folder)) {
            if (entry.obstacle.empty()) all.push_back(entry.path);
        }
        std::vector<fs::path> files = filtered(all, [&](const fs::path& file) {
            return is_named_for(file, problem) && defines_method(file, problem);
        });
        if (!files.empty()) return files;

        files = filtered(all, [&](const fs::path& file) {
            return !is_named_as_sequel(file, problem) && defines_method(file, problem);
        });
        if (files.empty()) {
            outcome_.refused.push_back({folder, "it holds no solution of " + problem.slug});
        } else if (files.size() > most_told_by_method && files.size() < all.size()) {
            outcome_.refused.push_back(
                {folder, fmt::format("no file in it is named for {}, and {} have its method, such "
                                     "as {}; name the right one",
                                     problem.slug, files.size(), display_path(files[0]))});
            files.clear();
        } else {
            outcome_.notes.push_back(fmt::format(
                "no file in {} is named for {}, so they were told by their method; check that they "
                "solve this very problem",
                display_path(folder), problem.slug));
        }
        return files;
    }

    /// A fault's own message may quote the code, so only the page gets it, where that was pasted.
    std::string details_of(const Failure& failure) const {
        const auto brief = [](const Value& answer) { return abridge(to_text(answer), 100); };
        std::string text;
        if (failure.input)
            text += " (" + input_glimpse(job_.problem.signature, *failure.input, 200) + ")";
        if (failure.fault.line > 0) text += fmt::format(", at its line {}", failure.fault.line);
        if (failure.actual && failure.expected)
            text += fmt::format(": it answers {}, and not {}", brief(*failure.actual),
                                brief(*failure.expected));
        return failure.fault.message.empty() ? text
                                             : text + advice("", "\n" + failure.fault.message);
    }

    std::optional<std::string> flaw_of(const Solution& solution, bool is_picked) {
        const Verdict declared = solution.header.expect;
        if (!solution.attempt)
            return "it does not define " +
                   calling_for(job_.problem)->declaration(*solution.language);
        if (declared != Verdict::AC && !is_limit(declared))
            return fmt::format("it is declared {}", name_of(declared));
        if (!solution.attempt->neighbours.empty()) return "it needs other files of its folder";
        if (const auto missing = solution.language->toolchain.missing()) return missing;

        std::deque<BuiltSolution> built = core_.build({&solution, 1}, suite_.needs());
        suite_.prepare();
        const Result result = run_cases(built[0], {suite_});
        if (result.failures.empty()) return std::nullopt;
        const Failure& failure = result.failures[0];
        const std::string details = is_picked ? "" : details_of(failure);
        if (failure.fault.verdict == Verdict::SKIP) return failure.fault.message;
        if (!failure.input) return "it does not compile" + details;
        if (failure.doubt && failure.doubt->kind != Doubt::Version) {
            // It can still tell which inputs have an answer.
            if (!is_picked && failure.doubt->kind == Doubt::Answer && has_case_without_answer())
                return std::nullopt;
            return fmt::format(
                "its answer on {} is another one, and the checker that could accept it is not "
                "written yet",
                failure.origin);
        }
        return fmt::format("it gets {} on {}{}", name_of(failure.fault.verdict), failure.origin,
                           details);
    }

    const Catalogue& catalogue_;
    Job job_;
    const Core::Sources known_;  ///< With the references that it has already.
    Core core_;
    Suite suite_;
    std::vector<Offer> offers_;
    NewReferences outcome_;
};

}  // namespace

void require_readable(const std::vector<fs::path>& paths) {
    for (const fs::path& path : paths) {
        if (!fs::is_directory(path)) read_source(path);
    }
}

NewReferences add_references(const Catalogue& catalogue, const Problem& problem,
                             const std::vector<fs::path>& paths, const Settings& settings) {
    require_own_problem(catalogue, problem);
    require_readable(paths);
    ReferenceAdder adder(catalogue, problem, settings);
    for (const fs::path& path : paths) {
        if (fs::is_directory(path)) {
            adder.offer_folder(path);
        } else {
            adder.offer(path, false);
        }
    }
    adder.try_offers();
    adder.look_for_dispute();
    return adder.install();
}

NewReferences verify_references(const Catalogue& catalogue, Problem& problem, Settings settings) {
    if (unverified_solutions(problem).empty()) return {};
    const Descriptor lock = lock_folder(problem.folder);
    problem = catalogue.load(problem.slug);  // Another judge may have been first.

    // What cannot be told yet is not tried again at each command, once there is a reference.
    const bool lacks_checker = calling_for(problem)->comparer()->lacks_checker();
    const auto must_wait = [&](const fs::path& file) {
        return lacks_checker || language_of(file)->toolchain.missing().has_value();
    };
    std::vector<fs::path> files = unverified_solutions(problem);
    if (!problem.references.empty()) std::erase_if(files, must_wait);
    if (files.empty()) return {};

    // Limits that are meant for the solution being judged must not cost the problem its references.
    settings.time_limit_ms.reset();
    settings.memory_limit_mb.reset();
    settings.sanitize = true;
    ReferenceAdder adder(catalogue, problem, settings);
    for (const fs::path& file : files) adder.offer(file, true);
    adder.try_offers();
    NewReferences outcome = adder.install();
    problem = catalogue.load(problem.slug);
    for (const fs::path& file : files) {
        const bool is_refused = contains(outcome.refused, file, &NewReferences::Refused::file);
        if (!is_refused || !must_wait(file)) fs::remove(file);
    }
    return outcome;
}

}  // namespace judge
