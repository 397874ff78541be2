#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "support/ranges.hpp"

namespace judge {

/// A value as a recorder saw it, in any language.
struct Seen {
    enum Kind { Scalar, String, List, Tuple, Set, Map, Object, Hidden };

    Kind kind = Hidden;
    std::string text;         ///< Of a scalar or a string.
    std::vector<Seen> items;  ///< A map's are its keys and values in turn.
    size_t more = 0;          ///< The items or characters that were left out.
    size_t object = 0;        ///< The number of an object.
};

struct SeenVariable {
    std::string name;
    Seen value;
    /// Whether it is a member, a global, or a variable of the function around this one.
    bool is_shared = false;
};

/// An instance of a class, such as a node.
struct SeenObject {
    size_t number = 0;
    std::string class_name;
    std::vector<SeenVariable> fields;
};

/// The state of a solution at one moment.
struct RecordedStep {
    /// A Line is recorded before it runs.
    enum Event { Call, Line, Return };

    Event event = Line;
    int line = 0;
    int depth = 0;  ///< From 1.
    std::string function;
    std::vector<SeenVariable> variables;
    std::optional<Seen> result;
    std::vector<SeenObject> objects;
    size_t state = 0;  ///< A hash of all its values.

    /// Null if the step had too many to hold this one.
    const SeenObject* object(size_t number) const {
        return find_by(objects, number, &SeenObject::number);
    }
};

using RecordedSteps = std::vector<RecordedStep>;

}  // namespace judge
