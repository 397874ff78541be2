#include "workspace/settle.hpp"

#include "cli/command.hpp"
#include "report/catalogue_text.hpp"
#include "report/json.hpp"
#include "support/error.hpp"

namespace judge::cli {

void add_settle(CLI::App& app, Session& session) {
    struct Words {
        Ruling ruling;
        bool valid = false;
        bool invalid = false;
    };
    const auto words = std::make_shared<Words>();
    const About about{"settle",
                      "Rule on a doubt: say whether its input is valid, or what the answer is",
                      {"settle house-robber --answer 4", "settle house-robber --invalid",
                       "settle 198 --input 'nums = [2,1,1,2]' --valid"}};
    CLI::App& command = add_command(app, session, about, [&session, words] {
        Ruling& ruling = words->ruling;
        if (!words->valid && !words->invalid && !ruling.answer) {
            fail("give one of --valid, --invalid and --answer; see '{}'",
                 command_text({"settle", "--help"}));
        }
        ruling.is_valid = !words->invalid;
        const Problem problem = session.verified_problem();
        const Settlement settlement =
            settle(session.catalogue(), problem, ruling, session.settings);
        session.print([&] { return settlement_json(settlement); },
                      [&] { return settlement_text(settlement, problem, session.pen()); });
        return 0;
    });
    add_argument(command, "PROBLEM", session.problem, "The problem that the doubt is about")
        ->required();
    command.add_flag("--valid", words->valid, "The problem allows the input");
    add_text(command, "--answer", words->ruling.answer, "TEXT",
             "The input is valid, and this is its answer");
    command.add_flag("--invalid", words->invalid, "The problem does not allow the input")
        ->excludes("--valid", "--answer");
    add_repeatable(command, "--input", words->ruling.input.inputs, "TEXT",
                   "Rule on this input, in place of the last doubt's");
    add_text(command, "--cases", words->ruling.input.file, "FILE",
             "Rule on the one case of this file")
        ->excludes("--input");
    add_settings(command, session);
}

}  // namespace judge::cli
