#include "import/statement/exponents.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "import/statement/words.hpp"

namespace judge::importing {
namespace {

/// How likely a word is to be a flattened power.
enum class Odds { None, Possible, Likely };

/// A word of a line, and the text on either side of it.
struct WordInLine {
    std::string_view before;
    std::string_view word;
    std::string_view after;
};

/// Whether the word is in a string, an index, a decimal, a grouped number or a marked power.
bool is_literal(const WordInLine& place) {
    const auto [before, word, after] = place;
    const auto digit_at = [](std::string_view text, size_t at) {
        return at < text.size() && is_digit(text[at]);
    };
    if (std::ranges::count(before, '"') % 2 == 1 || before.ends_with('\'')) return true;
    if (before.ends_with('^') || after.starts_with('^')) return true;
    if (after.starts_with('.') && digit_at(after, 1)) return true;
    if (after.starts_with(",000")) return true;
    return before.ends_with('.') && digit_at(before, before.size() - 2);
}

bool is_before_minus_one(std::string_view after) {
    after = trim(after);
    return after.starts_with('-') && opens_with(trim(after.substr(1)), "1");
}

Odds odds_of_ten(const WordInLine& place, std::string_view line, bool has_wide_numbers) {
    const std::string_view power = place.word.substr(2);
    if (power.size() == 1) return power >= "2" ? Odds::Likely : Odds::None;
    if (power.size() != 2 || power < "10" || power > "18") return Odds::None;
    const bool is_total = says(line, "sum|product|answer|total|result") || contains(line, "*");
    return (has_wide_numbers && !contains(line, ".length")) || is_total ? Odds::Likely
                                                                        : Odds::Possible;
}

Odds odds_of_two(const WordInLine& place, std::string_view line) {
    const std::string_view power = place.word.substr(1);
    if (power.size() != 2 || power < "10" || power > "64") return Odds::None;
    if (is_phrase(power, "30|31|32|53|63|64")) return Odds::Likely;
    const size_t last = line.rfind(place.word);
    if (is_before_minus_one(line.substr(last + place.word.size()))) return Odds::Likely;
    if (power > "32") return Odds::None;
    const bool is_natural = is_phrase(place.word, "216|225");  // 6^3 and 15^2.
    return is_natural && !trim(line.substr(0, last)).ends_with('<') ? Odds::Possible : Odds::Likely;
}

/// Whether the word is `n2` for a name `n`, with no `n1` beside it.
bool is_square(std::string_view word, std::string_view line, std::string_view context) {
    if (word.size() != 2 || word[1] != '2' || is_digit(word[0])) return false;
    const std::string name(1, word[0]);
    const std::string_view names = context.substr(0, context.find('\n'));
    return has_word(context, name) && !has_word(context, name + "1") && !has_word(names, word) &&
           !line.starts_with(word);
}

/// Whether the word is `xn` for the arguments `x` and `n`. A product would have its sign.
bool is_power_of_arguments(std::string_view word, std::string_view context) {
    const std::string_view names = context.substr(0, context.find('\n'));
    return is_phrase(word, "xn|kn") && has_word(names, word.substr(0, 1)) && has_word(names, "n") &&
           !has_word(names, word);
}

/// Whether the word is `2n` or `10n`: a product, or a power.
bool is_number_and_name(std::string_view word) {
    const std::string_view number = word.substr(0, word.size() - 1);
    return is_phrase(number, "2|3|4|10") && is_phrase(word.substr(number.size()), "n|m|k|h|x");
}

/// Whether a line equates something with `word`, so that the examples test its reading.
bool is_equated(std::string_view word, std::string_view context) {
    return std::ranges::any_of(split(context, '\n'), [&](std::string_view line) {
        return has_word(line, word) && contains(line, "==") && !contains(line, "<");
    });
}

}  // namespace

Readings restore_exponents(std::string_view line, std::string_view context, bool has_wide_numbers) {
    Readings readings;
    std::string likely;
    std::string possible;
    size_t copied = 0;
    for (const std::string_view word : words_of(line)) {
        const size_t at = word.data() - line.data();
        const WordInLine place{line.substr(0, at), word, line.substr(at + word.size())};
        if (word.size() < 2 || is_literal(place)) continue;
        Odds odds = Odds::None;
        size_t base_length = word.starts_with("10") ? 2 : 1;
        if (word == "10") {
            const bool is_tiny = place.after.size() > 1 && place.after[0] == '-' &&
                                 opens_with(place.after.substr(1), "2|3|4|5|6|7|8|9");
            if (is_tiny) odds = Odds::Likely;
        } else if (std::ranges::all_of(word, is_digit)) {
            if (word.starts_with("10")) odds = odds_of_ten(place, line, has_wide_numbers);
            if (word.starts_with('2')) odds = odds_of_two(place, line);
            if (odds == Odds::Possible) readings.kept_number = word;
        } else if (is_square(word, line, context) || is_power_of_arguments(word, context)) {
            odds = Odds::Likely;
        } else if (is_number_and_name(word)) {
            odds = Odds::Possible;
            base_length = word.size() - 1;
            if (!is_equated(word, context)) {
                readings.doubt =
                    fmt::format("{} may be {}*{} or {}^{}", word, word.substr(0, base_length),
                                word.back(), word.substr(0, base_length), word.back());
            }
        }
        if (odds == Odds::None) continue;
        const std::string head(line.substr(copied, at + base_length - copied));
        likely += odds == Odds::Likely ? head + "^" : head;
        possible += head + "^";
        copied = at + base_length;
    }
    for (const std::string& head : {likely, possible, std::string(line.substr(0, copied))}) {
        const std::string reading = head + std::string(line.substr(copied));
        if (!contains(readings.lines, reading)) readings.lines.push_back(reading);
    }
    return readings;
}

}  // namespace judge::importing
