#include <algorithm>
#include <optional>

#include "source/cpp/parser.hpp"

namespace judge::cpp {
namespace {

/// Whether `name` is `wanted` with at most a tag after it: Solution2, Solution_dp, SolutionV2.
bool is_numbered(const std::string& name, const std::string& wanted) {
    if (!lower(name).starts_with(lower(wanted))) return false;
    const std::string tag = name.substr(wanted.size());
    return tag.size() <= 1 || tag[0] == '_' || tag.find_first_of("0123456789") <= 1;
}

bool is_overload(const Declaration& function, const Declaration& other) {
    return other.scope == function.scope && other.name() == function.name() &&
           !other.parameters.have_types_of(function.parameters);
}

bool has_only_closed_constructors(const Declaration& type) {
    const auto is_open = [&](const Declaration& member) {
        return member.name() == type.name() && member.is_public;
    };
    return contains(type.members, type.name(), &Declaration::name) &&
           std::ranges::none_of(type.members, is_open);
}

std::optional<Candidate> as_class(const CppSource& file, size_t index, const Signature& signature) {
    const Declaration& type = file.declarations[index];
    const std::string wanted = wanted_class(signature);
    const std::string folded = fold_name(type.name());
    const bool is_namesake = contains(folded, fold_name(wanted));
    if ((type.is_template || type.kind == Declaration::Alias) && type.name() != wanted)
        return std::nullopt;
    if (signature.is_design() && !is_namesake) return std::nullopt;
    const bool may_inherit = is_namesake && !contains(folded, "test");

    Candidate candidate = find_methods(file, index, signature, may_inherit);
    // An unfinished design class is still a candidate, so that the compiler names what it lacks.
    const size_t lacking = candidate.lacking();
    const bool is_begun = lacking < candidate.methods.size() || !type.bases.empty();
    if (lacking > 0 && !(signature.is_design() && type.name() == wanted && is_begun))
        return std::nullopt;
    if (has_only_closed_constructors(type)) add_once(candidate.closed_classes, &type);
    return candidate;
}

std::vector<Candidate> collect(const CppSource& file, const Signature& signature,
                               Declaration::Kind kind) {
    const std::vector<Declaration>& all = file.declarations;
    std::vector<Candidate> found;
    for (size_t index = 0; index < all.size(); ++index) {
        if (all[index].kind != kind || !all[index].owners.empty()) continue;
        if (kind != Declaration::Function) {
            if (auto candidate = as_class(file, index, signature)) found.push_back(*candidate);
        } else if (found.empty() || !is_overload(all[index], all[found.back().index])) {
            Candidate function = find_methods(file, index, signature, false);
            if (function.lacking() == 0) found.push_back(std::move(function));
        }
    }
    return found;
}

}  // namespace

bool is_own(const CppSource& file, const Candidate& candidate) {
    return !file.declarations[candidate.index].in_header ||
           std::ranges::any_of(candidate.methods, [](const Declaration* method) {
               return method != nullptr && !method->in_header;
           });
}

std::vector<Candidate> find_candidates(const CppSource& file, const Signature& signature) {
    std::vector<Candidate> found = collect(file, signature, Declaration::Class);
    append(found, collect(file, signature, Declaration::Function));
    if (found.empty()) found = collect(file, signature, Declaration::Alias);
    check_attempt_count(file, found);
    prefer(found, [&](const Candidate& each) { return is_own(file, each); });
    drop_helpers(found, file, signature,
                 {.names_attempt = is_numbered, .defines_before_use = true});
    // If a free function has the exact name, those that differ in case style are helpers.
    prefer(found, [&](const Candidate& each) {
        const Declaration& own = file.declarations[each.index];
        return own.kind == Declaration::Function && own.name() == signature.entry.name;
    });
    return found;
}

}  // namespace judge::cpp
