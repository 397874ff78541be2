#include "import/bulk/bulk_import.hpp"

#include <algorithm>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <utility>

#include "import/bulk/saved_problems.hpp"
#include "import/correcting/wording.hpp"
#include "import/names.hpp"
#include "import/refusal.hpp"
#include "import/statement/statement.hpp"
#include "import/writing.hpp"
#include "problem/refusals.hpp"
#include "source/pasted/pasted.hpp"
#include "support/encoding.hpp"
#include "support/error.hpp"
#include "support/parallel.hpp"

namespace judge {
namespace {

using importing::Draft;
using importing::Files;
using importing::SavedProblem;

/// The saved solutions, by language in the judge's order: C++ tells the most about types.
std::vector<Source> read_solutions(const SavedProblem& saved) {
    std::vector<Source> sources;
    for (const Language* language : function_languages()) {
        for (const fs::path& file : saved.solutions) {
            if (function_language_of(file) != language) continue;
            sources.push_back(
                {file, submitted_code(read_text(file, importing::max_starter_bytes))});
        }
    }
    return sources;
}

/// Takes the signature from the first solution that fits the examples.
Draft draft_from(const SavedProblem& saved, const std::vector<Source>& solutions) {
    if (saved.statement.empty()) fail("no statement was saved with it");
    if (solutions.empty()) fail("it has no solution in {}", language_titles());
    ImportRequest request{saved.slug, read_text(saved.statement), display_path(saved.statement)};
    std::exception_ptr first_error;
    for (const Source& solution : solutions) {
        request.starter = solution.text;
        request.starter_path = solution.path;
        try {
            return importing::draft_problem(request);
        } catch (const Error&) {
            if (!first_error) first_error = std::current_exception();
        }
    }
    std::rethrow_exception(first_error);
}

/// Every solution that has the method. A second copy of one would pass for a second opinion.
Files unverified_files(const std::vector<Source>& solutions, const Signature& signature) {
    Files files;
    std::map<const Language*, size_t> counts;
    std::set<std::string> seen;
    for (const Source& source : solutions) {
        const fs::path& path = source.path;
        const std::string& text = source.text;
        const Language* language = function_language_of(path);
        // With no path, the code is read without the files beside it, as its copy will be.
        if (importing::was_rejected(path) || !seen.emplace(trim(text)).second ||
            language->attempts({"", text}, signature).empty())
            continue;
        files[fmt::format("{}{}{}", unverified_prefix, ++counts[language],
                          language->extensions[0])] = text;
    }
    return files;
}

/// As much of a problem's statement as can be read.
importing::Statement saved_statement(const SavedProblem& saved) {
    try {
        return importing::read_sections(read_text(saved.statement), "");
    } catch (const Error&) {
        return {};  // Its refusal says why.
    }
}

/// Some releases of LeetHub put the site's internal id in a title, where its number belongs. That
/// shows in the titles of built-in problems. Returns the slug of one such problem, or "".
std::string misnumbered_problem(const Catalogue& catalogue, const std::vector<SavedProblem>& tree) {
    std::map<std::string, Strings> aliases;
    for (const IndexEntry& entry : catalogue.index()) {
        if (catalogue.is_built_in(entry.slug)) aliases[entry.slug] = entry.aliases;
    }
    for (const SavedProblem& saved : tree) {
        const Strings& known = aliases[saved.slug];
        if (saved.statement.empty() || std::ranges::none_of(known, is_numeral)) continue;
        const std::string number = saved_statement(saved).number;
        if (!number.empty() && !contains(known, number)) return saved.slug;
    }
    return "";
}

bool lacks_solutions(const Problem& problem) {
    const auto is_kept = [](const fs::path& file) {
        return file.filename().native().starts_with(unverified_prefix);
    };
    return problem.references.empty() && std::ranges::none_of(list_folder(problem.folder), is_kept);
}

class BulkImporter {
public:
    BulkImporter(const Catalogue& catalogue, bool may_replace, std::string misnumbered)
        : workspace_(catalogue.require_workspace()),
          misnumbered_(std::move(misnumbered)),
          names_(catalogue, may_replace) {}

    /// Threads may call it at once.
    void add(const SavedProblem& saved) {
        std::optional<Draft> draft;
        Files files;
        try {
            if (is_present(saved.slug)) return;
            const std::vector<Source> solutions = read_solutions(saved);
            draft = draft_from(saved, solutions);
            files = unverified_files(solutions, draft->problem.signature);
            importing::require_no_case_folder(workspace_, saved.slug);
        } catch (const importing::Refusal& error) {
            return refuse(saved, error.what(), error.general);
        } catch (const FileError& error) {
            return refuse(saved, error.what(), error.cause);
        } catch (const Error& error) {
            return refuse(saved, error.what(), error.what());
        }
        write(saved, *draft, std::move(files));
    }

    std::string tally() {
        const std::lock_guard lock(mutex_);
        return fmt::format("{} imported, {} refused", with_commas(result_.imported.size()),
                           with_commas(result_.refused.size()));
    }

    BulkImport finish() {
        record_refusals(workspace_, refusals_);
        std::ranges::sort(result_.imported, {}, &BulkImport::Imported::problem);
        std::ranges::sort(result_.present);
        std::ranges::sort(result_.refused, {}, &BulkImport::Refused::problem);
        return std::move(result_);
    }

private:
    /// Throws an Error if the problem is new and cannot have this slug.
    bool is_present(const std::string& slug) {
        const std::lock_guard lock(mutex_);
        const std::string keeper = names_.keeper_of(slug);
        if (keeper == slug || (is_numeral(slug) && !keeper.empty())) {
            result_.present.push_back(keeper);
            return true;
        }
        names_.require_free(slug, "slug");
        return false;
    }

    void write(const SavedProblem& saved, Draft& draft, Files files) {
        if (!misnumbered_.empty() && !draft.number.empty()) {
            draft.notes.push_back(fmt::format(
                "the number {} is not an alias of this problem, as the titles in this folder have "
                "internal ids: that of {} is not its number",
                std::exchange(draft.number, ""), misnumbered_));
        }
        if (draft.number.empty()) draft.number = saved.number;
        {
            const std::lock_guard lock(mutex_);
            names_.give_names(draft);
        }
        const size_t unverified = files.size();
        files.merge(importing::problem_files(draft));
        // The solved starter would give the solution away.
        const Language& language = *draft.starter.language;
        const Files first{
            {"first" + language.extensions[0], language.calling.starter(draft.problem.signature)}};
        try {
            importing::write_problem(workspace_, saved.slug, files, first, draft.notes);
        } catch (const FileError& error) {
            return refuse(saved, error.what(), "the problem that it gives does not open");
        }
        const std::lock_guard lock(mutex_);
        result_.imported.push_back({saved.slug, saved.place(), draft.problem.not_understood,
                                    draft.notes, unverified, draft.is_corrected,
                                    draft.fingerprints});
    }

    void refuse(const SavedProblem& saved, const std::string& reason, std::string_view cause) {
        const importing::Statement statement = saved_statement(saved);
        const bool has_number = misnumbered_.empty() && !statement.number.empty();
        const std::lock_guard lock(mutex_);
        result_.refused.push_back({saved.slug, saved.place(), reason, std::string(cause),
                                   importing::fingerprints_of(statement, {})});
        refusals_.push_back({saved.slug, has_number ? statement.number : saved.number, reason});
    }

    fs::path workspace_;
    std::string misnumbered_;
    std::mutex mutex_;
    importing::TakenNames names_;
    BulkImport result_;
    std::vector<RefusedProblem> refusals_;
};

}  // namespace

std::vector<std::vector<const BulkImport::Refused*>> BulkImport::by_cause() const {
    std::map<std::string, std::vector<const Refused*>> causes;
    for (const Refused& each : refused) causes[each.cause].push_back(&each);
    auto groups = mapped(causes, [](const auto& entry) { return entry.second; });
    std::ranges::sort(groups, [](const auto& one, const auto& other) {
        return one.size() != other.size() ? one.size() > other.size()
                                          : one[0]->cause < other[0]->cause;
    });
    return groups;
}

BulkImport import_all(const Catalogue& catalogue, const std::vector<fs::path>& files,
                      bool may_replace, int jobs,
                      const std::function<void(const std::string&)>& progress) {
    importing::remove_unfinished(catalogue.require_workspace());
    const std::vector<SavedProblem> problems = importing::saved_problems(files);
    BulkImporter importer(catalogue, may_replace, misnumbered_problem(catalogue, problems));
    parallel_for(problems.size(), jobs, [&](size_t index) {
        progress(fmt::format("problem {} of {}: {}", with_commas(index + 1),
                             with_commas(problems.size()), importer.tally()));
        importer.add(problems[index]);
    });
    return importer.finish();
}

void offer_saved_solutions(const Catalogue& catalogue, const std::vector<fs::path>& files,
                           const Strings& slugs) {
    const std::vector<Problem> problems =
        filtered(catalogue.load_each(slugs, nullptr, Reading::Summary), lacks_solutions);
    if (problems.empty()) return;
    for (const SavedProblem& saved : importing::saved_problems(files)) {
        const Problem* problem = find_by(problems, saved.slug, &Problem::slug);
        if (!problem) continue;
        for (const auto& [name, text] : unverified_files(read_solutions(saved), problem->signature))
            replace_file(problem->folder / name, text);
    }
}

}  // namespace judge
