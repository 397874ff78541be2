// Reads the text of a pattern.

#include "constraints/pattern/pattern.hpp"

#include "support/error.hpp"
#include "support/strings.hpp"

namespace judge::rules {
namespace {

using Node = Pattern::Node;

constexpr int max_nesting = 100;
constexpr size_t max_nodes = 5000;
constexpr size_t max_digits = 20;

Letters letters_between(unsigned char first, unsigned char last) {
    Letters letters;
    for (size_t code = first; code <= last; ++code) letters.set(code);
    return letters;
}

/// A pattern for the numerals from `low` to `high`, which have one width.
std::string numerals_of_one_width(const std::string& low, const std::string& high) {
    if (low == high) return low;
    const size_t rest = low.size() - 1;
    if (low[0] == high[0]) return low[0] + numerals_of_one_width(low.substr(1), high.substr(1));
    const std::string zeros(rest, '0');
    const std::string nines(rest, '9');
    const int first = low[0] - '0' + (low.ends_with(zeros) ? 0 : 1);
    const int last = high[0] - '0' - (high.ends_with(nines) ? 0 : 1);
    Strings choices;
    if (!low.ends_with(zeros)) choices.push_back(numerals_of_one_width(low, low[0] + nines));
    if (first <= last) choices.push_back(fmt::format("[{}-{}]\\d{{{}}}", first, last, rest));
    if (!high.ends_with(nines)) choices.push_back(numerals_of_one_width(high[0] + zeros, high));
    return "(" + join(choices, "|") + ")";
}

std::string numerals_between(std::string low, const std::string& high) {
    const bool is_padded = (low.size() > 1 && low[0] == '0') || (high.size() > 1 && high[0] == '0');
    if (is_padded && low.size() != high.size()) fail("padded numerals must have one width");
    if (std::pair(low.size(), low) > std::pair(high.size(), high))
        fail("no numeral lies from {} to {}", low, high);
    std::string choices;
    for (; low.size() < high.size(); low = "1" + std::string(low.size(), '0'))
        choices += numerals_of_one_width(low, std::string(low.size(), '9')) + "|";
    return choices + numerals_of_one_width(low, high);
}

/// Recursive descent. Each `read_` function returns the index of the node that it adds last.
class Parser {
public:
    Parser(std::string_view text, std::vector<Node>& nodes) : rest_(text), nodes_(nodes) {}

    size_t read_all() {
        const size_t whole = read_choice();
        if (!rest_.empty()) give_up();
        return whole;
    }

private:
    [[noreturn]] void give_up() const {
        if (rest_.empty()) fail("the pattern ends too early");
        fail("cannot read the pattern from '{}'", abridge(rest_, 30));
    }

    bool accept(std::string_view mark) {
        if (!rest_.starts_with(mark)) return false;
        rest_.remove_prefix(mark.size());
        return true;
    }

    void expect(std::string_view mark) {
        if (!accept(mark)) give_up();
    }

    size_t add(Node node) {
        if (nodes_.size() == max_nodes) fail("the pattern is too large");
        nodes_.push_back(std::move(node));
        return nodes_.size() - 1;
    }

    std::string take_digits(size_t most) {
        const std::string digits(rest_.substr(0, rest_.find_first_not_of("0123456789")));
        if (digits.empty() || digits.size() > most) give_up();
        rest_.remove_prefix(digits.size());
        return digits;
    }

    /// Only punctuation may follow a backslash, so that `\w` is not mistaken for `w`.
    char take_character() {
        const bool is_escaped = accept("\\");
        if (rest_.empty() || rest_[0] < ' ' || rest_[0] > '~' ||
            (is_escaped && is_word_char(rest_[0])))
            give_up();
        const char character = rest_[0];
        rest_.remove_prefix(1);
        return character;
    }

    Letters take_class() {
        const bool is_negated = accept("^");
        Letters letters;
        do {
            if (accept("\\d")) {
                letters |= letters_between('0', '9');
                continue;
            }
            const char first = take_character();
            const char last = !rest_.starts_with("-]") && accept("-") ? take_character() : first;
            if (last < first) fail("no character lies from '{}' to '{}'", first, last);
            letters |= letters_between(first, last);
        } while (!accept("]"));
        return is_negated ? letters_between(' ', '~') & ~letters : letters;
    }

    size_t read_atom() {
        if (accept("(?R)")) return add({Node::Recursion});
        if (accept("(")) {
            const size_t group = read_choice();
            expect(")");
            return group;
        }
        if (accept("<")) {
            const std::string low = take_digits(max_digits);
            expect("-");
            const std::string numerals = numerals_between(low, take_digits(max_digits));
            expect(">");
            return Parser(numerals, nodes_).read_all();
        }
        if (accept("[")) return add({Node::Letter, {}, take_class()});
        if (accept(".")) return add({Node::Letter, {}, letters_between(' ', '~')});
        if (accept("\\d")) return add({Node::Letter, {}, letters_between('0', '9')});
        if (contains("*+?{^$", rest_.substr(0, 1))) give_up();
        const char character = take_character();
        return add({Node::Letter, {}, letters_between(character, character)});
    }

    size_t read_repeat() {
        const size_t atom = read_atom();
        if (accept("*")) return add({Node::Repeat, {atom}, {}, 0, endless});
        if (accept("+")) return add({Node::Repeat, {atom}, {}, 1, endless});
        if (accept("?")) return add({Node::Repeat, {atom}, {}, 0, 1});
        if (!accept("{")) return atom;
        const size_t least = std::stoul(take_digits(4));
        size_t most = least;
        if (accept(",")) most = rest_.starts_with('}') ? endless : std::stoul(take_digits(4));
        if (most < least) fail("no count lies from {} to {}", least, most);
        expect("}");
        return add({Node::Repeat, {atom}, {}, least, most});
    }

    size_t read_choice() {
        if (++nesting_ > max_nesting) fail("the pattern nests too deeply");
        std::vector<size_t> choices;
        do {
            std::vector<size_t> parts;
            while (!rest_.empty() && rest_[0] != '|' && rest_[0] != ')')
                parts.push_back(read_repeat());
            choices.push_back(parts.size() == 1 ? parts[0] : add({Node::Sequence, parts}));
        } while (accept("|"));
        --nesting_;
        return choices.size() == 1 ? choices[0] : add({Node::Choice, choices});
    }

    std::string_view rest_;
    std::vector<Node>& nodes_;
    int nesting_ = 0;
};

}  // namespace

Pattern::Pattern(std::string_view text) {
    Parser(text, nodes).read_all();
}

Letters Pattern::letters() const {
    Letters all;
    for (const Node& node : nodes) all |= node.letters;
    return all;
}

}  // namespace judge::rules
