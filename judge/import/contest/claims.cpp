// What every claim sheds before it is read, and the claims about numbers.

#include "import/contest/claims.hpp"

#include "import/contest/patterns.hpp"
#include "import/statement/words.hpp"

namespace judge::contest {
namespace {

/// Takes off what only says for which items, queries or test cases a claim holds. Without that it
/// holds for all, which allows no input that the statement does not.
std::string without_scope(std::string claim) {
    const std::string kind =
        R"((?:the )?(?:\w+(?: and \w+)? (?:type|kind|format)s?|[Tt]ypes?[- ]\d(?:,? (?:and |or )?\d)*))";
    const std::string scope = "(?:[Ff]or|[Ii]n) (?:each |every |all |any |an? |the )?(?:" + kind +
                              " (?:of )?)?"
                              "(?:quer(?:y|ies)|events?|operations?|test cases?)(?: (?:of|in) " +
                              kind + ")?";
    const std::string indices = R"(\(?[i-k](?:, ?[i-k])*\)?)";
    const std::string range = R"([^(),`]{1,8}<=? *[i-k](?:, ?[i-k])? *<=?[^(),`]{1,16})";
    const std::string ranges = range + "(?:, ?" + range + ")*";
    const std::string patterns[] = {
        R"(^- |^(?:Here|In other words), |^[Ii]t is guaranteed that | is guaranteed$|^You (?:may|can) assume that |^Additional constraint on the input: )",
        R"( \(i\.e\..*\)$| ?\((?:inclusive|fixed|Added|see)[^()]*\)|, inclusive\b| inclusive\b)",
        R"(,? ?\( ?)" + ranges + R"( ?\))",
        "^" + scope + "[,:] ?(?:- +)*",
        ",? " + scope + "$",
        "^For (?:each|every|all|any) (?:integers? )?(?:" + ranges + "|" + indices +
            R"((?: ?= ?[^ ]*(?: ?[^ ]+,)*? ?\.\.\., ?\S+?| such that )" + ranges + ")?) ?, ",
        ",? for (?:each|every|all|any) (?:" + ranges + "|" + indices + R"((?: ?=.*)?)$)",
        R"(,? ?\(?(?:where )?\|\w+\|(?:,? (?:and )?\|\w+\|)* (?:is|are|denotes|represents) the lengths? of .*$)",
        R"((?:-? +- +|\. )In other words,.*$)"};
    for (int round = 0; round < 3; ++round) {
        claim = importing::single_spaced(claim);
        while (!claim.empty() && contains(".,;", claim.substr(claim.size() - 1)) &&
               !claim.ends_with("or ."))
            claim.pop_back();
        claim = rewritten(claim, R"(^\(([A-Z][a-z]+\b[^()]*?)\.?\)?$)", "$1");
        claim = rewritten(claim, R"((\d) (?=\d{3}\b))", "$1");
        claim =
            rewritten(claim, " (?:is|are) guaranteed to (contain|be)\\b",
                      [](const Strings& verb) { return verb[1] == "be" ? " is" : " contains"; });
        for (const std::string& pattern : patterns) claim = rewritten(claim, pattern, "");
    }
    return importing::single_spaced(claim);
}

/// Puts other wordings into those that the families read.
std::string in_usual_words(std::string claim) {
    const std::pair<const char*, const char*> wordings[] = {
        {R"(^.*\. That is[,:]?[- ]+(?=[^ ]*(?: \S+)? *[<>]=))", ""},
        {R"(^(.*[<>=].*), that is, [a-z ]+$)", "$1"},
        {R"(, if provided$)", ""},
        {R"(^(\S+) *= *(\d+(?:,? (?:or )?\d+)* or \d+)$)", "$1 is $2"},
        {R"(^(\w_(?:\{[^{}]*\}|\w)) is not (`.`)$)", "$1 != $2"},
        {R"(^There (?:is|exists) an? (?=query |event |operation ))", "At least one "},
        {R"( for (?:every|all) i and j$)", ""},
        {R"(^(All .*) except(?: for)? \w+(?:,? (?:and )?\w+)* (are integers)$)", "$1 $2"},
        {" different (integers|numbers)", " distinct $1"},
        {"^Each of (.*) is a permutation", "$1 are a permutation"},
        {" are permutations of (?:size|length) ", " are a permutation of length "},
        {" are permutations of ", " are a permutation of "},
        {R"( contains (1, ?2,.*?) exactly once each$)", " is a permutation of ($1)"},
        {R"( is (?:an? [a-z ]+(?: of length \w+)? )?obtained by (?:permuting|rearranging) \(1, ?2,(?: ?\d+,)* ?(\d+)\)$)",
         " is a permutation of (1,2,...,$1)"},
        {R"(^(.*[<>=].*) for some 1 *<= *i *<= *(\w)$)",
         "Among the first $2, there is an i such that $1"},
        {R"(^(\w)_\{i, ?1\} ?\1_\{i, ?2\} ?\.\.\. ?\1_\{i, ?\w\} (?=is ))", "$1_i "},
        {R"(^(?:[Tt]he [a-z ]+ )?(\w+\([^()]*\)) is at most )", "$1 <= "},
        {R"(^(\S+ *[-+] *\S+) is (?:either )?(\d+) or (\d+)$)", "$1 = $2 or $1 = $3"},
        {"^There (is|exists) (?:one or more )?(?=i such)", "There $1 at least one "}};
    for (const auto& [pattern, usual] : wordings) claim = rewritten(claim, pattern, usual);
    return claim;
}

Strings for_each_item(const std::string& subjects, const Formulas& formulas,
                      const std::string& predicate) {
    return mapped(formulas.terms(subjects),
                  [&](const Term& term) { return term.items().text + predicate; });
}

/// "N is a positive integer not exceeding 999".
Restated restate_number(const std::string& claim, const Formulas& formulas) {
    const std::string all =
        "(?:(?:All|Each|Every)(?: of)?(?: the)?(?: input| given)?(?: values?| numbers?| inputs?)?"
        "(?: (?:in|of|given in)(?: the)? input)?|(?:The )?[Ii]nput(?: values)?)";
    const auto parts =
        match(claim, "(?:" + all + "|(?:Each of |All of |All )?" + subjects_pattern() +
                         ") (?:is|are|consists of)(?: all| both| each)?(?: an?)?"
                         "(?: (positive|non-negative|odd|even|prime|distinct))?"
                         "(?: (integers?|numbers?))?,?(?: (.*))?");
    if (!parts || (parts->at(2).empty() && parts->at(3).empty())) return std::nullopt;
    std::string subjects = parts->at(1);
    const std::string& sort = parts->at(2);
    const std::string& rest = parts->at(4);
    if (sort.empty() && rest.empty()) return Strings();
    if (subjects.empty() && !sort.empty() && sort != "positive") return std::nullopt;
    if (subjects.empty())
        subjects = join(
            mapped(formulas.layout().fields(), [](const auto& field) { return field.name; }), ",");
    Strings lines;
    if (sort == "distinct")
        lines = restate_list(subjects + " are distinct", formulas).value_or(Strings());
    if (sort == "positive" || sort == "non-negative")
        lines = formulas.chain((sort[0] == 'p' ? "1 <= " : "0 <= ") +
                               replace_all(subjects, " and ", ","));
    if (is_listed(sort, "odd even prime")) lines = for_each_item(subjects, formulas, " is " + sort);
    const std::string listed = rewritten(subjects, ",? and ", ",");
    const std::pair<const char*, std::string> bounds[] = {
        {"(?:between|from) (.+) (?:and|to|through) (.+)", "$1 <= " + listed + " <= $2"},
        {"(?:satisfying|such that|with) (.*)", "$1"},
        {"(?:not exceeding|not greater than|(?:of )?at most|less than or equal to) (.*)",
         listed + " <= $1"},
        {"(?:not less than|(?:of )?at least|greater than or equal to) (.*)", "$1 <= " + listed}};
    for (const auto& [pattern, formula] : bounds) {
        if (match(rest, pattern))
            return lines + formulas.chain(rewritten(rest, pattern, formula.c_str()));
    }
    if (!rest.empty()) throw NotUnderstood{};
    return lines;
}

/// A bound in words, or on a value that is a digit among others.
Restated restate_bound(const std::string& claim, const Formulas& formulas) {
    if (const auto parts = match(
            claim, subjects_pattern() +
                       " (?:is|are)(?: all| both)? (?:a )?(?:multiples? of|divisible by) (.+)"))
        return for_each_item(parts->at(1), formulas,
                             " is divisible by " + formulas.expression(parts->at(2)));
    if (const auto parts = match(claim, R"((\S+) is not (?:a multiple of|divisible by) (.+))"))
        return Strings{formulas.expression("(" + parts->at(1) + ") % (" + parts->at(2) + ") != 0")};
    if (const auto parts = match(claim, R"(None of the digits (?:in|of) (\w) is (\d))"))
        return for_each_item(parts->at(1), formulas, " has no digit " + parts->at(2));
    if (const auto parts = match(claim, R"((\S+) divides (\S+))"))
        return Strings{formulas.expression("(" + parts->at(2) + ") % (" + parts->at(1) + ") = 0")};
    if (const auto parts = match(
            claim,
            R"(.*, (\|\w+\||sum\S* \S+), (?:satisfies (.*)|(?:does not exceed|is at most) (.*)))"))
        return formulas.chain(parts->at(2).empty() ? parts->at(1) + "<=" + parts->at(3)
                                                   : parts->at(2));
    if (const auto parts = match(claim, R"((\S+) is (at most|at least) (.+))"))
        return formulas.chain(parts->at(1) + (parts->at(2) == "at most" ? "<=" : ">=") +
                              parts->at(3));
    if (const auto parts =
            match(claim, "(?:[Aa]ll (?:the )?(?:elements|values) (?:of|in) )?" +
                             subjects_pattern() + " (?:is|are) between (.+) and (.+)"))
        return formulas.chain(parts->at(2) + "<=" + rewritten(parts->at(1), ",? and ", ",") +
                              "<=" + parts->at(3));
    const auto digits = match(claim, R"((\d) *<= *)" + subjects_pattern() + R"( *<= *(\d))");
    if (!digits || !formulas.terms(digits->at(2))[0].items().is_character) return std::nullopt;
    return mapped(formulas.terms(digits->at(2)), [&](const Term& term) {
        return fmt::format("'{}' <= {} <= '{}'", digits->at(1), term.items().text, digits->at(3));
    });
}

Strings restate_formula(const std::string& claim, const Formulas& formulas) {
    const auto conditional = match(claim, "[Ii]f (.+?),(?: then)? (.+)");
    const auto trailing =
        match(claim, "(.+?),? (?:if|when|for (?:each|every|all) i such that) (.+)");
    if (conditional || trailing) {
        const std::string condition =
            formulas.expression(conditional ? conditional->at(1) : trailing->at(2));
        return mapped(
            restate(conditional ? conditional->at(2) : trailing->at(1), formulas),
            [&](const std::string& line) { return fmt::format("if {} then {}", condition, line); });
    }
    if (contains(claim, " or ")) return {formulas.expression(rewritten(claim, "^[Ee]ither ", ""))};
    if (const auto both = match(claim, "(.*[<>=].*?),? and (.*[<>=].*)"))
        return restate(both->at(1), formulas) + restate(both->at(2), formulas);
    // A comma ends a claim if a comparison stands on both sides of it.
    Strings lines;
    std::string part;
    const Strings pieces = comma_separated(rewritten(claim, ",? and ", ","));
    for (size_t at = 0; at < pieces.size(); ++at) {
        part += (part.empty() ? "" : ",") + pieces[at];
        const bool is_whole =
            search_all(part, "<=?|>=?").size() > 1 || search(part, "!=|[^<>]=|<=? *[\\d(]");
        const bool goes_on =
            at + 1 < pieces.size() &&
            !(is_whole && search(join({pieces.begin() + at + 1, pieces.end()}, ","), "[<>=]"));
        if (!goes_on) append(lines, formulas.chain(std::exchange(part, "")));
    }
    return lines;
}

}  // namespace

const std::string& subjects_pattern() {
    static const std::string one =
        R"((?:[A-Za-z]{1,2}\d?'?(?:_(?:\{[^{}]*\}|\w+)|(?:\[[^\]]*\])+)?|op|grid(?:_i)?|\.\.\.))";
    static const std::string pattern = "(" + one + "(?:(?: ?, ?(?:and )?| and )" + one + ")*)";
    return pattern;
}

Strings restate(const std::string& stated, const Formulas& formulas) {
    // Here the range of the index is a part of the claim.
    const std::string whole = rewritten(
        stated,
        R"(^For (?:each|every) (?:integer )?1 *<= *i *<= *(\w), there is (?:an integer )?1 *<= *j *<= *(\w) such that (\w)_j *= *i\.?$)",
        "Among the first $2, $3 has every value from 1 to $1");
    const std::string claim = in_usual_words(without_scope(whole));
    // What the input may have rules nothing out.
    if (claim.empty() ||
        match(claim, "(?:Multiple|Two or more) [a-z]+ (?:may|can) (?!not|only)[a-z ]+"))
        return {};
    if (const auto both = match(claim, subjects_pattern() + "( is .*), and so is (.*)"))
        return restate(both->at(1) + " and " + both->at(3) + both->at(2), formulas);
    if (const auto both = match(claim, subjects_pattern() + "( is a string .*?),? where (the .*)"))
        return restate(both->at(1) + both->at(2), formulas) + restate(both->at(3), formulas);
    if (const auto both =
            match(claim, subjects_pattern() + "( are .*), and none of them is (.*)")) {
        return restate(both->at(1) + both->at(2), formulas) +
               for_each_item(both->at(1), formulas, " != " + formulas.expression(both->at(3)));
    }
    for (const auto family : {restate_number, restate_graph, restate_text, restate_list,
                              restate_count, restate_bound}) {
        try {
            if (Restated lines = family(claim, formulas)) return std::move(*lines);
        } catch (const NotUnderstood&) {
            continue;  // It may be of a later family.
        }
    }
    return restate_formula(claim, formulas);
}

}  // namespace judge::contest
