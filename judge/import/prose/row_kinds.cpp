#include <algorithm>
#include <map>

#include "import/prose/clauses.hpp"
#include "import/prose/facts.hpp"
#include "import/statement/words.hpp"

namespace judge::importing {
namespace {

/// Adds each `[1, l, r]` that opens `text`, or follows a word that announces a row.
void collect_kinds(std::string_view text, std::map<char, std::string>& kinds) {
    for (size_t open = text.find('['); open != text.npos; open = text.find('[', open + 1)) {
        const std::string_view row = text.substr(open, text.find(']', open) - open + 1);
        const std::vector<std::string_view> before = words_of(text.substr(0, open));
        const bool is_announced =
            before.empty() || is_phrase(before.back(), "=|:|form|type|either|or");
        if (is_announced && row.size() > 4 && is_digit(row[1]) && row[2] == ',' &&
            row.ends_with(']') &&
            std::ranges::all_of(row.substr(1, row.size() - 2), [](char letter) {
                return is_word_char(letter) || letter == ',' || letter == ' ';
            }))
            kinds.try_emplace(row[1], row);
    }
}

}  // namespace

std::string row_kinds_line(const Statement& statement, const Signature& signature) {
    Strings lists;
    for (const auto& [name, type] : signature.entry.parameters) {
        if (type.depth == 2 && Type{type.base}.is_integer() &&
            contains_any(lower(name),
                         {"quer", "operation", "ops", "command", "request", "event", "action"}))
            lists.push_back(name);
    }
    if (lists.size() != 1) return "";
    std::map<char, std::string> kinds;
    for (const std::string& sentence : statement.constraints + statement.task) {
        if (sentence.size() <= longest_sentence && !says(sentence, "for (example|instance)|e.g"))
            collect_kinds(without_bullet(sentence), kinds);
    }
    // The kinds are numbered from 0 or 1, with no gap.
    if (kinds.size() < 2 || kinds.begin()->first > '1' ||
        kinds.rbegin()->first - kinds.begin()->first + 1 != std::ssize(kinds))
        return "";
    const Strings rows = mapped(kinds, [](const auto& kind) { return kind.second; });
    return lists[0] + "[i] = " + join(rows, " or ");
}

}  // namespace judge::importing
