#include "workspace/last_failure.hpp"

#include <algorithm>

#include "calling/calling.hpp"
#include "support/encoding.hpp"
#include "support/error.hpp"
#include "support/hash.hpp"

// failures/SOLUTION holds only a key. The case is an ordinary cache entry, which is verified when
// it is opened and counts against the cache's cap.

namespace judge {
namespace {

struct KeptFailure {
    Case test;
    std::string code_hash;  ///< Of the solution as it was when it failed.
};

std::string code_hash_of(const Result& result) {
    return hash_hex(result.solution.attempt.value().code);
}

fs::path failure_pointer(const Problem& problem, const Solution& solution) {
    return cache_folder() / "failures" /
           cache_key({problem.slug, fs::weakly_canonical(fs::absolute(solution.source.path)),
                      solution.label});
}

fs::path doubt_pointer(const Problem& problem) {
    return cache_folder() / "failures" / cache_key({"doubt", fs::absolute(problem.folder)});
}

std::optional<KeptFailure> read_kept_failure(const Problem& problem, const fs::path& pointer) {
    try {
        const std::string token = read_file(pointer, 64);
        const CacheEntry entry = cached(cache_key({"last failure", token}),
                                        [](const fs::path&) { fail("it has been evicted"); });
        Case test =
            parse_cases(read_file(entry.folder / "case.txt"), problem.signature, "the last failure")
                .at(0);
        require_valid(test, problem);
        test.line = 0;
        return KeptFailure{test, read_file(entry.folder / "code")};
    } catch (const std::exception&) {
        return std::nullopt;
    }
}

void keep_failure(const Problem& problem, const KeptFailure& kept, const fs::path& pointer) {
    const std::string text = case_text(kept.test, problem.signature);
    const std::string token = cache_key({text, kept.code_hash});
    cached(cache_key({"last failure", token}), [&](const fs::path& folder) {
        write_file(folder / "case.txt", text);
        write_file(folder / "code", kept.code_hash);
    });
    // Unlike replace_file, this does not make a verdict wait for the disk.
    const TempDir staging = scratch_folder();
    write_file(staging.path() / "pointer", token);
    make_folders(pointer.parent_path());
    fs::rename(staging.path() / "pointer", pointer);
}

}  // namespace

std::optional<Case> last_failure(const Problem& problem, const Solution& solution) {
    const auto kept = read_kept_failure(problem, failure_pointer(problem, solution));
    return kept ? std::optional(kept->test) : std::nullopt;
}

std::optional<Case> last_doubt(const Problem& problem) {
    const auto kept = read_kept_failure(problem, doubt_pointer(problem));
    return kept ? std::optional(kept->test) : std::nullopt;
}

void keep_doubt(const Problem& problem, const Case& test) {
    try {
        keep_failure(problem, {test}, doubt_pointer(problem));
    } catch (const std::runtime_error&) {
        return;  // The command that the doubt prints names its input.
    }
}

void keep_last_doubt(const Judgement& judgement) {
    const auto& results = judgement.results;
    const auto last = std::find_if(results.rbegin(), results.rend(), [](const Result& result) {
        return result.doubt && result.doubt->kind != Doubt::Version && !result.failures.empty();
    });
    if (last != results.rend()) return keep_doubt(judgement.problem, case_of(last->failures[0]));
    // An answer that is given now is meant for this input, and must not go to an older one.
    if (std::error_code ignored; contains(results, Verdict::WA, &Result::verdict))
        fs::remove(doubt_pointer(judgement.problem), ignored);
}

void update_last_failure(const Problem& problem, const Result& result, bool is_thorough,
                         const std::function<bool(const Case&)>& has_judged) {
    try {
        const fs::path pointer = failure_pointer(problem, result.solution);
        if (!result.failures.empty()) {
            const Failure& failure = result.failures[0];
            if (failure.input && !failure.total_time)
                keep_failure(problem, {case_of(failure), code_hash_of(result)}, pointer);
            return;
        }
        const std::optional<KeptFailure> kept = read_kept_failure(problem, pointer);
        if (!kept) return;
        const bool has_changed = kept->code_hash != code_hash_of(result);
        if ((is_thorough && has_changed) || (has_judged && has_judged(kept->test))) {
            fs::remove(pointer);
        }
    } catch (const std::runtime_error&) {
        return;  // The verdict stands without it.
    }
}

void save_failure(const Catalogue& catalogue, const Problem& problem, Result& result,
                  uint64_t seed) {
    constexpr size_t most_saved_bytes = size_t{64} << 10;
    // A saved case would be the teacher's, and would change the next student's mark.
    if (result.failures.empty() || result.solution.is_handed_in) return;
    const Failure& failure = result.failures[0];
    if (!failure.input || failure.doubt || failure.case_number > 0) return;
    const Case found = case_of(failure);
    const std::string text = calling_for(problem)->text_of(found);
    const std::string comment = fmt::format("{} from {}, seed {}.", name_of(result.verdict),
                                            to_text(Value(result.solution.name)), seed);
    if (!is_valid_utf8(text)) {
        result.notes.emplace_back(note::NotSavedAsText{});
    } else if (text.size() > most_saved_bytes) {
        result.notes.emplace_back(note::TooLargeToSave{most_saved_bytes});
    } else if (const auto file = catalogue.save_found(problem, found, comment)) {
        result.notes.emplace_back(note::Saved{*file});
    }
}

}  // namespace judge
