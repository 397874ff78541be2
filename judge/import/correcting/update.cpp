#include "import/correcting/update.hpp"

#include <algorithm>

#include "import/comparison.hpp"
#include "import/correcting/fitting.hpp"
#include "import/correcting/wording.hpp"
#include "import/examples.hpp"
#include "import/skeletons.hpp"
#include "problem/editing.hpp"
#include "problem/skeleton.hpp"
#include "support/encoding.hpp"
#include "support/error.hpp"
#include "support/interrupt.hpp"

namespace judge::importing {
namespace {

/// The names of the methods and their parameters, and what the answer is. Types are left out, as a
/// Python starter gives looser ones.
Strings outline_of(const Signature& signature) {
    Strings names;
    std::vector<Method> methods = signature.methods;
    std::ranges::sort(methods, {}, &Method::name);
    methods.push_back(signature.entry);
    for (const Method& method : methods) {
        names.push_back(method.name);
        for (const Parameter& parameter : method.parameters) names.push_back(parameter.name);
    }
    for (const size_t argument : signature.answer_arguments)
        names.push_back(fmt::format("{} {}", argument, signature.answer_is_prefix));
    return names;
}

/// Equal for two lines that differ only in their bounds.
std::string form_of(std::string line) {
    std::erase_if(line, [](char letter) { return contains("0123456789^*,.-= ", {&letter, 1}); });
    return line;
}

bool has_line(const Strings& lines, const std::string& line) {
    return contains(lines, mark_of(line), mark_of);
}

class UpdatePlanner {
public:
    UpdatePlanner(const Problem& problem, const Statement& statement, const Fit& fit)
        : problem_(problem),
          statement_(statement),
          fit_(fit),
          correction_(*fit.correction),
          update_{.toml = read_data(problem.folder / "problem.toml"), .notes = fit.notes} {}

    Update plan() {
        const bool has_inputs = update_hook("inputs", correction_.inputs);
        update_constraints(has_inputs);
        update_limits();
        const bool has_checker = fit_.has_same_task && update_comparison();
        if (has_checker) update_hook("checker", correction_.checker);
        update_not_understood(has_inputs);
        update_file(correction_cases, correction_.files()[correction_cases]);
        update_examples();
        update_.toml =
            with_value(update_.toml, "correction", toml_text(join(correction_.marks(), " ")));
        update_.known_inputs = inputs_of(correction_.examples);
        append(update_.known_inputs, inputs_of(correction_.cases));
        return std::move(update_);
    }

private:
    bool was_supplied(std::string_view text) const {
        return contains(problem_.correction_marks, mark_of(text));
    }

    std::optional<std::string> stored(const std::string& name) const {
        const fs::path file = problem_.folder / name;
        return fs::exists(file) ? std::optional(read_text(file)) : std::nullopt;
    }

    /// Without the correction's hook, the lines that it would replace must stay.
    void update_constraints(bool has_inputs) {
        const Strings& wanted = correction_.problem.constraint_lines;
        Strings imported;
        for (const StatedLine& line : fit_.stated) imported = imported + line.enforced;
        Strings removed;
        Strings owners;
        for (const std::string& line : problem_.constraint_lines) {
            if (has_line(wanted, line)) continue;
            const bool is_ours =
                problem_.correction_marks.empty() ? has_line(imported, line) : was_supplied(line);
            (is_ours ? removed : owners).push_back(line);
        }
        Strings added;
        for (const std::string& line : wanted) {
            // A line that the owner gave other bounds, or deleted from a correction, does not come
            // back.
            const bool is_restated =
                has_line(imported, line) && contains(owners, form_of(line), form_of);
            if (!has_line(problem_.constraint_lines, line) && !was_supplied(line) && !is_restated)
                added.push_back(line);
        }
        Strings lines = problem_.constraint_lines + added;
        for (const std::string& line : removed) std::erase(lines, line);
        // A line of the owner's may use a name that one of the importer's defines.
        if (!has_inputs || !Constraints(problem_.signature, lines).unread().empty())
            removed.clear();
        update_.toml = with_items(update_.toml, "constraints", removed, added);
    }

    void update_limits() {
        const auto update = [&](const char* key, auto limit) {
            const auto usual = Problem().*limit;
            if (problem_.*limit != usual || correction_.problem.*limit == usual) return;
            update_.toml =
                with_value(update_.toml, key, std::to_string(correction_.problem.*limit));
        };
        update("time_limit_ms", &Problem::time_limit_ms);
        update("memory_limit_mb", &Problem::memory_limit_mb);
        update("max_elements", &Problem::max_elements);
    }

    bool is_owners_hook(const std::string& stem) const {
        return std::ranges::any_of(hook_languages(), [&](const HookLanguage* hooks) {
            const std::optional<std::string> code = stored(hooks->file_name(stem));
            return code && !was_supplied(*code) && !is_inputs_skeleton(*code) &&
                   !is_checker_skeleton(*code, hooks->unwritten_checker,
                                        hooks->language().comment()) &&
                   *code != correction_.inputs && *code != correction_.checker;
        });
    }

    bool is_owners_comparison() const {
        const Comparison& own = problem_.comparison;
        if (own.mode == Comparison::Checker) return is_owners_hook("checker");
        if (!problem_.correction_marks.empty()) return !was_supplied(comparison_text(own));
        Strings ignored;
        const Comparison imported =
            choose_comparison(statement_, problem_.signature, python_hooks, ignored);
        return own.mode != Comparison::Exact && comparison_text(own) != comparison_text(imported);
    }

    /// Returns false if the owner's stays.
    bool update_comparison() {
        const Comparison& wanted = correction_.problem.comparison;
        if (is_owners_comparison()) {
            update_.notes.emplace_back("kept your own way to compare answers");
            return false;
        }
        if (comparison_text(wanted) != comparison_text(problem_.comparison))
            update_.toml = with_comparison(update_.toml, wanted);
        return true;
    }

    /// Returns false if the correction has this hook, and the owner's stays in its place.
    bool update_hook(const std::string& stem, const std::string& code) {
        if (is_owners_hook(stem)) {
            if (!code.empty()) update_.notes.push_back(fmt::format("kept your {} hook", stem));
            return code.empty();
        }
        for (const HookLanguage* hooks : hook_languages()) {
            const std::string name = hooks->file_name(stem);
            const std::string wanted = hooks == &python_hooks ? code : "";
            const std::optional<std::string> old = stored(name);
            const std::string skeleton = stem == "checker"
                                             ? checker_skeleton(problem_.signature, *hooks)
                                             : inputs_skeleton(problem_, *hooks);
            if (!old || was_supplied(*old) || old == wanted) {
                update_file(name, wanted);
            } else if (old == skeleton) {
                put(name, wanted);
            } else if (!wanted.empty()) {
                update_.files[name + ".unfinished"] = *old;
                update_.notes.push_back(fmt::format("your {0} is now {0}.unfinished", name));
                put(name, wanted);
            }
        }
        return true;
    }

    void put(const std::string& name, const std::string& text) {
        if (text.empty()) {
            update_.obsolete.push_back(name);
        } else {
            update_.files[name] = text;
        }
    }

    /// An empty text is no file. What the owner has edited or deleted stays so.
    void update_file(const std::string& name, const std::string& text) {
        const std::optional<std::string> old = stored(name);
        if (old.value_or("") == text || (!text.empty() && was_supplied(text))) return;
        if (!old || was_supplied(*old)) {
            put(name, text);
        } else {
            update_.notes.push_back(fmt::format("kept your {}", name));
        }
    }

    void update_examples() {
        if (!fit_.has_own_examples) return;
        const std::optional<std::string> old = stored("examples.txt");
        if (!old) return;
        try {
            if (!was_supplied(*old) &&
                old !=
                    cases_text(read_examples(statement_, problem_.signature), problem_.signature))
                return;
        } catch (const Error&) {
            return;  // The importer cannot have written them.
        }
        put("examples.txt", cases_text(correction_.examples, problem_.signature));
    }

    void update_not_understood(bool settles_all) {
        Strings added = correction_.problem.not_understood;
        if (!fit_.has_same_task && problem_.comparison.mode != correction_.problem.comparison.mode)
            added.emplace_back(outdated_correction);
        Strings removed;
        for (const std::string& line : problem_.not_understood) {
            if (std::erase(added, line) > 0 || !settles_all) continue;
            if (line == no_constraints || line == outdated_correction || was_supplied(line)) {
                removed.push_back(line);
            } else if (problem_.correction_marks.empty() && is_quoted_from(statement_, line)) {
                removed.push_back(line);
                // An earlier importer may have listed it, or the owner.
                if (!contains(fit_.stated, line, &StatedLine::shown))
                    update_.notes.push_back(fmt::format("the correction settles '{}' too", line));
            }
        }
        std::erase_if(added, [&](const std::string& line) { return was_supplied(line); });
        update_.toml = with_items(update_.toml, "not_understood", removed, added);
    }

    const Problem& problem_;
    const Statement& statement_;
    const Fit& fit_;
    const Correction& correction_;
    Update update_;
};

std::optional<Correction> correction_of(const Problem& problem, const Corrections& corrections) {
    const auto number = std::ranges::find_if(problem.aliases, is_numeral);
    for (const auto* entry : corrections.named(problem.title, problem.slug,
                                               number == problem.aliases.end() ? "" : *number)) {
        Correction correction = entry->read();
        if (fold_name(correction.problem.signature.entry.name) ==
            fold_name(problem.signature.entry.name))
            return correction;
    }
    return std::nullopt;
}

}  // namespace

std::optional<Update> plan_update(const Problem& problem, const Corrections& corrections) {
    const fs::path file = problem.folder / "statement.md";
    const std::optional<Correction> correction = correction_of(problem, corrections);
    if (!correction || !fs::exists(file)) return std::nullopt;
    const Statement statement = read_sections(read_text(file), display_path(file));
    // A problem that was written by hand owes nothing to the published one.
    if (!Changes(statement, correction->written_for).kept_most()) return std::nullopt;

    if (!correction->refusal.empty()) fail("{}", correction->refusal);
    const Fit fit = fit_correction(*correction, statement);
    if (!fit.correction) fail("{}", fit.notes.at(0));
    if (fit.correction->marks() == problem.correction_marks) return std::nullopt;
    if (outline_of(problem.signature) != outline_of(correction->problem.signature)) {
        fail(
            "its correction has other parameters or another answer; move {} away and import it "
            "again",
            display_path(problem.folder));
    }
    Update update = UpdatePlanner(problem, statement, fit).plan();
    parse_problem(update.toml, problem.folder);  // Never write one that cannot be opened.
    return update;
}

bool awaits_correction(const Problem& problem) {
    try {
        return problem.correction_marks.empty() && plan_update(problem);
    } catch (const Error&) {
        return false;  // The command would only report this.
    }
}

void write_update(const Update& update, const fs::path& folder) {
    const InterruptDelay delay;
    // In reverse order of names, so that the copy of an unfinished hook precedes its replacement.
    for (auto file = update.files.rbegin(); file != update.files.rend(); ++file)
        replace_file(folder / file->first, file->second);
    for (const std::string& name : update.obsolete) fs::remove(folder / name);
    replace_file(folder / "problem.toml", update.toml);
}

}  // namespace judge::importing
