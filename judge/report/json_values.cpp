#include "report/json_values.hpp"

#include <cmath>

#include "report/sentences.hpp"

void nlohmann::adl_serializer<judge::Value>::to_json(ordered_json& json,
                                                     const judge::Value& value) {
    if (value.is_bool()) json = value.as_bool();
    if (value.is_int()) json = value.as_int();
    if (value.is_string()) json = value.as_string();
    if (value.is_list()) json = value.as_list();
    if (value.is_double()) json = value.as_double();
    if (value.is_double() && !std::isfinite(value.as_double())) json = to_text(value);
}

namespace judge {
namespace {

/// Takes the start of a value, until its text has filled the room.
class AnswerStart {
public:
    bool is_cut() const { return is_cut_; }

    Json of(const Value& value) {
        if (value.is_string()) return of_text(value.as_string());
        if (!value.is_list()) {
            room_ -= std::ssize(to_text(value)) + 1;
            return value;
        }
        room_ -= 3;
        Json items = Json::array();
        for (const Value& item : value.as_list()) {
            is_cut_ = is_cut_ || room_ <= 0;
            if (is_cut_) break;
            items.push_back(of(item));
        }
        return items;
    }

private:
    Json of_text(const std::string& text) {
        room_ -= 3;
        size_t end = 0;
        for (; end < text.size(); ++end) {
            const unsigned char byte = text[end];
            // A character has at most three bytes after its first.
            if (room_ <= ((byte & 0xC0) == 0x80 ? -3 : 0)) break;
            room_ -= byte < ' ' ? 6 : byte == '"' || byte == '\\' ? 2 : 1;
        }
        is_cut_ = end < text.size();
        return text.substr(0, end);
    }

    ptrdiff_t room_ = ptrdiff_t{1} << 20;
    bool is_cut_ = false;
};

}  // namespace

void put_answer(Json& object, const std::string& key, const std::optional<Value>& answer) {
    AnswerStart start;
    object[key] = answer ? start.of(*answer) : Json();
    if (start.is_cut()) object["cut"].push_back(key);
}

void to_json(Json& json, const Answer& answer) {
    json = {{"solution", answer.solution},
            {"answer", nullptr},
            {"has_answer", answer.value.has_value()},
            {"remark", remark_text(answer)}};
    put_answer(json, "answer", answer.value);
}

std::string json_document(Json body) {
    Json document{{"format", 1}, {"version", JUDGE_VERSION}};
    for (const auto& entry : body.items()) document[entry.key()] = std::move(entry.value());
    return document.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace judge
