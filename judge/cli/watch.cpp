#include "cli/judging.hpp"

#include "cli/change_watcher.hpp"
#include "sandbox/child.hpp"
#include "support/error.hpp"

namespace judge::cli {
namespace {

/// Prints what a round that has ended held back.
void finish_round(Session& session, ForkedTask& round, int status) {
    if (status > 128)
        return session.terminal.complain(fmt::format("signal {} ended the run", status - 128));
    session.terminal.print(round.output());
}

}  // namespace

void watch(Session& session, const Targets& targets, const std::optional<fs::path>& extra,
           const std::function<int(const Selection&)>& round) {
    const auto say = [&](const std::string& line) {
        if (!session.json) session.terminal.print(session.pen()(line, Ink::Dim) + "\n");
    };
    const auto play = [&](const Selection& selection) {
        session.terminal.restart_clock();
        try {
            return round(selection);
        } catch (const std::exception& error) {
            session.terminal.complain(error.what());
        }
        return 2;
    };
    const std::string idle = "Watching for a save; Ctrl-C ends it.";
    ChangeWatcher watcher(session.catalogue(), targets, extra);
    while (true) {
        std::optional<ForkedTask> under_way;
        try {
            const Selection selection = watcher.select();
            // JSON is held back, so that an abandoned round cannot leave half a document.
            under_way.emplace([&] { return play(selection); }, session.json);
        } catch (const std::runtime_error& error) {
            if (!watcher.has_targets()) throw;
            session.terminal.complain(error.what());
            say(idle);
        }
        std::vector<fs::path> changed;
        while (changed.empty()) {
            if (const std::optional<int> status = under_way ? under_way->status() : std::nullopt) {
                finish_round(session, *under_way, *status);
                under_way.reset();
                say(idle);
            }
            changed = watcher.changes(under_way ? under_way->descriptor() : -1);
        }
        const bool is_abandoned = under_way.has_value();
        under_way.reset();
        watcher.settle();
        say(fmt::format("\n--- {}{} changed{}", display_path(changed[0]),
                        changed.size() > 1 ? fmt::format(" and {} more", changed.size() - 1) : "",
                        is_abandoned ? "; starting over" : ""));
    }
}

}  // namespace judge::cli
