// Arguments that earlier calls had, or did not: "key in get was passed to put", "(row, col) in move
// was not passed to move", "boss in hire was passed as founder or name".

#include <map>

#include "constraints/kinds/common.hpp"

namespace judge::rules {
namespace {

/// For each of some methods, the positions of the parameters that make up a key.
using KeyPositions = std::map<int, std::vector<size_t>>;

struct Passing {
    KeyPositions askers;
    KeyPositions adders;
    KeyPositions removers;
    bool is_wanted = true;  ///< Whether an asker's key must be present, or must not.
    std::vector<size_t> first_argument;
};

class PassedKeys : public CallHistory {
public:
    explicit PassedKeys(const Passing& passing) : passing_(passing) {}

    bool allows(const MethodCall& call) const override {
        const std::optional<Value> key = key_of(call, passing_.askers);
        if (!key) return true;
        const auto found = entries_.find(*key);
        return (found != entries_.end() && found->second.count > 0) == passing_.is_wanted;
    }

    void record(const MethodCall& call) override {
        if (const auto key = key_of(call, passing_.adders)) {
            Entry& entry = entries_[*key];
            if (++entry.count == 1) {
                entry.position = present_.size();
                present_.push_back(*key);
            }
        }
        if (const auto key = key_of(call, passing_.removers)) {
            Entry& entry = entries_[*key];
            if (entry.count == 0) return;
            if (--entry.count > 0) return;
            entries_[present_.back()].position = entry.position;
            std::swap(present_[entry.position], present_.back());
            present_.pop_back();
        }
    }

    void recall(int method, Input& arguments, Prng& random) const override {
        const auto asker = passing_.askers.find(method);
        if (!passing_.is_wanted || asker == passing_.askers.end() || present_.empty()) return;
        const Value::List& key = random.pick(present_).as_list();
        for (size_t at = 0; at < key.size(); ++at)
            arguments[passing_.first_argument[method] + asker->second[at]] = key[at];
    }

private:
    struct Entry {
        size_t count = 0;
        size_t position = 0;  ///< In `present_`, while the count is not 0.
    };

    static std::optional<Value> key_of(const MethodCall& call, const KeyPositions& methods) {
        const auto found = methods.find(call.method);
        if (found == methods.end()) return std::nullopt;
        return mapped(found->second, [&](size_t position) { return call.arguments[position]; });
    }

    const Passing& passing_;
    std::map<Value, Entry> entries_;
    Value::List present_;
};

class Passed : public Rule {
public:
    explicit Passed(Passing passing) : passing_(std::move(passing)) { spans_calls = true; }

    std::unique_ptr<CallHistory> new_history() const override {
        return std::make_unique<PassedKeys>(passing_);
    }

private:
    Passing passing_;
};

/// Reads methods, and finds the parameters with these `names` in each. The first that is read sets
/// their `types`.
KeyPositions read_key_positions(Reader& reader, const Strings& names, std::vector<Type>& types) {
    KeyPositions positions;
    for (const uint64_t bit : read_methods(reader)) {
        const int index = __builtin_ctzll(bit);
        const Method& method = reader.model.signature.methods[index];
        for (size_t at = 0; at < names.size(); ++at) {
            const Parameter* found = method.parameters.size() == 1 && names.size() == 1
                                         ? method.parameters.data()
                                         : find_by(method.parameters, names[at], &Parameter::name);
            if (found != nullptr && types.size() == at) types.push_back(found->type);
            if (found == nullptr || found->type != types[at])
                fail("{} has no such parameter as '{}'", method.name, names[at]);
            positions[index].push_back(found - method.parameters.data());
        }
    }
    return positions;
}

/// After "as": "a or b", and perhaps "to f and g". With no methods named, the constructor counts.
KeyPositions read_other_names(Reader& reader, const Type& type) {
    TokenStream& words = reader.words;
    const ConstraintModel& model = reader.model;
    Strings names{words.next().text};
    while (words.accept(", [or]|or")) names.push_back(words.next().text);
    const std::optional<uint64_t> methods =
        words.accept("to") ? std::optional(read_method_set(reader)) : std::nullopt;
    KeyPositions positions;
    for (const std::string& name : names) {
        const size_t known = positions.size();
        for (size_t id = 0; id < model.arguments.size(); ++id) {
            const auto& [own_name, own_type, method] = model.arguments[id];
            const bool is_entry = method == entry_method;
            if (own_name != name || own_type != type ||
                (methods && (is_entry || (*methods & method_bit(method)) == 0)))
                continue;
            if (positions.contains(method)) fail("only one parameter of a method can be named");
            positions[method] = {is_entry ? id : id - model.first_argument[method]};
        }
        if (positions.size() == known) fail("there is no {} parameter '{}'", to_cpp(type), name);
    }
    return positions;
}

std::optional<Rules> read_passed(Reader& reader) {
    TokenStream& words = reader.words;
    if (!reader.model.signature.is_design() || !says(spelling(words.rest()), "was [not] passed"))
        return std::nullopt;
    const bool is_tuple = words.accept_symbol("(");
    Strings names{words.next().text};
    while (is_tuple && words.accept_symbol(",")) names.push_back(words.next().text);
    if (!words.accept(is_tuple ? R"(\) in)" : "in")) return std::nullopt;
    std::vector<Type> types;
    Passing passing{.askers = read_key_positions(reader, names, types),
                    .first_argument = reader.model.first_argument};
    passing.is_wanted = !words.sees("was not");
    words.expect("was [not] passed");
    if (!is_tuple && words.accept("as")) {
        passing.adders = read_other_names(reader, types[0]);
    } else {
        words.expect("to");
        passing.adders = read_key_positions(reader, names, types);
    }
    if (words.accept("more often than to"))
        passing.removers = read_key_positions(reader, names, types);
    return Rules{std::make_shared<Passed>(std::move(passing))};
}

}  // namespace

extern constexpr Kind passed_kind{.sure_sentence = read_passed};

}  // namespace judge::rules
