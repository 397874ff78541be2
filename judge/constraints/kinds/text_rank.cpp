// "low ranks at most high", of strings. A shorter one ranks lower, and those of one length go by
// their characters: the order of numerals, of times and of a spreadsheet's columns.

#include "constraints/kinds/common.hpp"

namespace judge::rules {
namespace {

class TextRank : public ValueRule {
public:
    TextRank(const Expr& text, const Expr& limit) : ValueRule(text), limit_(limit) {
        if (limit.op != Op::Text) operands = {limit};
    }

    bool allows(const Value& value, Evaluator& values) const override {
        const std::string limit =
            operands.empty() ? limit_.text : values.all(limit_).at(0).as_string();
        return !ranks_below(limit, value.as_string());
    }

private:
    Expr limit_;
};

std::optional<Rules> read_text_rank(Reader& reader, const Expr& text) {
    if (!text.is_string() || !reader.words.accept("(ranks|rank) at most")) return std::nullopt;
    const Expr limit = read_operand(reader);
    const bool is_quoted = limit.op == Op::Text;
    if (!is_quoted && !(limit.is_string() && limit.parts.empty()))
        fail("a string ranks only against a quoted one, or an argument that is one");
    return Rules{std::make_shared<TextRank>(text, limit),
                 relation(length_of(text), Op::LessEqual,
                          is_quoted ? constant(limit.text.size()) : length_of(limit))};
}

}  // namespace

extern constexpr Kind text_rank_kind{.predicate = read_text_rank};

}  // namespace judge::rules
