#include "cli/command.hpp"
#include "report/catalogue_text.hpp"
#include "report/json.hpp"
#include "support/encoding.hpp"

namespace judge::cli {

void add_show(CLI::App& app, Session& session) {
    const About about{"show", "Show a problem's statement, signature and limits", {"show 464"}};
    CLI::App& command = add_command(app, session, about, [&session] {
        const Problem problem = session.catalogue().load(session.problem);
        const fs::path file = problem.folder / "statement.md";
        const std::string statement = fs::exists(file) ? read_text(file) : "";
        session.print([&] { return statement_json(problem, statement); },
                      [&] { return statement_text(problem, statement, session.terminal.pen()); });
        return 0;
    });
    command.add_option("PROBLEM", session.problem, "Its slug or number")->required()->type_name("");
}

}  // namespace judge::cli
