#include "report/json_values.hpp"
#include "report/practice_text.hpp"

namespace judge {
namespace {

Json moment_json(const std::optional<Moment>& moment) {
    return moment ? Json(moment_text(*moment)) : Json();
}

Json practised_json(const Problem& problem, const Progress& progress) {
    Json body = listed_json(problem);
    body["status"] = progress.status(problem);
    body["due"] = progress.is_due(problem);
    body["due_time"] = moment_json(progress.of(problem).due());
    return body;
}

Json due_json(const DueReview& review, const Progress& progress) {
    const auto& [failures, help] = review.standing->last_effort();
    Json body = practised_json(*review.problem, progress);
    body.update({{"interval_days", review.standing->interval().count()},
                 {"failures", failures},
                 {"hints", help.hints},
                 {"walkthrough", help.walkthrough},
                 {"variant", review.variant},
                 {"language", review.language},
                 {"started", review.is_started}});
    return body;
}

std::string with_counts(Json body, const std::vector<Problem>& problems, const Progress& progress) {
    body.update({{"solved", progress.count_solved(problems)}, {"total", problems.size()}});
    return json_document(std::move(body));
}

}  // namespace

std::string problems_json(const Catalogue& catalogue, const std::vector<Problem>& problems,
                          const Progress& progress) {
    Json list = Json::array();
    for (const Problem& problem : problems) {
        Strings names;
        for (const fs::path& file : variant_files(catalogue, problem))
            names.push_back(file.filename());
        list.push_back(practised_json(problem, progress));
        list.back()["variants"] = names;
    }
    return json_document({{"problems", list}});
}

std::string topics_json(const std::vector<Problem>& problems, const Progress& progress) {
    Json list = Json::array();
    for (const auto& [topic, total, solved, tried, due] : progress.by_topic(problems)) {
        list.push_back({{"topic", or_null(topic)},
                        {"total", total},
                        {"solved", solved},
                        {"tried", tried},
                        {"due", due}});
    }
    return with_counts({{"topics", list}}, problems, progress);
}

std::string next_json(const std::vector<Problem>& problems, const Progress& progress) {
    const Problem* next = progress.first_unsolved(problems);
    return with_counts(next ? practised_json(*next, progress) : Json{{"problem", nullptr}},
                       problems, progress);
}

std::string review_json(const std::vector<Problem>& problems, const Progress& progress) {
    Json list = Json::array();
    for (const DueReview& review : progress.reviews(problems))
        list.push_back(due_json(review, progress));
    Json body = list.empty() ? Json{{"problem", nullptr}} : list[0];
    body["reviews"] = std::move(list);
    body["next_due_time"] = moment_json(progress.next_due(problems));
    return with_counts(std::move(body), problems, progress);
}

}  // namespace judge
