#include "cli/command.hpp"
#include "report/catalogue_text.hpp"
#include "report/json.hpp"
#include "workspace/scaffold.hpp"

namespace judge::cli {

void add_init(CLI::App& app, Session& session) {
    const auto given = std::make_shared<std::string>();
    const About about{
        "init", "Make a workspace for your own problems and solutions", {"init ~/practice"}};
    CLI::App& command = add_command(app, session, about, [&session, given] {
        const fs::path folder = !given->empty()             ? *given
                                : session.workspace.empty() ? "."
                                                            : session.workspace;
        const bool is_new = init_workspace(folder);
        if (const auto trouble = equip_editors(folder)) session.terminal.complain(*trouble);
        const fs::path real = fs::canonical(folder);
        session.print([&] { return path_json("workspace", real); },
                      [&] { return workspace_text(real, is_new, session.pen()); });
        return 0;
    });
    add_argument(command, "DIR", *given, "Its folder (default: this one)");
}

}  // namespace judge::cli
