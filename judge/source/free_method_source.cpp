#include "source/free_method_source.hpp"

#include "support/error.hpp"

namespace judge::parsing {
namespace {

using Declarations = std::vector<Declaration>;

std::string owner_of(const Declaration& declaration) {
    return declaration.owners.empty() ? "" : declaration.owners[0];
}

/// The type that a method belongs to: the nearest of its name above it, or else the first below.
std::optional<size_t> type_of(const Declarations& all, size_t method) {
    std::optional<size_t> found;
    for (size_t at = 0; !all[method].owners.empty() && at < all.size(); ++at) {
        if (found && at > method) break;
        if (all[at].kind == Declaration::Class && all[at].declares(all[method].owners[0]))
            found = at;
    }
    return found;
}

/// Numbers may be of any width, and a character may stand for a string, because a problem that was
/// imported from Python does not tell. A type that the judge does not know is left to the compiler.
bool can_carry(const std::string& declared, const Type& wanted, const Signature& signature) {
    const auto sort_of = [](const Type& type) {
        if (type.base->shape == Shape::Integer) return Type::Int->cpp;
        return (type.base == Type::Char ? Type::String : type.base)->cpp;
    };
    try {
        const Type own = parse_type(declared, signature.node());
        return own.depth == wanted.depth && sort_of(own) == sort_of(wanted);
    } catch (const Error&) {
        return true;
    }
}

std::string misfit_of(const Declaration& own, const Method& wanted, const Signature& signature) {
    const std::vector<DeclaredParameter>& parameters = own.parameters.list;
    if (parameters.size() != wanted.parameters.size())
        return fmt::format("{} takes {}", own.name(), counted(parameters.size(), "argument"));
    for (size_t at = 0; at < parameters.size(); ++at) {
        if (!can_carry(parameters[at].type, wanted.parameters[at].type, signature))
            return fmt::format("the parameter '{}' of {} has the wrong type", parameters[at].name,
                               own.name());
    }
    if (wanted.result.is(Type::Void) || can_carry(own.result, wanted.result, signature)) return "";
    return fmt::format("the result of {} has the wrong type", own.name());
}

Callee callee_of(const Declaration& function) {
    return {function.name(), function.takes_object, function.written_types};
}

/// Whether it is the function that is given LeetCode's function, and returns the solution.
bool is_wrapper(const Declaration& function, const Signature& signature) {
    return signature.given_function() != nullptr && function.kind == Declaration::Function &&
           function.name() == "solution";
}

/// Whether it is one of several solutions that are told apart by a number, as `two_sum_2` is.
bool is_numbered(const Declaration& function, const Signature& signature) {
    const std::string name = fold_name(function.name());
    const std::string wanted = fold_name(signature.called().name);
    return function.kind == Declaration::Function && called_methods(signature).size() == 1 &&
           !signature.is_design() &&
           function.parameters.accept(signature.called().parameters.size()) &&
           name.starts_with(wanted) && is_numeral(name.substr(wanted.size()));
}

Pruner pruner_for(const ParsedSource& file, const std::vector<Candidate>& candidates) {
    const Declarations& all = file.declarations;
    const Indices attempts = mapped(candidates, &Candidate::index);
    std::vector<Part> parts(all.size());
    for (size_t at = 0; at < all.size(); ++at) {
        const Declaration& each = all[at];
        if (each.kind == Declaration::Import) continue;
        Part& part = parts[at];
        part.names.insert(each.names.begin(), each.names.end());
        const size_t end = each.kind == Declaration::Prototype ? each.body : each.end;
        for (size_t word = each.first; word < end; ++word) {
            if (file.tokens.is_word(word) && !each.declares(file.tokens.text(word)))
                part.uses.insert(file.tokens.text(word));
        }
        // A type that only holds the attempts may have several versions of one method.
        const std::optional<size_t> type = type_of(all, at);
        if (type && (contains(attempts, *type) || !owner_of(each).starts_with("Solution")))
            part.owner = type;
    }
    for (const Candidate& candidate : candidates) {
        for (const Declaration* method : candidate.methods)
            parts[candidate.index].uses.insert(method->names[0]);
    }
    return {std::move(parts), attempts, {[&](size_t one, size_t other) {
                return all[one].owners == all[other].owners;
            }}};
}

/// Marks `main` and the tests, with all that only they use.
Marks tests_beside(const Declarations& all, const Pruner& pruner, size_t attempt,
                   const Marks& hidden) {
    Marks tests(all.size());
    for (size_t at = 0; at < all.size(); ++at) tests[at] = all[at].kind == Declaration::Test;
    Marks others = pruner.with_used(tests, {});
    others.flip();
    others[attempt] = true;
    for (size_t at = 0; at < all.size(); ++at) {
        if (!hidden[at]) continue;
        tests[at] = true;
        others[at] = false;
    }
    Marks dropped = pruner.with_used(std::move(others), tests);
    dropped.flip();
    return dropped;
}

}  // namespace

std::string capitalised(std::string name) {
    name[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(name[0])));
    return name;
}

std::string signature_type(const std::string& scalar, size_t depth,
                           const std::map<std::string, std::string>& spellings) {
    std::string type = spellings.contains(scalar) ? spellings.at(scalar) : scalar;
    for (const Type::Base base : base_types()) {
        if (scalar == base->java.name && scalar != lower(scalar)) type = base->cpp;
    }
    while (depth-- > 0) type = "vector<" + type + ">";
    return type;
}

FreeMethodSource::FreeMethodSource(Source code, const Syntax& syntax)
    : ParsedSource(std::move(code)), syntax_(syntax) {
    tokens = TokenList(tokenize(source.text, syntax));
}

void FreeMethodSource::leave_out(Attempt& attempt, const Declaration& declaration) const {
    blank(attempt.code, {tokens[declaration.first - 1].end, tokens.span(declaration).end});
}

std::vector<Candidate> FreeMethodSource::candidates_for(const Signature& signature) const {
    const std::vector<const Method*> wanted = called_methods(signature);
    const auto stands_for = [&](const Declaration& each, const Method& method) {
        return each.kind == Declaration::Function &&
               each.parameters.accept(method.parameters.size()) &&
               (fold_name(each.name()) == fold_name(method.name) ||
                each.name() == site_name(method, signature));
    };
    std::vector<Candidate> candidates;
    for (size_t at = 0; at < declarations.size(); ++at) {
        const Declaration& first = declarations[at];
        if (!stands_for(first, *wanted[0]) && !is_wrapper(first, signature) &&
            !is_numbered(first, signature))
            continue;
        const std::optional<size_t> type = type_of(declarations, at);
        Candidate candidate{signature.is_design() ? type.value_or(at) : at, {&first}};
        for (const Method* method : std::span(wanted).subspan(1)) {
            // The nearest one below, or else above, as a file may hold several versions.
            for (size_t step = 1; step < declarations.size(); ++step) {
                const size_t other = (at + step) % declarations.size();
                if (!stands_for(declarations[other], *method) ||
                    declarations[other].owners != first.owners ||
                    type_of(declarations, other) != type)
                    continue;
                candidate.methods.push_back(&declarations[other]);
                break;
            }
        }
        if (signature.round_trip && type && !first.owners[0].starts_with("Solution"))
            candidate.index = *type;
        if (candidate.methods.size() == wanted.size() && (type || !signature.is_design()) &&
            !contains(candidates, candidate.index, &Candidate::index))
            candidates.push_back(std::move(candidate));
    }
    check_attempt_count(*this, candidates);
    prefer(candidates,
           [&](const Candidate& each) { return !is_numbered(*each.methods[0], signature); });
    // The others are helpers that share a name with the solution.
    const std::string holder = fold_name(wanted_class(signature));
    const bool is_free =
        syntax_.has_free_solutions && !signature.is_design() && !signature.round_trip;
    prefer(candidates, [&](const Candidate& each) {
        const std::string owner = fold_name(owner_of(*each.methods[0]));
        return is_free ? owner.empty() : owner.starts_with(holder);
    });
    std::ranges::sort(candidates, {}, &Candidate::index);
    return candidates;
}

Attempt FreeMethodSource::with_definitions(const Candidate& candidate,
                                           const Signature& signature) const {
    const Declaration& entry = *candidate.methods[0];
    Attempt attempt{
        .label = candidate.methods.size() == 1 ? entry.name() : owner_of(entry),
        .code = source.text,
        .class_name = owner_of(entry),
        .line = signature.is_design() ? declarations[candidate.index].line : entry.line};
    const auto check = [&](const Declaration& own, const Method& wanted) {
        if (attempt.misfit.empty()) attempt.misfit = misfit_of(own, wanted, signature);
    };
    for (size_t at = 0; at < candidate.methods.size(); ++at) {
        const Declaration& own = *candidate.methods[at];
        const Method& wanted = *called_methods(signature)[at];
        attempt.method_names.push_back(own.name());
        attempt.definitions.methods.push_back(callee_of(own));
        if (is_wrapper(own, signature)) {
            attempt.definitions.methods[0] = {
                fmt::format("solution({})", signature.given_function()->name), false, {"int"}};
            continue;
        }
        check(own, wanted);
        // The site's spelling of the oldest shapes follows no rule.
        const std::string name = site_name(wanted, signature);
        if (own.name() != name && given_names(signature).empty() && !signature.round_trip)
            advise(attempt.notes, own.line, "rename {} to {}", own.name(), name);
    }
    const std::optional<size_t> type = type_of(declarations, &entry - declarations.data());
    for (size_t at = 0; type && at < declarations.size() && !attempt.definitions.constructor;
         ++at) {
        const Declaration& each = declarations[at];
        if (!each.is_constructor || type_of(declarations, at) != type) continue;
        const size_t arguments = signature.is_design() ? signature.entry.parameters.size() : 0;
        if (!each.parameters.accept(arguments)) continue;
        attempt.definitions.constructor = callee_of(each);
        if (signature.is_design()) check(each, signature.entry);
    }
    if (!signature.is_design()) return attempt;
    if (!attempt.definitions.constructor)
        attempt.misfit = attempt.class_name + " lacks its constructor";
    if (attempt.class_name != signature.entry.name)
        advise(attempt.notes, attempt.line, "rename {} to {}", attempt.class_name,
               signature.entry.name);
    return attempt;
}

std::vector<Attempt> FreeMethodSource::find_attempts(const Signature& signature) const {
    const std::vector<Candidate> candidates = candidates_for(signature);
    if (candidates.empty()) return {};
    const Pruner pruner = pruner_for(*this, candidates);
    const Strings given = given_names(signature);
    return mapped(candidates, [&](const Candidate& candidate) {
        Attempt attempt = with_definitions(candidate, signature);
        const Marks dropped = tests_beside(declarations, pruner, candidate.index,
                                           pruner.hidden_from(candidate.index));
        for (size_t at = 0; at < declarations.size(); ++at) {
            const Declaration& each = declarations[at];
            if (each.kind == Declaration::Import) continue;
            // A file's own `guess` or `NestedInteger` cannot stand for LeetCode's, which knows the
            // input.
            const bool is_mock = contains(given, each.name());
            if (is_mock) {
                note_at(attempt.notes, each.line,
                        "remove your own {} before submitting; LeetCode defines it", each.name());
            } else if (each.kind == Declaration::Test && each.name() == "main") {
                advise(attempt.notes, each.line, "remove main");
            }
            if (is_mock || contains(given, owner_of(each)) || dropped[at]) {
                leave_out(attempt, each);
            } else if (each.owners.empty() || each.is_constructor) {
                append(attempt.definitions.names, each.names);
            }
        }
        note_own_nodes(attempt, *this, signature);
        adapt(attempt, signature);
        return attempt;
    });
}

}  // namespace judge::parsing
