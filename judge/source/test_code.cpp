#include "source/test_code.hpp"

#include <algorithm>

namespace judge::parsing {

size_t statement_of(TopLevelStatements statements, const Declaration& declaration) {
    return std::ranges::lower_bound(statements, declaration.first, {}, &TokenRange::first) -
           statements.begin();
}

Words reachable_names(Words names, const std::map<std::string_view, Words>& links) {
    for (std::vector open(names.begin(), names.end()); !open.empty();) {
        const auto linked = links.find(open.back());
        open.pop_back();
        if (linked == links.end()) continue;
        for (const std::string_view name : linked->second) {
            if (names.insert(name).second) open.push_back(name);
        }
    }
    return names;
}

Words with_callers(TopLevelStatements statements, Words names) {
    std::map<std::string_view, Words> callers;
    for (const TopLevelStatement& each : statements) {
        if (!each.is_definition) continue;
        if (each.reads_input) names.insert(each.names.begin(), each.names.end());
        for (const std::string_view name : each.mentions) callers[name].merge(Words(each.names));
    }
    return reachable_names(std::move(names), callers);
}

Indices drop_tests(Marks& dropped, TopLevelStatements statements, TestSigns signs) {
    Indices tests;
    Words objects;  // What set-up made from a solution, and tests may use too.
    for (size_t at = 0; at < statements.size(); ++at) {
        const TopLevelStatement& each = statements[at];
        if (each.owner && dropped[*each.owner]) dropped[at] = true;
        if (dropped[at] || each.is_definition || each.always_stays) continue;
        const bool follows_test = overlap(each.uses, signs.of_tests);
        const bool is_test = each.is_main_guard || each.reads_input || follows_test ||
                             overlap(each.uses, objects) ||
                             (overlap(each.mentions, signs.triggers) && signs.may_call(each));
        const bool is_kept = (signs.set_up.contains(&each) && !follows_test) ||
                             (!each.reads_input && overlap(each.assigns, signs.needed));
        if (is_test && !is_kept) {
            signs.of_tests.insert(each.assigns.begin(), each.assigns.end());
            dropped[at] = true;
            tests.push_back(at);
            continue;
        }
        for (const std::string_view name : each.assigns) {
            signs.of_tests.erase(name);
            objects.erase(name);
            if (is_test && !signs.needed.contains(name)) objects.insert(name);
        }
    }
    return tests;
}

void note_tests(Strings& notes, const ParsedSource& file, const TopLevelStatement& first) {
    advise(notes, file.tokens[first.first].line, "skipped the top-level test code; remove it");
}

}  // namespace judge::parsing
