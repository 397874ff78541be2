#include "constraints/model/case_limits.hpp"

#include "support/error.hpp"

namespace judge::rules {

std::optional<std::string> CaseLimits::read(const std::string& line, const InputLayout& layout) {
    const std::string& count = layout.case_count();
    const std::string tight = replace_all(replace_all(line, " ", ""), "≤", "<=");
    const size_t last = tight.rfind("<=");
    if (count.empty() || last == std::string::npos) return std::nullopt;
    std::string_view left = std::string_view(tight).substr(0, last);
    if (left.starts_with("1<=")) left.remove_prefix(3);
    const bool is_count = left == count;
    if (!is_count && !(left.starts_with("total(") && left.ends_with(')'))) return std::nullopt;
    const std::string each(is_count ? "1" : left.substr(5));
    const std::string bound = tight.substr(last + 2);
    const std::optional<int64_t> most = Arithmetic(replace_all(bound, ",", ""), {}).value();
    if (!most || *most < 1) fail("its bound must be a positive number");
    const Strings names = mapped(layout.parameters(), [](const Parameter& parameter) {
        return parameter.type.is(Type::Double) ? "" : parameter.name;
    });
    if (!contains(totals_, line, &Total::line))
        totals_.push_back({line, {replace_all(each, ".length", ""), names}, *most, is_count});
    return is_count ? "" : each + " <= " + bound;
}

std::optional<size_t> CaseLimits::most_cases() const {
    const Total* count = find_by(totals_, true, &Total::is_count);
    return count ? std::optional<size_t>(count->most) : std::nullopt;
}

size_t CaseLimits::fitting(std::span<const Input> cases, std::string* broken_line) const {
    std::vector<int64_t> left = mapped(totals_, &Total::most);
    for (size_t count = 0; count < cases.size(); ++count) {
        const auto size_of = [&](size_t id) -> int64_t {
            const Value& value = cases[count][id];
            if (value.is_int()) return value.as_int();
            return value.is_list() ? std::ssize(value.as_list()) : std::ssize(value.as_string());
        };
        for (size_t at = 0; at < totals_.size(); ++at) {
            const std::optional<int64_t> more = totals_[at].each.value(size_of);
            if (more && !__builtin_sub_overflow(left[at], *more, &left[at]) && left[at] >= 0)
                continue;
            if (broken_line) *broken_line = totals_[at].line;
            return count;
        }
    }
    return cases.size();
}

}  // namespace judge::rules
