#include "constraints/model/plain_form.hpp"

#include <algorithm>

#include "constraints/model/structures.hpp"
#include "types/hidden.hpp"
#include "types/layout/input_layout.hpp"

namespace judge::rules {
namespace {

bool has_meeting(const Signature& signature) {
    return signature.hidden && signature.hidden->kind == Hidden::Meeting;
}

Strings lines_of_hidden(const Hidden& hidden, const std::vector<Parameter>& parameters) {
    const std::string& structure = parameters[hidden.structure].name;
    if (hidden.kind == Hidden::Secret) {
        if (hidden.function->promise.empty()) return {};
        return {replace_all(hidden.function->promise, "@", structure)};
    }
    if (hidden.kind == Hidden::Cycle)
        return {fmt::format("-1 <= {} < {}.length", parameters.back().name, structure)};
    if (hidden.kind == Hidden::Meeting) {
        return {"intersectVal == 0", "0 <= skipA <= listA.length", "0 <= skipB <= listB.length",
                "listA.length - skipA == listB.length - skipB"};
    }
    Strings lines{fmt::format("All the values of {} are unique", structure)};
    if (!hidden.members.empty()) lines.push_back(fmt::format("1 <= {}.length", structure));
    for (const size_t member : hidden.members) {
        const auto& [name, type] = parameters[member];
        lines.push_back(
            fmt::format("{}{} exists in {}", name, type.is_vector() ? "[i]" : "", structure));
    }
    return lines;
}

}  // namespace

PlainForm::PlainForm(const Signature& problem) : written(problem), plain(problem) {
    if (problem.layout) lines = problem.layout->implied_lines();
    if (problem.is_design()) return;
    std::vector<Parameter>& parameters = plain.entry.parameters;
    for (size_t id = 0; id < written.entry.parameters.size(); ++id) {
        if (const Type type = parameters[id].type; type.holds_records()) {
            lines.push_back(row_length_line(type, parameters[id].name));
            parameters[id].type = {Type::Int, type.depth + 1};
            differs = true;
        }
        const StructureForm* form = form_of(parameters[id].type);
        if (form == nullptr) continue;
        const std::string name = parameters[id].name;
        parameters[id].type = parse_type(form->values_type);
        if (!form->links_suffix.empty())
            parameters.push_back({name + std::string(form->links_suffix), form->links_type});
        for (const std::string_view line : form->lines)
            lines.push_back(replace_all(line, "@", name));
        differs = true;
    }
    if (problem.hidden) lines = lines_of_hidden(*problem.hidden, parameters);
    differs = differs || has_meeting(problem);
}

Input PlainForm::to_plain(Input input) const {
    if (!differs) return input;
    if (has_meeting(written)) input[meeting::value] = 0;
    for (size_t id = 0; id < written.entry.parameters.size(); ++id) {
        const Type& type = written.entry.parameters[id].type;
        if (type.holds_records()) input[id] = records_to_rows(type, input[id]);
        const StructureForm* form = form_of(type);
        if (form == nullptr) continue;
        auto [values, links] = form->split(input[id]);
        input[id] = std::move(values);
        if (!form->links_suffix.empty()) input.push_back(std::move(links));
    }
    return input;
}

Input PlainForm::to_written(Input input) const {
    if (!differs) return input;
    const size_t count = written.entry.parameters.size();
    for (size_t id = 0, added = count; id < count; ++id) {
        const Type& type = written.entry.parameters[id].type;
        if (type.holds_records()) input[id] = rows_to_records(type, input[id]);
        if (const StructureForm* form = form_of(type))
            input[id] =
                form->join({input[id], form->links_suffix.empty() ? Value() : input[added++]});
    }
    input.resize(count);
    if (has_meeting(written)) {
        const Value::List& first = input[meeting::list_a].as_list();
        const auto shared = first.begin() + input[meeting::skip_a].as_int();
        Value::List second = input[meeting::list_b].as_list();
        std::copy_backward(shared, first.end(), second.end());
        input[meeting::list_b] = std::move(second);
        input[meeting::value] = shared == first.end() ? Value(0) : *shared;
    }
    return input;
}

}  // namespace judge::rules
