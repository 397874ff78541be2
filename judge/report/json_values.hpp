#pragma once

#include <nlohmann/json.hpp>
#include <optional>

#include "engine/results/result.hpp"

// What the JSON reports share.
namespace nlohmann {

/// JSON has no NaN or infinity, so those become strings.
template <>
struct adl_serializer<judge::Value> {
    static void to_json(ordered_json& json, const judge::Value& value);
};

}  // namespace nlohmann

namespace judge {

using Json = nlohmann::ordered_json;

/// Null in place of nothing, an empty text or 0.
template <class Item>
Json or_null(const std::optional<Item>& item) {
    return item ? Json(*item) : Json();
}
template <class Item>
Json or_null(const Item& item) {
    return item == Item() ? Json() : Json(item);
}

/// Sets `key` of `object` to an answer, or to null. Of one with more than about 1 MB of text only
/// the start is given, and `key` joins the object's list "cut".
void put_answer(Json& object, const std::string& key, const std::optional<Value>& answer);

void to_json(Json& json, const Answer& answer);

/// The keys that name a problem and place it in the lists.
Json listed_json(const Problem& problem);

/// The `failure` of a result.
/// Adds the key `stdin` if the problem is on standard input.
void put_stdin(Json& json, const Problem& problem, const Input& input);

Json failure_json(const Failure& failure, const Problem& problem);

/// The `seed` and `results` keys that every judging command prints.
Json results_body(const std::vector<Judgement>& judgements, std::optional<uint64_t> seed);

/// The text of a document: `format` and `version`, then the keys of `body`. Bytes that are not
/// UTF-8, which a solution can print or return, become U+FFFD.
std::string json_document(Json body);

}  // namespace judge
