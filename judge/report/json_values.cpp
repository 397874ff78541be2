#include "report/json_values.hpp"

#include <cmath>

namespace judge {

Json json_of(const Value& value) {
    if (value.is_null()) return nullptr;
    if (value.is_bool()) return value.as_bool();
    if (value.is_int()) return value.as_int();
    if (value.is_string()) return value.as_string();
    if (value.is_list()) return json_of(value.as_list());
    return std::isfinite(value.as_double()) ? Json(value.as_double()) : Json(to_text(value));
}

Json json_of(const Input& input) {
    Json items = Json::array();
    for (const Value& value : input) items.push_back(json_of(value));
    return items;
}

Json json_of(const std::vector<Input>& inputs) {
    Json items = Json::array();
    for (const Input& input : inputs) items.push_back(json_of(input));
    return items;
}

std::string json_document(Json body) {
    Json document{{"format", 1}};
    for (const auto& entry : body.items()) document[entry.key()] = std::move(entry.value());
    return document.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace judge
