#include "report/recording/wording.hpp"

namespace judge {
namespace {

/// A value with the step that holds its objects.
struct SeenAt {
    const Seen& value;
    const RecordedStep& step;

    std::string text() const { return seen_text(value, step); }
    SeenAt item(size_t at) const { return {value.items[at], step}; }
};

bool is_same(const SeenAt& one, const SeenAt& other) {
    const Seen& a = one.value;
    const Seen& b = other.value;
    if (a.kind != b.kind || a.text != b.text || a.more != b.more || a.object != b.object ||
        a.items.size() != b.items.size()) {
        return false;
    }
    for (size_t at = 0; at < a.items.size(); ++at) {
        if (!is_same(one.item(at), other.item(at))) return false;
    }
    return a.kind != Seen::Object || one.text() == other.text();
}

/// Adds "name[3] = 2" for each item that differs, or else "name = ..." for the whole.
void add_differences(const std::string& name, const SeenAt& before, const SeenAt& now,
                     Strings& found) {
    constexpr size_t most_parts = 2;
    constexpr size_t shortest_cut = 24;
    if (is_same(before, now)) return;
    const size_t count = now.value.items.size();
    const size_t old_count = before.value.items.size();
    const Seen::Kind kind = before.value.kind == now.value.kind ? now.value.kind : Seen::Hidden;
    Strings parts;
    if (kind == Seen::List && count == old_count) {
        for (size_t at = 0; at < count; ++at)
            add_differences(fmt::format("{}[{}]", name, at), before.item(at), now.item(at), parts);
    } else if (kind == Seen::Map && count >= old_count) {
        std::map<std::string, size_t> old_keys;
        for (size_t at = 0; at < old_count; at += 2) old_keys[before.item(at).text()] = at;
        for (size_t at = 0; at < count; at += 2) {
            const std::string key = now.item(at).text();
            const std::string part = fmt::format("{}[{}]", name, key);
            if (const auto old = old_keys.extract(key)) {
                add_differences(part, before.item(old.mapped() + 1), now.item(at + 1), parts);
            } else {
                parts.push_back(part + " = " + now.item(at + 1).text());
            }
        }
        if (!old_keys.empty()) parts.clear();
    }
    const std::string whole = name + " = " + now.text();
    if (parts.empty() || parts.size() > most_parts || whole.size() < shortest_cut) parts = {whole};
    append(found, parts);
}

}  // namespace

std::vector<std::optional<size_t>> earlier_steps(const RecordedSteps& steps) {
    std::vector<std::optional<size_t>> earlier(steps.size());
    std::map<int, size_t> last_at_depth;
    for (size_t at = 0; at < steps.size(); ++at) {
        const auto last = last_at_depth.find(steps[at].depth);
        if (steps[at].event != RecordedStep::Call && last != last_at_depth.end())
            earlier[at] = last->second;
        last_at_depth[steps[at].depth] = at;
    }
    return earlier;
}

std::vector<std::vector<Change>> changes_of(const RecordedSteps& steps) {
    const std::vector<std::optional<size_t>> earlier = earlier_steps(steps);
    std::vector<std::vector<Change>> changes(steps.size());
    std::map<std::string, size_t> last_with;
    for (size_t at = 0; at < steps.size(); ++at) {
        for (const auto& [name, value, is_shared] : steps[at].variables) {
            std::optional<size_t> other = earlier[at];
            if (is_shared && last_with.contains(name)) other = last_with[name];
            last_with[name] = at;
            const SeenVariable* before =
                other ? find_by(steps[*other].variables, name, &SeenVariable::name) : nullptr;
            const SeenAt now{value, steps[at]};
            Strings texts;
            if (before != nullptr) {
                add_differences(name, {before->value, steps[*other]}, now, texts);
            } else {
                texts.push_back(name + " = " + now.text());
            }
            for (std::string& text : texts) changes[at].push_back({name, std::move(text)});
        }
    }
    return changes;
}

}  // namespace judge
