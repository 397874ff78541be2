#include "source/pruner.hpp"

#include <algorithm>
#include <utility>

#include "source/parsed_source.hpp"

namespace judge::parsing {
namespace {

/// Two definitions of a name that cannot both stay.
struct Clash {
    size_t earlier = 0;
    size_t later = 0;
};

std::vector<Clash> find_clashes(const Indices& namesakes, const Indices& attempts,
                                const Pruner::Rules& rules) {
    std::vector<Clash> clashes;
    for (size_t later = 1; later < namesakes.size(); ++later) {
        // Only the nearest clash above matters, unless overloads lie between.
        const size_t reach = rules.defines_before_use ? max_namesakes : 1;
        for (size_t earlier = later, found = 0; earlier-- > 0 && found < reach;) {
            const Clash pair{namesakes[earlier], namesakes[later]};
            if (!rules.clash(pair.earlier, pair.later)) continue;
            ++found;
            const bool has_attempt_between = std::ranges::lower_bound(attempts, pair.earlier) !=
                                             std::ranges::lower_bound(attempts, pair.later);
            if (has_attempt_between || !rules.defines_before_use) clashes.push_back(pair);
        }
    }
    return clashes;
}

/// The first part that sees the later version in `clashes[at]`. `users` are the attempts that use
/// the name.
size_t start_of_later(const std::vector<Clash>& clashes, size_t at, const Indices& users) {
    if (users.size() == clashes.size() + 1) return users[at + 1];
    const Clash& clash = clashes[at];
    if (users.empty() || clashes[0].earlier <= users[0]) return clash.later;
    const size_t user_above = *(std::ranges::lower_bound(users, clash.later) - 1);
    return user_above > clash.earlier ? user_above : clash.later;
}

}  // namespace

bool overlap(const Words& some, const Words& others) {
    return std::ranges::any_of(some, [&](std::string_view word) { return others.contains(word); });
}

Pruner::Pruner(std::vector<Part> parts, Indices attempts, const Rules& rules)
    : parts_(std::move(parts)),
      attempts_(std::move(attempts)),
      seen_by_(parts_.size(), {0, parts_.size()}) {
    link_parts();
    if (attempts_.size() > 1) separate_versions(rules);
}

void Pruner::link_parts() {
    for (size_t index = 0; index < parts_.size(); ++index) {
        const Part& part = parts_[index];
        for (const std::string_view name : part.names)
            definitions_[std::string(name)].push_back(index);
        if (!part.heading.empty()) definitions_[part.heading].push_back(index);
    }
    uses_.resize(parts_.size() + definitions_.size());
    users_.resize(uses_.size());
    std::map<std::string_view, size_t> nodes;
    for (const auto& [name, definitions] : definitions_) {
        const size_t node = parts_.size() + nodes.size();
        nodes[name] = node;
        for (const size_t definition : definitions) add_use(node, definition);
    }
    for (size_t index = 0; index < parts_.size(); ++index) {
        for (const std::string_view name : parts_[index].uses) {
            if (const auto node = nodes.find(name); node != nodes.end())
                add_use(index, node->second);
        }
        if (const std::optional<size_t> owner = parts_[index].owner) {
            add_use(index, *owner);
            add_use(*owner, index);
        }
    }
}

void Pruner::separate_versions(const Rules& rules) {
    std::map<size_t, Marks> needs;
    if (!rules.defines_before_use) {
        for (const size_t attempt : attempts_) needs[attempt] = needed_in_any_version(attempt);
    }
    for (const auto& [name, namesakes] : definitions_) {
        const std::vector<Clash> clashes = find_clashes(namesakes, attempts_, rules);
        if (clashes.empty()) continue;
        // An attempt always sees itself, so who else uses its name does not count.
        const bool names_attempt =
            std::ranges::any_of(namesakes, [&](size_t index) { return needs.contains(index); });
        Indices users;
        for (const auto& [attempt, needed] : needs) {
            if (!names_attempt && needed[clashes[0].earlier]) users.push_back(attempt);
        }
        for (size_t at = 0; at < clashes.size(); ++at) {
            const size_t start = start_of_later(clashes, at, users);
            Section& earlier = seen_by_[clashes[at].earlier];
            Section& later = seen_by_[clashes[at].later];
            earlier.end = std::min(earlier.end, start);
            later.first = std::max(later.first, start);
        }
    }
}

const Indices& Pruner::definitions_of(std::string_view name) const {
    static const Indices none;
    const auto found = definitions_.find(name);
    return found == definitions_.end() ? none : found->second;
}

bool Pruner::sees(size_t user, size_t definition) const {
    const Section& section = seen_by_[parts_[definition].owner.value_or(definition)];
    return section.first <= user && user < section.end;
}

void Pruner::add_use(size_t user, size_t used) {
    uses_[user].push_back(used);
    users_[used].push_back(user);
}

bool Pruner::uses_another(size_t user) const {
    return std::ranges::any_of(uses_[user], [&](size_t used) { return used != user; });
}

Marks Pruner::hidden_from(size_t attempt) const {
    Marks hidden(parts_.size());
    for (size_t index = 0; index < parts_.size(); ++index)
        hidden[index] = index != attempt && !sees(attempt, index);
    return hidden;
}

Marks Pruner::needed_by(size_t attempt, const Marks& excluded) const {
    Marks needed(parts_.size());
    needed[attempt] = true;
    return with_used(std::move(needed), excluded);
}

/// Its own name means the attempt itself.
Marks Pruner::needed_in_any_version(size_t attempt) const {
    Marks namesakes(parts_.size());
    for (const std::string_view name : parts_[attempt].names) {
        for (const size_t index : definitions_of(name)) namesakes[index] = true;
    }
    return needed_by(attempt, namesakes);
}

Words Pruner::names_needed_by(size_t attempt) const {
    const Marks needed = needed_in_any_version(attempt);
    Words names;
    for (size_t index = 0; index < parts_.size(); ++index) {
        if (needed[index]) names.insert(parts_[index].uses.begin(), parts_[index].uses.end());
    }
    return names;
}

Marks Pruner::with_used(Marks marks, const Marks& excluded) const {
    return reachable(std::move(marks), uses_, excluded);
}

Marks Pruner::with_users(Marks marks, const Marks& excluded) const {
    return reachable(std::move(marks), users_, excluded);
}

Marks Pruner::reachable(Marks marks, const Edges& edges, const Marks& excluded) const {
    Indices pending;
    for (size_t index = 0; index < marks.size(); ++index) {
        if (marks[index]) pending.push_back(index);
    }
    marks.resize(edges.size());
    while (!pending.empty()) {
        const size_t from = pending.back();
        pending.pop_back();
        for (const size_t to : edges[from]) {
            if (marks[to] || (to < excluded.size() && excluded[to])) continue;
            marks[to] = true;
            pending.push_back(to);
        }
    }
    marks.resize(parts_.size());
    return marks;
}

}  // namespace judge::parsing
