#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "source/pasted/pasted.hpp"
#include "support/strings.hpp"

namespace judge {
namespace {

/// The marks of one plug-in, without their spaces.
struct SubmitMarks {
    /// Which it sends of several marked parts.
    enum Choice { First, Last, All };

    std::string_view opening;
    std::string_view closing;
    Choice choice = First;
    /// Whether a mark also counts after code on its line. That line is not sent.
    bool may_follow_code = true;
};

constexpr auto plug_ins = std::to_array<SubmitMarks>({
    // vscode-leetcode, its forks such as labuladong's, and leetcode-cli.
    {"@lccode=start", "@lccode=end"},
    // leetgo.
    {"@lccode=begin", "@lccode=end"},
    // LeetCode Editor, for JetBrains.
    {"leetcodesubmitregionbegin", "leetcodesubmitregionend", SubmitMarks::All, false},
    // leetcode.nvim.
    {"@leetstart", "@leetend", SubmitMarks::Last},
    // leetup.
    {"@leetup=code", "@leetup=code"},
});

/// The indices of the lines that hold a pair of marks.
struct MarkedPart {
    size_t opening = 0;
    size_t closing = 0;
};

/// Whether `mark` starts the comment of a line that has lost its spaces. So one in a string, or in
/// an old attempt that is commented out, does not count.
bool has_mark(std::string_view line, std::string_view mark, bool may_follow_code) {
    const size_t at = line.find(mark);
    if (at == line.npos) return false;
    const std::string_view before = line.substr(0, at);
    for (const std::string_view opener : {"//", "#", "/*"}) {
        if (!before.ends_with(opener)) continue;
        const std::string_view code = before.substr(0, at - opener.size());
        const bool is_open_string =
            std::ranges::count(code, '"') % 2 != 0 || std::ranges::count(code, '\'') % 2 != 0;
        return code.empty() || (may_follow_code && !is_open_string && !contains(code, opener));
    }
    return false;
}

std::vector<MarkedPart> marked_parts(const Strings& lines, const SubmitMarks& marks) {
    std::vector<MarkedPart> parts;
    std::optional<size_t> opening;
    for (size_t at = 0; at < lines.size(); ++at) {
        if (opening && has_mark(lines[at], marks.closing, marks.may_follow_code)) {
            parts.push_back({*opening, at});
            opening.reset();
        } else if (!opening && has_mark(lines[at], marks.opening, marks.may_follow_code)) {
            opening = at;
        }
    }
    return parts;
}

MarkedCode code_in_parts(const std::vector<std::string_view>& lines,
                         std::span<const MarkedPart> parts, SubmitMarks::Choice choice) {
    MarkedCode code;
    if (choice != SubmitMarks::All && parts.size() > 1) {
        const bool takes_first = choice == SubmitMarks::First;
        code.unsent_part = static_cast<int>(parts[takes_first ? 1 : 0].opening + 1);
        parts = takes_first ? parts.first(1) : parts.last(1);
    }
    Strings kept(parts.back().closing + 1);
    for (const MarkedPart& part : parts) {
        for (size_t at = part.opening + 1; at < part.closing; ++at) kept[at] = lines[at];
    }
    code.text = join(kept, "\n");
    code.first_mark = static_cast<int>(parts.front().opening + 1);
    code.last_mark = static_cast<int>(parts.back().closing + 1);
    return code;
}

}  // namespace

std::optional<MarkedCode> marked_code(std::string_view text) {
    if (!contains_any(text, {"@lc", "@leet", "region"})) return std::nullopt;
    const std::vector<std::string_view> lines = split(text, '\n');
    Strings unspaced(lines.begin(), lines.end());
    for (std::string& line : unspaced) {
        std::erase_if(line, [](unsigned char letter) { return letter <= ' '; });
    }
    for (const SubmitMarks& marks : plug_ins) {
        const std::vector<MarkedPart> parts = marked_parts(unspaced, marks);
        if (!parts.empty()) return code_in_parts(lines, parts, marks.choice);
    }
    return std::nullopt;
}

std::string submitted_code(std::string_view text) {
    const std::optional<MarkedCode> code = marked_code(text);
    return code ? code->text.substr(code->first_mark) : std::string(text);
}

}  // namespace judge
