#include "practice/help_taken.hpp"

#include <nlohmann/json.hpp>

#include "practice/problem_progress.hpp"
#include "support/encoding.hpp"
#include "support/error.hpp"

namespace judge {
namespace {

fs::path help_file(const fs::path& workspace, const Problem& problem) {
    return history_of(workspace, problem) / "help.json";
}

}  // namespace

Help help_taken(const Catalogue& catalogue, const Problem& problem) {
    if (!catalogue.workspace()) return {};
    try {
        const fs::path file = help_file(*catalogue.workspace(), problem);
        if (!fs::exists(file)) return {};
        const auto stored = nlohmann::json::parse(read_text(file));
        const ProblemProgress standing = progress_of(catalogue, problem);
        if (standing.is_due(present_moment()) && parse_moment(stored.at("time")) < standing.due())
            return {};
        return {std::min(stored.at("hints").get<size_t>(), problem.hints.size()),
                stored.at("walkthrough")};
    } catch (const std::exception&) {
        return {};  // It holds no work of the user's, and must not keep a verdict from its line.
    }
}

void take_help(const Catalogue& catalogue, const Problem& problem, const Help& more) {
    if (!catalogue.workspace()) return;
    const fs::path file = help_file(*catalogue.workspace(), problem);
    make_folders(file.parent_path());
    const Descriptor lock = lock_folder(file.parent_path());
    Help help = help_taken(catalogue, problem);
    help.add(more);
    const nlohmann::ordered_json stored{{"format", 1},
                                        {"time", moment_text(present_moment())},
                                        {"hints", help.hints},
                                        {"walkthrough", help.walkthrough}};
    replace_file(file, stored.dump() + "\n");
}

void forget_help(const Catalogue& catalogue, const Problem& problem) {
    std::error_code absent;
    fs::remove(help_file(catalogue.require_workspace(), problem), absent);
}

std::optional<note::NextHint> next_hint(const Catalogue& catalogue, const Problem& problem) {
    const Help help = help_taken(catalogue, problem);
    if (help.walkthrough) return std::nullopt;
    if (help.hints < problem.hints.size()) return note::NextHint{help.hints + 1};
    if (fs::exists(walkthrough_file(problem))) return note::NextHint{};
    return std::nullopt;
}

Study study_of(const Catalogue& catalogue, const Problem& problem) {
    const ProblemProgress standing = progress_of(catalogue, problem);
    Study study{help_taken(catalogue, problem), standing.is_due(present_moment())};
    if (standing.is_solved() && !study.is_due && fs::exists(walkthrough_file(problem)))
        study.walkthrough = read_text(walkthrough_file(problem));
    return study;
}

}  // namespace judge
