#include "cli/command.hpp"

#include <charconv>
#include <map>
#include <random>

#include "cli/one_off.hpp"
#include "import/correcting/update.hpp"
#include "report/sentences.hpp"
#include "support/encoding.hpp"
#include "support/error.hpp"
#include "support/parallel.hpp"
#include "workspace/new_references.hpp"

namespace judge::cli {

Session::Session() {
    settings.jobs = core_count();
    settings.progress = [this](const Activity& activity) {
        terminal.status(activity_text(activity));
    };
    settings.describe = obstacle_text;
}

const Catalogue& Session::catalogue() {
    if (catalogue_) return *catalogue_;
    if (!is_one_off) return catalogue_.emplace(workspace.empty() ? "." : workspace);
    const fs::path& folder = one_off_workspace_.emplace(scratch_folder()).path();
    problem = make_one_off_problem(*this, folder);
    return catalogue_.emplace(folder);
}

std::vector<Job> Session::jobs() {
    const Catalogue& known = catalogue();
    std::vector<Job> resolved = resolve_targets(known, targets, problem);
    verify_references(resolved);
    return resolved;
}

void Session::verify_references(std::vector<Job>& jobs) {
    const Catalogue& known = catalogue();
    const auto outdated = std::ranges::find_if(jobs, [&](const Job& job) {
        return !known.is_built_in(job.problem.slug) && importing::awaits_correction(job.problem);
    });
    if (outdated != jobs.end()) {
        terminal.complain(fmt::format("{} was imported without its correction; apply that with: {}",
                                      outdated->problem.slug,
                                      command_text({"import", "--corrections"})));
    }
    parallel_for(jobs.size(), settings.jobs, [&](size_t index) {
        Problem& imported = jobs[index].problem;
        try {
            const NewReferences outcome = judge::verify_references(known, imported, settings);
            std::map<std::string, size_t> counts;
            for (const auto& [file, reason] : outcome.refused) ++counts[reason];
            for (const auto& [reason, count] : counts) {
                const std::string which =
                    count == 1 ? "a solution that was"
                               : fmt::format("each of {} solutions that were", count);
                terminal.complain(fmt::format("{} imported with {} is no reference: {}", which,
                                              imported.slug, reason));
            }
        } catch (const Error& error) {
            terminal.complain(
                fmt::format("the solutions that were imported with {} could not be tried: {}",
                            imported.slug, error.what()));
        }
    });
}

Problem Session::verified_problem() {
    std::vector<Job> one{{catalogue().load(problem)}};
    verify_references(one);
    return std::move(one[0].problem);
}

ReportContext Session::context(ReportContext::Command command) const {
    Strings flags;
    const auto add = [&](const char* flag, const std::string& value) {
        flags = flags + Strings{flag, value};
    };
    if (!workspace.empty()) add("-C", workspace);
    if (settings.time_limit_ms) add("--time-limit", std::to_string(*settings.time_limit_ms));
    if (settings.memory_limit_mb) add("--memory-limit", std::to_string(*settings.memory_limit_mb));
    if (!settings.sanitize) flags.emplace_back("--no-sanitize");
    if (!statement.empty()) add("--statement", statement);
    for (const std::string& file : references) add("--reference", file);
    return {.command = command, .flags = flags, .is_one_off = is_one_off};
}

void Session::print(const std::function<std::string()>& as_json,
                    const std::function<std::string()>& as_text) {
    const std::string text = json ? as_json() : as_text();
    terminal.print(one_off_workspace_ ? without_folders(text, one_off_workspace_->path()) : text);
}

CLI::App& add_command(CLI::App& app, Session& session, const About& about,
                      std::function<int()> action) {
    CLI::App& command = *app.add_subcommand(about.name, about.summary);
    std::string footer = about.examples.size() == 1 ? "Example:" : "Examples:";
    for (const std::string& example : about.examples) footer += "\n  judge " + example;
    command.footer(footer);
    command.callback([&session, action = std::move(action)] { session.action = action; });
    add_global_options(command, session);
    return command;
}

void add_global_options(CLI::App& command, Session& session) {
    add_text(command, "-C", session.workspace, "DIR",
             "The workspace, in place of the nearest one upward");
    command.add_flag("--json", session.json, "Print one JSON document");
    command.add_flag_callback(
        "--progress", [&] { session.terminal.print_status_as_lines(); },
        "Print what is going on as lines on standard error");
    add_number(command, "-j,--jobs", session.settings.jobs, 1, 256,
               "The most workers at once (default: one a core)");
}

void add_targets(CLI::App& command, Session& session) {
    add_argument(command, "TARGET", session.targets,
                 "A problem, a variant (can-i-win/map_memo) or a file");
    add_text(command, "-p,--problem", session.problem, "PROBLEM",
             "The problem that the files solve");
    const auto take_statement = [&session](const std::string& file) {
        session.statement = file;
        session.is_one_off = true;
    };
    CLI::Option* statement = command
                                 .add_option_function<std::string>(
                                     "--statement", take_statement,
                                     "Make the problem from this statement, for this command alone")
                                 ->type_name("FILE")
                                 ->excludes("--problem");
    add_repeatable(command, "--reference", session.references, "FILE",
                   "With --statement: a solution that you trust, such as a brute force")
        ->needs(statement);
}

void add_case_choice(CLI::App& command, CaseChoice& cases, const std::string& verb) {
    add_repeatable(command, "--input", cases.inputs, "TEXT",
                   verb + " this input instead; repeat it for several calls in one worker");
    const auto read_input = [&cases](const std::string& file) { cases.inputs = {read_data(file)}; };
    command
        .add_option_function<std::string>("--input-file", read_input,
                                          "As --input, with the text of this file")
        ->type_name("FILE")
        ->excludes("--input");
    add_text(command, "--cases", cases.file, "FILE", verb + " the cases of this file instead");
    add_number(command, "--case", cases.number, 1, INT32_MAX,
               verb + " only this case, counting from 1");
}

void add_filter(CLI::App& command, ProblemFilter& filter) {
    add_text(command, "--set", filter.set, "SET",
             "Only this list, such as blind-75 or leetcode-75");
    add_text(command, "--topic", filter.topic, "TOPIC", "Only this topic, such as trees");
    add_text(command, "--tag", filter.tag, "TAG", "Only this tag or topic, such as hash-table");
    add_text(command, "--difficulty", filter.difficulty, "NAME", "Only easy, medium or hard");
    add_text(command, "--search", filter.search, "TEXT", "Only titles with all of these words");
}

void add_settings(CLI::App& command, Session& session) {
    Settings& settings = session.settings;
    add_number(command, "--time-limit", settings.time_limit_ms, 1, max_time_limit_ms,
               "CPU time a call, in place of the problem's")
        ->type_name("MS");
    add_number(command, "--memory-limit", settings.memory_limit_mb, 1, max_memory_limit_mb,
               "Memory, in place of the problem's")
        ->type_name("MB");
    command.add_flag_callback(
        "--no-sanitize", [&] { settings.sanitize = false; },
        "Leave out the build with sanitizers of C++ and C");
}

CLI::Option* add_repeatable(CLI::App& command, const std::string& name, Strings& texts,
                            const std::string& kind, const std::string& help) {
    // Otherwise CLI11 would take the words that follow too, and split a text in square brackets.
    return command.add_option(name, texts, help)->allow_extra_args(false)->type_name(kind);
}

uint64_t whole_number(const std::string& name, const std::string& text, uint64_t least,
                      uint64_t most) {
    uint64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error == std::errc() && *end == '\0' && number >= least && number <= most) return number;
    fail("{} takes a whole number from {} to {}, not '{}'", replace_all(name, ",", " or "), least,
         with_commas(most), text);
}

void add_where(CLI::App& command, Strings& where) {
    add_repeatable(command, "--where", where, "CONSTRAINT", "Only inputs that also satisfy this");
}

void add_seconds(CLI::App& command, std::optional<double>& seconds, const std::string& help) {
    const auto read = [&seconds](const std::string& text) {
        char* end = nullptr;
        seconds = std::strtod(text.c_str(), &end);
        if (*end != '\0' || !(seconds > 0 && seconds <= 1e7)) {
            fail("--seconds takes a number above 0, such as 30 or 0.5, not '{}'", text);
        }
    };
    command.add_option_function<std::string>("--seconds", read, help)->type_name("S");
}

void add_seed(CLI::App& command, uint64_t& seed) {
    command.preparse_callback([&seed](size_t) { seed = std::random_device()() % 1'000'000; });
    add_number(command, "--seed", seed, 0, UINT64_MAX,
               "Gives the same inputs again (default: a random one)");
}

}  // namespace judge::cli
