// "s consists of lowercase letters and '_'", "s is a binary string".

#include <algorithm>
#include <numeric>

#include "constraints/kinds/common.hpp"

namespace judge::rules {
namespace {

bool is_ascii_letter(int code) {
    return (code | 32) >= 'a' && (code | 32) <= 'z';
}

/// Collects the characters that a list of classes, ranges and quoted characters names.
class AlphabetReader {
public:
    explicit AlphabetReader(TokenStream& words) : words_(words) {}

    std::vector<int64_t> read() {
        if (!read_item()) words_.give_up();
        while (true) {
            const size_t before = words_.position;
            const bool separated = words_.accept(choice_separators);
            if (separated && read_item()) continue;
            words_.position = before;
            if (!words_.accept("only|character|characters|digit|digits|letter|letters|symbols|[,] "
                               "inclusive|\\( excluding the quotes \\)"))
                return codes_;
        }
    }

private:
    void add_range(int first, int last) {
        for (int code = first; code <= last; ++code) codes_.push_back(code);
    }

    /// The character that the token `ahead` spells, as 'a' or as a bare digit, or -1.
    int literal(size_t ahead = 0) const {
        const Token& token = words_.peek(ahead);
        const bool is_literal = token.kind == Token::Quoted || token.kind == Token::Number;
        return is_literal && token.text.size() == 1 ? static_cast<unsigned char>(token.text[0])
                                                    : -1;
    }

    bool read_literals() {
        if (words_.sees_symbol("[") || words_.sees_symbol("{") ||
            (words_.sees_symbol("(") && words_.peek(1).kind == Token::Quoted)) {
            const std::string close(1, "]})"[std::string_view("[{(").find(words_.next().text)]);
            const size_t start = words_.position;
            const bool may_be_range =
                close == "]" && words_.sees_symbol("]", 3) && announced_range_;
            if (may_be_range && literal() >= 0 && literal(2) >= literal()) {
                add_range(literal(), literal(2));
                words_.position = start + 3;
            } else {
                do {
                    if (!read_literal()) words_.give_up();
                } while (words_.accept_symbol(","));
            }
            words_.expect_symbol(close);
            return true;
        }
        return read_literal();
    }

    bool read_literal() {
        const Token& token = words_.peek();
        const std::string& joint = words_.peek(1).folded;
        const bool is_range = joint == "to" || joint == "through" || joint == "-" ||
                              (joint == "and" && announced_range_);
        if (literal() >= 0 && is_range && literal(2) > literal()) {
            add_range(literal(), literal(2));
            words_.position += 3;
            return true;
        }
        const bool is_bare = token.kind == Token::Symbol && token.text.size() == 1 &&
                             !contains(",.()[]{}:;", token.text);
        if (literal() < 0 && token.kind != Token::Quoted && !is_bare) return false;
        if (token.text.empty() || announced_range_) words_.give_up();
        // A longer string lists symbols; with letters in it, it might be a word or a range.
        if (token.text.size() > 1 && std::ranges::any_of(token.text, is_word_char) &&
            !words_.tokens()[words_.position - 1].folded.starts_with("in")) {
            words_.give_up();
        }
        for (const unsigned char code : words_.next().text) {
            if (code > 126) fail("an alphabet holds ASCII characters only");
            codes_.push_back(code);
        }
        if (words_.peek().glued) words_.accept("s");
        return true;
    }

    /// After a class, literals of that class narrow it: "digits from '1' to '9'".
    bool read_narrowing(bool of_digits) {
        const size_t before = words_.position;
        const bool bracketed = words_.accept_symbol("(");
        announced_range_ = words_.accept(range_words);
        if (words_.accept("the set")) announced_range_ = false;
        words_.accept(":|in [the set]");
        const int code = literal(words_.sees_symbol("[") || words_.sees_symbol("{") ? 1 : 0);
        const bool narrows = of_digits ? code >= '0' && code <= '9' : is_ascii_letter(code);
        if (narrows && read_literals() && (!bracketed || words_.accept_symbol(")"))) return true;
        words_.position = before;
        return false;
    }

    /// "lowercase and uppercase English letters", "English letters (lower-case and upper-case)".
    bool read_letters() {
        const size_t start = words_.position;
        bool small = false;
        bool capital = false;
        const auto read_cases = [&] {
            while (true) {
                const size_t before = words_.position;
                if (small || capital) words_.accept("and|or|and / or|/");
                if (words_.accept("lowercase|lower [case]|small")) {
                    small = true;
                } else if (words_.accept("uppercase|upper [case]|capital")) {
                    capital = true;
                } else {
                    words_.position = before;
                    return;
                }
            }
        };
        const bool english = words_.accept("english|latin");
        read_cases();
        const bool qualified = words_.accept("english|latin") || english || small || capital;
        if (!words_.accept("[alphabet|alphabetic] (letter|letters)|alphabets") &&
            !(qualified && words_.accept("[alphabetic] (character|characters)|alphabet"))) {
            words_.position = start;
            return false;
        }
        if (read_narrowing(false)) return true;
        if (!small && !capital && words_.accept_symbol("(")) {
            read_cases();
            words_.expect_symbol(")");
        }
        if (small || !capital) add_range('a', 'z');
        if (capital || !small) add_range('A', 'Z');
        return true;
    }

    bool read_item() {
        words_.skip("only|either|a|an|the|some|one of|any of|following|special|just");
        if (words_.sees("in {")) words_.next();
        announced_range_ = words_.accept(range_words) && !words_.accept("the set");
        if (read_letters()) return true;
        if (words_.accept("[decimal|numeric|numerical] (digit|digits)")) {
            if (!read_narrowing(true)) add_range('0', '9');
        } else if (words_.accept("printable ascii (character|characters)")) {
            add_range(' ', '~');
        } else if (words_.accept("alphanumeric (character|characters)")) {
            add_range('0', '9');
            add_range('a', 'z');
            add_range('A', 'Z');
        } else if (!read_named_symbol()) {
            const bool symbols = words_.sees("symbols");
            if (words_.accept("(character|characters|symbol|symbols|operator|operators|set) [:]")) {
                announced_range_ = words_.accept(range_words) && !words_.accept("the (set|string)");
                words_.accept("in [the (set|string)]");
            }
            if (read_literals()) return true;
            if (!symbols) return false;
            for (int code = '!'; code <= '~'; ++code) {
                if (!is_word_char(static_cast<char>(code)) || code == '_') codes_.push_back(code);
            }
        }
        return true;
    }

    /// "spaces", "dots '.'".
    bool read_named_symbol() {
        static const std::vector<std::pair<std::string_view, std::string_view>> names{
            {"[white|blank|empty] (space|spaces)", " "},
            {"dot|dots|period|periods", "."},
            {"comma|commas", ","},
            {"hyphen|hyphens|dash|dashes|minus", "-"},
            {"plus", "+"},
            {"underscore|underscores", "_"},
            {"star|stars|asterisk|asterisks", "*"},
            {"[forward] (slash|slashes)", "/"},
            {"exclamation (mark|marks)", "!"},
            {"question (mark|marks)", "?"},
            {"parentheses|round brackets", "()"},
            {"curly (brackets|braces)", "{}"},
            {"hash|hashes", "#"},
            {"square brackets", "[]"},
            {"colon|colons", ":"},
            {"vowels|lowercase vowels", "aeiou"},
        };
        for (const auto& [pattern, characters] : names) {
            if (!words_.accept(pattern)) continue;
            words_.accept("sign|signs|character|characters|only");
            if (!read_literals()) append(codes_, characters);
            return true;
        }
        return false;
    }

    TokenStream& words_;
    std::vector<int64_t> codes_;
    bool announced_range_ = false;
};

std::optional<Rules> read_binary(Reader& reader, const Expr& place) {
    if (place.type.is(Type::String) && reader.words.accept("binary (string|strings)"))
        return Rules{relation(one_of(each_item(place), {'0', '1'}))};
    if (place.type.is_vector() && place.type.base == Type::Int &&
        reader.words.accept("binary (array|matrix|grid)"))
        return Rules{relation(one_of(each_scalar(place), {0, 1}))};
    return std::nullopt;
}

/// After "consists of": "ASCII characters". Only the printable ones are generated.
std::optional<Rules> read_any_ascii(Reader& reader, const Expr& place) {
    if (!each_scalar(place).type.is(Type::Char) ||
        !reader.words.accept("[any] [valid] ascii (character|characters)"))
        return std::nullopt;
    std::vector<int64_t> codes(128);
    std::iota(codes.begin(), codes.end(), 0);
    return Rules{relation(one_of(each_scalar(place), codes)),
                 tentative(relation(
                     one_of(each_scalar(place), {codes.begin() + ' ', codes.begin() + '~' + 1})))};
}

}  // namespace

RulePointer read_alphabet(Reader& reader, const Expr& letter) {
    return relation(one_of(letter, AlphabetReader(reader.words).read()));
}

extern constexpr Kind alphabet_kind{.shape = read_binary, .makeup = read_any_ascii};

}  // namespace judge::rules
