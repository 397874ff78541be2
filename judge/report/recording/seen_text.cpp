#include "report/recording/wording.hpp"

namespace judge {
namespace {

/// Whether the fields are `val` and these links.
bool is_node_with(const SeenObject& object, std::initializer_list<std::string_view> links) {
    const auto has = [&](std::string_view name) {
        return contains(object.fields, name, &SeenVariable::name);
    };
    return object.fields.size() == links.size() + 1 && has("val") &&
           std::ranges::all_of(links, has);
}

const Seen& field_of(const SeenObject& object, std::string_view name) {
    return find_by(object.fields, name, &SeenVariable::name)->value;
}

class SeenWriter {
public:
    explicit SeenWriter(const RecordedStep& step) : step_(step) {}

    std::string text_of(const Seen& value) {
        switch (value.kind) {
            case Seen::Scalar:
                return value.text;
            case Seen::String:
                return to_text(Value(value.text)) + (value.more > 0 ? "..." : "");
            case Seen::List:
                return "[" + items_text(value) + "]";
            case Seen::Tuple:
                return "(" + items_text(value) + ")";
            case Seen::Set:
            case Seen::Map:
                return "{" + items_text(value) + "}";
            case Seen::Object:
                return object_text(value.object);
            case Seen::Hidden:
                break;
        }
        return "?";
    }

private:
    /// Nodes inside a container are many, so each shows only its value.
    std::string item_text(const Seen& item) {
        const SeenObject* object = object_of(item);
        if (object == nullptr || !contains(object->fields, "val", &SeenVariable::name))
            return text_of(item);
        return fmt::format("{}({})", object->class_name, value_text(*object));
    }

    std::string items_text(const Seen& container) {
        const bool is_map = container.kind == Seen::Map;
        std::string text;
        for (size_t at = 0; at < container.items.size(); ++at) {
            if (at > 0) text += !is_map ? "," : at % 2 == 1 ? ": " : ", ";
            text += item_text(container.items[at]);
        }
        return container.more == 0 ? text : text + (text.empty() ? "..." : ",...");
    }

    const SeenObject* object_of(const Seen& value) const {
        return value.kind == Seen::Object ? step_.object(value.object) : nullptr;
    }

    std::string value_text(const SeenObject& node) {
        const Seen& value = field_of(node, "val");
        return value.kind == Seen::Scalar || value.kind == Seen::String ? text_of(value) : "...";
    }

    std::string object_text(size_t number) {
        const SeenObject* object = step_.object(number);
        if (object == nullptr) return "...";
        if (is_node_with(*object, {"next"})) return nodes_text(number, {"next"});
        if (is_node_with(*object, {"left", "right"})) return nodes_text(number, {"left", "right"});
        if (contains(written_, number)) return object->class_name + "(...)";
        written_.push_back(number);
        Strings fields;
        for (const SeenVariable& field : object->fields)
            fields.push_back(field.name + "=" + item_text(field.value));
        return fmt::format("{}({})", object->class_name, join(fields, ", "));
    }

    /// In level order. A link to a node that has been written is "back to" its value.
    std::string nodes_text(size_t first, std::initializer_list<std::string_view> links) {
        const Seen start{.kind = Seen::Object, .object = first};
        std::vector<const Seen*> order{&start};
        std::vector<size_t> met;
        Strings items;
        for (size_t at = 0; at < order.size(); ++at) {
            const Seen& link = *order[at];
            const SeenObject* node = object_of(link);
            if (node == nullptr || !is_node_with(*node, links)) {
                const bool is_null = is_listed(link.text, "null nullptr None");
                items.push_back(is_null ? "null" : link.kind == Seen::Scalar ? link.text : "...");
            } else if (contains(met, node->number)) {
                items.push_back("back to " + value_text(*node));
            } else {
                met.push_back(node->number);
                items.push_back(value_text(*node));
                for (const std::string_view name : links) order.push_back(&field_of(*node, name));
            }
        }
        while (items.size() > 1 && items.back() == "null") items.pop_back();
        return "[" + join(items, ",") + "]";
    }

    const RecordedStep& step_;
    std::vector<size_t> written_;
};

}  // namespace

std::string seen_text(const Seen& value, const RecordedStep& step) {
    return SeenWriter(step).text_of(value);
}

}  // namespace judge
