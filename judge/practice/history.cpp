#include "practice/history.hpp"

#include <algorithm>
#include <cmath>
#include <deque>

#include "practice/help_taken.hpp"
#include "support/encoding.hpp"
#include "support/error.hpp"
#include "support/hash.hpp"

namespace judge {
namespace {

/// Whether the solution was held to less than the problem asks.
bool is_loosened(const Settings& settings, const Problem& problem, const Solution& solution) {
    return settings.time_limit_ms > problem.time_limit_ms ||
           settings.memory_limit_mb > problem.memory_limit_mb ||
           (!settings.sanitize && solution.language->toolchain.has_checked_build);
}

/// Returns the record's name, which is its hash. So code that is submitted again takes no room,
/// and two judges that write one file write the same bytes.
std::string keep_record(const fs::path& folder, const std::string& source,
                        const nlohmann::ordered_json& failure) {
    const std::string text =
        nlohmann::ordered_json{{"format", 1}, {"source", source}, {"failure", failure}}.dump(
            -1, ' ', false, nlohmann::json::error_handler_t::replace) +
        "\n";
    std::string name = hash_hex(text);
    const fs::path file = folder / (name + ".json");
    make_folders(folder);
    if (!fs::exists(file) || read_file(file) != text) replace_file(file, text);
    return name;
}

}  // namespace

bool is_own_work(const Catalogue& catalogue, const Problem& problem, const Solution& solution) {
    const auto holds_it = [&](const fs::path& file) { return solution.is_in_file(file); };
    return !solution.is_handed_in && !catalogue.is_built_in_variant(solution.source.path) &&
           std::ranges::none_of(reference_files(catalogue, problem), holds_it);
}

Notes record_submission(const Catalogue& catalogue, const Problem& problem, const Result& result,
                        const Settings& settings, const nlohmann::ordered_json& failure) {
    const Solution& solution = result.solution;
    if (!catalogue.workspace() || !is_own_work(catalogue, problem, solution)) return {};
    const fs::path& workspace = *catalogue.workspace();
    const fs::path file = fs::weakly_canonical(solution.source.path);
    const fs::path inside = file.lexically_relative(workspace);
    Submission entry{.time = present_moment(),
                     .problem = problem.slug,
                     .file = *inside.begin() == ".." ? file : inside,
                     .solution = solution.name,
                     .language = solution.language->name,
                     .verdict = std::string(name_of(result.verdict)),
                     .is_loosened = is_loosened(settings, problem, solution),
                     .help = help_taken(catalogue, problem)};
    Notes notes;
    if (result.verdict == Verdict::AC) {
        entry.cpu_ms = std::round(to_ms(result.cpu) * 100) / 100;
        if (entry.is_loosened) notes.emplace_back(note::Loosened{});
    }
    // The record comes first, so that a kill never leaves a line that names a missing one.
    try {
        entry.record = keep_record(history_of(workspace, problem), solution.source.text, failure);
    } catch (const Error& error) {
        notes.emplace_back(note::NotRecorded{error.what(), true});
    }
    if (append_submission(workspace, entry)) notes.emplace_back(note::ProgressConverted{});
    if (entry.solves()) forget_help(catalogue, problem);
    return notes;
}

LatestSubmissions latest_submissions(const Catalogue& catalogue, const Problem& problem,
                                     size_t most) {
    LatestSubmissions latest;
    latest.damage = for_each_submission(catalogue, problem.slug, [&](Submission entry) {
        latest.entries.push_back(std::move(entry));
        if (latest.entries.size() > most) latest.entries.pop_front();
    });
    return latest;
}

Submission find_submission(const Catalogue& catalogue, const Problem& problem, size_t id) {
    std::optional<Submission> found;
    size_t count = 0;
    for_each_submission(catalogue, problem.slug, [&](Submission entry) {
        count = entry.id;
        if (entry.id == id) found = std::move(entry);
    });
    if (found) return std::move(*found);
    if (count == 0) fail("{} has no submissions", problem.slug);
    fail("{} has no submission {}; the last is {}", problem.slug, id, count);
}

Record read_record(const Catalogue& catalogue, const Problem& problem, const Submission& entry) {
    if (entry.record.empty()) fail("submission {} was recorded without its code", entry.id);
    if (entry.record.size() > 64 || !std::ranges::all_of(entry.record, is_word_char)) {
        fail("submission {} has the record '{}', which names no file", entry.id,
             abridge(entry.record, 80));
    }
    const fs::path file =
        history_of(catalogue.require_workspace(), problem) / (entry.record + ".json");
    auto stored = nlohmann::ordered_json::parse(read_data(file), nullptr, false);
    if (stored.is_object() && stored["format"].is_number() && stored["format"] > 1)
        fail("{} has a format that only a later release can read", display_path(file));
    if (!stored.is_object() || !stored["source"].is_string() ||
        !(stored["failure"].is_null() || stored["failure"].is_object())) {
        fail("{} is damaged, so the code of submission {} cannot be read", display_path(file),
             entry.id);
    }
    return {stored["source"], std::move(stored["failure"])};
}

}  // namespace judge
