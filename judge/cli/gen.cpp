#include "cli/command.hpp"
#include "inputs/inputs.hpp"
#include "report/catalogue_text.hpp"
#include "report/json.hpp"

namespace judge::cli {

void add_gen(CLI::App& app, Session& session) {
    struct Options {
        uint64_t seed = 0;
        size_t runs = 10;
        Strings where;
    };
    const auto options = std::make_shared<Options>();
    const About about{"gen",
                      "Print valid inputs, ready for LeetCode's test box",
                      {"gen two-sum --runs 5 --seed 7"}};
    CLI::App& command = add_command(app, session, about, [&session, options] {
        const Problem problem = session.catalogue().load(session.problem);
        const std::vector<Input> inputs =
            Inputs(problem, options->where).assortment(options->seed, options->runs);
        for (const std::string& line : problem.not_understood) {
            session.terminal.complain(
                "these inputs may break a constraint that is not understood: " +
                abridge(line, 400));
        }
        session.print([&] { return inputs_json(options->seed, inputs); },
                      [&] { return inputs_text(inputs); });
        return 0;
    });
    add_argument(command, "PROBLEM", session.problem, "Its slug or number")->required();
    add_number(command, "--runs", options->runs, 1, 1'000'000, "How many (default: 10)");
    add_seed(command, options->seed);
    add_where(command, options->where);
}

}  // namespace judge::cli
