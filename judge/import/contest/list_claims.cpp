#include "import/contest/claims.hpp"
#include "import/contest/patterns.hpp"

namespace judge::contest {
namespace {

Strings distinct_values(const std::vector<Term>& terms) {
    if (terms.size() == 1) {
        const Term& term = terms[0];
        const bool is_row = term.field->ranges.size() == 2 && term.text.ends_with("[i][j]");
        if (!term.field->row.empty()) return {"all " + term.whole() + " are unique"};
        return {"all the values of " + (is_row ? term.container() : term.whole()) + " are unique"};
    }
    if (!terms[0].field->ranges.empty())
        return {"all the values of " + join(mapped(terms, &Term::whole), " and ") +
                " combined are unique"};
    Strings lines;
    for (size_t one = 0; one < terms.size(); ++one) {
        for (size_t other = 0; other < one; ++other)
            lines.push_back(terms[other].text + " != " + terms[one].text);
    }
    return lines;
}

std::string distinct_tuples(const std::string& members, const Formulas& formulas) {
    const auto item = [&](const std::string& member) {
        return formulas.terms(rewritten(member, R"(_(\{[^{}]*\}|\w+)$)", "_i")).at(0).items().text;
    };
    return "(" + join(mapped(comma_separated(members), item), ", ") + ") are distinct";
}

Restated restate_distinct(const std::string& given, const Formulas& formulas) {
    // The condition that two indices differ goes without saying.
    const std::string differ =
        R"(\(?(?:(?:1 *<= *)?[a-z] *(?:!=|<) *[a-z]'?(?: *<= *\w+)?|\(i, ?j\) *!= *\([a-z]'?, ?[a-z]'?\))\)?)";
    std::string claim = rewritten(
        given,
        "^(?:[Ii]f |[Ff]or )?" + differ +
            "(?:,(?: then)?| *=>| *\\\\to) *(?:either )?|,?(?: +(?:if|for|when))?(?: +|(?=\\())" +
            differ + "$",
        "");
    const std::string tuple = R"(\(([^()]*,[^()]*)\))";
    const std::string distinct = " (?:are|is)(?: all)?(?: pairwise)? (?:distinct|different|unique)";
    const std::string article =
        "(?:[Aa]ll |[Tt]he |Each )?(?:of )?(?:the )?(?:\\w )?(?:pairs |triples |tuples |points "
        "|coordinates |values (?:of )?|elements (?:of|in) |characters in )?";
    if (const auto parts = match(claim, article + tuple + "(?:, .*\\))?" + distinct))
        return Strings{distinct_tuples(parts->at(1), formulas)};
    if (const auto parts = match(claim, article + subjects_pattern() + distinct))
        return distinct_values(formulas.terms(parts->at(1)));
    if (const auto parts = match(claim, "There is no pair .* such that " + tuple + " *= *" + tuple))
        return Strings{distinct_tuples(parts->at(1), formulas)};
    const Strings unordered_forms{
        R"(\{ *(\w+)_i, *(\w+)_i *\} *!= *\{ *\1_j, *\2_j *\})",
        R"(\((\w+)_i, *(\w+)_i\) *!= *\(\1_j, *\2_j\),? and \(\1_i, *\2_i\) *!= *\(\2_j, *\1_j\))"};
    for (const std::string& form : unordered_forms) {
        if (const auto parts = match(claim, form))
            return Strings{"the unordered pairs " +
                           distinct_tuples(parts->at(1) + "," + parts->at(2), formulas)};
    }
    if (const auto parts = match(claim, R"((\w+)_i *!= *\1_j or (\w+)_i *!= *\2_j)"))
        return Strings{distinct_tuples(parts->at(1) + "," + parts->at(2), formulas)};
    if (const auto parts = match(claim, R"((\w+)_(\{[^{}]*\}|\w) *!= *\1_(\{[^{}+-]*\}|[a-z]))");
        parts && search(parts->at(2), "[a-z]")) {
        const Term term = formulas.terms(parts->at(1)).at(0);
        const bool is_in_row = term.open_lists == 2 &&
                               parts->at(2).substr(0, 2) == parts->at(3).substr(0, 2) &&
                               !contains(parts->at(3), "'");
        if (term.open_lists == 0 && !term.is_string)
            return distinct_values(formulas.terms(parts->at(1)));
        return Strings{term.field->row.empty() ? "all the values of " + term.whole() +
                                                     (is_in_row ? "[i]" : "") + " are unique"
                                               : distinct_values({term})[0]};
    }
    if (const auto parts = match(claim, R"((\w_i) not in *\{ *(\w_1,.*?) *\})")) {
        return Strings{fmt::format("{} != {}[j]", formulas.terms(parts->at(1)).at(0).text,
                                   formulas.terms(parts->at(2)).at(0).whole())};
    }
    const auto sides = match(claim, tuple + " *!= *" + tuple);
    if (!sides) return std::nullopt;
    if (contains(sides->at(2), "_j")) return Strings{distinct_tuples(sides->at(1), formulas)};
    const Strings left = comma_separated(sides->at(1));
    const Strings right = comma_separated(sides->at(2));
    if (left.size() != right.size()) throw NotUnderstood{};
    Strings options;
    for (size_t at = 0; at < left.size(); ++at)
        options.push_back(formulas.expression(left[at] + " != " + right[at]));
    return Strings{join(options, " or ")};
}

Restated restate_order(const std::string& claim, const Formulas& formulas) {
    const std::string subject = "(?:\\w ?= ?)?\\(?" + subjects_pattern() + "\\)?";
    if (const auto parts = match(
            claim,
            subject +
                R"( (?:is|are) a permutation(?: of [({]?(?:(\d),.*\.\.\., ?([^)}]+)|length \w)[)}]?)?)")) {
        return mapped(formulas.terms(parts->at(1)), [&](const Term& term) {
            if (parts->at(2).empty())
                return fmt::format("{0} is a permutation of 1 to {0}.length", term.whole());
            return fmt::format("{} is a permutation of {} to {}", term.whole(), parts->at(2),
                               formulas.expression(parts->at(3)));
        });
    }
    if (const auto parts = match(
            claim,
            subject +
                R"( (?:is|are) (?:a string that is )?a permutation of ((?:`[^`]+`,? ?(?:and )?)+))")) {
        const Term term = formulas.terms(parts->at(1)).at(0);
        const std::string letters = rewritten(parts->at(2), "`,? ?(and )?", "");
        const std::string word = term.is_string && term.field->ranges.empty() ? term.text : "";
        Strings lines{word.empty() ? distinct_values({term})[0]
                                   : fmt::format("{}.length == {}", word, letters.size())};
        if (word.empty())
            return lines + restate(parts->at(1) + " is one of " + parts->at(2), formulas);
        for (const char letter : letters)
            add_once(lines, fmt::format("count({}, '{}') == {}", word, letter,
                                        std::ranges::count(letters, letter)));
        return lines + restate(parts->at(1) + " consists of " + parts->at(2), formulas);
    }
    const auto sorted = match(claim, "(?:The sequences? )?" + subject +
                                         " (?:is|are)(?: each| both)? (?:sorted in(?: the)? "
                                         "(?:ascending|non-decreasing) order|non-decreasing)");
    if (!sorted) return std::nullopt;
    return mapped(formulas.terms(sorted->at(1)),
                  [](const Term& term) { return term.whole() + " is sorted"; });
}

/// A string or list that has the items of another, in order, among its own.
Restated restate_part(const std::string& claim, const Formulas& formulas) {
    const std::string subject = "\\(?" + subjects_pattern() + "\\)?";
    const auto whole = [&](const std::string& name) {
        const Term term = formulas.terms(name).at(0);
        if (!term.field->ranges.empty() && !contains(name, "...") && term.open_lists == 0)
            throw NotUnderstood{};
        return term.whole();
    };
    if (const auto parts =
            match(claim, subject +
                             " is (?:a (?:\\(not necessarily contiguous\\) )?subsequence "
                             "of|obtained by (?:removing|deleting) zero or more \\w+ from) " +
                             subject + "(?: and [a-z ]+ without changing the order)?"))
        return Strings{whole(parts->at(1)) + " is a subsequence of " + whole(parts->at(2))};
    const auto parts = match(claim, subject +
                                        " is obtained by (?:(inserting) (?:an?|one) [A-Za-z ]+? "
                                        "into|(?:removing|deleting) (?:an?|one) \\w+ from) " +
                                        subject);
    if (!parts) return std::nullopt;
    const std::string shorter = whole(parts->at(parts->at(2).empty() ? 1 : 3));
    const std::string longer = whole(parts->at(parts->at(2).empty() ? 3 : 1));
    return Strings{shorter + " is a subsequence of " + longer,
                   longer + ".length == " + shorter + ".length + 1"};
}

Restated restate_sum(const std::string& given, const Formulas& formulas) {
    std::string claim = given;
    const bool is_over_cases =
        take_match(
            claim,
            "^In a single (input|file), |,? (over|across|for|in|of|among) (all|the|a single|one)( "
            "the)? (test ?cases|tests|cases|input|file)( in [a-z ]+?(?= is| does))?")
            .has_value();
    take_match(claim, " (over|across) (all|the) test cases");
    const auto parts = match(
        std::string(trim(claim)),
        "[Tt]he (?:sum|total)(?: of)?(?: the)?( values of| lengths? of)? (.+?),? +"
        "(?:is at most|does not exceed|doesn't exceed|is not greater than|will not exceed) (.+)");
    if (!parts) return std::nullopt;
    const bool is_of_lengths = contains(parts->at(1), "length");
    const std::string bound = " <= " + formulas.expression(parts->at(3));
    if (is_over_cases && !match(parts->at(2), subjects_pattern()))
        return Strings{"total(" + formulas.expression(parts->at(2)) + ")" + bound};
    return mapped(formulas.terms(parts->at(2)), [&](const Term& term) {
        const std::string each = term.items().text + (is_of_lengths ? ".length" : "");
        return (is_over_cases ? "total(" : "sum(") + each + ")" + bound;
    });
}

}  // namespace

Restated restate_list(const std::string& claim, const Formulas& formulas) {
    for (const auto family : {restate_distinct, restate_order, restate_part, restate_sum}) {
        if (Restated lines = family(claim, formulas)) return lines;
    }
    return std::nullopt;
}

Restated restate_graph(const std::string& claim, const Formulas& /*formulas*/) {
    const std::string edges = edge_row;
    const std::string simple = edges + " has no self-loops or repeated edges";
    const std::string connected = "the graph is connected";
    if (match(claim,
              "(?i)(one can|it is possible to|you can) (travel|get|go|move) (between|from) "
              "(any|every|each) (?!.* not ).*|"
              "(each|every|any) [a-z]+ (can be reached|is reachable) from (any|every|each) .*"))
        return Strings{connected};
    if (match(claim,
              "(?i)(every|each|a) [a-z]+ (is between|(always )?connects) two (different|distinct) "
              "[a-z]+"))
        return Strings{edges + " has no self-loops"};
    if (match(claim,
              "(?i)(.* two (different|distinct) [a-z]+, and )?there is at most one [a-z]+ between "
              "any (two|pair of) [a-z]+"))
        return Strings{simple};
    auto parts = match(claim,
                       "(?i)(?:(?:the )?(?:given |input )?(?:graph|edges)(?: G| given in(?: the)? "
                       "input)?|G) (?:is|forms?|has|does not (?:contain|have)|contains) (.*)");
    if (!parts) return std::nullopt;
    std::string& words = parts->at(1);
    Strings lines;
    words = rewritten(words, "\\bsimple(?::|,? that is,|, i\\.e\\.,?) it (?:has|contains) ", "");
    if (take_match(words, "\\btree\\b")) lines.push_back(edges + " forms a tree");
    if (take_match(words,
                   "\\bsimple\\b|(no |neither )?(multi|self|double)[- a-z]*(edges|loops)( "
                   "(or|and|nor) (no "
                   ")?(multi|self|double)[- a-z]*(edges|loops))?"))
        lines.push_back(simple);
    if (take_match(words, "\\bconnected\\b")) lines.push_back(connected);
    if (!match(words,
               R"((\s|,|\b(an?|and|undirected|graph|with \w vertices( and \S+ edges)?)\b)*)"))
        throw NotUnderstood{};
    return lines;
}

}  // namespace judge::contest
