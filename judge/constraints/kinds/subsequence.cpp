// A part of another argument: "t is a subsequence of s", "a substring of s", "a subset of b".

#include <algorithm>
#include <numeric>
#include <set>

#include "constraints/kinds/common.hpp"

namespace judge::rules {
namespace {

class Part : public ValueRule {
public:
    /// A subset has its items in any order, and none more often than the whole has.
    enum Way { Subset, Subsequence, Stretch };

    Part(const Expr& part, const Expr& whole, Way way) : ValueRule(part), way_(way) {
        operands = {whole};
        makes_whole = bounds_items = true;
    }

    bool allows(const Value& part, Evaluator& values) const override {
        return entry_count(fitting_items(part, values)) == entry_count(part);
    }

    std::optional<Value> make_whole(const FillRequest& request) const override {
        const Value::List whole = request.values.all(each_item(operands[0]));
        if (request.length > whole.size()) return std::nullopt;
        std::vector<size_t> places(whole.size());
        std::iota(places.begin(), places.end(), 0);
        if (way_ == Stretch) {
            const size_t first = request.random.below(whole.size() - request.length + 1);
            std::iota(places.begin(), places.end(), first);
        } else {
            request.random.shuffle(places);
        }
        places.resize(request.length);
        if (way_ == Subsequence) std::sort(places.begin(), places.end());
        return as_subject(mapped(places, [&](size_t place) { return whole[place]; }));
    }

    std::optional<Value> repair(const Value& part, Evaluator& values) const override {
        return fitting_items(part, values);
    }

private:
    Value as_subject(Value::List items) const {
        return subjects[0].type.is(Type::String) ? Value(text_of(items)) : Value(std::move(items));
    }

    /// `part` if it keeps the rule, and else a shorter value that does.
    Value fitting_items(const Value& part, Evaluator& values) const {
        Value::List whole = values.all(each_item(operands[0]));
        const Value::List items = entries_of(part);
        if (way_ == Stretch) return has_stretch(whole, items) ? part : without(part, 0, SIZE_MAX);
        Value::List kept;
        if (way_ == Subset) {
            std::multiset<Value> left(whole.begin(), whole.end());
            for (const Value& item : items) {
                if (left.extract(item)) kept.push_back(item);
            }
            return as_subject(std::move(kept));
        }
        auto next = whole.begin();
        for (const Value& item : items) {
            next = std::find(next, whole.end(), item);
            if (next == whole.end()) break;
            kept.push_back(*next++);
        }
        return as_subject(std::move(kept));
    }

    /// Knuth, Morris and Pratt's search, as one table of borders over both lists.
    static bool has_stretch(const Value::List& whole, Value::List joined) {
        const size_t length = joined.size();
        joined.emplace_back();
        append(joined, whole);
        std::vector<size_t> borders(joined.size());
        for (size_t at = 1; at < joined.size(); ++at) {
            size_t border = borders[at - 1];
            while (border > 0 && joined[at] != joined[border]) border = borders[border - 1];
            borders[at] = border + (joined[at] == joined[border] ? 1 : 0);
        }
        return contains(borders, length);
    }

    Way way_;
};

std::optional<Rules> read_part(Reader& reader, const Expr& part) {
    TokenStream& words = reader.words;
    const Part::Way way = words.sees("subset")        ? Part::Subset
                          : words.sees("subsequence") ? Part::Subsequence
                                                      : Part::Stretch;
    if (!words.accept("(subset|subsequence|substring|subarray) (of|in)")) return std::nullopt;
    const Expr whole = read_operand(reader);
    if (whole.op != Op::Item || whole.type != part.type || whole.id == part.id ||
        !whole.parts.empty() || part.type.holds_nodes())
        fail("a part must be of another argument, which is a string or list of the same type");
    return Rules{std::make_shared<Part>(part, whole, way),
                 relation(length_of(part), Op::LessEqual, length_of(whole))};
}

std::optional<Rules> read_occurs_as_part(Reader& reader, const Expr& part) {
    if (!part.is_container() || !reader.words.accept("(appears|occurs) as a")) return std::nullopt;
    return read_part(reader, part);
}

}  // namespace

extern constexpr Kind subsequence_kind{.predicate = read_occurs_as_part, .shape = read_part};

}  // namespace judge::rules
