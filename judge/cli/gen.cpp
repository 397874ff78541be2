#include "cli/command.hpp"
#include "engine/run/answers.hpp"
#include "report/catalogue_text.hpp"
#include "report/json.hpp"

namespace judge::cli {

void add_gen(CLI::App& app, Session& session) {
    struct Options {
        uint64_t seed = 0;
        size_t runs = 10;
        Strings where;
        bool has_answers = false;
    };
    const auto options = std::make_shared<Options>();
    const About about{"gen",
                      "Print valid inputs, for LeetCode's test box or standard input",
                      {"gen two-sum --runs 5 --seed 7"}};
    CLI::App& command = add_command(app, session, about, [&session, options] {
        const Job job{options->has_answers ? session.verified_problem()
                                           : session.catalogue().load(session.problem)};
        const Problem& problem = job.problem;
        std::vector<Case> cases;
        if (options->has_answers) {
            Core core(session.catalogue(), job, session.settings, options->where);
            cases = answered_cases(core, options->seed, options->runs);
        } else {
            cases = mapped(Inputs(problem, options->where).assortment(options->seed, options->runs),
                           [](const Input& input) { return Case{input}; });
        }
        if (cases.size() < options->runs) {
            session.terminal.complain(
                fmt::format("left out {}, to which the references give no trusted answer",
                            counted(options->runs - cases.size(), "input")));
        }
        for (const std::string& line : problem.not_understood) {
            session.terminal.complain(
                "these inputs may break a constraint that is not understood: " +
                abridge(line, 400));
        }
        session.print([&] { return inputs_json(options->seed, cases, problem); },
                      [&] { return inputs_text(cases, problem.signature); });
        return 0;
    });
    add_argument(command, "PROBLEM", session.problem, "Its slug or number")->required();
    add_number(command, "--runs", options->runs, 1, 1'000'000, "How many (default: 10)");
    command.add_flag("--answers", options->has_answers,
                     "Print a case file, with the references' answers");
    add_seed(command, options->seed);
    add_where(command, options->where);
}

}  // namespace judge::cli
