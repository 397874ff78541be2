#include "import/constraint_lines.hpp"

#include <algorithm>
#include <span>

#include "constraints/model/model.hpp"
#include "import/comparison.hpp"
#include "import/nodes.hpp"
#include "import/prose/clauses.hpp"
#include "import/prose/facts.hpp"
#include "import/prose/restatements.hpp"
#include "import/statement/chinese.hpp"
#include "import/statement/exponents.hpp"
#include "import/statement/words.hpp"
#include "support/error.hpp"

namespace judge::importing {
namespace {

/// A longer line is prose, and is not tried as a constraint.
constexpr size_t longest_constraint = 1000;
/// Further facts and promises are listed without being tried.
constexpr size_t most_tried = 2 * max_constraint_lines;

/// A line that will go to `constraints` or to `not_understood`.
struct Candidate {
    enum Origin { Listed, Promise, Definition, Property };

    Origin origin = Listed;
    std::string written;  ///< As the statement has it.
    std::string shown;    ///< For `not_understood`.
    /// Those still to try, the current one first. A restatement may have several lines.
    Strings readings;
    std::string objection;  ///< Why it was dropped, if the user should hear of it.
    std::string kept_number;
    bool is_restated = false;

    bool is_live() const { return !readings.empty(); }
    Strings lines() const {
        const auto views = is_live() ? split(readings[0], '\n') : std::vector<std::string_view>();
        return {views.begin(), views.end()};
    }
};

bool takes_wide_numbers(const Signature& signature) {
    return std::ranges::any_of(all_parameters(signature), [](const Parameter& parameter) {
        return parameter.type.base == Type::Long || parameter.type.base == Type::Double ||
               parameter.type.base == Type::String;
    });
}

/// A line and the remark that closes it, if that restates it or gives an example.
struct LineAndRemark {
    std::string line;
    std::string restatement;  ///< Empty for an example.
};

LineAndRemark split_remark(const std::string& line) {
    constexpr std::string_view restates =
        "(i.e|ie|that is|in other words|meaning|which means) [.] [,]";
    for (size_t open = line.find('('); open != line.npos; open = line.find('(', open + 1)) {
        size_t end = open + 1;
        for (int depth = 1; end < line.size() && depth > 0; ++end) {
            if (line[end] == '(') ++depth;
            if (line[end] == ')') --depth;
        }
        if (line.find_first_not_of(". ", end) != line.npos) continue;
        const std::string remark = line.substr(open + 1, end - open - 2);
        const auto restatement = after_opening(remark, restates);
        if (restatement || opens_with(remark, "e.g|for example"))
            return {std::string(trim(line.substr(0, open))), std::string(restatement.value_or(""))};
    }
    if (const auto mark = find_phrase(line, ", (i.e|ie) [.] [,]")) {
        const auto start = static_cast<size_t>(mark->data() - line.data());
        return {line.substr(0, start), std::string(trim(line.substr(start + mark->size())))};
    }
    return {line};
}

/// Whether it compares the same column of two rows.
bool orders_neighbours(const rules::Expr& condition) {
    if (!condition.is_inequality()) return false;
    const rules::Expr& left = condition.parts[0];
    const rules::Expr& right = condition.parts[1];
    return left.op == rules::Op::Item && right.op == rules::Op::Item && left.id == right.id &&
           left.parts.size() == 2 && right.parts.size() == 2 && left.parts[0] != right.parts[0] &&
           left.parts[1] == right.parts[1];
}

/// What notation such as `a[i] < a[i + 1]` comes to in words, so that prose is seen to repeat it.
Strings implied_lines(const Signature& signature, const Strings& lines) {
    const Constraints constraints(signature, lines);
    const ConstraintModel& model = constraints.model();
    Strings implied = model.form.lines;
    for (const rules::RulePointer& rule : model.rules) {
        const rules::Expr* order = rule->condition ? &*rule->condition : nullptr;
        // A guard such as "for i > 0" comes first.
        if (order && order->op == rules::Op::Or && order->parts[0].op == rules::Op::Not)
            order = &order->parts[1];
        if (order && orders_neighbours(*order)) {
            const std::string& name = model.arguments[order->parts[0].id].name;
            implied.push_back(
                name + (order->op == rules::Op::Less ? " is strictly sorted" : " is sorted"));
        }
        if (rule->subjects.empty()) continue;
        const std::string& name = model.arguments[rule->subjects[0].id].name;
        const bool orders_rows = rule->orders_items && rule->subjects[0].type.depth == 2;
        if (rule->direction != 0 || orders_rows) implied.push_back(name + " is sorted");
        if (rule->distinct && rule->distinct->copies == 1) implied.push_back(name + " is distinct");
    }
    return implied;
}

/// The line that an example breaks, or "" if it only lacks the shape that its type demands.
std::string broken_line(const Constraints& constraints, const Case& example) {
    const ConstraintModel& model = constraints.model();
    Input input = model.form.to_plain(example.input);
    if (const rules::Rule* rule = rules::broken_rule(model, input, false))
        return model.lines[rule->line];
    if (!constraints.allows(example.input)) return "";
    input.push_back(example.expected.value());
    const rules::Rule* rule =
        model.of_answer ? rules::broken_rule(*model.of_answer, input, false) : nullptr;
    return rule != nullptr ? model.lines[rule->line] : std::string(answer_exists);
}

class LineChooser {
public:
    LineChooser(const Statement& statement, const Signature& signature,
                const std::vector<Case>& examples)
        : statement_(statement),
          signature_(signature),
          examples_(examples),
          context_(to_cpp(signature.entry) + "\n" + join(statement.constraints, "\n")) {
        const std::vector<TaskSentence> task = read_task(statement, all_parameters(signature));
        std::vector<Fact> facts = find_facts(statement, task, signature);
        append(facts, find_node_facts(statement, signature));
        for (const Fact& fact : facts) {
            if (fact.kind == Fact::Definition) add_fact(fact);
        }
        for (const std::string& line : statement.constraints) add_text(Candidate::Listed, line);
        for (const Fact& fact : facts) {
            if (fact.kind == Fact::Property) add_fact(fact);
        }
        for (const std::string& line : find_promises(task, signature))
            add_text(Candidate::Promise, line);
        Strings known = mapped(candidates_, [](const Candidate& candidate) {
            return candidate.is_live() ? candidate.readings[0] : candidate.written;
        });
        append(known, implied_lines(signature, known));
        const std::vector<Fact> graph_facts = find_graph_facts(task, signature, known);
        for (const Fact& fact : graph_facts) {
            if (fact.kind != Fact::Property) continue;
            add_fact(fact);
            known.push_back(fact.line);
        }
        for (const Fact& fact : find_rules(task, signature, known, graph_facts)) add_fact(fact);
    }

    /// Each round drops one reading, until what is left is read and holds for the examples.
    const std::vector<Candidate>& choose() {
        for (;;) {
            const Constraints constraints(signature_, live_lines());
            if (const auto broken = first_violation(constraints)) {
                Candidate& dropped = line_to_drop(*broken);
                dropped.objection = broken->text;
                dropped.readings.erase(dropped.readings.begin());
            } else if (!drop_unread(constraints) && !restate_dropped()) {
                return candidates_;
            }
        }
    }

    Strings live_lines() const {
        Strings lines;
        for (const Candidate& candidate : candidates_) {
            for (const std::string& line : candidate.lines()) add_once(lines, line);
        }
        return lines;
    }

private:
    struct Violation {
        std::string line;
        std::string text;  ///< For the user.
    };

    void add(Candidate candidate) {
        if (promises_nothing(candidate.written) ||
            (returns_doubles(signature_) && is_about_tolerance(candidate.written)))
            return;
        if (candidates_.size() >= most_tried) candidate.readings.clear();
        candidates_.push_back(std::move(candidate));
    }

    void add_fact(const Fact& fact) {
        Strings readings;
        if (!fact.line.empty()) {
            const Readings restored = readings_of(fact.line);
            if (restored.doubt.empty()) readings = restored.lines + fact.other_lines;
        }
        add({fact.kind == Fact::Property ? Candidate::Property : Candidate::Definition,
             fact.sentence, fact.sentence, readings});
    }

    Readings readings_of(const std::string& line) const {
        return statement_.may_be_flattened
                   ? restore_exponents(line, context_, takes_wide_numbers(signature_))
                   : Readings{{line}};
    }

    void add_text(Candidate::Origin origin, const std::string& written) {
        if (written.size() > longest_constraint) return add({origin, written, written});
        if (const auto line = non_empty_line(written, signature_))
            return add({origin, written, written, {*line}});
        const Readings readings = readings_of(written);
        Candidate candidate{origin, written,        readings.lines[0],
                            {},     readings.doubt, readings.kept_number};
        // A line with a doubtful exponent is not enforced in any wording.
        candidate.is_restated = !readings.doubt.empty();
        for (const std::string& reading : readings.doubt.empty() ? readings.lines : Strings{}) {
            const std::string line = from_chinese(reading).value_or(replace_all(reading, "×", "*"));
            candidate.readings.push_back(origin == Candidate::Promise ? without_promise_words(line)
                                                                      : line);
        }
        add(candidate);
        // A restatement with a number or a relation may say more than the words before it.
        const std::string restatement = split_remark(candidate.shown).restatement;
        if (restatement.find_first_of("0123456789<=>") != restatement.npos)
            add({Candidate::Property, written, candidate.shown, {restatement}});
    }

    std::optional<Violation> first_violation(const Constraints& constraints) const {
        for (size_t i = 0; i < examples_.size(); ++i) {
            const Case& example = examples_[i];
            std::optional<std::string> broken = constraints.violation(example.input);
            if (!broken && example.expected)
                broken = constraints.answer_violation(example.input, *example.expected);
            if (!broken) continue;
            return Violation{broken_line(constraints, example),
                             fmt::format("example {} breaks it: {}", i + 1, *broken)};
        }
        return std::nullopt;
    }

    /// The line to drop for an example's violation: a definition from the prose if dropping it
    /// is enough, else the line that is broken, else the last.
    Candidate& line_to_drop(const Violation& violation) {
        Candidate* named = nullptr;
        Candidate* last = nullptr;
        for (Candidate& candidate : candidates_) {
            if (!candidate.is_live()) continue;
            last = &candidate;
            const std::string& line = candidate.readings[0];
            if (contains(candidate.lines(), violation.line) &&
                (named == nullptr || line.size() > named->readings[0].size()))
                named = &candidate;
        }
        if (last == nullptr) fail_at(statement_.name, 0, violation.text);
        for (Candidate& guess : candidates_) {
            if (guess.origin != Candidate::Definition || !guess.is_live()) continue;
            Strings others = live_lines();
            const size_t unread = Constraints(signature_, others).unread().size();
            std::erase(others, guess.readings[0]);
            const Constraints without(signature_, others);
            if (without.unread().size() <= unread && !first_violation(without)) return guess;
        }
        return named != nullptr ? *named : *last;
    }

    /// A line that cannot be read is tried once more without its remark. Its other readings are
    /// not: taking 104 for 10^4 would misread the line.
    bool drop_unread(const Constraints& constraints) {
        bool dropped_any = false;
        for (const auto& unread : constraints.unread()) {
            for (Candidate& candidate : candidates_) {
                if (!contains(candidate.lines(), unread.line)) continue;
                dropped_any = true;
                if (candidate.is_restated) {
                    candidate.readings.erase(candidate.readings.begin());
                    continue;
                }
                for (std::string& reading : candidate.readings)
                    reading = split_remark(reading).line;
                if (candidate.readings[0] == unread.line) candidate.readings.clear();
            }
        }
        return dropped_any;
    }

    /// Gives each line that has no reading left its restatements, once.
    bool restate_dropped() {
        bool restated_any = false;
        for (Candidate& candidate :
             std::span(candidates_).first(std::min(candidates_.size(), most_tried))) {
            if (candidate.is_live() || candidate.is_restated ||
                candidate.origin == Candidate::Definition ||
                candidate.shown.size() > longest_constraint)
                continue;
            candidate.is_restated = true;
            candidate.readings =
                restatements_of(without_promise_words(candidate.shown), statement_, signature_);
            restated_any = restated_any || candidate.is_live();
        }
        return restated_any;
    }

    const Statement& statement_;
    const Signature& signature_;
    const std::vector<Case>& examples_;
    std::string context_;
    std::vector<Candidate> candidates_;
};

void note_candidate(const Candidate& candidate, Strings& notes) {
    const std::string line =
        candidate.is_live() ? replace_all(candidate.readings[0], "\n", "; ") : candidate.shown;
    const bool is_fact =
        candidate.origin == Candidate::Definition || candidate.origin == Candidate::Property;
    if (candidate.is_live() && candidate.origin != Candidate::Listed) {
        notes.push_back(fmt::format("took '{}' from the prose", line));
    }
    if (is_fact) return;
    if (std::ranges::count(line, '^') > std::ranges::count(candidate.written, '^') ||
        (candidate.origin == Candidate::Listed && line != candidate.written)) {
        notes.push_back(fmt::format("read '{}' as '{}'", candidate.written, line));
    }
    if (!candidate.is_live() && !candidate.objection.empty()) {
        notes.push_back(fmt::format("'{}' is not enforced, as {}", line, candidate.objection));
    }
    if (!candidate.kept_number.empty() && has_word(line, candidate.kept_number)) {
        notes.push_back(fmt::format("kept {} in '{}', though it could be a flattened power",
                                    candidate.kept_number, line));
    }
}

}  // namespace

std::vector<StatedLine> read_stated_lines(const Statement& statement, const Signature& signature,
                                          const std::vector<Case>& examples) {
    LineChooser chooser(statement, signature, examples);
    std::vector<StatedLine> stated;
    for (const Candidate& candidate : chooser.choose()) {
        stated.push_back({candidate.written, candidate.shown, candidate.lines(),
                          candidate.origin == Candidate::Definition});
        note_candidate(candidate, stated.back().notes);
    }
    return stated;
}

Strings unenforced_lines(const std::vector<StatedLine>& stated) {
    Strings lines;
    for (const StatedLine& line : stated) {
        if (line.enforced.empty() && !line.is_definition) lines.push_back(line.written);
    }
    return lines;
}

void set_constraints(Problem& problem, const Statement& statement,
                     const std::vector<StatedLine>& stated, Strings& notes) {
    for (const StatedLine& line : stated) {
        append(notes, line.notes);
        for (const std::string& each : line.enforced) add_once(problem.constraint_lines, each);
        if (line.enforced.empty() && !line.is_definition)
            add_once(problem.not_understood, line.shown);
    }
    if (statement.constraints.empty()) problem.not_understood.emplace_back(no_constraints);
    problem.constraints = Constraints(problem.signature, problem.constraint_lines);
}

}  // namespace judge::importing
