#include "cli/command.hpp"
#include "report/catalogue_text.hpp"
#include "report/json.hpp"

namespace judge::cli {

void add_next(CLI::App& app, Session& session) {
    const auto filter = std::make_shared<ProblemFilter>(ProblemFilter{"neetcode-150"});
    const About about{
        "next", "Name the first unsolved problem of a list", {"next", "next --set blind-75"}};
    CLI::App& command = add_command(app, session, about, [&session, filter] {
        const Catalogue& catalogue = session.catalogue();
        const std::vector<Problem> problems = filter_problems(
            catalogue.load_each(catalogue.slugs(), nullptr, Reading::Summary), *filter);
        const Progress progress(catalogue);
        if (progress.damage()) session.terminal.complain(*progress.damage());
        session.print([&] { return next_json(problems, progress); },
                      [&] { return next_text(problems, progress, session.pen()); });
        return 0;
    });
    add_filter(command, *filter);
}

}  // namespace judge::cli
