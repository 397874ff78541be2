#pragma once

#include <memory>
#include <optional>
#include <string>

#include "support/strings.hpp"
#include "types/signature.hpp"

namespace judge {

/// What the constraint lines mean, for generators to read. See constraints/model/model.hpp.
struct ConstraintModel;

/// Constraint lines in LeetCode's notation, read against a signature. Immutable and cheap to
/// copy; several threads may use one.
class Constraints {
public:
    /// A line that could not be read in full. No part of it is enforced.
    struct Unread {
        std::string line;
        std::string reason;  ///< Names the cause and, for an unknown name, the nearest one.
    };

    /// Allows every input.
    Constraints() = default;

    /// The order of the lines does not matter: one may use a name that a later one defines.
    Constraints(const Signature& signature, const Strings& lines);

    /// These constraints and `more`, which may use the names that these define, but not the answer.
    Constraints narrowed(const Strings& more) const;

    const std::vector<Unread>& unread() const;
    /// The reason of one of those, and the form nearest to it that can be read, if one is near.
    std::string explanation(const Unread& unread) const;

    /// Nothing if `input`, which has the signature's types, is valid. Otherwise what is wrong,
    /// with the offending value and the line that it breaks.
    std::optional<std::string> violation(const Input& input) const;

    /// Whether there is no violation.
    bool allows(const Input& input) const;

    /// Whether a line speaks of the answer. Only a reference can tell if an input keeps it.
    bool promises_answer() const;
    /// Whether one says that it exists. A reference may not show that it does not.
    bool promises_existence() const;
    /// As `violation`, for those lines.
    std::optional<std::string> answer_violation(Input input, const Value& answer) const;

    const ConstraintModel& model() const;

private:
    /// Only the first `own_lines` may speak of the answer.
    Constraints(const Signature& signature, const Strings& lines, size_t own_lines);

    std::shared_ptr<const ConstraintModel> model_;
};

/// "1 <= int(low) <= int(high) <= 10^22" for the same line without `int`, if those are strings. No
/// length is that great, so their values are meant. Nothing for any other line.
std::optional<std::string> with_numerals(std::string_view line, const Signature& signature);

}  // namespace judge
