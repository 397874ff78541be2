#pragma once

#include <memory>
#include <string>
#include <vector>

#include "constraints/constraints.hpp"
#include "constraints/model/case_limits.hpp"
#include "constraints/model/plain_form.hpp"
#include "constraints/model/rule.hpp"

namespace judge {

struct ConstraintModel {
    struct Argument {
        std::string name;
        Type type;
        int method = rules::entry_method;
    };

    Signature signature;
    Strings lines;
    /// The entry's parameters, then those of each method in turn. An index here is an id.
    std::vector<Argument> arguments;
    /// Where each method's parameters start in `arguments`.
    std::vector<size_t> first_argument;
    rules::Rules rules;
    std::vector<Constraints::Unread> unread;
    /// The lines of those that have a slip for a known name.
    Strings misspelt;
    /// The lines about the answer, which is one more argument there. Null if there are none.
    std::shared_ptr<const ConstraintModel> of_answer;
    bool promises_existence = false;
    rules::CaseLimits case_limits;
    /// `signature` is its plain one, and `lines` end in its lines.
    rules::PlainForm form;

    rules::Expr place_of(size_t id) const {
        return {.op = rules::Op::Item, .id = id, .type = arguments[id].type};
    }
    /// A bit for each method.
    uint64_t all_methods() const {
        const size_t count = signature.methods.size();
        return count >= 64 ? ~uint64_t{0} : (uint64_t{1} << count) - 1;
    }
};

namespace rules {

/// The bit of a method in a set of them. Those from the 64th on share one.
inline uint64_t method_bit(size_t method) {
    return uint64_t{1} << (method < 63 ? method : 63);
}

/// The first rule that `input` breaks, or null. `why`, if given, then gets the offending values.
const Rule* broken_rule(const ConstraintModel& model, const Input& input, bool with_tentative,
                        std::string* why = nullptr);

}  // namespace rules
}  // namespace judge
