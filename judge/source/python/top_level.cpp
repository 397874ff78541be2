#include <algorithm>
#include <map>

#include "source/python/parser.hpp"

namespace judge::python {
namespace {

/// The names that `range` calls, with no object before them.
Words calls_in(const TokenList& tokens, TokenRange range) {
    Words calls;
    for (size_t at = range.first; at + 1 < range.end; ++at) {
        if (tokens.is_word(at) && tokens.text(at + 1) == "(" && tokens.text(at - 1) != ".")
            calls.insert(tokens.text(at));
    }
    return calls;
}

/// Tells what the top-level code does for one attempt.
class TopLevelSorter {
public:
    TopLevelSorter(const PythonSource& file, const Solutions& solutions, const Declaration& chosen,
                   const Words& needed, const Strings& methods)
        : file_(file),
          solutions_(solutions),
          chosen_(chosen),
          needed_(needed),
          entries_(methods.begin(), methods.end()) {
        find_state();
        find_helpers();
    }

    /// Goes backwards, as what set-up reads is needed too.
    std::set<const TopLevelStatement*> set_up() const {
        std::set<const TopLevelStatement*> found;
        Words wanted = needed_;
        for (size_t index = file_.statements.size(); index-- > 0;) {
            const TopLevelStatement& statement = file_.statements[index];
            if (statement.is_definition || statement.is_main_guard || statement.reads_input)
                continue;
            if (!overlap(statement.assigns, wanted) && !fills_state(statement)) continue;
            found.insert(&statement);
            wanted.insert(statement.uses.begin(), statement.uses.end());
        }
        return found;
    }

    bool may_call(const TopLevelStatement& statement) const {
        return !calls_in(file_.tokens, statement).empty() && !sets_attribute(statement);
    }

private:
    /// Attributes count too.
    Words words_in(TokenRange range) const {
        Words words;
        for (size_t at = range.first; at < range.end; ++at) {
            if (file_.tokens.is_word(at)) words.insert(file_.tokens.text(at));
        }
        return words;
    }

    /// The variables that outlast a call: globals that the solution reads, and class attributes.
    void find_state() {
        const TokenList& tokens = file_.tokens;
        for (const TopLevelStatement& statement : file_.statements) {
            if (statement.is_definition) continue;
            for (const std::string_view name : statement.assigns) {
                if (needed_.contains(name)) state_.insert(name);
            }
        }
        size_t member = 0;
        for (size_t at = chosen_.body + 1; at < chosen_.end; ++at) {
            if (member < chosen_.members.size() && at >= chosen_.members[member].end) ++member;
            const bool in_method =
                chosen_.kind != Declaration::Class ||
                (member < chosen_.members.size() && at >= chosen_.members[member].first);
            const bool is_set = tokens.is_word(at) && is_one_of(tokens.text(at + 1), {"=", ":"});
            if (is_set && (in_method ? is_class_attribute(at) : tokens[at].starts_line)) {
                state_.insert(tokens.text(at));
            }
        }
        state_.insert("global");
    }

    bool is_class_attribute(size_t at) const {
        return file_.tokens.text(at - 1) == "." &&
               is_one_of(file_.tokens.text(at - 2), {chosen_.name(), "cls", "__class__"});
    }

    /// The functions and methods that the judge does not call itself.
    void find_helpers() {
        const auto add = [&](const Declaration& function) {
            if (function.kind != Declaration::Function || function.is_constructor ||
                entries_.contains(function.names[0])) {
                return;
            }
            helpers_[function.names[0]].merge(words_in(function));
        };
        for (const Declaration& declaration : file_.declarations) {
            add(declaration);
            for (const Declaration& member : declaration.members) add(member);
        }
    }

    /// Whether the attempt that stands last before `statement` is the chosen one.
    bool follows_chosen(const TopLevelStatement& statement) const {
        const auto is_between = [&](const Declaration* other) {
            return other->first > chosen_.first && other->first < statement.first;
        };
        return statement.first > chosen_.first && std::ranges::none_of(solutions_, is_between);
    }

    /// Whether it touches the solution's state, and checks no answer.
    bool fills_state(const TopLevelStatement& statement) const {
        static const Words checks{"print", "assert", "raise", "exit", "quit"};
        static const Words reads{"input", "raw_input", "stdin", "unittest", "doctest", "pytest"};
        const Words own = words_in(statement);
        if (overlap(own, checks)) return false;
        const Words reached = reachable_names(own, helpers_);
        const bool is_trial = overlap(entries_, reached) && overlap(checks, reached);
        const bool uses_rival = std::ranges::any_of(solutions_, [&](const Declaration* other) {
            const std::string& name = other->names[0];
            return name == chosen_.name() ? own.contains(name) && !follows_chosen(statement)
                                          : reached.contains(name) && !needed_.contains(name);
        });
        return overlap(state_, reached) && !is_trial && !uses_rival && !overlap(reads, reached);
    }

    /// `Solution.memo = {}` is set-up, and `test(Solution)` is not.
    bool sets_attribute(const TopLevelStatement& statement) const {
        const TokenList& tokens = file_.tokens;
        const size_t first = statement.first;
        return std::ranges::any_of(solutions_, [&](const Declaration* solution) {
            const std::string& name = solution->names[0];
            const bool is_target =
                tokens.text(first) == "setattr"
                    ? tokens.text(first + 2) == name
                    : tokens.text(first) == name && tokens.text(first + 1) == ".";
            return is_target && (!calls_in(tokens, statement).contains(name) ||
                                 (solution == &chosen_ && follows_chosen(statement) &&
                                  tokens.text(first + 3) == "=" &&
                                  tokens.mentions(chosen_, tokens.text(first + 2))));
        });
    }

    const PythonSource& file_;
    const Solutions& solutions_;
    const Declaration& chosen_;
    const Words& needed_;
    Words entries_;
    Words state_;
    /// The words of each, by its name.
    std::map<std::string_view, Words> helpers_;
};

}  // namespace

TestSigns test_signs(const PythonSource& file, const Solutions& solutions,
                     const Declaration& chosen, const Words& needed, const Strings& methods) {
    const TopLevelSorter sorter(file, solutions, chosen, needed, methods);
    Words triggers{"exit", "quit"};
    for (const Declaration* solution : solutions) triggers.insert(solution->names[0]);
    return {.needed = needed,
            .triggers = with_callers(file.statements, std::move(triggers)),
            .may_call = std::bind_front(&TopLevelSorter::may_call, sorter),
            .of_tests = {"unittest", "doctest", "pytest"},
            .set_up = sorter.set_up()};
}

}  // namespace judge::python
