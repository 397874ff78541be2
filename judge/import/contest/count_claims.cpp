// Claims that say how often something occurs.

#include "import/contest/claims.hpp"
#include "import/contest/patterns.hpp"

namespace judge::contest {
namespace {

std::string amount_text(const std::string& words, const Formulas& formulas) {
    const auto parts = match(words, "(at least |at most |exactly )?(.*?)( or more)?").value();
    const Strings numbers{"a", "an", "one", "once", "two", "twice"};
    const auto found = std::ranges::find(numbers, parts[2]);
    const std::string number = found == numbers.end()        ? formulas.expression(parts[2])
                               : found - numbers.begin() < 4 ? "1"
                                                             : "2";
    const bool is_least = parts[1] == "at least " || !parts[3].empty() || parts[2].starts_with('a');
    return (is_least ? " >= " : parts[1] == "at most " ? " <= " : " == ") + number;
}

/// How often each value of a list occurs.
Restated restate_repeats(const std::string& claim, const Formulas& formulas) {
    const auto limit = [](const std::string& list, const std::string& most) {
        return Strings{fmt::format("each value of {} appears at most {} times", list, most)};
    };
    if (const auto parts = match(
            claim,
            R"([Tt]here (?:are|exist) at most (\w+) (?:indices|integers) i such that (\w)_i *= *[j-z])"))
        return limit(formulas.terms(parts->at(2)).at(0).whole(), parts->at(1));
    if (const auto parts =
            match(claim, R"(The degree of (?:each|every) vertex(?: in [a-z ]+)? is at most (\d+))"))
        return limit(edge_row, parts->at(1));
    const auto parts = match(claim, R"((\w) has every value from 1 to (\w))");
    if (!parts) return std::nullopt;
    const std::string list = formulas.terms(parts->at(1)).at(0).whole();
    const std::string most = formulas.expression(parts->at(2));
    return Strings{fmt::format("1 <= {}[i] <= {}", list, most),
                   fmt::format("{} is at most the number of distinct values in {}", most, list)};
}

}  // namespace

Restated restate_count(const std::string& claim, const Formulas& formulas) {
    if (const auto parts =
            match(claim, R"(Among the first (\w), (?:there (.*?(\w)_i.*)|((\w) has .*)))")) {
        // Only a claim about the whole list has a form.
        const auto& ranges = formulas.terms(parts->at(3) + parts->at(5)).at(0).field->ranges;
        if (ranges.size() != 1 || ranges[0].first != "1" || ranges[0].second != parts->at(1))
            throw NotUnderstood{};
        return restate_count(parts->at(2).empty() ? parts->at(4) : "There " + parts->at(2),
                             formulas);
    }
    if (Restated lines = restate_repeats(claim, formulas)) return lines;
    const std::string amount = R"(((?:at least |at most |exactly )?\w+(?: or more)?))";
    const auto counted_in = [&](const Term& term, const std::string& letter,
                                const std::string& words) {
        return fmt::format("count({} == '{}'){}",
                           term.is_string && !term.field->is_glued
                               ? term.items().text + (term.field->ranges.empty() ? "[i]" : "[j]")
                               : term.items().text,
                           letter, amount_text(words, formulas));
    };
    if (const auto parts =
            match(claim, subjects_pattern() + " contains an (even|odd) number of `(.)`'?s?")) {
        return Strings{fmt::format("count({}, '{}') is {}",
                                   formulas.terms(parts->at(1)).at(0).whole(), parts->at(3),
                                   parts->at(2))};
    }
    Strings lines;
    const std::string some = amount + " (?:occurrences? of )?`(.)`'?s?";
    if (const auto parts = match(claim, "(?:Each of )?" + subjects_pattern() +
                                            " (?:contains|has) ((?:" + some + ",? ?(?:and )?)+)")) {
        for (const Term& term : formulas.terms(parts->at(1))) {
            for (const Strings& each : search_all(replace_all(parts->at(2), "and ", ""), some))
                lines.push_back(counted_in(term, each[2], each[1]));
        }
        return lines;
    }
    if (const auto parts = match(
            claim, "(?:Each of |The character )?(`.`(?: and `.`)*) (?:exists|occurs|appears) " +
                       amount + " (?:in|among) " + subjects_pattern())) {
        for (const Strings& letter : search_all(parts->at(1), "`(.)`"))
            lines.push_back(
                counted_in(formulas.terms(parts->at(3)).at(0), letter[1], parts->at(2)));
        return lines;
    }
    if (const auto parts =
            match(claim, "There (?:is|are|exists?) " + amount +
                             R"( (?:pair |integer |index )?(?:i|\(i, ?j\)) such that (.*))"))
        return Strings{"count(" + formulas.expression(parts->at(2)) + ")" +
                       amount_text(parts->at(1), formulas)};
    if (const auto parts = match(
            claim, subjects_pattern() + " contains " + amount + " (even|odd) (?:number|integer)s?"))
        return Strings{fmt::format("count({} is {}){}",
                                   formulas.terms(parts->at(1)).at(0).items().text, parts->at(3),
                                   amount_text(parts->at(2), formulas))};
    const auto kind = match(
        claim,
        "(?:There is|There exists|) ?[Aa]t least one (?:query|event|operation) (?:of|in) (?:the )?"
        "(?:(first|second|third|fourth) (?:type|kind|format)|(?:[Tt]ype|format) `?(\\d)[^`]*`?)(?: "
        "is given)?");
    if (!kind) return std::nullopt;
    const Strings ordinals{"first", "second", "third", "fourth"};
    const auto number =
        kind->at(2).empty()
            ? std::to_string(1 + std::ranges::find(ordinals, kind->at(1)) - ordinals.begin())
            : kind->at(2);
    return Strings{"count(query[i][0] == " + number + ") >= 1"};
}

}  // namespace judge::contest
