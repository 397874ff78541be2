#include "cli/command.hpp"
#include "report/catalogue_text.hpp"
#include "report/json.hpp"
#include "workspace/scaffold.hpp"

namespace judge::cli {

void add_new(CLI::App& app, Session& session) {
    const auto wanted = std::make_shared<NewVariant>();
    const About about{
        "new", "Start a variant", {"new can-i-win mine", "new two-sum mine --lang python"}};
    CLI::App& command = add_command(app, session, about, [&session, wanted] {
        const Catalogue& catalogue = session.catalogue();
        catalogue.require_workspace();
        const Problem problem = catalogue.load(session.problem);
        const fs::path file = start_variant(catalogue, problem, *wanted);
        if (const auto trouble = equip_editors(catalogue.require_workspace()))
            session.terminal.complain(*trouble);
        Strings next{"submit", load_solutions(catalogue, problem, file)[0].target};
        if (!session.workspace.empty()) next = next + Strings{"-C", session.workspace};
        session.print([&] { return path_json("file", file); },
                      [&] { return new_variant_text(file, next, session.pen()); });
        return 0;
    });
    add_argument(command, "PROBLEM", session.problem, "Its slug or number")->required();
    add_argument(command, "VARIANT", wanted->name, "A name for it")->required();
    const Strings names = mapped(program_languages(), &Language::name);
    add_text(command, "--lang", wanted->language, "LANGUAGE",
             "One of " + join(names, ", ") + "; the first is the default");
    add_text(command, "--from", wanted->from, "VARIANT",
             "Copy this variant, without its 'expect' and 'within'");
}

}  // namespace judge::cli
