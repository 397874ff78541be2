#include "import/contest/formulas.hpp"

#include "import/contest/patterns.hpp"

namespace judge::contest {
namespace {

using Field = InputLayout::Field;

const std::string comparison_mark = "<=|>=|!=|==|<|>|=";

bool is_index_letter(const std::string& word) {
    return word.size() == 1 && word[0] >= 'a' && word[0] <= 'z';
}

bool is_range_of_items(const Strings& items) {
    return std::ranges::any_of(items,
                               [](const std::string& item) { return item.starts_with(".."); });
}

/// `A_i` for `A_1`, and `A_{i,j}` for `A_{i,1}`.
std::string any_item(const std::string& item) {
    const std::string inner = rewritten(item, R"(, ?[^,{}]+\}(\|?)$)", ",j}$1");
    return inner != item ? inner : rewritten(item, R"(_(\{[^{}]*\}|\w+))", "_i");
}

}  // namespace

const std::string Formulas::term_pattern =
    R"([A-Za-z]+\d*'?(?:_(?:\{(?:[^{}]|\{[^{}]*\})*\}|\d+|[A-Za-z])|(?:\[[^\]]*\])+)?)";

Strings comma_separated(const std::string& text) {
    Strings pieces{""};
    int depth = 0;
    for (const char letter : text) {
        depth += contains("([{", {&letter, 1}) ? 1 : contains(")]}", {&letter, 1}) ? -1 : 0;
        letter == ',' && depth == 0 ? void(pieces.emplace_back()) : pieces.back().push_back(letter);
    }
    return mapped(pieces, [](const std::string& piece) { return std::string(trim(piece)); });
}

Term Term::items() const {
    Term item = *this;
    for (; item.open_lists > 0; --item.open_lists) {
        if (!field->row.empty()) continue;
        item.text += fmt::format("[{}]", "ijk"[field->ranges.size() - item.open_lists]);
    }
    item.is_character = is_character || field->is_glued;
    item.is_string = is_string && !item.is_character;
    return item;
}

std::string Term::container() const {
    return text.substr(0, text.rfind('['));
}

std::string Term::whole() const {
    return field->name;
}

const Field* Formulas::field_called(const std::string& name) const {
    return find_by(layout_.fields(), name, &Field::name);
}

std::string Formulas::index_text(const std::string& subscript, const std::string& first) const {
    if (is_numeral(subscript) && subscript.size() < 9)
        return std::to_string(std::stoi(subscript) - std::stoi(first));
    const auto moved = match(subscript, R"(([a-z])('|_\d)?([-+]\d)?)");
    const Field* same = moved ? field_called(moved->at(1)) : nullptr;
    if (moved && !field_called(subscript) && (same == nullptr || !same->ranges.empty()))
        return (moved->at(2).empty() ? moved->at(1) : "z") +
               rewritten(moved->at(3), "[-+]", " $& ");
    const std::string value = expression(subscript);
    return first == "0" ? value : value + " - " + first;
}

Term Formulas::indexed(const Field& field, const Strings& subscripts) const {
    const bool is_word = field.is_glued || contains(layout_.strings(), field.name);
    const bool is_letter = is_word && !field.row.empty();
    const size_t lists = field.ranges.size();
    Term term{&field, field.name, lists - std::min(lists, subscripts.size()), is_word && !is_letter,
              is_letter};
    if (subscripts.size() > lists + (is_word && !field.is_glued ? 1 : 0)) throw NotUnderstood{};
    for (size_t at = 0; at < subscripts.size(); ++at) {
        std::string index = index_text(subscripts[at], at < lists ? field.ranges[at].first : "1");
        // The notation's indices are i, j and k.
        if (is_index_letter(index.substr(0, index.find(' '))) &&
            !field_called(index.substr(0, 1)) && index[0] != 'j' && at < 3 &&
            (at == 0 || index[0] > 'k'))
            index[0] = "ijk"[at];
        if (field.row.empty()) {
            term.text += "[" + index + "]";
        } else if (!is_index_letter(index) || index == "j") {
            const auto in_row = [&](const Field& other) { return other.row == field.row; };
            const auto column = std::count_if(layout_.fields().data(), &field, in_row);
            if (field.row == "query") throw NotUnderstood{};  // Its columns have no one place.
            term.text = fmt::format("{}[{}][{}]", field.row, index, column);
        }
    }
    if (is_word && !is_letter && subscripts.size() == lists + (field.is_glued ? 0 : 1)) {
        term.is_string = false;
        term.is_character = true;
    }
    return term;
}

std::vector<Term> Formulas::named(const std::string& word) const {
    const auto parts =
        match(replace_all(word, " ", ""), R"(([A-Za-z]+\d*)('?)(?:_\{(.*)\}|_(\w+)|\[(.*)\])?)");
    if (!parts) return {};
    std::string base = parts->at(1) + (parts->at(2).empty() ? "" : "p");
    const std::string below = parts->at(3) + parts->at(4) + replace_all(parts->at(5), "][", ",");
    Strings subscripts = below.empty() ? Strings() : comma_separated(below);
    // The last subscripts may be a part of the name.
    for (size_t kept = 0; kept < subscripts.size(); ++kept) {
        const Strings rest(subscripts.begin() + kept, subscripts.end());
        if (const Field* field =
                field_called(layout::Part{.name = base, .subscripts = rest}.full_name()))
            return {indexed(*field, {subscripts.begin(), subscripts.begin() + kept})};
    }
    // A copy flattens `a_i` to `ai`, and some statements leave out the comma of `a_{i,j}`.
    if (const auto flat = match(base, "([A-Za-z])([ij1n]|ij)");
        flat && !field_called(base) && below.empty()) {
        const Field* list = field_called(flat->at(1));
        if (list && !list->ranges.empty()) return named(flat->at(1) + "_{" + flat->at(2) + "}");
    }
    if (const Field* field = field_called(base)) {
        if (field->ranges.size() == 2 && subscripts.size() == 1 && match(subscripts[0], R"(\w\w)"))
            subscripts = {subscripts[0].substr(0, 1), subscripts[0].substr(1)};
        if (field->ranges.empty() && subscripts == Strings{"i"} && !layout_.case_count().empty() &&
            !contains(layout_.strings(), base))
            subscripts.clear();
        return {indexed(*field, subscripts)};
    }
    // The sequence A may be given as a_1 ... a_N.
    if (const Field* list = field_called(lower(base));
        list && !list->ranges.empty() && below.empty())
        return {indexed(*list, {})};
    std::vector<Term> family;
    for (const Field& field : layout_.fields()) {
        if (field.name.starts_with(base + "_") && std::ranges::all_of(subscripts, is_index_letter))
            family.push_back(indexed(field, {}).items());
    }
    return family;
}

std::vector<Term> Formulas::terms(const std::string& list) const {
    Strings items = comma_separated(rewritten(list, R"(,? and |,? or )", ","));
    const bool is_range = is_range_of_items(items);
    std::vector<Term> found;
    for (const std::string& item : items) {
        if (item.starts_with("..")) continue;
        const std::vector<Term> some = named(is_range ? any_item(item) : item);
        if (some.empty()) throw NotUnderstood{};
        for (const Term& term : some) {
            if (!contains(found, term.text, &Term::text)) found.push_back(term);
        }
    }
    return found;
}

/// A word of a formula: a function, a value, or a product such as `HW`.
std::string Formulas::value_text(const std::string& word) const {
    if (is_listed(word, "min max gcd choose sum abs total or and") || word == layout_.case_count())
        return word;
    const std::vector<Term> found = named(word);
    if (found.size() == 1)
        return found[0].field->is_glued && found[0].open_lists == 1 ? found[0].text
                                                                    : found[0].items().text;
    if (word == "i" && found.empty()) return "(i + 1)";
    if (!found.empty() || !match(word, "[A-Za-z]{2,3}")) throw NotUnderstood{};
    return "(" + join(mapped(word, [&](char letter) { return value_text({letter}); }), " * ") + ")";
}

/// `sum_{i=1}^N K_i`, and `K_1 + K_2 + ... + K_N`.
std::string Formulas::with_sums(const std::string& text) const {
    const std::string item = R"((?:\|)" + term_pattern + R"(\||)" + term_pattern + ")";
    const std::string script = R"((?:\{[^{}]*\}|\w))";
    const std::string listed =
        rewritten(text, "(" + item + R"()(?: *\+ *)" + item + R"()* *\+ *\.\.\. *\+ *)" + item,
                  [](const Strings& found) { return "sum(" + any_item(found[1]) + ")"; });
    return rewritten(listed,
                     "(?:sum(?:_" + script + ")?(?:\\^" + script + ")? *)+\\{?(" + item + ")\\}?",
                     "sum($1)");
}

std::string Formulas::expression(const std::string& given) const {
    const std::string pattern = R"(`[^`]*`|\| *()" + term_pattern + R"() *\||)" + term_pattern +
                                R"(|\d+(?:,\d{3})*(?:\.\d+)?|)" + comparison_mark + "|\\S";
    std::string text;
    bool follows_value = false;
    for (const Strings& token : search_all(with_sums(given), pattern)) {
        std::string word = token[0];
        if (!token[1].empty()) {
            const std::vector<Term> inner = named(token[1]);
            if (inner.size() != 1) throw NotUnderstood{};
            const Term& term = inner[0];
            const bool is_sized = term.is_string || term.open_lists > 0;
            word = is_sized ? (term.field->is_glued ? term : term.items()).text + ".length"
                            : "abs(" + term.text + ")";
        } else if (word[0] == '`') {
            word = rewritten(word, "^`'(.)'`$", "`$1`");
            word = fmt::format("{0}{1}{0}", word.size() == 3 ? "'" : "\"",
                               word.substr(1, word.size() - 2));
        } else if (is_word_char(word[0]) && !is_digit(word[0])) {
            word = value_text(word);
        }
        word = word == "{" ? "(" : word == "}" ? ")" : word == "=" ? "==" : word;
        const bool is_joint = word == "or" || word == "and";
        const bool starts_value = !is_joint && (is_word_char(word[0]) || word[0] == '(');
        const bool is_tight =
            text.empty() || text.ends_with('(') || text.ends_with('^') ||
            is_listed(word, ") ^ ,") ||
            (word == "(" && !follows_value && is_word_char(text.back()) && !text.ends_with("or")) ||
            search(text, R"((^|[(,<=>] ?)-$)");
        text += (follows_value && starts_value ? " * " : is_tight ? "" : " ") + word;
        follows_value = !is_joint && !is_listed(word, "min max gcd choose sum abs total") &&
                        (is_word_char(word.back()) || word.back() == ')' || word.back() == ']');
    }
    return rewritten(text, R"(\^\((\d+)\))", "^$1");
}

/// `0 < T_1 < T_2 < ... < T_N <= 10^5`.
Strings Formulas::ordered_chain(const Strings& links, const Strings& marks) const {
    const auto gap = static_cast<size_t>(
        std::ranges::find_if(links,
                             [](const std::string& link) { return link.starts_with(".."); }) -
        links.begin());
    if (gap == 0 || gap + 1 == links.size()) throw NotUnderstood{};
    const std::string item = any_item(links[gap - 1]);
    const auto is_item = [&](size_t at) {
        return at < links.size() && any_item(links[at]) == item;
    };
    size_t first = gap - 1;
    size_t last = gap + 1;
    while (first > 0 && is_item(first - 1)) --first;
    while (is_item(last + 1)) ++last;
    const std::vector<Term> found = named(item);
    if (found.size() != 1 || !is_item(last)) throw NotUnderstood{};
    const std::string order = marks[gap][0] == '<' ? "increasing" : "decreasing";
    Strings lines{
        found[0].field->row.empty()
            ? fmt::format("{} is {}", found[0].container(),
                          marks[gap].size() == 1
                              ? "strictly " + order
                              : "sorted in non-" +
                                    std::string(order[0] == 'i' ? "decreasing" : "increasing") +
                                    " order")
            : expression(item + marks[gap] + replace_all(item, "_i", "_{i+1}"))};
    std::string before;
    for (size_t at = 0; at < first; ++at) before += links[at] + marks[at];
    std::string after;
    for (size_t at = last + 1; at < links.size(); ++at) after += marks[at - 1] + links[at];
    if (before.ends_with('=') && !search(before, "[<>!]=$")) {
        append(lines, chain(before + links[first]));
        before.insert(before.size() - 1, order[0] == 'i' ? "<" : ">");
    }
    if (after.starts_with('=')) append(lines, chain(links[last] + after));
    if (after.starts_with('=')) after.insert(0, "<");
    if (!before.empty() || !after.empty()) append(lines, chain(before + item + after));
    return lines;
}

Strings Formulas::chain(const std::string& text) const {
    Strings marks;
    const std::string cut =
        rewritten(with_sums(text), "`[^`]*`|" + comparison_mark, [&](const Strings& found) {
            if (found[0][0] == '`') return found[0];
            marks.push_back(found[0]);
            return std::string("\n");
        });
    const Strings links =
        mapped(split(cut, '\n'), [](std::string_view link) { return std::string(trim(link)); });
    if (marks.empty()) throw NotUnderstood{};
    if (is_range_of_items(links)) return ordered_chain(links, marks);

    Strings lines{""};
    for (size_t at = 0; at < links.size(); ++at) {
        Strings members;
        const Strings listed = comma_separated(rewritten(links[at], R"((\d),(?=\d{3}\b))", "$1"));
        for (const std::string& member : listed) {
            if (member.starts_with("..")) continue;
            const std::string one = is_range_of_items(listed) ? any_item(member) : member;
            const auto sized = match(one, R"(\|(.*)\|)");
            const std::vector<Term> found = named(sized ? sized->at(1) : one);
            const bool is_ordered = marks[std::min(at, marks.size() - 1)].find_first_of("<>") == 0;
            if (found.empty() || (sized && found.size() == 1)) add_once(members, expression(one));
            for (const Term& term : sized&& found.size() == 1 ? std::vector<Term>() : found) {
                const Term item = term.items();
                add_once(members,
                         sized ? (item.is_string ? item.text + ".length" : "abs(" + item.text + ")")
                         : item.is_string && is_ordered ? "int(" + item.text + ")"
                                                        : item.text);
            }
        }
        Strings longer;
        for (const std::string& line : lines) {
            for (const std::string& member : members)
                longer.push_back(at == 0 ? member
                                         : fmt::format("{} {} {}", line,
                                                       marks[at - 1] == "=" ? "==" : marks[at - 1],
                                                       member));
        }
        if (longer.size() > 64) throw NotUnderstood{};
        lines = std::move(longer);
    }
    for (const Field& field : layout_.fields()) {
        for (std::string& line : lines) {
            if (contains(line, " " + field.name + "[i] ") && field.ranges.size() == 1)
                line = replace_all(line, "(i + 1)", "(i + " + field.ranges[0].first + ")");
        }
    }
    return lines;
}

}  // namespace judge::contest
