#include "cli/command.hpp"
#include "report/practice_text.hpp"

namespace judge::cli {

void add_next(CLI::App& app, Session& session) {
    const auto filter = std::make_shared<ProblemFilter>();
    const auto reviews = std::make_shared<bool>();
    const About about{
        "next",
        "Name the first unsolved problem of a list, or what is due for review",
        {"next --set blind-75", "next --tag graphs --difficulty hard", "next --review"}};
    CLI::App& command = add_command(app, session, about, [&session, filter, reviews] {
        const Catalogue& catalogue = session.catalogue();
        std::vector<Problem> problems =
            catalogue.load_each(catalogue.slugs(), nullptr, Reading::Summary);
        problems = *reviews ? filter_problems(std::move(problems), *filter)
                            : problems_to_practise(std::move(problems), *filter);
        const Progress progress(catalogue);
        if (progress.damage()) session.terminal.complain(*progress.damage());
        const auto as_json = *reviews ? review_json : next_json;
        const auto as_text = *reviews ? review_text : next_text;
        session.print(
            [&] { return as_json(problems, progress); },
            [&] { return as_text(problems, progress, session.context({}).flags, session.pen()); });
        return 0;
    });
    add_filter(command, *filter);
    command.add_flag("--review", *reviews, "Name the solved problems that are due again");
}

}  // namespace judge::cli
