// How many calls a design problem gets. The solver builds toward these counts.

#include <numeric>

#include "constraints/kinds/common.hpp"

namespace judge::rules {
namespace {

constexpr std::string_view in_total = "in total|total|overall|combined|altogether";

/// "At most 100 calls will be made to push and pop".
std::optional<Rules> read_call_count(Reader& reader) {
    TokenStream& words = reader.words;
    words.accept("there (will be|are|is)");
    if (!reader.model.signature.is_design() ||
        !words.sees("at most|at least|exactly|no more than|up to|a maximum of"))
        return std::nullopt;
    const Amount amount(reader);
    words.expect("[total] [function|method] (calls|call|operations)");
    words.accept(in_total);
    words.accept("[will be|are|is] (made|performed)");
    words.accept(in_total);
    if (!words.accept("to|of|for|on|considering [both]"))
        return amount.rules(call_count(reader.model.all_methods()));
    bool each = words.accept("each [of|method of|function of]");
    const std::vector<uint64_t> methods = read_methods(reader);
    each = words.accept("each [separately]|separately") || each;
    words.accept(in_total);
    const uint64_t all = std::reduce(methods.begin(), methods.end(), uint64_t{0}, std::bit_or());
    Rules rules = each ? Rules{} : amount.rules(call_count(all));
    // "At least one call to a and b" may mean one to each.
    const bool maybe_each = !amount.is_most && !contains(words.tokens(), "or", &Token::folded);
    if (!each && !maybe_each) return rules;
    for (const uint64_t method : methods) {
        for (const RulePointer& rule : amount.rules(call_count(method)))
            rules.push_back(each ? rule : tentative(rule));
    }
    return rules;
}

/// "pick will be called at most 100 times".
std::optional<Rules> read_times_called(Reader& reader) {
    TokenStream& words = reader.words;
    if (!reader.model.signature.is_design()) return std::nullopt;
    const uint64_t methods = read_method_set(reader);
    if (!words.accept("(will [only] be|is|are) [only] called") || words.sees("only"))
        return std::nullopt;
    const Amount amount(reader);
    if (!words.accept("times|time")) return std::nullopt;
    words.accept(in_total);
    return amount.rules(call_count(methods));
}

/// "the number of calls to get".
std::optional<Expr> read_number_of_calls(Reader& reader) {
    if (!reader.model.signature.is_design() ||
        !reader.words.accept("[total] number of (calls|operations)"))
        return std::nullopt;
    return call_count(reader.words.accept("[made] to") ? read_method_set(reader)
                                                       : reader.model.all_methods());
}

}  // namespace

extern constexpr Kind call_count_kind{
    .sentence = read_times_called,
    .sure_sentence = read_call_count,
    .quantity = read_number_of_calls,
};

}  // namespace judge::rules
