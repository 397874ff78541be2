#include "import/prose/restatements.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "import/prose/clauses.hpp"
#include "import/prose/edge_direction.hpp"
#include "import/prose/facts.hpp"
#include "import/statement/words.hpp"

namespace judge::importing {
namespace {

/// `line` without its full stop, and without words that only open a promise or give an argument.
std::string core_of(std::string_view line) {
    constexpr std::string_view opening =
        "also [,]|note (that|:)|(it is|it's) guaranteed [that]|[you are] given|"
        "[the] (input|inputs|tests|test cases|testcases|test data) (is|are|will be|(has|have) "
        "been) "
        "(generated|guaranteed) ([such|so|in [such] a way] that|such) [:]";
    while (const auto rest = after_opening(line, opening)) line = *rest;
    line = trim(line.substr(0, line.find_last_not_of(".,") + 1));
    return replace_all(line, " guaranteed to be ", " ");
}

/// "preorder is the preorder traversal of the tree", where one other list is named likewise.
void add_traversals(const std::string& core, const std::vector<Parameter>& parameters,
                    Strings& lines) {
    const auto said = captures(core, "@ is the @ traversal of the [same] tree");
    if (said && said->at(0) == said->at(1) && parameters.size() == 2) {
        lines.push_back(fmt::format("{} and {} are traversals of one tree.", parameters[0].name,
                                    parameters[1].name));
    }
}

/// The character, in its quotes, or the small number that the task says stands for `thing`, or "".
std::string mark_of(const std::string& thing, const Statement& statement) {
    const std::string task = join(statement.task, "\n");
    const std::string noun = lower(thing);
    // A match may run over several such marks.
    const std::string_view before =
        find_phrase(task, "' @ ' (representing|represents|denotes|is) [a|an] " + noun).value_or("");
    const std::string_view after =
        find_phrase(task, fmt::format(R"(({0}|{0}s) \( represented (as|by) ' @ ')", noun))
            .value_or("");
    const std::string_view mark =
        !before.empty() ? before.substr(std::max<size_t>(before.rfind('\''), 2) - 2, 3)
                        : after.substr(std::min(after.find('\''), after.size()), 3);
    if (mark.starts_with('\'') && mark.ends_with('\'')) return std::string(mark);
    if (const auto found =
            find_phrase(task, "(0|1|2) (representing|represents|denotes) [a|an|the] " + noun))
        return {found->front()};
    const auto found = find_phrase(task, noun + R"( if @ \] = [=] (0|1|2))");
    return found && !contains(*found, "\n") ? std::string(1, found->back()) : "";
}

/// "grid[0][0] is not a wall", "start is an empty cell".
void add_named_values(const std::string& core, const Statement& statement,
                      const std::vector<Parameter>& parameters, Strings& lines) {
    const auto said = captures(core, "@ (is|will [always] be) [not] (a|an) @");
    if (!said || !std::ranges::all_of(replace_all(said->at(1), " ", ""), is_word_char)) return;
    const std::string mark = mark_of(said->at(1), statement);
    if (mark.empty()) return;
    std::string place = said->at(0);
    if (!contains(place, "["))
        place = fmt::format("{0}[{1}[0]][{1}[1]]", parameters[0].name, place);
    lines.push_back(place + (says(core, "not") ? " != " : " == ") + mark);
}

/// Whether it promises that the task can be done, and nothing more.
bool promises_existence(const std::string& core) {
    // "and b" ends a list of names. More words after it may make another promise.
    const size_t conjunction = core.find(" and ");
    if (conjunction != core.npos && core.find(' ', conjunction + 5) != core.npos) return false;
    return !says(core, "unique|exactly one|only one|bit|bits|exists (in|among|within)") &&
           says(core,
                "(answer|solution|assignment|partitioning) [always] exists|"
                "(is|be|has|have|exists) [always] (a|an|at least one) [valid] (answer|solution)|"
                "(is|it's|makes it) [always] possible|you can [always] (reach|make|finish)|"
                "can [always] be (made|reached|repaired|completed|finished)|"
                "(such an|such a|at least one|a sufficient|a valid) @ exists|there will be a @ "
                "with|eventually");
}

/// "If a == 1: x < 5; y < 5; If a == 2: ..." and "The input is such that: A; B", an item a line.
void add_listed_items(const std::string& line, Strings& lines) {
    if (!contains(line, ": ")) return;
    std::string_view rest = line;
    if (const auto items = after_opening(
            rest, "[the] (input|inputs) (is|are) generated such that :|for (all|each) i [that] :"))
        rest = *items;
    Strings items;
    std::string guard;
    for (const std::string_view part : split(rest, ';')) {
        std::string item(trim(part));
        if (const size_t colon = item.find(':'); colon != item.npos) {
            const std::string head = item.substr(0, colon);
            if (!contains(head, "==")) return;
            guard = fmt::format("if {} then ", after_opening(head, "if|when").value_or(head));
            item = trim(item.substr(colon + 1));
        }
        if (!item.empty()) items.push_back(guard + item);
    }
    if (items.size() > 1 || !guard.empty()) lines.push_back(join(items, "\n"));
}

/// "Node 1 is above every other", where a table has one row fewer than there are nodes. The
/// examples choose the direction of its edges.
void add_rooted_tree(const std::string& core, const Statement& statement,
                     const std::vector<Parameter>& parameters, Strings& lines) {
    const auto root = find_phrase(core, "0|1");
    if (!root || !says(core, "every|each|all|any other") ||
        !says(core, "reach|reaches|reached|reachable|converted|indirect|indirectly|ancestor") ||
        says(core, "after|if|not|no|at (most|least)|within"))
        return;
    const std::string listed = join(statement.constraints, "\n");
    for (const auto& [name, type] : parameters) {
        if (type.depth != 2 || !says(listed, lower(name) + " . length = [=] n - 1")) continue;
        const std::string tree = name + " forms a tree.";
        if (says(statement.task_text, two_way_words)) return lines.push_back(tree);
        for (const std::string_view way : {"away from", "toward"})
            lines.push_back(fmt::format("{}\n{} point {} node {}.", tree, name, way, *root));
    }
}

/// "2 <= n, m <= 100", where only the task says that its one table is n by m.
void add_table_sizes(const std::string& line, const Statement& statement,
                     const std::vector<Parameter>& parameters, Strings& lines) {
    const auto is_list = [](const Parameter& one) { return one.type.is_container(); };
    const auto is_size = [](const Parameter& one) { return one.name == "n" || one.name == "m"; };
    const auto sizes = find_phrase(statement.task_text, "(n|m) (x|*|×) (n|m)");
    if (!sizes || !says(line, "n|m") || std::ranges::count_if(parameters, is_list) != 1 ||
        std::ranges::any_of(parameters, is_size))
        return;
    const std::string& table = std::ranges::find_if(parameters, is_list)->name;
    lines.push_back(fmt::format("{1} == {0}.length\n{2} == {0}[i].length\n{3}", table,
                                sizes->front(), sizes->back(), line));
}

/// "start <= stop" of two strings that are times, dates or numerals.
void add_text_order(const std::string& core, const Statement& statement, Strings& lines) {
    const auto said = captures(core, "@ (<=|is less than or equal to) @");
    if (said && std::ranges::all_of(join(*said, ""), is_word_char) &&
        says(statement.text,
             "hh : mm|yyyy - mm - dd|(represent|represents|representing) [an] "
             "(integer|integers)"))
        lines.push_back(fmt::format("{} ranks at most {}", said->at(0), said->at(1)));
}

/// "There is at least one wall in the grid", where the task says which value is a wall.
void add_named_count(const std::string& core, const Statement& statement, Strings& lines) {
    const auto said = captures(core, "there (is|are) @ (one|two) @ in @");
    if (!said) return;
    const std::string& thing = said->at(1);
    if (!std::ranges::all_of(replace_all(thing, " ", ""), is_word_char)) return;
    if (const std::string mark = mark_of(thing, statement); !mark.empty())
        lines.push_back(replace_all(core, " " + thing + " ", " " + mark + " "));
}

/// Each way to read all the claims of a line that makes several.
void add_claims(const std::string& core, const Statement& statement, const Signature& signature,
                Strings& lines) {
    constexpr size_t most_claims = 4;
    constexpr size_t most_readings = 16;
    const Strings claims = claims_of(core);
    if (claims.size() > most_claims) return;
    Strings readings{""};
    for (const std::string& claim : claims) {
        if (promises_nothing(claim)) continue;
        Strings longer;
        for (const std::string& way :
             Strings{core_of(claim)} + restatements_of(claim, statement, signature)) {
            for (const std::string& start : readings)
                longer.push_back(start.empty() ? way : fmt::format("{}\n{}", start, way));
        }
        longer.resize(std::min(longer.size(), most_readings));
        readings = std::move(longer);
    }
    if (!readings[0].empty()) append(lines, readings);
}

}  // namespace

Strings restatements_of(const std::string& line, const Statement& statement,
                        const Signature& signature) {
    const std::vector<Parameter> parameters = all_parameters(signature);
    const std::string core = core_of(line);
    const std::string given = core_of(before_request(line));
    Strings lines;
    add_stock_phrases(core, statement, signature, lines);
    if (given != core) add_stock_phrases(given, statement, signature, lines);
    add_named_values(core, statement, parameters, lines);
    add_traversals(core, parameters, lines);
    // A slip of grammar, where a string's characters are meant.
    if (const auto said = captures(core, "@ is either ' @"); said && !contains(said->at(0), " "))
        lines.push_back(replace_all(core, " is either ", " consists of "));
    add_listed_items(line, lines);
    add_rooted_tree(core, statement, parameters, lines);
    add_distinct_values(core, parameters, lines);
    add_parent_list(core, statement, parameters, lines);
    add_text_order(core, statement, lines);
    add_named_count(core, statement, lines);
    if (is_phrase(core, R"(@ \[ i \] = [=] \[ (0|1|2|3|4|5) , @ \])") &&
        !says(core, "<|>|!|;|if|where")) {
        if (const std::string kinds = row_kinds_line(statement, signature);
            opens_with(kinds, lower(words_of(core)[0])))
            lines.push_back(kinds);
    }
    if (const auto said =
            captures(core, "@ [,] which (indicates|means|denotes) [that] @ is the root"))
        lines.push_back(said->at(0));
    add_mended_names(line, statement, parameters, lines);
    add_table_sizes(line, statement, parameters, lines);
    if (promises_existence(core)) lines.emplace_back(answer_exists);
    add_claims(core, statement, signature, lines);
    return lines;
}

bool promises_nothing(const std::string& line) {
    // This defines a term.
    const auto term = captures(line, "(a|an) @ is (a|an) @ where @");
    if (term && term->at(0).ends_with(" " + term->at(1))) return true;
    if (opens_with(line, "the graph (may|might) not be connected , (meaning|which means|that is)"))
        return true;
    // What follows from the constraints adds nothing to them.
    if (says(line, "guaranteed") && says(line, "(under|with|for) (the given|these) constraints"))
        return true;
    // What lies outside a grid is no part of the input.
    if (says(line, "edges of the (grid|matrix|map) are [all] surrounded")) return true;
    if (is_phrase(core_of(line),
                  "[the] [given|input] graph (may|might|can) (have|contain) "
                  "(self-loops|self loops|cycles|(multiple|parallel|repeated|duplicate) edges) "
                  "[(and|or) (self-loops|self loops|cycles|(multiple|parallel|repeated|duplicate) "
                  "edges)] "
                  "[between [the same] (two nodes|pair of nodes)]"))
        return true;
    if (is_phrase(core_of(line),
                  "(self-loops|cycles|(multiple|parallel|duplicate) edges) "
                  "[and (self-loops|cycles|(multiple|parallel|duplicate) edges)] "
                  "(are allowed|may exist)"))
        return true;
    if (line.find_first_of("0123456789<=>;") != std::string::npos ||
        says(line, "only|at (most|least)|exactly|but|and|no|never|except|unless|if|valid"))
        return false;
    return opens_with(line, "there (can|may|might) be (multiple|duplicate|duplicates|repeated)") ||
           is_phrase(core_of(line),
                     "the [given|input] graph ((may|might) (not be connected|be disconnected)|is "
                     "not necessarily connected)") ||
           (!contains(line, ",") &&
            is_phrase(core_of(line),
                      "@ ((is|are) not necessarily (distinct|unique|sorted)|may (repeat|be "
                      "repeated))")) ||
           says(line, "you have an (infinite|unlimited) (number|supply) of");
}

}  // namespace judge::importing
