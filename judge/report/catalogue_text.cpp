#include "report/catalogue_text.hpp"

#include <algorithm>

#include "report/failure_text.hpp"
#include "types/layout/input_layout.hpp"

namespace judge {

std::string section(std::string_view title, const Strings& lines, const Pen& pen) {
    if (lines.empty()) return "";
    std::string text = "\n" + pen(title, Ink::Bold) + "\n";
    for (const std::string& line : lines) text += "  " + pen(line) + "\n";
    return text;
}

std::string hint_text(const Problem& problem, size_t number, const Pen& pen) {
    return fmt::format("Hint {} of {}: {}\n", number, problem.hints.size(),
                       pen(problem.hints.at(number - 1)));
}

std::string variants_text(const Problem& problem, const std::vector<VariantEntry>& variants,
                          const Pen& pen) {
    Table table("lllll");
    table.add_heading({"variant", "expect", "time", "space", "idea"});
    for (const VariantEntry& variant : variants) {
        const Header& header = variant.header;
        table.add(
            {{variant.file.filename(), Ink::Bold},
             {std::string(name_of(header.expect)) + (variant.is_reference ? ", reference" : ""),
              header.expect == Verdict::AC ? Ink::Green : Ink::Yellow},
             {header.time},
             {header.space},
             {header.idea}});
    }
    return title_text(problem, pen) + table.text(pen);
}

std::string signature_text(const Signature& signature) {
    return signature.layout ? signature.layout->text()
                            : cpp_language().calling.declaration(signature);
}

std::string statement_text(const Problem& problem, const std::string& statement, const Study& study,
                           const Pen& pen) {
    const std::string_view body = trim(statement);
    Strings help;
    if (const size_t next = study.help.hints + 1; next <= problem.hints.size())
        help.push_back(command_text({"show", problem.slug, "--hint", std::to_string(next)}));
    if (fs::exists(walkthrough_file(problem)))
        help.push_back(command_text({"show", problem.slug, "--walkthrough"}));
    return pen(body.empty() ? problem.title : body) + "\n" +
           section(problem.signature.layout ? "Input layout" : "Signature",
                   split_words(signature_text(problem.signature), '\n'), pen) +
           section("Constraints", problem.constraint_lines, pen) +
           section("Not understood, so not enforced", problem.not_understood, pen) +
           section("Limits",
                   {fmt::format("{} ms and {} MB a call", problem.time_limit_ms,
                                problem.memory_limit_mb)},
                   pen) +
           (study.walkthrough ? "\n" + pen("Walkthrough, as you have solved it", Ink::Bold) +
                                    "\n\n" + pen(*study.walkthrough)
                              : section("Stuck?", help, pen));
}

std::string import_text(const ImportResult& result, const Pen& pen) {
    const bool has_starter = contains(result.files, fs::path("first"), &fs::path::stem);
    const Strings start =
        has_starter ? Strings() : Strings{command_text({"new", result.problem, "first"})};
    return fmt::format("Imported {} with {}.\n", pen(result.problem, Ink::Bold),
                       counted(result.cases, "case")) +
           section("Written", mapped(result.files, display_path), pen) +
           section("Notes", result.notes, pen) +
           section("Not understood, so not enforced", result.not_understood, pen) +
           section(has_starter ? "Next, write your solution in the first variant, then"
                               : "Next, start a solution, write it and submit it",
                   start + Strings{command_text({"submit", result.problem + "/first"})}, pen);
}

std::string take_up_text(const TakeUp& taken, const Pen& pen) {
    Strings notes;
    for (const TakeUp::Corrected& each : taken.corrected) {
        for (const std::string& note : each.notes) notes.push_back(each.problem + ": " + note);
    }
    Strings reasons;
    for (const auto& [problem, reason] : taken.unchanged)
        reasons.push_back(problem + ": " + reason);
    return fmt::format("Applied corrections to {} imported earlier.\n",
                       pen(counted(taken.corrected.size(), "problem"), Ink::Bold)) +
           section("Notes", notes, pen) + section("Left unchanged", reasons, pen);
}

std::string bulk_import_text(const BulkImport& result, const TakeUp& taken, const Pen& pen) {
    const auto& [imported, present, refused] = result;
    std::string text = fmt::format("Imported {}; {} already here; {} refused.\n",
                                   pen(counted(imported.size(), "problem"), Ink::Bold),
                                   with_commas(present.size()), with_commas(refused.size()));
    if (!imported.empty()) {
        const auto is_understood = [](const auto& each) { return each.not_understood.empty(); };
        const auto has_solution = [](const auto& each) { return each.unverified > 0; };
        text += fmt::format(
            "  {} with every line understood\n"
            "  {} with solutions, which become references if they pass the examples when the "
            "problem is first judged\n",
            with_commas(std::ranges::count_if(imported, is_understood)),
            with_commas(std::ranges::count_if(imported, has_solution)));
    }
    Strings causes;
    for (const auto& group : result.by_cause()) {
        constexpr size_t most_named = 3;
        Strings slugs;
        for (size_t at = 0; at < std::min(group.size(), most_named); ++at)
            slugs.push_back(group[at]->problem);
        if (group.size() > most_named) slugs.emplace_back("...");
        causes.push_back(fmt::format("{:>4}  {} ({})", with_commas(group.size()), group[0]->cause,
                                     join(slugs, ", ")));
    }
    text += section("Refused (--json gives each one's file and reason)", causes, pen);
    const bool has_news = !taken.corrected.empty() || !taken.unchanged.empty();
    return has_news ? text + "\n" + take_up_text(taken, pen) : text;
}

std::string references_text(const NewReferences& outcome, const Problem& problem,
                            const ReportContext& context, const Pen& pen) {
    Strings added;
    for (const auto& [from, file, is_picked] : outcome.added)
        added.push_back(fmt::format("{}, from {}", display_path(file), display_path(from)));
    Strings refused;
    for (const auto& [file, reason] : outcome.refused)
        refused.push_back(fmt::format("{}: {}", display_path(file), reason));
    return fmt::format("{} has {}.\n", pen(outcome.problem, Ink::Bold),
                       counted(outcome.references.size(), "reference")) +
           section("Added", added, pen) + section("Left out", refused, pen) +
           section("No longer trusted", outcome.removed, pen) +
           (outcome.dispute ? dispute_text(*outcome.dispute, problem, context, pen) : "") +
           section("Notes", outcome.notes, pen);
}

std::string settlement_text(const Settlement& settlement, const Problem& problem, const Pen& pen) {
    return fmt::format("{}: this input is {}, as {} now says.\n", pen(problem.slug, Ink::Bold),
                       settlement.is_valid ? "valid" : "not valid",
                       pen(display_path(settlement.file))) +
           case_fields(settlement.test, problem, pen) +
           section("No longer trusted", settlement.removed, pen) +
           section("Notes", settlement.notes, pen);
}

std::string health_text(const Health& health, const Pen& pen) {
    const auto items_text = [&](std::string_view title, const std::vector<Health::Item>& items) {
        Table table("lll");
        for (const Health::Item& item : items) {
            table.add({{item.name},
                       {item.is_ok ? "on" : "off", item.is_ok ? Ink::Green : Ink::Red},
                       {item.detail}});
        }
        return pen(title, Ink::Bold) + "\n" + table.text(pen);
    };
    return items_text("Toolchains", health.toolchains) + "\n" +
           items_text("Confinement", health.confinement) +
           section(
               "Cache",
               {fmt::format("{}: {} of at most {}", health.cache_folder.string(),
                            memory_text(health.cache.bytes), memory_text(health.cache.cap_bytes))},
               pen) +
           section("Workspace",
                   {health.workspace ? health.workspace->string()
                                     : "none here; make one with " + command_text({"init"})},
                   pen);
}

std::string inputs_text(const std::vector<Case>& cases, const Signature& signature) {
    std::string text;
    for (const Case& test : cases) {
        if (test.expected || signature.layout) {
            text += text.empty() ? "" : "\n";
            text +=
                test.expected ? case_text(test, signature) : signature.layout->write(test.input);
            continue;
        }
        for (const Value& value : test.input) text += to_text(value) + "\n";
    }
    return text;
}

std::string workspace_text(const fs::path& folder, bool is_new, const Pen& pen) {
    return fmt::format("{} is {} a workspace. In it, start with: {}\n",
                       pen(folder.native(), Ink::Bold), is_new ? "now" : "already",
                       pen(command_text({"new", "two-sum", "mine"}), Ink::Cyan));
}

std::string new_variant_text(const fs::path& file, const Strings& next, const Pen& pen) {
    return fmt::format("Wrote {}. Edit it, then: {}\n", pen(display_path(file), Ink::Bold),
                       pen(command_text(next), Ink::Cyan));
}

}  // namespace judge
