#include "constraints/constraints.hpp"

#include <algorithm>
#include <numeric>

#include "constraints/kinds/common.hpp"
#include "constraints/model/shared_bounds.hpp"

namespace judge {
namespace rules {
namespace {

void list_arguments(ConstraintModel& model) {
    for (const auto& [name, type] : model.signature.entry.parameters)
        model.arguments.push_back({name, type});
    for (const Method& method : model.signature.methods) {
        const int index = static_cast<int>(model.first_argument.size());
        model.first_argument.push_back(model.arguments.size());
        for (const auto& [name, type] : method.parameters)
            model.arguments.push_back({name, type, index});
    }
}

/// Lines that name columns go first, since a name may get a meaning from each; then equations.
int reading_turn(std::string_view line) {
    const std::string tight = replace_all(line, " ", "");
    if (contains(tight, "=[") || contains(tight, "]=(")) return 0;
    return contains(tight, "==") ? 1 : 2;
}

/// What a line demands of each test case of a program's input.
std::string for_one_case(ConstraintModel& model, const std::string& line) {
    const auto& layout = model.signature.layout;
    return layout ? model.case_limits.read(line, *layout).value_or(line) : line;
}

bool has_several_cases(const ConstraintModel& model, const Input& input) {
    return model.signature.layout && input.size() > model.arguments.size();
}

/// Reads each line, and tries the unread ones again for as long as lines define new names.
void read_lines(ConstraintModel& model) {
    std::vector<size_t> pending(model.lines.size());
    std::iota(pending.begin(), pending.end(), 0);
    std::ranges::sort(
        pending, {}, [&](size_t line) { return std::pair(reading_turn(model.lines[line]), line); });
    Scope scope(model);
    std::vector<Rules> read(model.lines.size());
    Strings reasons(model.lines.size());
    for (size_t names = SIZE_MAX; names != scope.size();) {
        names = scope.size();
        std::erase_if(pending, [&](size_t line) {
            std::erase(model.misspelt, model.lines[line]);
            try {
                Scope extended = scope;
                const std::string text = for_one_case(model, model.lines[line]);
                if (!text.empty() || model.lines[line].empty()) {
                    read[line] = read_line(model, extended,
                                           with_numerals(text, model.signature).value_or(text));
                }
                scope = std::move(extended);
                reasons[line].clear();
            } catch (const Misspelling& error) {
                reasons[line] = error.what();
                model.misspelt.push_back(model.lines[line]);
            } catch (const Error& error) {
                reasons[line] = error.what();
            }
            return reasons[line].empty();
        });
    }
    for (size_t line = 0; line < read.size(); ++line) {
        if (!reasons[line].empty()) model.unread.push_back({model.lines[line], reasons[line]});
        for (const RulePointer& rule : read[line]) rule->line = line;
        append(model.rules, read[line]);
    }
}

/// Where lines give the length of a first row and of no other, they mean a rectangle.
void presume_rectangles(ConstraintModel& model) {
    for (size_t id = 0; id < model.arguments.size(); ++id) {
        RulePointer presumed;
        bool others_given = false;
        for (const RulePointer& rule : model.rules) {
            if (!rule->condition) continue;
            any_part(*rule->condition, [&](const Expr& part) {
                if (part.op != Op::Length || part.id != id || part.parts.size() != 1) return false;
                if (part.parts[0] != constant(0)) return others_given = true;
                Expr each = part;
                each.parts[0] = variable(named_variables);
                presumed = tentative(relation(each, Op::Equal, part));
                presumed->method = rule->method;
                presumed->line = rule->line;
                return false;
            });
        }
        if (presumed && !others_given) model.rules.push_back(presumed);
    }
}

/// The comparison that a rule makes between items of two plain lists, with any guard left out.
const Expr* comparison_of_lists(const Rule& rule) {
    const Expr* condition = rule.condition ? &*rule.condition : nullptr;
    if (condition && condition->op == Op::Or && condition->parts[0].op == Op::Not)
        condition = &condition->parts[1];
    const auto is_item = [](const Expr& side) {
        return side.op == Op::Item && side.parts.size() == 1 && side.type.is_integer();
    };
    return condition && condition->is_inequality() && std::ranges::all_of(condition->parts, is_item)
               ? condition
               : nullptr;
}

/// Where `start[i] < end[i] <= start[i + 1]`, the starts rise. Drawn in order, they leave room for
/// the ends.
void presume_rising_starts(ConstraintModel& model) {
    Rules presumed;
    for (const RulePointer& rule : model.rules) {
        const Expr* gap = comparison_of_lists(*rule);
        if (gap == nullptr || gap->parts[0].id == gap->parts[1].id ||
            gap->parts[0].parts[0].op != Op::Variable ||
            gap->parts[1].parts[0] != combine(Op::Add, gap->parts[0].parts[0], constant(1)))
            continue;
        const Expr starts = model.place_of(gap->parts[1].id);
        for (const RulePointer& other : model.rules) {
            const Expr* span = comparison_of_lists(*other);
            if (span == nullptr ||
                span->parts != std::vector{item_at(starts, gap->parts[0].parts[0]), gap->parts[0]})
                continue;
            presumed.push_back(
                tentative(ascending_rule(starts, gap->op == Op::Less || span->op == Op::Less)));
            presumed.back()->method = rule->method;
            presumed.back()->line = rule->line;
        }
    }
    append(model.rules, presumed);
}

void read_existence(ConstraintModel& model, size_t own_lines) {
    const std::span own = std::span(model.lines).first(own_lines);
    model.promises_existence = !model.signature.is_design() &&
                               std::erase_if(model.unread, [&](const auto& unread) {
                                   return is_phrase(unread.line, "[the|an] answer exists [.]") &&
                                          contains(own, unread.line);
                               }) > 0;
}

/// What solutions commonly return where there is no answer.
bool stands_for_no_answer(const Value& answer) {
    if (answer.is_string()) return answer.as_string().empty();
    if (answer.is_list()) return answer.as_list().empty();
    constexpr int64_t marks[] = {-1, INT32_MIN, INT32_MAX, INT64_MIN, INT64_MAX};
    return answer.is_int() && contains(marks, answer.as_int());
}

/// Reads the unread lines that say "answer" again, with an argument of that name.
void read_answer_lines(ConstraintModel& model, size_t own_lines) {
    const Signature& signature = model.signature;
    const auto is_of_answer = [](const Constraints::Unread& unread) {
        return says(unread.line, "answer");
    };
    if (std::ranges::none_of(model.unread, is_of_answer) || signature.is_design() ||
        signature.layout || !signature.answer_arguments.empty() ||
        signature.entry.result.is(Type::Void) ||
        contains(signature.entry.parameters, "answer", &Parameter::name))
        return;
    ConstraintModel wider{signature, model.lines};
    wider.signature.entry.parameters.push_back({"answer", signature.entry.result});
    list_arguments(wider);
    read_lines(wider);
    Rules promises;
    std::erase_if(model.unread, [&](const Constraints::Unread& unread) {
        const auto line =
            static_cast<size_t>(std::ranges::find(model.lines, unread.line) - model.lines.begin());
        const Rules rules =
            filtered(wider.rules, [&](const RulePointer& rule) { return rule->line == line; });
        // "The answer is unique" does not mean that its items are, so only comparisons count.
        const auto compares = [](const RulePointer& rule) { return rule->condition.has_value(); };
        if (line >= own_lines || !is_of_answer(unread) || rules.empty() ||
            !std::ranges::all_of(rules, compares))
            return false;
        append(promises, rules);
        return true;
    });
    if (promises.empty()) return;
    wider.rules = std::move(promises);
    model.of_answer = std::make_shared<const ConstraintModel>(std::move(wider));
}

std::optional<std::string> violation_of(const ConstraintModel& model, const Input& input) {
    std::string why;
    const Rule* rule = broken_rule(model, input, false, &why);
    if (rule == nullptr) return std::nullopt;
    return fmt::format("{} breaks the constraint '{}'", why, model.lines[rule->line]);
}

}  // namespace
}  // namespace rules

Constraints::Constraints(const Signature& signature, const Strings& lines)
    : Constraints(signature, lines, lines.size()) {}

Constraints::Constraints(const Signature& signature, const Strings& lines, size_t own_lines) {
    const rules::PlainForm form(signature);
    auto model = std::make_shared<ConstraintModel>(
        ConstraintModel{.signature = form.plain, .lines = lines + form.lines, .form = form});
    rules::list_arguments(*model);
    rules::read_lines(*model);
    rules::presume_rectangles(*model);
    rules::presume_rising_starts(*model);
    rules::presume_shared_bounds(*model);
    rules::read_existence(*model, own_lines);
    rules::read_answer_lines(*model, own_lines);
    model_ = std::move(model);
}

const ConstraintModel& Constraints::model() const {
    static const ConstraintModel none;
    return model_ ? *model_ : none;
}

Constraints Constraints::narrowed(const Strings& more) const {
    Strings lines = model().lines;
    lines.resize(lines.size() - model().form.lines.size());
    return {model().form.written, lines + more, lines.size()};
}

const std::vector<Constraints::Unread>& Constraints::unread() const {
    return model().unread;
}

std::optional<std::string> Constraints::violation(const Input& input) const {
    if (rules::has_several_cases(model(), input)) {
        const std::vector<Input> cases = model().signature.layout->cases_of(input);
        for (size_t at = 0; at < cases.size(); ++at) {
            if (const auto why = violation(cases[at]))
                return fmt::format("in test case {}, {}", at + 1, *why);
        }
        std::string line;
        if (model().case_limits.fitting(cases, &line) == cases.size()) return std::nullopt;
        return fmt::format("its test cases together break the constraint '{}'", line);
    }
    if (allows(input)) return std::nullopt;
    return rules::violation_of(model(), model().form.to_plain(input))
        .value_or("its nodes are not linked as their type demands");
}

bool Constraints::promises_answer() const {
    return model().of_answer != nullptr || promises_existence();
}

bool Constraints::promises_existence() const {
    return model().promises_existence;
}

std::optional<std::string> Constraints::answer_violation(Input input, const Value& answer) const {
    if (promises_existence() && rules::stands_for_no_answer(answer))
        return fmt::format("the answer {} says that there is none", to_text(answer));
    if (!model().of_answer) return std::nullopt;
    if (model().form.differs) input = model().form.to_plain(input);
    input.push_back(answer);
    return rules::violation_of(*model().of_answer, input);
}

bool Constraints::allows(const Input& input) const {
    if (rules::has_several_cases(model(), input)) return !violation(input);
    const rules::PlainForm& form = model().form;
    if (!form.differs) return rules::broken_rule(model(), input, false) == nullptr;
    const Input plain = form.to_plain(input);
    return rules::broken_rule(model(), plain, false) == nullptr && form.to_written(plain) == input;
}

}  // namespace judge
