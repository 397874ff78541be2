#include "cli/command.hpp"
#include "report/catalogue_text.hpp"
#include "report/json.hpp"
#include "support/error.hpp"

namespace judge::cli {
namespace {

int list_problems(Session& session, const ProblemFilter& filter) {
    const Catalogue& catalogue = session.catalogue();
    Strings errors;
    const std::vector<Problem> problems = filter_problems(catalogue.load_all(&errors), filter);
    const Progress progress(catalogue);
    if (progress.damage()) session.terminal.complain(*progress.damage());
    session.print([&] { return problems_json(catalogue, problems, progress); },
                  [&] { return problems_text(catalogue, problems, progress, session.pen()); });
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
    const About about{"list",
                      "List the problems and what is solved, or one problem's variants",
                      {"list --set blind-75 --topic trees", "list can-i-win"}};
    CLI::App& command = add_command(app, session, about, [&session, filter] {
        if (session.problem.empty()) return list_problems(session, *filter);
        if (!filter->set.empty() || !filter->topic.empty())
            fail("--set and --topic choose among problems, so they go without a PROBLEM");
        return list_variants(session);
    });
    add_filter(command, *filter);
    add_argument(command, "PROBLEM", session.problem, "Its slug or number");
}

}  // namespace judge::cli
