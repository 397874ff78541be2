// Tells whether a text has a pattern's form.

#include <algorithm>

#include "constraints/pattern/pattern.hpp"
#include "support/error.hpp"
#include "support/ranges.hpp"

namespace judge::rules {
namespace {

constexpr size_t max_states = 50'000;

}  // namespace

/// Reads a text a character at a time.
class Matcher::Run {
public:
    explicit Run(const Matcher& matcher) : matcher_(matcher), met_at_(matcher.states_.size()) {
        pending_.push_back({matcher.start_, 0});
        close();
    }

    /// Whether what it has read is a match.
    bool is_complete() const { return contains(items_, Item{0, 0}); }
    /// Whether the pattern can recur before the next character.
    bool recurs() const { return !callers_.empty() && callers_.back().first == position_; }

    /// False, with nothing changed, if `letter` cannot come next.
    bool read(unsigned char letter) {
        for (const Item& item : items_) {
            const State& state = matcher_.states_[item.state];
            if (state.letters[letter]) pending_.push_back({state.next, item.origin});
        }
        if (pending_.empty()) return false;
        ++position_;
        close();
        return true;
    }

private:
    /// A state, within a match of the whole pattern that began at `origin`.
    struct Item {
        uint32_t state = 0;
        size_t origin = 0;

        bool operator==(const Item&) const = default;
    };
    /// Where the pattern recurred, and what follows that inner match.
    using Caller = std::pair<size_t, Item>;

    /// Makes the items those that the pending ones lead to without a character.
    void close() {
        items_.clear();
        while (!pending_.empty()) {
            const Item item = pending_.back();
            pending_.pop_back();
            if (met_at_[item.state] == position_ + 1 && contains(items_, item)) continue;
            met_at_[item.state] = position_ + 1;
            items_.push_back(item);
            follow(item);
        }
    }

    void follow(Item item) {
        const State& state = matcher_.states_[item.state];
        const Item next{state.next, item.origin};
        if (state.kind == State::Fork) {
            pending_.insert(pending_.end(), {next, {state.other, item.origin}});
        } else if (state.kind == State::Call) {
            callers_.emplace_back(position_, next);
            pending_.push_back({matcher_.start_, position_});
            if (matcher_.matches_empty_) pending_.push_back(next);
        } else if (state.kind == State::End) {
            auto caller = std::ranges::lower_bound(callers_, item.origin, {}, &Caller::first);
            for (; caller != callers_.end() && caller->first == item.origin; ++caller)
                pending_.push_back(caller->second);
        }
    }

    const Matcher& matcher_;
    size_t position_ = 0;
    std::vector<Item> items_;
    std::vector<Item> pending_;
    std::vector<Caller> callers_;
    std::vector<size_t> met_at_;  ///< By state: one more than the last position that had it.
};

Matcher::Matcher(const Pattern& pattern) : states_{{State::End}} {
    start_ = add_states(pattern, pattern.nodes.size() - 1, 0);
    const Run run(*this);
    if (run.recurs()) fail("a character must come before (?R)");
    matches_empty_ = run.is_complete();
}

uint32_t Matcher::add(const State& state) {
    if (states_.size() == max_states) fail("the pattern is too large");
    states_.push_back(state);
    return static_cast<uint32_t>(states_.size() - 1);
}

uint32_t Matcher::add_states(const Pattern& pattern, size_t id, uint32_t next) {
    using Node = Pattern::Node;
    const Node& node = pattern.nodes[id];
    if (node.kind == Node::Letter) return add({State::Letter, next, 0, node.letters});
    if (node.kind == Node::Recursion) return add({State::Call, next});
    uint32_t first = next;
    if (node.kind == Node::Sequence) {
        for (size_t at = node.parts.size(); at-- > 0;)
            first = add_states(pattern, node.parts[at], first);
    } else if (node.kind == Node::Choice) {
        first = add_states(pattern, node.parts[0], next);
        for (size_t at = 1; at < node.parts.size(); ++at)
            first = add({State::Fork, first, add_states(pattern, node.parts[at], next)});
    } else {
        if (node.most == endless) {
            first = add({State::Fork, next});
            const uint32_t body = add_states(pattern, node.parts[0], first);
            states_[first].other = body;
        }
        for (size_t count = node.least; node.most != endless && count < node.most; ++count)
            first = add({State::Fork, next, add_states(pattern, node.parts[0], first)});
        for (size_t count = 0; count < node.least; ++count)
            first = add_states(pattern, node.parts[0], first);
    }
    // An empty node gets a state too, so that the limit on states also limits the work.
    return first == next ? add({State::Fork, next, next}) : first;
}

bool Matcher::matches(std::string_view text) const {
    Run run(*this);
    return std::ranges::all_of(text, [&](char letter) { return run.read(letter); }) &&
           run.is_complete();
}

std::optional<std::string> Matcher::matching_part(std::string_view text) const {
    Run run(*this);
    std::string kept;
    size_t length = 0;
    for (const char letter : text) {
        if (!run.read(letter)) continue;
        kept += letter;
        if (run.is_complete()) length = kept.size();
    }
    if (length == 0 && !matches_empty_) return std::nullopt;
    return kept.substr(0, length);
}

}  // namespace judge::rules
