// "s is a palindrome", "s is a shuffled palindrome".

#include <algorithm>
#include <set>

#include "constraints/kinds/common.hpp"

namespace judge::rules {
namespace {

void mirror(Value::List& items) {
    std::copy_n(items.begin(), items.size() / 2, items.rbegin());
}

class Palindrome : public ValueRule {
public:
    using ValueRule::ValueRule;

    bool allows(const Value& list, Evaluator& /*values*/) const override {
        const Value::List items = entries_of(list);
        return std::equal(items.begin(), items.end(), items.rbegin());
    }

    void arrange(Value::List& items, Prng& /*random*/) const override { mirror(items); }

    std::optional<Value> repair(const Value& list, Evaluator& /*values*/) const override {
        Value::List items = entries_of(list);
        mirror(items);
        return shaped_like(list, std::move(items));
    }
};

/// At most one value occurs an odd number of times.
class ShuffledPalindrome : public ValueRule {
public:
    using ValueRule::ValueRule;

    bool allows(const Value& list, Evaluator& /*values*/) const override {
        std::set<Value> unpaired;
        for (const Value& item : entries_of(list)) {
            if (unpaired.erase(item) == 0) unpaired.insert(item);
        }
        return unpaired.size() <= 1;
    }

    void arrange(Value::List& items, Prng& random) const override {
        mirror(items);
        random.shuffle(items);
    }
};

std::optional<Rules> read_palindrome(Reader& reader, const Expr& list) {
    if (!list.type.is_binary_tree() && reader.words.accept("shuffled palindrome"))
        return Rules{std::make_shared<ShuffledPalindrome>(list)};
    if (list.type.is_binary_tree() ||
        !reader.words.accept("palindrome|palindromes|palindromic [string|array]"))
        return std::nullopt;
    return Rules{std::make_shared<Palindrome>(list)};
}

}  // namespace

extern constexpr Kind palindrome_kind{.shape = read_palindrome};

}  // namespace judge::rules
