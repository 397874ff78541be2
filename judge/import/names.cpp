#include "import/names.hpp"

#include <algorithm>

#include "support/error.hpp"

namespace judge::importing {
namespace {

/// A slug or an alias is typed in commands, and a slug names folders.
void require_plain_name(const std::string& name, const char* kind) {
    const auto is_allowed = [](char letter) { return is_word_char(letter) || letter == '-'; };
    if (name.empty() || name.size() > 200 || name[0] == '-' ||
        !std::ranges::all_of(name, is_allowed)) {
        fail("{} is no {}: use up to 200 letters, digits, '-' and '_', as in two-sum",
             to_text(abridge(name, 60)), kind);
    }
}

void add_alias(Problem& problem, const std::string& alias) {
    if (alias != problem.slug && !problem.has_alias(alias)) problem.aliases.push_back(alias);
}

}  // namespace

TakenNames::TakenNames(const Catalogue& catalogue, bool may_replace)
    : catalogue_(catalogue), may_replace_(may_replace) {
    for (const IndexEntry& entry : catalogue.index()) {
        const bool is_built_in = catalogue.is_built_in(entry.slug);
        if (is_built_in) built_in_.insert(entry.slug);
        owners_[entry.slug] = entry.slug;
        for (const std::string& alias : entry.aliases) {
            // As in the catalogue, a slug comes before an alias, and the workspace's alias first.
            const std::string owner = owner_of(alias);
            if (owner.empty() || (owner != alias && !is_built_in)) owners_[alias] = entry.slug;
        }
    }
}

std::string TakenNames::owner_of(const std::string& name) const {
    const auto found = owners_.find(name);
    return found == owners_.end() ? "" : found->second;
}

std::string TakenNames::keeper_of(const std::string& name) const {
    const std::string owner = owner_of(name);
    return may_replace_ && built_in_.contains(owner) ? "" : owner;
}

void TakenNames::require_free(const std::string& name, const char* kind) const {
    require_plain_name(name, kind);
    const std::string owner = owner_of(name);
    const bool is_slug = owner == name;
    // An alias could never hide a slug, which is looked up first.
    if (built_in_.contains(owner) && (!is_slug || std::string_view(kind) == "slug")) {
        if (may_replace_) return;
        fail(
            "'{}' already names {}; choose another {}, or add --replace to take the name over in "
            "this workspace",
            name, is_slug ? "a built-in problem" : owner + ", which is built in", kind);
    }
    if (is_slug)
        fail("the problem '{}' already exists, and was left as it is; choose another {}", name,
             kind);
    if (!owner.empty()) fail("'{}' already names {}; choose another {}", name, owner, kind);
}

void TakenNames::give_names(Draft& draft, const Strings& asked) {
    Problem& problem = draft.problem;
    for (const std::string& alias : asked) add_alias(problem, alias);
    for (const std::string& name : Strings{problem.slug} + asked) {
        const std::string owner = owner_of(name);
        if (owner.empty() || owner == problem.slug) continue;
        draft.notes.push_back(fmt::format("in this workspace {} no longer names {}", name, owner));
    }
    if (built_in_.contains(problem.slug)) {
        const Problem replaced = catalogue_.load(problem.slug);
        for (const std::string& alias : replaced.aliases) {
            if (owner_of(alias) == problem.slug) add_alias(problem, alias);
        }
        problem.topic = replaced.topic;
        problem.difficulty = replaced.difficulty;
        problem.sets = replaced.sets;
        problem.ranks = replaced.ranks;
        draft.notes.emplace_back("in this workspace it hides the built-in problem of that name");
    }
    claim_number(draft);
}

void TakenNames::claim_number(Draft& draft) {
    Problem& problem = draft.problem;
    if (draft.number.empty() || draft.number == problem.slug || problem.has_alias(draft.number))
        return;
    if (const auto [known, is_new] = owners_.emplace(draft.number, problem.slug); is_new) {
        problem.aliases.push_back(draft.number);
    } else {
        draft.notes.push_back(
            fmt::format("the number {} is not an alias of this problem, as it already names {}",
                        draft.number, known->second));
    }
}

}  // namespace judge::importing
