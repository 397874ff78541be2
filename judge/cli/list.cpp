#include "cli/command.hpp"
#include "report/catalogue_text.hpp"
#include "report/json.hpp"
#include "report/practice_text.hpp"
#include "support/error.hpp"

namespace judge::cli {
namespace {

int list_problems(Session& session, const ProblemFilter& filter, bool by_topic) {
    const Catalogue& catalogue = session.catalogue();
    Strings errors;
    std::vector<Problem> problems =
        filter_problems(catalogue.load_each(catalogue.slugs(), &errors,
                                            by_topic ? Reading::Summary : Reading::Whole),
                        filter);
    const Progress progress(catalogue);
    if (progress.damage()) session.terminal.complain(*progress.damage());
    if (by_topic) {
        sort_by_list(problems, filter.set);
        session.print([&] { return topics_json(problems, progress); },
                      [&] { return topics_text(problems, progress, session.pen()); });
    } else {
        session.print([&] { return problems_json(catalogue, problems, progress); },
                      [&] { return problems_text(catalogue, problems, progress, session.pen()); });
    }
    for (const std::string& error : errors) session.terminal.complain(error);
    return errors.empty() ? 0 : 2;
}

int list_variants(Session& session) {
    const Problem problem = session.catalogue().load(session.problem);
    const std::vector<VariantEntry> variants = judge::list_variants(session.catalogue(), problem);
    session.print([&] { return variants_json(problem, variants); },
                  [&] { return variants_text(problem, variants, session.pen()); });
    return 0;
}

}  // namespace

void add_list(CLI::App& app, Session& session) {
    const auto filter = std::make_shared<ProblemFilter>();
    const auto by_topic = std::make_shared<bool>();
    const About about{"list",
                      "List the problems and what is solved, or one problem's variants",
                      {"list --set blind-75 --topic trees", "list --by-topic", "list can-i-win"}};
    CLI::App& command = add_command(app, session, about, [&session, filter, by_topic] {
        if (session.problem.empty()) return list_problems(session, *filter, *by_topic);
        if (!filter->is_empty() || *by_topic)
            fail(
                "--set, --topic and the other filters choose among problems, so they go without a "
                "PROBLEM");
        return list_variants(session);
    });
    add_filter(command, *filter);
    command.add_flag("--by-topic", *by_topic, "Count what is solved and due in each topic");
    add_argument(command, "PROBLEM", session.problem, "Its slug or number");
}

}  // namespace judge::cli
