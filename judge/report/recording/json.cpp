#include "report/json_values.hpp"
#include "report/recording.hpp"
#include "report/recording/wording.hpp"

namespace judge {
namespace {

/// Holds each JSON value once, since most are the same from step to step.
class Pool {
public:
    size_t index_of(Json value) {
        const std::string key = value.dump(-1, ' ', false, Json::error_handler_t::replace);
        const auto [place, is_new] = indices_.try_emplace(key, indices_.size());
        if (is_new) values.push_back(std::move(value));
        return place->second;
    }

    Json values = Json::array();

private:
    std::unordered_map<std::string, size_t> indices_;
};

Json seen_json(const Seen& seen) {
    constexpr std::array kinds{"", "string", "list", "tuple", "set", "map"};
    if (seen.kind == Seen::Scalar) return seen.text;
    if (seen.kind == Seen::Hidden) return "?";
    if (seen.kind == Seen::Object) return {{"kind", "object"}, {"id", seen.object}};
    Json json{{"kind", kinds.at(seen.kind)}, {"more", seen.more}};
    if (seen.kind == Seen::String) {
        json["text"] = seen.text;
    } else {
        json["items"] = mapped(seen.items, seen_json);
    }
    return json;
}

Json object_json(const SeenObject& object) {
    Json fields = Json::object();
    for (const SeenVariable& field : object.fields) fields[field.name] = seen_json(field.value);
    return {{"id", object.number}, {"class", object.class_name}, {"fields", std::move(fields)}};
}

Json step_json(const RecordedStep& step, const std::vector<Change>& changes, Pool& values,
               Pool& objects) {
    constexpr std::array events{"call", "line", "return"};
    Json texts = Json::object();
    Json places = Json::object();
    Strings parameters;
    for (const SeenVariable& variable : step.variables) {
        if (step.event == RecordedStep::Call && !variable.is_shared)
            parameters.push_back(variable.name);
        texts[variable.name] = seen_text(variable.value, step);
        places[variable.name] = values.index_of(seen_json(variable.value));
    }
    Strings changed;
    for (const Change& change : changes) add_once(changed, change.variable);
    const bool has_result = step.result && step.result->kind != Seen::Hidden;
    return {{"line", step.line},
            {"function", step.function},
            {"depth", step.depth},
            {"variables", std::move(texts)},
            {"event", events.at(step.event)},
            {"result", has_result ? Json(seen_text(*step.result, step)) : Json()},
            {"parameters", parameters},
            {"changed", changed},
            {"values", std::move(places)},
            {"objects", mapped(step.objects, [&](const SeenObject& object) {
                 return objects.index_of(object_json(object));
             })}};
}

Json repeat_json(const Repeat& repeat) {
    return {{"first", repeat.first},
            {"length", repeat.length},
            {"exact", repeat.is_exact},
            {"recursion", repeat.is_recursion}};
}

Json fault_json(const Fault& fault) {
    return {{"verdict", name_of(fault.verdict)},
            {"message", fault.message},
            {"line", or_null(fault.line)},
            {"call", or_null(fault.call)}};
}

}  // namespace

std::string recording_json(const Recording& recording, const Solution& solution,
                           const Problem& problem, const Case& test) {
    Json body{{"problem", problem.slug},
              {"solution", solution.name},
              {"file", display_path(solution.source.path)},
              {"source", solution.source.text},
              {"input", test.input},
              {"after", test.after},
              {"has_expected", test.expected.has_value()},
              {"has_actual", recording.answer.has_value()},
              {"fault", recording.fault ? fault_json(*recording.fault) : Json()},
              {"stopped", recording.stopped_after.has_value()},
              {"repeat", recording.repeat ? repeat_json(*recording.repeat) : Json()},
              {"stdout", recording.output},
              {"notes", recording_notes(recording)},
              {"skipped", recording.skipped},
              {"next", or_null(recording.next_step())},
              {"total", or_null(recording.total)},
              {"indices", recording.indices}};
    put_stdin(body, problem, test.input);
    put_answer(body, "expected", test.expected);
    put_answer(body, "actual", recording.answer);

    const std::vector<std::vector<Change>> changes = changes_of(recording.steps);
    Pool values;
    Pool objects;
    Json steps = Json::array();
    for (size_t at = 0; at < recording.steps.size(); ++at)
        steps.push_back(step_json(recording.steps[at], changes[at], values, objects));
    body["steps"] = std::move(steps);
    body["values"] = std::move(values.values);
    body["objects"] = std::move(objects.values);
    return json_document(std::move(body));
}

}  // namespace judge
