#include "cli/command.hpp"
#include "report/catalogue_text.hpp"
#include "report/json.hpp"

namespace judge::cli {

void add_doctor(CLI::App& app, Session& session) {
    const About about{"doctor", "Show the toolchains, the confinement and the cache", {"doctor"}};
    add_command(app, session, about, [&session] {
        session.terminal.status("trying the toolchains");
        const Health health = check_health(session.catalogue());
        session.print([&] { return health_json(health); },
                      [&] { return health_text(health, session.pen()); });
        return 0;
    });
}

}  // namespace judge::cli
