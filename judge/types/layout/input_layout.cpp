// From a layout's parts to its parameters, its constraints and the steps that read it.

#include "types/layout/input_layout.hpp"

#include "support/error.hpp"

namespace judge {

using layout::Part;

class InputLayout::Planner {
public:
    Planner(InputLayout& layout, const layout::Outline& outline)
        : layout_(layout), outline_(outline) {}

    std::vector<Step> plan_whole() {
        const auto* test =
            find_by(outline_.definitions, layout::case_name, &layout::Definition::name);
        if (test == nullptr) return plan(outline_.lines);
        const layout::Parts& lines = outline_.lines;
        const auto is_only = [](const Part& line, std::string_view name) {
            return line.kind == Part::Line && line.parts.size() == 1 && line.parts[0].name == name;
        };
        if (lines.size() != 2 || lines[1].kind != Part::Repeat || lines[1].first != "1" ||
            !is_only(lines[0], lines[1].last) || lines[1].parts.size() != 1 ||
            !is_only(lines[1].parts[0], layout::case_name)) {
            fail(
                "several test cases are laid out as the four lines 'T', 'case_1', ':' and "
                "'case_T'");
        }
        layout_.case_count_ = lines[1].last;
        return plan(test->lines);
    }

private:
    /// A Repeat around the part that is being planned.
    struct Level {
        const Part* repeat;
        std::string count;
    };

    static std::string indexed(const std::string& name, size_t depth) {
        constexpr std::string_view indices = "[i][j][k]";
        return name + std::string(indices.substr(0, 3 * depth));
    }

    std::vector<Step> plan(const layout::Parts& parts) {
        std::vector<Step> steps;
        for (const Part& part : parts) {
            if (part.kind == Part::Gap) fail("an ellipsis stands alone");
            steps.push_back(part.kind == Part::Repeat  ? plan_repeat(part)
                            : part.kind == Part::Field ? plan_field(part)
                            : part.kind == Part::Line
                                ? Step{.kind = Step::Line, .steps = plan(part.parts)}
                                : Step{.kind = Step::Literal, .literal = part.name});
        }
        return steps;
    }

    Arithmetic count_of(const Part& repeat) const {
        const std::string& first = repeat.first;
        if (!is_numeral(first) || first.size() > 3)
            fail("a list must start at a number, and not at '{}'", first);
        const int more = 1 - std::stoi(first);
        const std::string last = replace_all(repeat.last, " ", "");
        if (more == 1 && last.ends_with("-1")) return {last.substr(0, last.size() - 2), counters_};
        return {more == 0 ? last : fmt::format("{}{:+}", last, more), counters_};
    }

    Step plan_repeat(const Part& repeat) {
        if (levels_.size() == 3) fail("lists nest at most three deep");
        Step step{.kind = Step::Repeat, .count = count_of(repeat)};
        levels_.push_back({&repeat, step.count->text([&](size_t id) {
                               const Parameter& counter = layout_.parameters_[id];
                               return indexed(counter.name, counter.type.depth);
                           })});
        const size_t before = layout_.parameters_.size();
        step.steps = plan(repeat.parts);
        levels_.pop_back();
        if (repeat.is_glued && step.steps.size() > 1)
            fail("only the items of one list can stand together without spaces");
        // A list's items count nothing once the list has ended.
        for (size_t id = before; id < counters_.size(); ++id) {
            step.lists.push_back(id);
            counters_[id].clear();
        }
        return repeat.is_glued ? step.steps[0] : step;
    }

    Field new_field(const std::string& name) const {
        if (contains(layout_.parameters_, name, &Parameter::name) || name == layout_.case_count_)
            fail("'{}' stands for two values", name);
        Field field{name};
        for (const Level& level : levels_)
            field.ranges.emplace_back(level.repeat->first, level.repeat->last);
        field.is_glued = !levels_.empty() && levels_.back().repeat->is_glued;
        return field;
    }

    size_t add_parameter(const std::string& name, Type type) {
        layout_.parameters_.push_back({name, type});
        counters_.push_back(type == Type{Type::Long, static_cast<int>(levels_.size())} ? name : "");
        for (size_t depth = 0; depth < levels_.size(); ++depth) {
            layout_.implied_lines_.push_back(
                fmt::format("{}.length == {}", indexed(name, depth), levels_[depth].count));
        }
        return counters_.size() - 1;
    }

    Step plan_field(const Part& part) {
        const std::string name = part.full_name();
        if (contains(outline_.definitions, name, &layout::Definition::name)) return plan_row(name);
        const Field& field = layout_.fields_.emplace_back(new_field(name));
        const bool is_word = field.is_glued || contains(layout_.strings_, name);
        const bool is_decimal = !is_word && contains(layout_.decimals_, name);
        const int depth = static_cast<int>(levels_.size()) - (field.is_glued ? 1 : 0);
        const Type type{is_word ? Type::String : is_decimal ? Type::Double : Type::Long, depth};
        if (is_word && !field.is_glued)
            layout_.implied_lines_.push_back(indexed(name, depth) + ".length >= 1");
        return {is_word      ? Step::Word
                : is_decimal ? Step::Decimal
                             : Step::Number,
                add_parameter(name, type)};
    }

    Column column_of(const Part& part, const Field& row) {
        if (part.kind == Part::Literal && is_numeral(part.name) && part.name.size() < 10)
            return {part.name, std::stoll(part.name)};
        if (part.kind != Part::Field)
            fail("'{}' must be defined by one line of names and numbers", row.name);
        const std::string name = part.subscripts == Strings{"i"} ? part.name : part.full_name();
        if (!contains(layout_.fields_, name, &Field::name))
            layout_.fields_.push_back({name, row.ranges, false, row.name});
        return {name, std::nullopt, contains(layout_.strings_, name)};
    }

    Step plan_row(const std::string& name) {
        const Field row = new_field(name);
        if (levels_.size() != 1 || row.is_glued)
            fail("'{0}' must stand in one list, as '{0}_1', ':' and '{0}_N'", name);
        Step step{.kind = Step::Row};
        Strings forms;
        for (const auto& [defined, lines] : outline_.definitions) {
            if (defined != name) continue;
            if (lines.size() != 1 || lines[0].kind != Part::Line)
                fail("'{}' must be defined by one line", name);
            step.kinds.push_back(
                mapped(lines[0].parts, [&](const Part& part) { return column_of(part, row); }));
            forms.push_back("[" + join(mapped(step.kinds.back(), &Column::name), ", ") + "]");
        }
        const auto is_told = [](const std::vector<Column>& kind) { return kind[0].fixed; };
        if (step.kinds.size() > 1 && !std::ranges::all_of(step.kinds, [&](const auto& kind) {
                return is_told(kind).has_value();
            }))
            fail("each kind of '{}' must start with its number", name);
        step.parameter = add_parameter(name, {Type::Long, 2});
        layout_.implied_lines_.push_back(fmt::format("{}[i] = {}", name, join(forms, " or ")));
        return step;
    }

    InputLayout& layout_;
    const layout::Outline& outline_;
    std::vector<Level> levels_;
    /// By parameter, its name if it can give the length of a list here.
    Strings counters_;
};

InputLayout::InputLayout(std::string text, Strings strings, Strings decimals)
    : text_(std::move(text)), strings_(std::move(strings)), decimals_(std::move(decimals)) {
    steps_ = Planner(*this, layout::read_outline(text_)).plan_whole();
    if (is_blank()) parameters_ = {{"text", {Type::String}}};
    if (parameters_.empty()) fail("the layout names no value");
    for (const std::string& name : strings_ + decimals_) {
        const Strings known = mapped(fields_, &Field::name);
        if (!contains(known, name))
            fail("the layout has no value '{}'{}", abridge(name, 60), suggestion(name, known));
    }
}

std::vector<Input> InputLayout::cases_of(const Input& input) const {
    const auto further = input.begin() + std::ssize(parameters_);
    std::vector<Input> cases{{input.begin(), further}};
    for (auto each = further; each != input.end(); ++each) cases.push_back(each->as_list());
    return cases;
}

Input InputLayout::joined(const std::vector<Input>& cases) {
    Input input = cases.at(0);
    input.insert(input.end(), cases.begin() + 1, cases.end());
    return input;
}

Signature program_signature(InputLayout layout) {
    Signature signature{.entry = {"main", {Type::String}, layout.parameters()}};
    signature.layout = std::make_shared<const InputLayout>(std::move(layout));
    return signature;
}

}  // namespace judge
