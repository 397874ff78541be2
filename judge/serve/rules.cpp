#include "serve/rules.hpp"

#include <algorithm>

#include "calling/calling.hpp"
#include "import/skeletons.hpp"
#include "problem/editing.hpp"
#include "problem/rulings.hpp"
#include "problem/skeleton.hpp"
#include "problem/table.hpp"
#include "serve/rules_trial.hpp"
#include "serve/variant_files.hpp"
#include "support/encoding.hpp"
#include "support/hash.hpp"

namespace judge::serve {
namespace {

/// A file that could hold one of a problem's hooks.
struct HookFile {
    fs::path path;
    const HookLanguage* hooks = nullptr;
    std::string skeleton;
    std::optional<std::string> text;  ///< If it exists.
    bool is_written = false;
};

fs::path rule_file(const Catalogue& catalogue, const Problem& problem, const std::string& name) {
    if (catalogue.is_built_in(problem.slug))
        throw Refusal(403, problem.slug + " is built in, so its rules cannot be edited");
    fs::path file = problem.folder / name;
    require_inside(catalogue, file);
    return file;
}

/// The one that is in use comes first.
std::vector<HookFile> possible_files(const Catalogue& catalogue, const Problem& problem,
                                     const std::string& stem) {
    std::vector<HookFile> files;
    for (const HookLanguage* hooks : hook_languages()) {
        HookFile& file = files.emplace_back(
            HookFile{rule_file(catalogue, problem, hooks->file_name(stem)), hooks,
                     stem == "checker" ? importing::checker_skeleton(problem.signature, *hooks)
                                       : importing::inputs_skeleton(problem, *hooks)});
        if (!fs::exists(file.path)) continue;
        file.text = read_text(file.path);
        file.is_written = stem == "checker"
                              ? !is_checker_skeleton(*file.text, hooks->unwritten_checker,
                                                     hooks->language().comment())
                              : !is_inputs_skeleton(*file.text);
    }
    const auto used = std::ranges::max_element(files, {}, [](const HookFile& file) {
        return std::pair(file.is_written, file.text.has_value());
    });
    std::iter_swap(files.begin(), used);
    return files;
}

/// A list that is laid out as the judge writes it takes the new order. Any other keeps its
/// comments, and gets the new lines at its end.
std::string with_lines(const std::string& toml, const std::string& key, const Strings& old,
                       const Strings& lines) {
    if (lines == old) return toml;
    if (contains(toml, key + " = " + toml_list(old)))
        return lines.empty() ? without_key(toml, key) : with_value(toml, key, toml_list(lines));
    const auto missing_from = [](const Strings& list) {
        return [&list](const std::string& line) { return !contains(list, line); };
    };
    return with_items(toml, key, filtered(old, missing_from(lines)),
                      filtered(lines, missing_from(old)));
}

std::string edited_toml(const Problem& problem, const json& edit) {
    std::string toml = read_data(problem.folder / "problem.toml");
    toml = with_lines(toml, "constraints", problem.constraint_lines,
                      filled_lines(text_at(edit, "constraints")));
    toml = with_lines(toml, "not_understood", problem.not_understood,
                      filled_lines(text_at(edit, "not_understood")));
    const std::string compare = text_at(edit, "compare");
    toml = compare == "exact" ? without_key(toml, "compare")
                              : with_value(toml, "compare", toml_text(compare));
    if (compare != "checker") toml = without_key(toml, "no_answer");
    if (compare != "float") return without_key(toml, "tolerance");
    const json tolerance = edit.value("tolerance", json());
    if (!tolerance.is_number()) fail("the tolerance must be a number such as 1e-5");
    return with_value(toml, "tolerance", tolerance.dump());
}

/// Takes the hooks to write from the request, and returns the untouched skeletons in other
/// languages, which they replace.
std::vector<fs::path> take_hooks(const Catalogue& catalogue, const Problem& problem,
                                 const json& texts, RuleEdit& edit) {
    std::vector<fs::path> replaced;
    for (const char* stem : {"checker", "inputs"}) {
        const size_t before = edit.hooks.size();
        std::vector<fs::path> skeletons;
        for (const HookFile& file : possible_files(catalogue, problem, stem)) {
            const std::string name = file.path.filename();
            if (texts.contains(name)) {
                edit.hooks[name] = text_at(texts, name);
            } else if (file.text == file.skeleton) {
                skeletons.push_back(file.path);
            }
        }
        if (edit.hooks.size() > before) append(replaced, skeletons);
    }
    if (edit.hooks.size() != texts.size()) fail("the request names a file that is no hook");
    return replaced;
}

}  // namespace

json rules_of(const Catalogue& catalogue, const Problem& problem) {
    const ProblemTable table(read_data(rule_file(catalogue, problem, "problem.toml")), "");
    json rules{{"constraints", join(problem.constraint_lines, "\n")},
               {"not_understood", join(problem.not_understood, "\n")},
               {"compare", table.text("compare", "exact")},
               {"tolerance", problem.comparison.tolerance}};
    for (const char* stem : {"checker", "inputs"}) {
        for (const HookFile& file : possible_files(catalogue, problem, stem)) {
            rules[stem].push_back({{"name", file.path.filename().string()},
                                   {"language", file.hooks->language().name},
                                   {"text", file.text.value_or(file.skeleton)},
                                   {"is_written", file.is_written}});
        }
    }
    rules["version"] = hash_hex(rules.dump(-1, ' ', false, json::error_handler_t::replace));
    return rules;
}

json save_rules(const Catalogue& catalogue, const Problem& problem, const json& edit) {
    const auto require_version = [&] {
        if (rules_of(catalogue, catalogue.load(problem.slug))["version"] !=
            text_at(edit, "version"))
            throw Refusal(409, "the rules have changed on disk");
    };
    require_version();
    RuleEdit wanted{text_at(edit, "constraints"), edited_toml(problem, edit)};
    const std::vector<fs::path> replaced =
        take_hooks(catalogue, problem, edit.value("hooks", json::object()), wanted);
    RuleTrial trial;
    try {
        trial = try_rules(catalogue, problem, wanted);
    } catch (const RuleFlaw& flaw) {
        return {{"flaw", {{"part", flaw.part}, {"line", flaw.line}, {"cause", flaw.what()}}}};
    }

    const Descriptor lock = lock_cases(catalogue.require_workspace());
    require_version();
    // In this order, the problem opens after each step.
    if (const size_t count = set_aside_found_inputs(catalogue, problem, trial.invalid_finds)) {
        trial.notes.push_back(fmt::format("{} in found.txt turned into comments, as not valid",
                                          counted(count, "saved case")));
    }
    for (const auto& [name, text] : wanted.hooks) replace_file(problem.folder / name, text);
    for (const fs::path& skeleton : replaced) fs::remove(skeleton);
    // It is read again, as the references may have changed during the trial.
    replace_file(problem.folder / "problem.toml", edited_toml(problem, edit));
    return {{"notes", trial.notes}};
}

}  // namespace judge::serve
