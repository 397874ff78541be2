// The words of a sentence, which spaces separate: `words(s)`, "s has at least one word", "each word
// of s has at most k characters".

#include "constraints/kinds/common.hpp"

namespace judge::rules {
namespace {

class WordLength : public ValueRule {
public:
    WordLength(const Expr& text, const Expr& most) : ValueRule(text) { operands = {most}; }

    bool allows(const Value& text, Evaluator& values) const override {
        return repair(text, values) == text;
    }

    std::optional<Value> repair(const Value& text, Evaluator& values) const override {
        return broken_up(text, values.number(operands[0]));
    }

    bool mend(Input& arguments, Prng& /*random*/) const override {
        Value& whole = arguments[subjects[0].id];
        whole = broken_up(whole, Evaluator(arguments).number(operands[0]));
        return true;
    }

private:
    /// Each string in `value`, with a space in place of each character that makes a word too long.
    /// A word's last character is dropped instead, which leaves the spacing as it was.
    static Value broken_up(const Value& value, Real most) {
        if (value.is_list()) {
            Value::List items = value.as_list();
            for (Value& item : items) item = broken_up(item, most);
            return items;
        }
        const std::string& text = value.as_string();
        std::string result;
        size_t run = 0;
        for (size_t at = 0; at < text.size(); ++at) {
            run = text[at] == ' ' ? 0 : run + 1;
            if (run <= most) {
                result += text[at];
            } else if (at + 1 < text.size() && text[at + 1] != ' ') {
                result += ' ';
                run = 0;
            }
        }
        return result;
    }
};

Expr read_sentence_name(Reader& reader) {
    const std::vector<Subject> texts = read_subjects(reader);
    if (texts.size() != 1 || !texts[0].expr.is_string()) reader.words.give_up();
    return texts[0].expr;
}

std::optional<Rules> read_words_sentence(Reader& reader) {
    TokenStream& words = reader.words;
    if (words.accept("there (is|are|will be)")) {
        if (!words.sees("exactly|at least|at most")) return std::nullopt;
        const Amount amount(reader);
        if (!words.accept("(word|words) in")) return std::nullopt;
        return amount.rules(word_count(read_sentence_name(reader)));
    }
    const bool of_length = words.accept("[the] length of");
    if (!words.accept("(each|every) word (of|in)")) return std::nullopt;
    const Expr text = read_sentence_name(reader);
    if (!words.accept(of_length ? "is at most" : "has at most")) return std::nullopt;
    const Expr most = read_number(reader);
    if (free_variables(most) != 0 || (!of_length && !words.accept("characters|letters")))
        return std::nullopt;
    return Rules{std::make_shared<WordLength>(text, most)};
}

std::optional<Expr> read_word_count(Reader& reader) {
    return reader.attempt([&] {
        reader.words.expect("number of (words|tokens) in");
        return word_count(read_sentence_name(reader));
    });
}

std::optional<Rules> read_word_amount(Reader& reader, const Expr& text) {
    if (!text.type.is(Type::String) || !reader.words.accept("has|contains|consists of"))
        return std::nullopt;
    return reader.attempt([&] {
        const Amount amount(reader);
        reader.words.expect("word|words");
        return amount.rules(word_count(text));
    });
}

}  // namespace

Expr word_count(const Expr& text) {
    if (!text.is_string() || free_variables(text) != 0)
        fail("only the words of one string can be counted");
    const Expr space = constant(' ', Type::Char);
    const Expr letter = each_item(text);
    const Expr& index = letter.parts.back();
    const Expr before = item_at(text, combine(Op::Subtract, index, constant(1)));
    const Expr follows_gap =
        combine(Op::Or, compare(Op::Equal, index, constant(0)), compare(Op::Equal, before, space));
    return aggregate(Op::Sum, combine(Op::And, compare(Op::NotEqual, letter, space), follows_gap));
}

extern constexpr Kind words_kind{
    .sentence = read_words_sentence, .quantity = read_word_count, .predicate = read_word_amount};

}  // namespace judge::rules
