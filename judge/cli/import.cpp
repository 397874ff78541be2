#include "import/import.hpp"

#include "calling/calling.hpp"
#include "cli/command.hpp"
#include "import/contest/contest.hpp"
#include "import/contest/sections.hpp"
#include "import/names.hpp"
#include "import/package/package.hpp"
#include "import/question.hpp"
#include "problem/header.hpp"
#include "report/catalogue_text.hpp"
#include "report/failure_text.hpp"
#include "report/json.hpp"
#include "support/audience.hpp"
#include "support/encoding.hpp"
#include "support/error.hpp"
#include "support/interrupt.hpp"
#include "targets/source_tree.hpp"
#include "worker/cache.hpp"
#include "workspace/new_references.hpp"
#include "workspace/scaffold.hpp"
#include "workspace/take_up.hpp"

namespace judge::cli {
namespace {

struct ImportWords {
    std::string slug;
    std::string statement;
    std::string starter;
    Strings references;
    Strings aliases;
    std::optional<std::string> tree;  ///< --all
    std::optional<std::string> packages;
    bool may_replace = false;
    bool takes_corrections = false;
};

std::string read_paste(const std::string& name) {
    return read_text(name == "-" ? "/dev/stdin" : name, size_t{8} << 20);
}

void require_given(bool is_given, const char* word) {
    if (!is_given) fail("{} is required; see '{}'", word, command_text({"import", "--help"}));
}

std::string slug_for(const ImportRequest& request, bool is_program) {
    return contest::slug_of_title(
        is_program ? contest::read_contest_sections(request.statement).title
                   : importing::read_sections(request.statement, request.statement_name).title);
}

ImportRequest request_of(const ImportWords& words, const Catalogue& catalogue) {
    require_given(!words.statement.empty(), "--statement");
    const fs::path& workspace = catalogue.require_workspace();
    if (words.statement == "-" && words.starter == "-") {
        fail("only one of --statement and --starter can be standard input");
    }
    ImportRequest request{
        .slug = words.slug,
        .statement = read_paste(words.statement),
        .statement_name = words.statement == "-" ? "standard input" : words.statement,
        .aliases = words.aliases,
        .workspace = workspace,
        .may_replace = words.may_replace};
    if (trim(request.statement).empty())
        fail_at(request.statement_name, 0, "the statement is empty");
    if (const auto question = importing::read_question(request.statement, request.statement_name)) {
        if (request.slug.empty()) request.slug = question->slug;
        request.statement = question->statement;
        request.starter = question->starter;
        request.starter_path = question->starter_path;
        request.labels = question->labels;
    }
    const bool is_program = words.starter.empty() && request.starter.empty();
    if (request.slug.empty()) request.slug = slug_for(request, is_program);
    require_given(!request.slug.empty(), "SLUG");
    if (!words.starter.empty()) {
        request.starter = read_paste(words.starter);
        request.starter_path = words.starter == "-" ? "standard input" : words.starter;
        if (trim(request.starter).empty()) fail_at(request.starter_path, 0, "the starter is empty");
    }
    require_readable({words.references.begin(), words.references.end()});
    return request;
}

/// Throws an Error unless the file is meant as a right solution of the problem.
void require_solution_of(const Problem& problem, const fs::path& file) {
    const Source source = read_source(file);
    const Language& language = *language_of(file);
    if (calling_for(problem)->attempts(language, source).empty()) {
        fail("the reference {} does not define {}", display_path(file),
             calling_for(problem)->declaration(language));
    }
    require_fit_for_reference(parse_header(source.text, display_path(file)), display_path(file));
}

/// The references that pass the examples are kept. That takes seconds, so they are tried on a copy
/// of the problem in the cache, where Ctrl-C leaves the workspace as it was.
NewReferences try_references(ImportRequest request, const Strings& paths,
                             const Settings& settings) {
    const TempDir scratch = scratch_folder();
    init_workspace(scratch.path());
    request.workspace = scratch.path();
    import_problem(request);
    const Catalogue catalogue(scratch.path());
    const Problem problem = catalogue.load(request.slug);
    if (paths.size() == 1 && !fs::is_directory(paths[0])) {
        require_solution_of(problem, paths[0]);
        if (calling_for(problem)->comparer()->lacks_checker()) {
            return {.added = {{.from = paths[0]}},
                    .notes = {fmt::format("{} was not tried on the examples, as the checker that "
                                          "could judge its answers is not written yet",
                                          display_path(paths[0]))}};
        }
    }
    return add_references(catalogue, problem, {paths.begin(), paths.end()}, settings);
}

ImportResult import_with_references(Session& session, const ImportRequest& request,
                                    const Strings& paths, std::optional<Dispute>& dispute) {
    importing::TakenNames(session.catalogue(), request.may_replace)
        .require_free(request.slug, "slug");
    const NewReferences outcome = try_references(request, paths, session.settings);
    dispute = outcome.dispute;
    const auto kept = mapped(outcome.added, [](const NewReferences::Added& added) {
        return Candidate{read_source(added.from), added.is_picked};
    });

    const InterruptDelay delay;
    ImportResult result = import_problem(request);
    Problem problem = session.catalogue().load(result.problem);
    append(result.files, install_references(problem, kept));
    append(result.notes, outcome.notes);
    for (const auto& [file, reason] : outcome.refused)
        result.notes.push_back(fmt::format("{} is no reference: {}", display_path(file), reason));
    return result;
}

TakeUp take_up(Session& session, const Strings& slugs) {
    return take_up_corrections(session.catalogue(), slugs, session.settings,
                               [&](const std::string& text) { session.terminal.status(text); });
}

int import_corrections(Session& session) {
    const TakeUp result = take_up(session, session.catalogue().slugs());
    session.print([&] { return take_up_json(result); },
                  [&] { return take_up_text(result, session.pen()); });
    return 0;
}

int import_tree(Session& session, const fs::path& tree, bool may_replace) {
    const Catalogue& catalogue = session.catalogue();
    const fs::path& workspace = catalogue.require_workspace();
    if (!fs::is_directory(tree)) fail("--all takes a folder, and {} is none", tree.string());
    session.terminal.status("looking for problems");
    std::vector<fs::path> files;
    for (const TreeEntry& entry : sources_below(tree, true)) {
        if (entry.obstacle.empty()) files.push_back(entry.path);
    }
    const BulkImport result =
        import_all(catalogue, files, may_replace, session.settings.jobs,
                   [&](const std::string& text) { session.terminal.status(text); });
    const bool has_any = !result.imported.empty() || !result.present.empty();
    if (!has_any && result.refused.empty()) {
        fail(
            "found no statement below {}; it must be in a README.md, README_EN.md or question.md "
            "beside the solutions, in a file named like them, or in an editor plug-in's comment",
            tree.string());
    }
    const TakeUp taken = take_up(session, result.present);
    offer_saved_solutions(catalogue, files, mapped(taken.corrected, &TakeUp::Corrected::problem));
    if (const auto trouble = equip_editors(workspace)) session.terminal.complain(*trouble);
    session.print([&] { return bulk_import_json(result, taken); },
                  [&] { return bulk_import_text(result, taken, session.pen()); });
    return has_any ? 0 : 1;
}

int import_packages(Session& session, const fs::path& folder, bool may_replace) {
    const fs::path& workspace = session.catalogue().require_workspace();
    const std::vector<fs::path> packages = importing::packages_in(folder);
    if (packages.empty()) fail("found no problem.yaml in or below {}", folder.string());
    std::vector<ImportResult> imported;
    Strings refusals;
    for (const fs::path& package : packages) {
        const std::string slug = contest::slug_of_title(fs::canonical(package).filename().string());
        session.terminal.status("importing " + slug);
        try {
            imported.push_back(importing::import_draft(
                {.slug = slug, .workspace = workspace, .may_replace = may_replace},
                [&] { return importing::draft_package(package, slug); }));
            imported.back().files = {workspace / "cases" / slug, workspace / "solutions" / slug};
        } catch (const Error& error) {
            if (packages.size() == 1) throw;
            session.terminal.complain(refusals.emplace_back(error.what()));
        }
    }
    session.print([&] { return packages_json(imported, refusals); },
                  [&] {
                      return join(mapped(imported,
                                         [&](const ImportResult& one) {
                                             return import_text(one, session.pen());
                                         }),
                                  "\n");
                  });
    return imported.empty() ? 1 : 0;
}

}  // namespace

void add_import(CLI::App& app, Session& session) {
    const auto words = std::make_shared<ImportWords>();
    const About about{
        "import",
        "Make a problem from a pasted statement and its starter code, or many from a folder",
        {"import heavy-crates --statement page.txt --starter starter.cpp --alias crates",
         "import --statement question.json", "import --all ~/clones/leetcode",
         "import --corrections"}};
    CLI::App& command = add_command(app, session, about, [&session, words] {
        if (words->takes_corrections) return import_corrections(session);
        if (words->packages) return import_packages(session, *words->packages, words->may_replace);
        if (words->tree) return import_tree(session, *words->tree, words->may_replace);
        const ImportRequest request = request_of(*words, session.catalogue());
        std::optional<Dispute> dispute;
        ImportResult result =
            words->references.empty()
                ? import_problem(request)
                : import_with_references(session, request, words->references, dispute);
        const Problem problem = session.catalogue().load(result.problem);
        // The page has a button for this.
        if (needs_reference(problem) && !speaks_to_page()) {
            result.notes.push_back(
                "it has no reference, so only the examples' answers can be checked; add one "
                "with: " +
                command_text({"reference", result.problem, "FILE"}));
        }
        if (const auto trouble = equip_editors(session.catalogue().require_workspace()))
            session.terminal.complain(*trouble);
        session.print([&] { return import_json(result); },
                      [&] { return import_text(result, session.pen()); });
        if (dispute && !session.json) {
            session.terminal.print(dispute_text(
                *dispute, problem, session.context(ReportContext::Run), session.pen()));
        }
        return 0;
    });
    add_argument(command, "SLUG", words->slug, "A name for the problem (default: from its title)");
    add_text(command, "--statement", words->statement, "FILE",
             "Text, HTML, Markdown or the site's question JSON; - is standard input");
    add_text(command, "--starter", words->starter, "FILE",
             language_titles() + ", empty or solved; without it, solutions are whole programs");
    add_repeatable(command, "--alias", words->aliases, "NAME",
                   "Another name for it, such as its number");
    add_repeatable(command, "--reference", words->references, "PATH",
                   "A solution that you trust, or a folder that holds one");
    command.add_flag("--replace", words->may_replace,
                     "Let it hide a built-in problem of the same name in this workspace");
    add_text(command, "--all", words->tree, "DIR",
             "Import every problem that is saved below a folder")
        ->excludes("SLUG", "--statement", "--starter", "--alias", "--reference");
    add_text(command, "--package", words->packages, "DIR",
             "Import a Kattis problem package, or every one below a folder")
        ->excludes("SLUG", "--statement", "--starter", "--alias", "--reference", "--all");
    command
        .add_flag("--corrections", words->takes_corrections,
                  "Apply the judge's corrections to the problems that were imported earlier")
        ->excludes("SLUG", "--statement", "--starter", "--alias", "--reference", "--replace",
                   "--all", "--package");
}

}  // namespace judge::cli
