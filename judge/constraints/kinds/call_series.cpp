// What an argument does from call to call: "t is strictly increasing", "every id is unique".

#include <algorithm>
#include <set>

#include "constraints/kinds/common.hpp"

namespace judge::rules {
namespace {

class CallSeries : public Rule {
public:
    CallSeries(const std::vector<Expr>& arguments, Series series) {
        spans_calls = true;
        operands = arguments;
        if (series == Series::Unique) {
            distinct = {arguments};
        } else {
            subjects = arguments;
            least_rise = series == Series::Increasing ? 1 : 0;
        }
    }

    std::optional<size_t> first_bad_call(std::span<const MethodCall> calls) const override {
        std::set<Value> seen;
        const Value* last = nullptr;
        for (size_t at = 0; at < calls.size(); ++at) {
            for (const Expr& argument : operands) {
                const size_t position = argument.id - calls[at].first_argument;
                if (position >= calls[at].arguments.size()) continue;
                const Value& value = calls[at].arguments[position];
                if (distinct && !seen.insert(value).second) return at;
                if (least_rise && last && (*least_rise > 0 ? value <= *last : value < *last))
                    return at;
                last = &value;
            }
        }
        return std::nullopt;
    }
};

/// The parameters of this name among `methods`, which has a bit for each.
std::vector<Expr> arguments_named(const Reader& reader, const std::string& name, uint64_t methods) {
    const auto is_wanted = [&](const Expr& place) {
        return reader.name_of(place) == name && (methods_used(reader.model, place) & methods) != 0;
    };
    return filtered(reader.arguments_where([](const Type&) { return true; }), is_wanted);
}

Series read_series_kind(TokenStream& words) {
    if (words.accept("unique|distinct")) return Series::Unique;
    if (words.accept("[in] strictly (increasing|larger|greater) [order]"))
        return Series::Increasing;
    if (words.accept("[in] (non decreasing|monotonically increasing) [order]"))
        return Series::NonDecreasing;
    words.give_up();
}

/// "Each call to add has a unique id", "the values of t in all calls are strictly increasing".
std::optional<Rules> read_series(Reader& reader) {
    TokenStream& words = reader.words;
    if (!reader.model.signature.is_design()) return std::nullopt;
    Series series{};
    std::string name;
    uint64_t methods = reader.model.all_methods();
    if (words.accept(
            "(each|every|all) [the] (call|calls) to|(each|every) test [case] (will call|calls)")) {
        methods = read_method_set(reader);
        words.expect("([will] (have|contain|use|be made with)|has|uses|[are made] with) [a|an]");
        series = read_series_kind(words);
        words.accept("(value|values) (of|for)");
        name = words.next().text;
        if (series == Series::Increasing) words.accept("than the previous call");
    } else {
        words.skip("all|the");
        if (!words.accept("values of") && words.peek().folded == words.peek(1).folded + "s")
            words.next();
        name = words.next().text;
        if (!words.accept("(across|in|over) all [the] [function|method] calls")) {
            words.expect("of|(in|across) [all] [the] calls to|passed to");
            methods = read_method_set(reader);
        }
        words.expect("are|is|will be");
        series = read_series_kind(words);
    }
    const std::vector<Expr> arguments = arguments_named(reader, name, methods);
    const bool can_increase = std::ranges::all_of(arguments, &Type::is_integer, &Expr::type);
    if (arguments.empty() || (series != Series::Unique && !can_increase)) return std::nullopt;
    return Rules{std::make_shared<CallSeries>(arguments, series)};
}

}  // namespace

bool is_method_argument(const Reader& reader, const Expr& place) {
    return place.is_argument() && methods_used(reader.model, place) != 0;
}

RulePointer series_rule(const Reader& reader, const Expr& place, Series series) {
    return std::make_shared<CallSeries>(
        arguments_named(reader, reader.name_of(place), reader.model.all_methods()), series);
}

extern constexpr Kind call_series_kind{.sentence = read_series};

}  // namespace judge::rules
