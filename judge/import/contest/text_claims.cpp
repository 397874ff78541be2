#include "import/contest/claims.hpp"
#include "import/contest/patterns.hpp"

namespace judge::contest {
namespace {

/// What a value or a character may be.
struct Choices {
    Strings words;
    /// Each is the first and last of a run of characters.
    Strings ranges;

    bool has_long_word() const {
        return std::ranges::any_of(words, [](const std::string& word) { return word.size() > 1; });
    }
};

/// Reads "lowercase English letters, `.` and `#`". A copy has lost the backticks.
Choices read_choices(std::string text) {
    Choices choices;
    const std::string one = R"([`'"]?(\w)[`'"]?)";
    text = rewritten(text, R"(\(`?[aA]`? ?- ?`?[zZ]`?\))", "");
    while (const auto run =
               take_match(text,
                          "(?:digits |letters |characters )?(?:from |between )?\\B`?\\b(\\w)`?(?: "
                          "through | to |[-–]|(?:, `?\\w`?)*, \\.\\.\\.,? (?:or |and )?)" +
                              one + "(?!\\w)"))
        choices.ranges.push_back(run->at(1) + run->at(2));
    if (const auto run = take_match(
            text, "(?:digits?|characters?) (?:between|from) " + one + " (?:and|to|through) " + one))
        choices.ranges.push_back(run->at(1) + run->at(2));
    while (const auto word = take_match(text, R"~(`'?([^`]+?)'?`s?|"([^" ]+)"|'([^' ]+)')~"))
        choices.words.push_back(word->at(1) + word->at(2) + word->at(3));
    const bool has_lower = take_match(text, "(?i)lower-? ?case|small").has_value();
    const bool has_upper = take_match(text, "(?i)upper-? ?case|capital").has_value();
    const bool has_letters =
        search(text, "(English|Latin) (letter|alphabet)") && !has_lower && !has_upper;
    if (has_lower || has_letters) choices.ranges.emplace_back("az");
    if (has_upper || has_letters) choices.ranges.emplace_back("AZ");
    if (take_match(text, "\\bdigits?\\b") && choices.words.size() < 2)
        choices.ranges.emplace_back("09");
    text = rewritten(
        text,
        R"(\b(either|one|of|the|only|and|or|an?(?= +\S)|English|Latin|letters?|alphabets?|characters?|each)\b|'s\b)",
        " ");
    for (std::string word : split_words(text)) {
        if (word.size() > 1 && word.ends_with(',')) word.pop_back();
        if (word == ",") continue;
        if (word.size() > 1 && !match(word, R"(-?\d+|[A-Z]+)")) throw NotUnderstood{};
        choices.words.push_back(word);
    }
    if (choices.words.empty() && choices.ranges.empty()) throw NotUnderstood{};
    return choices;
}

std::string in_quotes(const std::string& word, bool is_character) {
    return is_character && word != "'" ? "'" + word + "'" : '"' + word + '"';
}

std::string alphabet_line(const std::string& subject, const Choices& choices) {
    Strings parts;
    for (const std::string& range : choices.ranges) {
        if (range == "az" || range == "AZ" || range == "09") {
            parts.emplace_back(range == "az"   ? "lowercase letters"
                               : range == "AZ" ? "uppercase letters"
                                               : "digits");
            continue;
        }
        for (char letter = range[0]; letter <= range[1]; ++letter)
            parts.push_back(in_quotes({letter}, true));
    }
    for (const char letter : join(choices.words, "")) parts.push_back(in_quotes({letter}, true));
    return subject + " consists of " + join(parts, ", ");
}

Strings choice_lines(const Term& term, const Choices& choices) {
    const Term item = term.items();
    if (item.is_character && item.field->row.empty())
        return {alphabet_line(item.container(), choices)};
    if (item.is_string && !choices.has_long_word())
        return {item.text + ".length == 1", alphabet_line(item.text, choices)};
    Strings options;
    for (const std::string& word : choices.words) {
        const bool is_number = !item.is_string && !item.is_character;
        options.push_back(is_number ? word : in_quotes(word, item.is_character));
    }
    if (choices.ranges.empty()) return {item.text + " is " + join(options, " or ")};
    if (item.is_string || !options.empty()) throw NotUnderstood{};
    for (const std::string& range : choices.ranges) {
        options.push_back(fmt::format(
            "{} <= {} <= {}", item.is_character ? in_quotes({range[0]}, true) : range.substr(0, 1),
            item.text, item.is_character ? in_quotes({range[1]}, true) : range.substr(1)));
    }
    return {join(options, " or ")};
}

/// The strings that `subjects` names: "S_i" for a list of them, or for a grid of characters.
Strings strings_named(const std::string& subjects, const Formulas& formulas) {
    return mapped(formulas.terms(subjects), [](const Term& term) {
        const Term item = term.items();
        if (!item.is_string && !item.is_character) {
            if (term.open_lists == 0) throw NotUnderstood{};
            return term.text;  // A list has a length too.
        }
        return item.is_character ? item.container() : item.text;
    });
}

/// Takes "of length between 1 and 10" out of `words`, as a formula with `@` for the length.
std::optional<std::string> take_length(std::string& words, const Formulas& formulas) {
    const std::string value = R"(((?:[\dA-Z(]|[a-z]\b)(?:[^ ,]|,\d| ?[-+*] ?)*))";
    const std::string lead =
        R"((?:(?:of|with|whose|and has|and have|has|have) )?(?:an? )?lengths?(?: is| are| of)?(?: each)? )";
    const std::pair<std::string, const char*> forms[] = {
        {lead + "(?:between |from |at least )?" + value + " (?:and|to|through)(?: at most)? " +
             value,
         "{0} <= @ <= {1}"},
        {lead + "at least " + value, "{0} <= @"},
        {lead + "at most " + value, "@ <= {0}"},
        {lead + "(?:exactly )?" + value, "@ == {0}"},
        {"length-" + value, "@ == {0}"}};
    for (const auto& [pattern, formula] : forms) {
        if (const auto found = take_match(words, pattern)) {
            return fmt::format(fmt::runtime(formula), formulas.expression(found->at(1)),
                               formulas.expression(found->back()));
        }
    }
    return std::nullopt;
}

/// "S is a string of length N consisting of `o` and `x`", in any order.
Strings string_lines(const Strings& subjects, std::string words, const Formulas& formulas) {
    const auto length = take_length(words, formulas);
    const auto parity = take_match(words, "(odd|even)-length");
    const auto alphabet = take_match(
        words,
        R"((?:(?:consist(?:s|ing)?|composed|made(?: up)?)(?: only)? of|strings? +of(?= +[a-z`])) (.*))");
    if (!match(words,
               R"((\s|,|\b(is|are|all|each|both|an?|non-empty|strings?|and|that|which)\b)*)"))
        throw NotUnderstood{};
    Strings lines;
    for (const std::string& subject : subjects) {
        if (length) lines.push_back(replace_all(*length, "@", subject + ".length"));
        if (parity) lines.push_back(subject + ".length is " + parity->at(1));
        if (alphabet) lines.push_back(alphabet_line(subject, read_choices(alphabet->at(1))));
    }
    return lines;
}

/// The indices in `subject` that "first three", "last" or "1-st and 3-rd" names.
Strings indices_named(const std::string& words, const std::string& subject) {
    const Strings counts{"one", "two", "three", "four", "five"};
    const Strings ordinals{"first", "second", "third", "fourth", "fifth"};
    Strings indices;
    for (const std::string& place : comma_separated(rewritten(words, ",? and ", ","))) {
        if (const auto run = match(place, R"((first|last)(?: (\d|)" + join(counts, "|") + "))?")) {
            const std::string& count = run->at(2);
            const auto length = count.empty() ? 1
                                : is_numeral(count)
                                    ? std::stoi(count)
                                    : 1 + std::ranges::find(counts, count) - counts.begin();
            for (int at = 0; at < length; ++at)
                indices.push_back(run->at(1) == "first"
                                      ? std::to_string(at)
                                      : fmt::format("{}.length - {}", subject, length - at));
        } else if (const auto rank = match(place, R"(([1-9]\d?)-?(?:st|nd|rd|th))")) {
            indices.push_back(std::to_string(std::stoi(rank->at(1)) - 1));
        } else if (contains(ordinals, place)) {
            indices.push_back(
                std::to_string(std::ranges::find(ordinals, place) - ordinals.begin()));
        } else if (place == "i-th" && subject.ends_with("[i]")) {
            indices.emplace_back("i");
        } else {
            throw NotUnderstood{};
        }
    }
    return indices;
}

std::string character_line(const std::string& item, const Choices& choices, bool is_denied) {
    Strings options = mapped(choices.words, [&](const std::string& word) {
        return item + (is_denied ? " != " : " == ") + in_quotes(word, true);
    });
    for (const std::string& range : choices.ranges)
        options.push_back(fmt::format("'{}' <= {} <= '{}'", range[0], item, range[1]));
    if (choices.has_long_word() || (is_denied && (options.size() > 1 || choices.words.empty())))
        throw NotUnderstood{};
    return join(options, " or ");
}

/// "The last two characters of S are digits". The only string may go without its name.
Restated restate_positions(const std::string& claim, const Formulas& formulas) {
    const auto parts = match(claim, "[Tt]he ([-a-z\\d, ]+?) characters?(?: (?:of|in) " +
                                        subjects_pattern() + ")? (?:is|are) (not )?(.*)");
    if (!parts) return std::nullopt;
    if (const auto both = match(claim, "(.* (?:is|are) .*?),? and (the .* characters? .*)"))
        return restate(both->at(1), formulas) + restate(both->at(2), formulas);
    const Strings& strings = formulas.layout().strings();
    if (parts->at(2).empty() && strings.size() != 1) throw NotUnderstood{};
    const Strings subjects =
        strings_named(parts->at(2).empty() ? strings[0] : parts->at(2), formulas);
    const bool is_denied = !parts->at(3).empty();
    const bool is_tail = parts->at(1) == "second and subsequent";
    Strings lines;
    for (const std::string& subject : subjects) {
        const Strings indices = is_tail ? Strings{"j"} : indices_named(parts->at(1), subject);
        Strings values(indices.size(), parts->at(4));
        if (const auto each = match(parts->at(4), "(.*) and (.*), respectively"))
            values = {each->at(1), each->at(2)};
        if (const auto word = match(parts->at(4), "`([^`]{2,})`"))
            values = mapped(word->at(1), [](char letter) { return fmt::format("`{}`", letter); });
        if (values.size() != indices.size()) throw NotUnderstood{};
        for (size_t at = 0; at < indices.size(); ++at) {
            lines.push_back(character_line(subject + "[" + indices[at] + "]",
                                           read_choices(values[at]), is_denied) +
                            (is_tail ? " for j > 0" : ""));
        }
    }
    return lines;
}

}  // namespace

Restated restate_text(const std::string& claim, const Formulas& formulas) {
    const std::string subjects =
        "(?:Each of |Each |All of |Both |[Tt]he strings? )?" + subjects_pattern();
    if (const auto parts = match(claim, "The parentheses in " + subjects +
                                            " are (?:properly|correctly) matched|" + subjects +
                                            " is an? (?:correct|valid|balanced|regular) "
                                            "(?:parenthes[ie]s|bracket) (?:sequence|string)")) {
        return mapped(strings_named(parts->at(1) + parts->at(2), formulas),
                      [&](const std::string& one) {
                          return fmt::format(R"~({} matches "({}\((?R)\))*")~", one,
                                             parts->at(1).empty() ? "" : "[^()]|");
                      });
    }
    if (const auto parts = match(
            claim, "(?:Each|Every|All) characters? (?:of|in) " + subjects + " (?:is|are) (.*)")) {
        const Choices choices = read_choices(parts->at(2));
        return mapped(strings_named(parts->at(1), formulas),
                      [&](const std::string& one) { return alphabet_line(one, choices); });
    }
    if (const auto parts = match(claim, "(?:The lengths of " + subjects + " are equal|" + subjects +
                                            " have (?:equal|the same) lengths?)")) {
        const Strings both = strings_named(parts->at(1) + parts->at(2), formulas);
        return Strings{join(both, ".length == ") + ".length"};
    }
    if (const auto parts =
            match(claim, "[Tt]he lengths? of " + subjects + " (?:is|are|equals) (.*)"))
        return string_lines(strings_named(parts->at(1), formulas), "length " + parts->at(2),
                            formulas);
    if (const auto parts = match(claim, subjects + " ((?:is|are)\\b.*\\b(?:strings?|composed)\\b.*|"
                                                   "consists? .*|ha(?:s|ve) .*length.*)"))
        return string_lines(strings_named(parts->at(1), formulas), parts->at(2), formulas);
    if (const auto parts = match(
            claim, "(?:The )?[Ii]nput (consists of .*)|No characters except (.*) occur in (.*)")) {
        const std::string all =
            join(mapped(formulas.layout().fields(), &InputLayout::Field::name), ",");
        return restate(parts->at(1).empty() ? parts->at(3) + " consists of " + parts->at(2)
                                            : all + " " + parts->at(1),
                       formulas);
    }
    if (const auto parts =
            match(claim, subjects + R"( (starts|begins|ends) with (`\w+`(?:,? (?:or )?`\w+`)*))")) {
        const std::string words = "(" + join(read_choices(parts->at(3)).words, "|") + ")";
        return mapped(strings_named(parts->at(1), formulas), [&](const std::string& one) {
            return fmt::format("{} matches \"{}\"", one,
                               parts->at(2) == "ends" ? ".*" + words : words + ".*");
        });
    }
    if (Restated lines = restate_positions(claim, formulas)) return lines;
    if (const auto parts = match(
            claim,
            subjects +
                " (?:does not (?:begin|start) with (?:a )?`?0`?|has no leading (?:zeros?|`0`s))"))
        return mapped(strings_named(parts->at(1), formulas),
                      [](const std::string& one) { return one + " has no leading zeros"; });

    std::string choice = rewritten(claim, R"( in *\{(.*)\})", " is $1");
    choice = rewritten(choice, R"(^(\S+) *= *(`[^`]*`|\d+) or \1 *= *)", "$1 is $2 or ");
    choice = rewritten(choice, R"(^(\S+) *= *(?=`[^`]*`$|\d+(, ?\d+)+$))", "$1 is ");
    const auto parts = match(choice, "(?:Each element of |Each of the numbers )?" + subjects +
                                         " +(?:is|are)(?: each| both)? (.*)");
    if (!parts) return std::nullopt;
    const std::string listed =
        match(parts->at(2), R"([-\d, ]+)") ? replace_all(parts->at(2), ",", " ") : parts->at(2);
    const Choices choices = read_choices(listed);
    Strings lines;
    for (const Term& term : formulas.terms(parts->at(1))) {
        // A single cell, and not all of them.
        const bool is_cell =
            term.is_character && !search(term.text, R"(\[[i-k]\]$)") && term.field->row.empty();
        if (!is_cell) append(lines, choice_lines(term, choices));
        if (is_cell && choices.words.size() != 1) throw NotUnderstood{};
        if (is_cell) lines.push_back(term.text + " == " + in_quotes(choices.words[0], true));
    }
    return lines;
}

}  // namespace judge::contest
