#include "practice/history.hpp"

#include "cli/command.hpp"
#include "practice/difference.hpp"
#include "report/catalogue_text.hpp"
#include "report/history_text.hpp"
#include "report/json.hpp"
#include "support/error.hpp"
#include "workspace/restore.hpp"

namespace judge::cli {
namespace {

struct HistoryOptions {
    std::optional<size_t> last;
    bool is_brief = false;
    std::optional<size_t> show;
    std::optional<size_t> diff;
    std::string with;
    std::optional<size_t> restore;
    std::string name;
};

/// A record that cannot be read costs only its own submission's code.
void print_history_json(Session& session, const Problem& problem, const HistoryOptions& options) {
    const Catalogue& catalogue = session.catalogue();
    HistoryJson document(problem, options.is_brief, session.terminal);
    std::optional<std::string> unread;
    const auto add = [&](const Submission& entry) {
        std::optional<Record> record;
        try {
            if (!options.is_brief && !entry.record.empty())
                record = read_record(catalogue, problem, entry);
        } catch (const Error& error) {
            if (!unread) unread = error.what();
        }
        document.add(entry, std::move(record));
    };
    std::optional<std::string> damage;
    if (options.last) {
        const LatestSubmissions latest = latest_submissions(catalogue, problem, *options.last);
        std::ranges::for_each(latest.entries, add);
        damage = latest.damage;
    } else {
        damage = for_each_submission(catalogue, problem.slug, add);
    }
    document.finish();
    if (damage) session.terminal.complain(*damage);
    if (unread) session.terminal.complain(*unread);
}

void print_history(Session& session, const Problem& problem, size_t most) {
    const auto [entries, damage] = latest_submissions(session.catalogue(), problem, most);
    if (damage) session.terminal.complain(*damage);
    session.terminal.print(
        history_text(problem, entries, session.context({}).flags, session.pen()));
}

void show_submission(Session& session, const Problem& problem, const Submission& entry) {
    Record record = read_record(session.catalogue(), problem, entry);
    if (!session.json)
        return session.terminal.print(submission_text(problem, entry, record, session.pen()));
    HistoryJson document(problem, false, session.terminal);
    document.add(entry, std::move(record));
    document.finish();
}

void compare_submission(Session& session, const Problem& problem, const Submission& entry,
                        const std::string& with) {
    const Catalogue& catalogue = session.catalogue();
    const Record record = read_record(catalogue, problem, entry);
    const fs::path file = with.empty() ? catalogue.require_workspace() / entry.file
                                       : variant_file(catalogue, problem, with);
    if (!fs::is_regular_file(file)) {
        fail("{} is no longer there; name a variant to compare with, using --with",
             display_path(file));
    }
    const std::string hunks = difference(record.source, read_code(file).at(0).source.text);
    session.print([&] { return difference_json(entry, file, hunks); },
                  [&] { return difference_text(entry, file, hunks, session.pen()); });
}

void restore(Session& session, const Problem& problem, const Submission& entry,
             const std::string& name) {
    const fs::path file = restore_submission(session.catalogue(), problem, entry, name);
    const Strings next = Strings{"submit", problem.slug + "/" + file.filename().string()} +
                         session.context({}).flags;
    session.print([&] { return path_json("file", file); },
                  [&] { return new_variant_text(file, next, session.pen()); });
}

int run_history(Session& session, const HistoryOptions& options) {
    constexpr size_t usual_rows = 50;
    const Catalogue& catalogue = session.catalogue();
    catalogue.require_workspace();
    const Problem problem = catalogue.load(session.problem);
    const auto entry = [&](size_t id) { return find_submission(catalogue, problem, id); };
    if (options.show) {
        show_submission(session, problem, entry(*options.show));
    } else if (options.diff) {
        compare_submission(session, problem, entry(*options.diff), options.with);
    } else if (options.restore) {
        restore(session, problem, entry(*options.restore), options.name);
    } else if (session.json) {
        print_history_json(session, problem, options);
    } else {
        print_history(session, problem, options.last.value_or(usual_rows));
    }
    return 0;
}

}  // namespace

void add_history(CLI::App& app, Session& session) {
    const auto options = std::make_shared<HistoryOptions>();
    const About about{"history",
                      "List your submissions to a problem; open, compare or restore one",
                      {"history two-sum", "history two-sum --diff 2", "history 1 --restore 2"}};
    CLI::App& command = add_command(app, session, about,
                                    [&session, options] { return run_history(session, *options); });
    add_argument(command, "PROBLEM", session.problem, "Its slug or number")->required();
    CLI::Option* last = add_number(command, "--last", options->last, 1, INT32_MAX,
                                   "Only the last N (default: 50, or all with --json)");
    CLI::Option* brief = command.add_flag("--brief", options->is_brief,
                                          "Leave the code and the failures out of the JSON");
    const auto add_id = [&](const char* name, std::optional<size_t>& id, const char* help) {
        return add_number(command, name, id, 1, INT32_MAX, help)
            ->type_name("ID")
            ->excludes(last, brief);
    };
    CLI::Option* show = add_id("--show", options->show, "Print its failure and its code");
    CLI::Option* diff =
        add_id("--diff", options->diff, "Compare it with what its file holds now")->excludes(show);
    add_text(command, "--with", options->with, "VARIANT", "Compare it with this variant instead")
        ->needs(diff);
    CLI::Option* restores = add_id("--restore", options->restore, "Write its code as a new variant")
                                ->excludes(show, diff);
    add_text(command, "--as", options->name, "NAME", "That variant's name (default: submission_ID)")
        ->needs(restores);
}

}  // namespace judge::cli
