// A value that comes from another argument: "each b[i] is in a", "x exists in the tree".

#include <mutex>
#include <set>

#include "constraints/kinds/common.hpp"

namespace judge::rules {
namespace {

/// Each value at `items` is among those at `source`; if `rearranged`, just as often.
class Member : public Rule {
public:
    Member(const Expr& items, const Expr& source, bool rearranged) {
        subjects = {items};
        operands = {source};
        has_candidates = true;
        uses_candidates_once = rearranged;
    }

    bool holds(RuleCheck& check) const override {
        if (method != entry_method && !uses_candidates_once) {
            const auto values = indexed_source(check);
            return check.all_pass(subjects[0],
                                  [&](const Value& item) { return values->contains(item); });
        }
        if (free_variables(subjects[0]) == 0) {
            // One value needs no index of the source.
            return check.all_pass(subjects[0], [&](const Value& item) {
                const Value* source = check.find(operands[0], 0);
                if (item.is_int() && source != nullptr && operands[0].parts.size() == 1) {
                    return std::ranges::any_of(source->as_list(), [&](const Value& other) {
                        return other.is_int() && other.as_int() == item.as_int();
                    });
                }
                return !check.each(operands[0], [&](const Value& other) { return other != item; });
            });
        }
        const Value::List values = candidates(check);
        std::multiset<Value> left(values.begin(), values.end());
        return check.all_pass(subjects[0], [&](const Value& item) {
            const auto found = left.find(item);
            if (found == left.end()) return false;
            if (uses_candidates_once) left.erase(found);
            return true;
        });
    }

    Value::List candidates(Evaluator& values) const override { return values.all(operands[0]); }

private:
    /// Each call of a design problem is checked apart, mostly against the constructor's one list.
    std::shared_ptr<const std::set<Value>> indexed_source(Evaluator& values) const {
        const Value* found = values.find(operands[0], 0);
        const Value source = found != nullptr ? *found : Value();
        const std::lock_guard lock(mutex_);
        if (!source.is_list() || !last_source_.is_list() ||
            &source.as_list() != &last_source_.as_list()) {
            const Value::List all = candidates(values);
            last_index_ = std::make_shared<const std::set<Value>>(all.begin(), all.end());
            last_source_ = source;
        }
        return last_index_;
    }

    mutable std::mutex mutex_;
    mutable Value last_source_;  ///< Keeps its items alive, so that their address tells it apart.
    mutable std::shared_ptr<const std::set<Value>> last_index_;
};

/// "in nums", for a value that must come from another argument.
std::optional<Rules> read_membership(Reader& reader, const Subject& subject) {
    const Expr& item = subject.expr;
    return reader.attempt([&] {
        reader.words.expect(
            "[also] ([present|exist] in|[equal to] (a|an|some) (value|element) (in|of)|the "
            "value of (a node|one of the nodes) in)");
        const std::vector<Subject> holders = read_subjects(reader);
        Expr source = holders[0].expr;
        do {
            source = each_item(source);
        } while (source.type != item.type);
        if (holders.size() > 1 || item.op != Op::Item || source.id == item.id ||
            free_variables(holders[0].expr) != 0) {
            reader.words.give_up();
        }
        return Rules{std::make_shared<Member>(item, source, false)};
    });
}

std::optional<Rules> read_occurs_in(Reader& reader, const Expr& item) {
    if (reader.words.accept("(equals|equal) [to]")) return read_membership(reader, {item});
    if (reader.words.sees("(appears|occurs) as a") ||
        !reader.words.accept("[also] (appear|appears|occur|occurs|exist|exists) [at least once]"))
        return std::nullopt;
    if (auto rules = read_membership(reader, {item})) return rules;
    reader.words.give_up();
}

}  // namespace

RulePointer rearrangement_rule(const Expr& items, const Expr& source) {
    return std::make_shared<Member>(items, source, true);
}

extern constexpr Kind member_kind{.predicate = read_occurs_in, .attribute = read_membership};

}  // namespace judge::rules
