#include "types/layout/arithmetic.hpp"

#include <cctype>

#include "support/error.hpp"

namespace judge {
namespace {

constexpr size_t most_terms = 200;

/// Takes the characters that pass `test` off the start of `text`.
std::string_view take_while(std::string_view& text, int (*test)(int)) {
    size_t length = 0;
    while (length < text.size() && test(static_cast<unsigned char>(text[length])) != 0) ++length;
    const std::string_view taken = text.substr(0, length);
    text.remove_prefix(length);
    return taken;
}

/// Takes `_x` or `_{x}`, and gives it as a name has it.
std::string take_subscript(std::string_view& text) {
    if (text.size() < 2 || text[0] != '_') return "";
    text.remove_prefix(1);
    if (!text.starts_with('{')) return fmt::format("_{}", take_while(text, std::isalnum));
    return "_" + replace_all(take_field(text, '}').substr(1), ",", "_");
}

}  // namespace

/// Recursive descent. It throws Undefined where there is no value.
class Arithmetic::Evaluation {
public:
    struct Undefined {};
    struct Malformed {};

    Evaluation(const std::vector<Term>& terms, const std::function<int64_t(size_t)>& value_of)
        : terms_(terms), value_of_(value_of) {}

    int64_t whole() {
        const int64_t value = sum();
        if (at_ < terms_.size()) throw Malformed{};
        return value;
    }

private:
    bool take(char mark) {
        const bool is_next =
            at_ < terms_.size() && terms_[at_].kind == Term::Mark && terms_[at_].value == mark;
        at_ += is_next ? 1 : 0;
        return is_next;
    }

    static int64_t narrowed(__int128_t value) {
        if (value != static_cast<int64_t>(value)) throw Undefined{};
        return static_cast<int64_t>(value);
    }

    int64_t sum() {
        __int128_t value = take('-') ? -__int128_t{product()} : product();
        while (true) {
            if (take('+')) {
                value += product();
            } else if (take('-')) {
                value -= product();
            } else {
                return narrowed(value);
            }
        }
    }

    int64_t product() {
        int64_t value = power();
        while (true) {
            if (take('*')) {
                value = narrowed(__int128_t{value} * power());
            } else if (take('/')) {
                const int64_t divisor = power();
                if (divisor == 0) throw Undefined{};
                value = narrowed(__int128_t{value} / divisor);
            } else {
                return value;
            }
        }
    }

    int64_t power() {
        const int64_t base = atom();
        if (!take('^')) return base;
        const int64_t exponent = power();
        if (exponent < 0 || exponent > 64) throw Undefined{};
        int64_t value = 1;
        for (int64_t turn = 0; turn < exponent; ++turn) value = narrowed(__int128_t{value} * base);
        return value;
    }

    int64_t atom() {
        if (take('(')) {
            const int64_t value = sum();
            if (!take(')')) throw Malformed{};
            return value;
        }
        if (at_ == terms_.size() || terms_[at_].kind == Term::Mark) throw Malformed{};
        const Term term = terms_[at_++];
        return term.kind == Term::Number ? term.value : value_of_(term.value);
    }

    const std::vector<Term>& terms_;
    const std::function<int64_t(size_t)>& value_of_;
    size_t at_ = 0;
};

void Arithmetic::add(Term term) {
    const auto is_operand = [](Term one, char bracket) {
        return one.kind != Term::Mark || one.value == bracket;
    };
    if (!terms_.empty() && is_operand(terms_.back(), ')') && is_operand(term, '('))
        terms_.push_back({Term::Mark, '*'});
    terms_.push_back(term);
}

Arithmetic::Arithmetic(std::string_view text, const Strings& names) {
    const std::string whole = abridge(text, 60);
    const auto add_name = [&](std::string_view name) {
        const auto found = std::ranges::find(names, name);
        if (found != names.end()) add({Term::Name, found - names.begin()});
        return found != names.end();
    };
    while (!(text = trim(text)).empty() && terms_.size() <= most_terms) {
        if (const std::string_view digits = take_while(text, std::isdigit); !digits.empty()) {
            if (digits.size() > 18) fail("the number in '{}' is too large", whole);
            add({Term::Number, std::stoll(std::string(digits))});
        } else if (std::isalpha(static_cast<unsigned char>(text[0])) != 0) {
            const std::string word(take_while(text, std::isalnum));
            if (add_name(word + take_subscript(text)) || add_name(word)) continue;
            for (const char letter : word) {
                if (!add_name({&letter, 1}))
                    fail("'{}' in '{}' is not the name of an earlier value", word, whole);
            }
        } else {
            const char mark = text[0] == '{' ? '(' : text[0] == '}' ? ')' : text[0];
            add({Term::Mark, mark});
            text.remove_prefix(1);
        }
    }
    try {
        if (!text.empty()) throw Evaluation::Malformed{};
        value([](size_t) { return 1; });
    } catch (const Evaluation::Malformed&) {
        fail("cannot read '{}' as a number", whole);
    }
}

std::optional<int64_t> Arithmetic::value(const std::function<int64_t(size_t)>& value_of) const {
    try {
        return Evaluation(terms_, value_of).whole();
    } catch (const Evaluation::Undefined&) {
        return std::nullopt;
    }
}

std::string Arithmetic::text(const std::function<std::string(size_t)>& name_of) const {
    std::string written;
    for (const auto& [kind, value] : terms_) {
        const auto mark = static_cast<char>(value);
        written += kind == Term::Number           ? std::to_string(value)
                   : kind == Term::Name           ? name_of(value)
                   : contains("+-*/", {&mark, 1}) ? fmt::format(" {} ", mark)
                                                  : std::string(1, mark);
    }
    return written;
}

}  // namespace judge
