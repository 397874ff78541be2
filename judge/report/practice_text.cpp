#include "report/practice_text.hpp"

#include <fmt/chrono.h>

#include "report/catalogue_text.hpp"

namespace judge {
namespace {

std::string solved_text(const std::vector<Problem>& problems, const Progress& progress) {
    if (problems.empty()) return "No problem matches.\n";
    const size_t due = progress.count_due(problems);
    return fmt::format("{} of {} solved{}.\n", with_commas(progress.count_solved(problems)),
                       with_commas(problems.size()),
                       due > 0 ? fmt::format(", and {} due for review", with_commas(due)) : "");
}

/// Its topic, or else its tags.
std::string subject_of(const Problem& problem) {
    return problem.topic.empty() ? join(problem.tags, ", ") : problem.topic;
}

std::string offer_text(const Problem& problem, const Pen& pen) {
    Strings facts{subject_of(problem), problem.difficulty};
    std::erase(facts, "");
    const std::string about = facts.empty() ? "" : fmt::format(" ({})", join(facts, ", "));
    return fmt::format("{}  {}\n", pen(problem.slug, Ink::Bold),
                       pen(problem.title + about, Ink::Dim));
}

std::string steps_text(std::string_view title, const std::vector<Strings>& commands,
                       const Strings& flags, const Pen& pen) {
    return section(
        title, mapped(commands, [&](const Strings& words) { return command_text(words + flags); }),
        pen);
}

std::string effort_text(const ProblemProgress::Effort& effort) {
    Strings parts = help_phrases(effort.help);
    if (effort.failures > 0) parts.insert(parts.begin(), counted(effort.failures, "failure"));
    return parts.empty() ? "no failure or hint" : join(parts, ", ");
}

std::string due_table(const std::vector<DueReview>& reviews, const Pen& pen) {
    constexpr size_t most_rows = 20;
    Table table("lll");
    table.add_heading({"problem", "due since", "last solved with"});
    for (const DueReview& review : std::span(reviews).first(std::min(reviews.size(), most_rows))) {
        table.add({{review.problem->slug},
                   {local_time_text(*review.standing->due())},
                   {effort_text(review.standing->last_effort())}});
    }
    return table.text(pen) +
           (reviews.size() > most_rows
                ? fmt::format("  and {} more\n", with_commas(reviews.size() - most_rows))
                : "");
}

}  // namespace

std::string local_time_text(Moment moment) {
    return fmt::format("{:%F %R}", fmt::localtime(moment.time_since_epoch().count()));
}

Strings help_phrases(const Help& help) {
    Strings phrases;
    if (help.hints > 0) phrases.push_back(counted(help.hints, "hint"));
    if (help.walkthrough) phrases.emplace_back("the walkthrough");
    return phrases;
}

std::string problems_text(const Catalogue& catalogue, const std::vector<Problem>& problems,
                          const Progress& progress, const Pen& pen) {
    if (problems.empty()) return solved_text(problems, progress);
    Table table("llrllll");
    table.add_heading({"problem", "also", "variants", "status", "difficulty", "topic", "title"});
    for (const Problem& problem : problems) {
        const std::string status(progress.status(problem));
        table.add(
            {{problem.slug, Ink::Bold},
             {join(problem.aliases, ", ")},
             {std::to_string(variant_files(catalogue, problem).size())},
             {status + (progress.is_due(problem) ? ", due" : ""), status == "solved" ? Ink::Green
                                                                  : status == "new"  ? Ink::Dim
                                                                                     : Ink::Yellow},
             {problem.difficulty},
             {abridge(subject_of(problem), 32)},
             {problem.title}});
    }
    return table.text(pen, "") + "\n" + solved_text(problems, progress);
}

std::string topics_text(const std::vector<Problem>& problems, const Progress& progress,
                        const Pen& pen) {
    if (problems.empty()) return solved_text(problems, progress);
    constexpr size_t bar_width = 20;
    const auto figure = [](size_t count) { return count > 0 ? with_commas(count) : ""; };
    Table table("lrlrr");
    table.add_heading({"topic", "solved", "", "tried", "due"});
    for (const auto& [topic, total, solved, tried, due] : progress.by_topic(problems)) {
        const size_t filled = std::max<size_t>(solved * bar_width / total, solved > 0 ? 1 : 0);
        table.add({{topic.empty() ? "(no topic)" : topic, Ink::Bold},
                   {with_commas(solved) + "/" + with_commas(total)},
                   {std::string(filled, '#') + std::string(bar_width - filled, '.'),
                    solved > 0 ? Ink::Green : Ink::Dim},
                   {figure(tried)},
                   {figure(due), Ink::Yellow}});
    }
    return table.text(pen, "") + "\n" + solved_text(problems, progress);
}

std::string next_text(const std::vector<Problem>& problems, const Progress& progress,
                      const Strings& flags, const Pen& pen) {
    std::string text = solved_text(problems, progress);
    if (const Problem* next = progress.first_unsolved(problems)) {
        const std::string& slug = next->slug;
        text = offer_text(*next, pen) + text +
               steps_text("Read it, start it, and submit it",
                          {Strings{"show", slug}, Strings{"new", slug, "mine"},
                           Strings{"submit", slug + "/mine"}},
                          flags, pen);
    }
    if (progress.count_due(problems) == 0) return text;
    return text + steps_text("See what is due", {Strings{"next", "--review"}}, flags, pen);
}

std::string review_text(const std::vector<Problem>& problems, const Progress& progress,
                        const Strings& flags, const Pen& pen) {
    const std::vector<DueReview> reviews = progress.reviews(problems);
    if (problems.empty()) return solved_text(problems, progress);
    if (reviews.empty()) {
        const std::optional<Moment> next = progress.next_due(problems);
        return next ? fmt::format("Nothing is due before {}.\n", local_time_text(*next))
                    : "Nothing is due. A problem comes up for review after you have solved it.\n";
    }
    const DueReview& first = reviews[0];
    const std::string& slug = first.problem->slug;
    std::vector<Strings> steps{Strings{"show", slug}};
    if (!first.is_started) steps.push_back({"new", slug, first.variant});
    steps.push_back({"submit", slug + "/" + first.variant});
    return offer_text(*first.problem, pen) +
           fmt::format("{} due for review.\n\n", counted(reviews.size(), "problem")) +
           due_table(reviews, pen) +
           steps_text(first.is_started ? "Read it, go on with your fresh start, and submit it"
                                       : "Read it, start afresh, and submit it",
                      steps, flags, pen);
}

}  // namespace judge
