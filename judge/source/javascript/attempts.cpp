// Finds the solutions in a JavaScript or TypeScript file, and makes each run alone.

#include <algorithm>

#include "source/candidates.hpp"
#include "source/javascript/parser.hpp"

namespace judge::javascript {
namespace {

/// A call need not fill every parameter. But many problems share a function's name, so one with
/// more parameters must begin with those of `method`, by name.
bool takes_arguments(const Declaration& function, const Method& method) {
    const std::vector<DeclaredParameter>& own = function.parameters.list;
    return function.parameters.accept(method.parameters.size()) ||
           std::ranges::mismatch(method.parameters, own, {}, &Parameter::name,
                                 &DeclaredParameter::name)
                   .in1 == method.parameters.end();
}

std::vector<const Declaration*> functions_for(const ScriptSource& file, const Method& method) {
    std::vector<const Declaration*> found;
    for (const Declaration& each : file.declarations) {
        const bool fits =
            each.kind == Declaration::Function
                ? fold_name(each.name()) == fold_name(method.name) && takes_arguments(each, method)
                : each.kind == Declaration::Variable && each.name() == method.name;
        if (fits) found.push_back(&each);
    }
    return found;
}

std::vector<Candidate> function_candidates(const ScriptSource& file, const Signature& signature) {
    std::vector<const Declaration*> entries = functions_for(file, signature.called());
    const std::string passed = passed_function(signature);
    if (entries.empty() && !passed.empty())
        entries = functions_for(file, {"solution", {}, {{passed}}});
    std::vector<const Declaration*> decoders;
    if (signature.round_trip) {
        decoders = functions_for(file, signature.round_trip->decoder);
        if (decoders.empty()) return {};
    }
    std::vector<Candidate> candidates;
    for (size_t at = 0; at < entries.size(); ++at) {
        const auto index = static_cast<size_t>(entries[at] - file.declarations.data());
        candidates.push_back({index, {entries[at]}});
        if (decoders.empty()) continue;
        candidates.back().methods.push_back(decoders[std::min(at, decoders.size() - 1)]);
    }
    return candidates;
}

std::vector<Candidate> script_candidates(const ScriptSource& file, const Signature& signature) {
    std::vector<Candidate> candidates;
    if (!signature.is_design()) candidates = function_candidates(file, signature);
    const bool has_functions = !candidates.empty();
    for (Candidate& each : choose_candidates(file, signature)) {
        const Declaration& type = file.declarations[each.index];
        if (type.kind != Declaration::Class) continue;
        if (!has_functions || type.name().starts_with("Solution")) candidates.push_back(each);
    }
    // A class may get its methods in ways that the parser cannot see.
    for (size_t index = 0; signature.is_design() && index < file.declarations.size(); ++index) {
        if (file.declarations[index].name() == signature.entry.name &&
            !contains(candidates, index, &Candidate::index)) {
            candidates.push_back(find_methods(file, index, signature, true));
        }
    }
    std::ranges::sort(candidates, {}, &Candidate::index);
    return candidates;
}

/// Its parts are the file's statements. Adds to `solutions` the names that the judge calls.
Pruner make_pruner(const ScriptSource& file, const std::vector<Candidate>& candidates,
                   const Signature& signature, Words& solutions) {
    std::vector<Part> parts(file.statements.begin(), file.statements.end());
    Indices places;
    for (const Candidate& candidate : candidates) {
        const Declaration& own = file.declarations[candidate.index];
        Part& part = parts[places.emplace_back(statement_of(file.statements, own))];
        solutions.insert(part.names.begin(), part.names.end());
        if (!signature.round_trip || own.kind == Declaration::Class) continue;
        const std::string& decoder = candidate.methods[1]->names[0];
        part.uses.insert(decoder);
        solutions.insert(decoder);
    }
    return {std::move(parts), std::move(places), {}};
}

/// Marks the other attempts' versions, but for a list such as `var a, b` that alone declares a name
/// that is `needed`.
Marks other_versions(const ScriptSource& file, const Pruner& pruner, size_t place,
                     const Words& needed) {
    Marks hidden = pruner.hidden_from(place);
    for (const std::string_view name : needed) {
        const Indices& all = pruner.definitions_of(name);
        if (all.empty() || !std::ranges::all_of(all, [&](size_t at) { return hidden[at]; }))
            continue;
        const auto below = std::ranges::upper_bound(all, place);
        const size_t nearest = below == all.begin() ? *below : *(below - 1);
        if (!overlap(file.statements[nearest].names, file.statements[place].names))
            hidden[nearest] = false;
    }
    return hidden;
}

/// Whether a statement only gives a solution a property or a wrapper, as `f.memo = {}` does.
bool is_set_up(const TokenList& tokens, TokenRange statement, const Words& solutions) {
    const std::string& head = tokens.text(statement.first);
    return (solutions.contains(head) && tokens.text(statement.first + 1) != "(") ||
           (head == "Object" && tokens.mentions(statement, "prototype"));
}

TestSigns test_signs(const ScriptSource& file, const Words& solutions, Words needed) {
    Words triggers = with_callers(file.statements, solutions);
    std::erase_if(triggers, [&](std::string_view name) {
        return needed.contains(name) && !solutions.contains(name);
    });
    needed.insert(solutions.begin(), solutions.end());
    return {std::move(needed), std::move(triggers), [&](const TopLevelStatement& statement) {
                return !is_set_up(file.tokens, statement, solutions);
            }};
}

Attempt named_attempt(const ScriptSource& file, const Candidate& candidate,
                      const Signature& signature) {
    const Declaration& own = file.declarations[candidate.index];
    Attempt attempt = name_attempt(file, candidate, signature, signature.is_design());
    if (signature.is_design()) {
        attempt.class_name = own.full_name();
    } else if (own.kind == Declaration::Class) {
        advise(attempt.notes, attempt.line, "make {} a function outside the class",
               attempt.method_names[0]);
    } else {
        attempt.class_name.clear();
    }
    if (const std::string passed = passed_function(signature);
        !passed.empty() && own.name() == "solution") {
        attempt.method_names = {"solution(" + passed + ")"};
        attempt.notes.clear();
    }
    return attempt;
}

/// A file's own `guess` or `NestedInteger` cannot stand for LeetCode's, which knows the input.
void drop_mocks(Marks& dropped, Attempt& attempt, const ScriptSource& file,
                const Signature& signature) {
    if (note_mocks(attempt, file, signature).empty()) return;
    for (const std::string& name : given_names(signature)) {
        for (size_t at = 0; at < file.statements.size(); ++at) {
            if (file.statements[at].names.contains(name)) dropped[at] = true;
        }
    }
}

}  // namespace

std::string passed_function(const Signature& signature) {
    const GivenFunction* function = signature.given_function();
    return function != nullptr && function->is_passed_to_scripts ? std::string(function->name) : "";
}

std::vector<Attempt> ScriptSource::find_attempts(const Signature& signature) const {
    const std::vector<Candidate> candidates = script_candidates(*this, signature);
    if (candidates.empty()) return {};
    Words solutions;
    const Pruner pruner = make_pruner(*this, candidates, signature, solutions);

    std::vector<Attempt> found;
    for (const Candidate& candidate : candidates) {
        Attempt& attempt = found.emplace_back(named_attempt(*this, candidate, signature));
        const size_t place = statement_of(statements, declarations[candidate.index]);
        const Words needed = pruner.names_needed_by(place);
        Marks dropped = other_versions(*this, pruner, place, needed);
        drop_mocks(dropped, attempt, *this, signature);
        Indices tests = drop_tests(dropped, statements, test_signs(*this, solutions, needed));
        write_script(attempt, *this, dropped);
        // An export is dropped too, but LeetCode takes it.
        std::erase_if(tests, [&](size_t at) {
            return is_one_of(tokens.text(statements[at].first), {"module", "exports"});
        });
        if (!tests.empty()) note_tests(attempt.notes, *this, statements[tests[0]]);
        note_own_nodes(attempt, *this, signature);
        note_libraries(attempt, *this, dropped);
    }
    return found;
}

}  // namespace judge::javascript
