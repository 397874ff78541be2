// Makes each solution in a C++ file compile alone.

#include <algorithm>

#include "source/cpp/parser.hpp"

namespace judge::cpp {
namespace {

/// Makes the attempts of one file.
class AttemptMaker {
public:
    AttemptMaker(const CppSource& file, const Signature& signature)
        : file_(file), signature_(signature), code_(file.tokens), all_(file.declarations) {}

    std::vector<Attempt> run() const {
        const std::vector<Candidate> candidates = find_candidates(file_, signature_);
        if (candidates.empty()) return find_in_broken_code();
        const Pruner pruner = make_pruner(file_, rival_indices(file_, candidates));
        const auto other = std::ranges::find_if(pruner.attempts(), [&](size_t index) {
            return !contains(candidates, index, &Candidate::index);
        });
        std::vector<Attempt> attempts;
        for (const Candidate& candidate : candidates) {
            attempts.push_back(adapt(candidate, kept_for(file_, pruner, candidate.index)));
            if (other == pruner.attempts().end()) continue;
            advise(attempts.back().notes, all_[*other].line, "remove this other class {}",
                   all_[*other].name());
        }
        return attempts;
    }

private:
    Attempt with_code(Attempt attempt) const {
        attempt.code = file_.unit.code;
        for (const auto& [name, words] : file_.unit.macros) attempt.macros.push_back(name);
        return attempt;
    }

    Attempt adapt(Candidate candidate, const Marks& kept) const {
        Attempt attempt = with_code(name_entry(candidate));
        for (size_t index = 0; index < all_.size(); ++index) {
            const Declaration& each = all_[index];
            if (!kept[index]) {
                blank_code(attempt.code, file_.unit, code_.span(each));
            } else if (each.kind == Declaration::Class && code_.text(each.end - 1) == "}" &&
                       code_.unpaired_brace_line() == 0) {
                // The class lacks its semicolon. A declaration after it makes the compiler report
                // that in the user's file, and not in the driver.
                attempt.code += "static_assert(true);";
            }
        }
        for (const Span& mock : note_mocks(attempt, file_, signature_))
            blank_code(attempt.code, file_.unit, mock);
        note_test_code(attempt);
        note_included_solution(attempt, candidate);
        for (const Declaration* type : candidate.closed_classes) {
            advise(attempt.notes, type->line, "put public: above what LeetCode calls in class {}",
                   type->name());
        }
        for (const Type::Base base : given_node_types(signature_))
            note_own_node(attempt, candidate, kept, base);
        open_classes(attempt.code, candidate.closed_classes);
        return attempt;
    }

    Attempt name_entry(const Candidate& candidate) const {
        const Declaration& entry = all_[candidate.index];
        const bool is_function = entry.kind == Declaration::Function;
        const bool has_alias = is_global_alias(wanted_class(signature_), entry);
        // A method looks like a free function if its class has a brace too many.
        Attempt attempt = name_attempt(file_, candidate, signature_,
                                       is_function ? code_.unpaired_brace_line() == 0 : !has_alias);
        attempt.label = entry.full_name();
        if (is_function || has_alias || entry.scope.empty()) return attempt;
        const std::string space = entry.scope.substr(0, entry.scope.size() - 2);
        if (!has_global_line("using namespace " + space + ";")) {
            advise(attempt.notes, entry.line, "move class {} out of namespace {}", entry.name(),
                   space);
        }
        return attempt;
    }

    /// Whether a `using` or `typedef` outside namespaces gives `type` the name `wanted`.
    bool is_global_alias(const std::string& wanted, const Declaration& type) const {
        return has_global_line("using " + wanted + "=" + type.full_name() + ";") ||
               has_global_line("typedef " + type.full_name() + " " + wanted + ";") ||
               (type.name() == wanted && has_global_line("using " + type.full_name() + ";"));
    }

    /// Whether an alias or a `using` outside namespaces has this spelling.
    bool has_global_line(const std::string& spelling) const {
        return std::ranges::any_of(all_, [&](const Declaration& each) {
            return (each.kind == Declaration::Alias || each.kind == Declaration::Import) &&
                   each.scope.empty() && code_.spelling(each) == spelling;
        });
    }

    /// A file with no attempt of its own may include one, and even the reference.
    void note_included_solution(Attempt& attempt, const Candidate& candidate) const {
        if (is_own(file_, candidate)) return;
        note_at(attempt.notes, all_[candidate.index].line,
                "the file has no solution of its own, so the one that it includes here was judged");
    }

    /// Notes the file's `main` and its first test.
    void note_test_code(Attempt& attempt) const {
        const auto main = std::ranges::find_if(all_, [](const Declaration& each) {
            return is_main(each) && each.scope.empty() && !each.in_header;
        });
        if (main != all_.end()) {
            note_at(attempt.notes, main->line,
                    "remove main before submitting; LeetCode adds its own");
        }
        if (const Declaration* test = find_by(all_, Declaration::Test, &Declaration::kind)) {
            advise(attempt.notes, test->line, "remove the tests");
        }
    }

    /// Adds to `own_nodes` the attempt's own class for this node type, if it has one.
    void note_own_node(Attempt& attempt, Candidate& candidate, const Marks& kept,
                       Type::Base base) const {
        const std::string name(base->node.name);
        const auto defines = [&](const Declaration& each) {
            return (each.kind == Declaration::Class || each.kind == Declaration::Alias) &&
                   each.owners.empty() && each.declares(name);
        };
        const Declaration& entry = all_[candidate.index];
        const Declaration* node = nullptr;
        std::string scope;
        for (size_t index = 0; index < all_.size(); ++index) {
            const Declaration& each = all_[index];
            if (!kept[index] || !defines(each)) continue;
            const bool is_around = entry.scope.starts_with(each.scope);
            if (!is_around && (node != nullptr || !is_imported(each, name))) continue;
            if (node != nullptr && entry.scope.starts_with(scope) &&
                scope.size() > each.scope.size())
                continue;
            node = &each;
            scope = each.scope;
        }
        // A nested type counts only if the signature uses that node type.
        const auto nested = std::ranges::find_if(entry.members, defines);
        if (nested != entry.members.end() && signature_.uses(base)) {
            node = &*nested;
            scope = attempt.class_name + "::";
            if (!nested->is_public) candidate.closed_classes.push_back(&entry);
        }
        if (node == nullptr) return;
        if (!node->in_header && (scope.empty() || signature_.uses(base))) {
            note_at(attempt.notes, node->line,
                    "{} your own {} before submitting; LeetCode defines it",
                    signature_.uses(base) ? "remove" : "rename or remove", name);
        }
        attempt.own_nodes[base->node.name] = scope + name;
    }

    /// Whether a type of another namespace is brought in by `using`, or named in full anywhere.
    bool is_imported(const Declaration& type, const std::string& name) const {
        for (size_t at = 0; at < code_.size(); ++at) {
            if (!code_.is_word(at) || !type.scope.ends_with(code_.text(at) + "::")) continue;
            if (code_.text(at + 1) == ";" ||
                (code_.text(at + 1) == "::" && code_.text(at + 2) == name)) {
                return true;
            }
        }
        return false;
    }

    /// Makes every member public. This moves text, so it is the last change to the code.
    void open_classes(std::string& code, std::vector<const Declaration*> types) const {
        std::ranges::sort(types, std::greater{}, &Declaration::body);
        types.erase(std::unique(types.begin(), types.end()), types.end());
        for (const Declaration* type : types) {
            for (size_t at = type->body + 1; at < type->end; at = code_.after(at)) {
                const Token& token = code_[at];
                if (code.compare(token.begin, token.text.size(), token.text) != 0) continue;
                if (!is_one_of(token.text, {"private", "protected"})) continue;
                blank(code, {token.begin, token.end});
                code.replace(token.begin, 6, "public");
            }
            code.insert(code_[type->body].end, "public:");
        }
    }

    /// Looks for the entry's definition in code too broken to parse, or whose class is lacking.
    std::vector<Attempt> find_in_broken_code() const {
        const std::string wanted = wanted_class(signature_);
        for (size_t at = 1; at < code_.size(); ++at) {
            if (code_.text(at) != signature_.entry.name || !starts_definition(at)) continue;
            const auto holder =
                std::ranges::find_if(all_, [&](const Declaration& each) { return at < each.end; });
            if (holder == all_.end()) break;
            // A well-formed class was already found to be no attempt.
            if (holder->kind == Declaration::Class && code_.unpaired_brace_line() == 0 &&
                holder->name() != wanted) {
                continue;
            }
            Attempt attempt = with_code({});
            attempt.class_name = wanted;
            attempt.line = code_[at].line;
            attempt.method_names = mapped(called_methods(signature_), &Method::name);
            return {attempt};
        }
        return {};
    }

    /// Whether the name at `at` is followed by the entry's parameters and a body.
    bool starts_definition(size_t at) const {
        if (code_.text(at + 1) != "(") return false;
        size_t next = code_.after(at + 1);
        // With its parenthesis never closed, a definition still has a type before it.
        if (next == at + 2) {
            return code_.text(at - 1) != "return" &&
                   (code_.is_word(at - 1) || is_one_of(code_.text(at - 1), {">", "*", ":"}));
        }
        if (is_one_of(code_.text(next), {"const", "noexcept"})) ++next;
        return (code_.text(next) == "{" || (signature_.is_design() && code_.text(next) == ":")) &&
               read_parameters(code_, at + 1).accept(signature_.called().parameters.size());
    }

    const CppSource& file_;
    const Signature& signature_;
    const TokenList& code_;
    const std::vector<Declaration>& all_;
};

}  // namespace

std::vector<Attempt> CppSource::find_attempts(const Signature& signature) const {
    // Matching asks each file about every problem, so this check comes first. It leaves out the
    // inlined headers: a file that merely includes a solution is not one.
    if (!contains(folded_text_, fold_name(signature.entry.name))) return {};
    return AttemptMaker(*this, signature).run();
}

}  // namespace judge::cpp
