#include "source/candidates.hpp"

#include <fmt/format.h>

#include "support/error.hpp"

namespace judge::parsing {
namespace {

bool can_stand_for(const Declaration& function, const Method& method) {
    return function.kind == Declaration::Function &&
           function.parameters.accept(method.parameters.size()) &&
           fold_name(function.name()) == fold_name(method.name);
}

struct FoundMethod {
    const Declaration* owner = nullptr;
    const Declaration* method = nullptr;
};

/// Of several overloads, takes a public one first, then one of the exact spelling.
FoundMethod find_method(const std::vector<Declaration>& all, size_t index, const Method& wanted,
                        int& visits_left) {
    const Declaration& type = all[index];
    const auto rank = [&](const Declaration& member) {
        return std::pair(member.is_public, member.name() == wanted.name);
    };
    FoundMethod best;
    for (const Declaration& member : type.members) {
        if (!can_stand_for(member, wanted)) continue;
        if (best.method == nullptr || rank(member) > rank(*best.method)) best = {&type, &member};
    }
    if (type.bases.empty()) return best;
    // Base classes are searched upwards from this class, then upwards from the end of the file.
    for (size_t step = 1; step < all.size() && best.method == nullptr && visits_left > 0; ++step) {
        const size_t base = (index + all.size() - step) % all.size();
        if (all[base].kind != Declaration::Class) continue;
        if (!contains(type.bases, all[base].name())) continue;
        best = find_method(all, base, wanted, --visits_left);
    }
    return best;
}

/// Whether a class is a part of another candidate, and not named as an attempt of its own.
bool is_helper(const ParsedSource& file, const Candidate& candidate,
               const std::vector<Candidate>& others, const std::string& wanted,
               const HelperRules& rules) {
    const Declaration& helper = file.declarations[candidate.index];
    if (helper.kind != Declaration::Class || rules.names_attempt(helper.name(), wanted))
        return false;
    return std::ranges::any_of(others, [&](const Candidate& other) {
        const Declaration& user = file.declarations[other.index];
        if (user.name() == helper.name() || helper.holds(user) ||
            !file.tokens.mentions(user, helper.name())) {
            return false;
        }
        if (rules.defines_before_use) return other.index > candidate.index;
        return user.name() == wanted || !file.tokens.mentions(helper, user.name());
    });
}

bool starts_like(const std::string& name, const std::string& wanted) {
    return fold_name(name).starts_with(fold_name(wanted));
}

}  // namespace

std::vector<const Method*> called_methods(const Signature& signature) {
    auto called = mapped(signature.methods, [](const Method& method) { return &method; });
    if (!signature.is_design()) called.push_back(&signature.called());
    if (signature.round_trip) called.push_back(&signature.round_trip->decoder);
    return called;
}

Candidate find_methods(const ParsedSource& file, size_t index, const Signature& signature,
                       bool may_inherit) {
    const Declaration& declaration = file.declarations[index];
    Candidate candidate{index};
    for (const Method* wanted : called_methods(signature)) {
        int visits_left = may_inherit ? 15 : 0;
        auto [owner, method] = find_method(file.declarations, index, *wanted, visits_left);
        if (method != nullptr && !method->is_public) add_once(candidate.closed_classes, owner);
        if (!signature.is_design() && can_stand_for(declaration, *wanted)) method = &declaration;
        candidate.methods.push_back(method);
    }
    return candidate;
}

void check_attempt_count(const ParsedSource& file, const std::vector<Candidate>& candidates) {
    if (candidates.size() <= max_attempts) return;
    fail_at(display_path(file.source.path), 0,
            fmt::format("more than {} attempts in one file", max_attempts));
}

void prefer(std::vector<Candidate>& candidates, const std::function<bool(const Candidate&)>& test) {
    std::vector<Candidate> passed = filtered(candidates, test);
    if (!passed.empty()) candidates = std::move(passed);
}

void drop_helpers(std::vector<Candidate>& candidates, const ParsedSource& file,
                  const Signature& signature, const HelperRules& rules) {
    prefer(candidates, [&](const Candidate& each) {
        return !is_helper(file, each, candidates, wanted_class(signature), rules);
    });
    prefer(candidates, [&](const Candidate& each) {
        return file.declarations[each.index].kind == Declaration::Class;
    });
}

std::vector<Candidate> choose_candidates(const ParsedSource& file, const Signature& signature) {
    std::vector<Candidate> all;
    for (size_t index = 0; index < file.declarations.size(); ++index) {
        const Declaration& each = file.declarations[index];
        if (each.is_abstract) continue;
        Candidate candidate = find_methods(file, index, signature, true);
        // A design class may inherit methods from the library, where the parser cannot see them.
        const bool may_have_more =
            signature.is_design() && !each.bases.empty() && each.name() == signature.entry.name;
        if (candidate.lacking() == 0 || may_have_more) all.push_back(std::move(candidate));
    }
    check_attempt_count(file, all);
    drop_helpers(all, file, signature, {starts_like});
    return all;
}

Indices rival_indices(const ParsedSource& file, const std::vector<Candidate>& candidates) {
    Indices indices;
    for (size_t index = 0; index < file.declarations.size(); ++index) {
        const Declaration& each = file.declarations[index];
        const bool is_class = each.kind == Declaration::Class && each.owners.empty();
        const auto is_rival = [&](const Candidate& candidate) {
            const Declaration& other = file.declarations[candidate.index];
            return candidate.index == index ||
                   (is_class && other.scope == each.scope && other.name() == each.name());
        };
        if (std::ranges::any_of(candidates, is_rival)) indices.push_back(index);
    }
    return indices;
}

Attempt name_attempt(const ParsedSource& file, const Candidate& candidate,
                     const Signature& signature, bool notes_class) {
    const Declaration& declaration = file.declarations[candidate.index];
    const bool is_function = declaration.kind == Declaration::Function;
    Attempt attempt;
    attempt.label = declaration.name();
    attempt.class_name = is_function ? "" : declaration.full_name();
    attempt.line = signature.is_design() ? declaration.line : candidate.methods[0]->line;
    for (size_t at = 0; at < candidate.methods.size(); ++at) {
        const std::string& wanted = called_methods(signature)[at]->name;
        const Declaration* method = candidate.methods[at];
        attempt.method_names.push_back(method != nullptr ? method->full_name() : wanted);
        if (method == nullptr || method->name() == wanted) continue;
        advise(attempt.notes, method->line, "rename {} to {}", method->name(), wanted);
    }
    if (!notes_class) return attempt;
    if (is_function) {
        advise(attempt.notes, declaration.line, "make {} a method of class Solution",
               declaration.name());
    } else if (declaration.name() != wanted_class(signature)) {
        advise(attempt.notes, declaration.line, "rename class {} to {}", declaration.name(),
               wanted_class(signature));
    }
    return attempt;
}

void note_own_nodes(Attempt& attempt, const ParsedSource& file, const Signature& signature) {
    for (const Type::Base base : node_types()) {
        const auto own = std::ranges::find_if(file.declarations, [&](const Declaration& each) {
            return each.kind == Declaration::Class && each.name() == base->node.name;
        });
        if (own == file.declarations.end() || !signature.uses(base)) continue;
        attempt.own_nodes[base->node.name] = own->full_name();
        note_at(attempt.notes, own->line,
                "remove your own {} before submitting; LeetCode defines it", own->name());
    }
}

std::vector<Span> note_mocks(Attempt& attempt, const ParsedSource& file,
                             const Signature& signature) {
    std::vector<Span> spans;
    for (const std::string& name : given_names(signature)) {
        for (const Declaration& each : file.declarations) {
            const bool is_code =
                each.kind == Declaration::Class || each.kind == Declaration::Function;
            const std::string own = each.owners.empty() ? each.name() : each.owners[0];
            if (!is_code || own != name || each.body == 0) continue;
            spans.push_back(file.tokens.span(each));
            if (!each.owners.empty() || each.in_header) continue;
            note_at(attempt.notes, each.line,
                    "remove your own {} before submitting; LeetCode defines it", name);
        }
    }
    return spans;
}

}  // namespace judge::parsing
