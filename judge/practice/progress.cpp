#include "practice/progress.hpp"

#include <fmt/chrono.h>

#include <algorithm>

#include "calling/language.hpp"

namespace judge {
namespace {

DueReview review_of(const Catalogue& catalogue, const Problem& problem,
                    const ProblemProgress& standing) {
    const auto* known = find_by(program_languages(), standing.language(), &Language::name);
    const Language& language = known ? **known : cpp_language();
    const std::string variant =
        fmt::format("review_{:%Y%m%d}{}", fmt::gmtime(standing.due()->time_since_epoch().count()),
                    language.extensions[0]);
    return {&problem, &standing, variant, language.name,
            fs::exists(catalogue.require_workspace() / "solutions" / problem.slug / variant)};
}

}  // namespace

Progress::Progress(const Catalogue& catalogue, Moment now) : catalogue_(catalogue), now_(now) {
    damage_ = for_each_submission(
        catalogue, "", [&](const Submission& entry) { problems_[entry.problem].add(entry); });
}

const ProblemProgress& Progress::of(const Problem& problem) const {
    static const ProblemProgress untried;
    const auto found = problems_.find(problem.slug);
    return found == problems_.end() ? untried : found->second;
}

size_t Progress::count_solved(std::span<const Problem> problems) const {
    return std::ranges::count_if(problems, [&](const Problem& each) { return is_solved(each); });
}

size_t Progress::count_due(std::span<const Problem> problems) const {
    return std::ranges::count_if(problems, [&](const Problem& each) { return is_due(each); });
}

const Problem* Progress::first_unsolved(std::span<const Problem> problems) const {
    const auto found =
        std::ranges::find_if_not(problems, [&](const Problem& each) { return is_solved(each); });
    return found == problems.end() ? nullptr : &*found;
}

std::vector<DueReview> Progress::reviews(std::span<const Problem> problems) const {
    std::vector<DueReview> due;
    for (const Problem& problem : problems) {
        if (is_due(problem)) due.push_back(review_of(catalogue_, problem, of(problem)));
    }
    std::ranges::sort(due, {}, [&](const DueReview& review) {
        const ProblemProgress& standing = *review.standing;
        return std::pair((*standing.due() - now_) / standing.interval().count(), review.problem);
    });
    return due;
}

std::optional<Moment> Progress::next_due(std::span<const Problem> problems) const {
    std::optional<Moment> first;
    for (const Problem& problem : problems) {
        const std::optional<Moment>& due = of(problem).due();
        if (due && *due > now_ && (!first || *due < *first)) first = due;
    }
    return first;
}

std::vector<TopicProgress> Progress::by_topic(std::span<const Problem> problems) const {
    std::vector<TopicProgress> topics;
    for (const Problem& problem : problems) {
        const bool has_only_tags = problem.topic.empty() && !problem.tags.empty();
        for (const std::string& name : has_only_tags ? problem.tags : Strings{problem.topic}) {
            TopicProgress* topic = find_by(topics, name, &TopicProgress::topic);
            if (!topic) topic = &topics.emplace_back(TopicProgress{name});
            ++topic->total;
            if (is_solved(problem)) ++topic->solved;
            if (status(problem) == "tried") ++topic->tried;
            if (is_due(problem)) ++topic->due;
        }
    }
    return topics;
}

}  // namespace judge
