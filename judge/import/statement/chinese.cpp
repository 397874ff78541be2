#include "import/statement/chinese.hpp"

#include <algorithm>
#include <array>

#include "import/statement/phrases.hpp"

namespace judge::importing {
namespace {

using Rewording = std::pair<std::string_view, std::string_view>;

/// Brings the ways to say one thing down to one. Applied in order, to a line without spaces.
constexpr auto chinese_synonyms = std::to_array<Rewording>({
    {"。", ""},
    {"，", ","},
    {"、", ","},
    {"题目数据保证", ""},
    {"题目保证", ""},
    {"结点", "节点"},
    {"二叉树", "树"},
    {"列表", "链表"},
    {"数量", "数目"},
    {"个数", "数目"},
    {"总数", "数目"},
    {"仅", ""},
    {"只", ""},
    {"都", ""},
    {"均", ""},
    {"已按", "按"},
    {"的", ""},
    {"中", ""},
    {"所有", ""},
    {"每个", ""},
    {"构成", "组成"},
    {"英文", ""},
    {"整数", "元素"},
    {"值", "元素"},
    {"各不相同", "互不相同"},
    {"数目", "数"},
    {"排序", "排列"},
    {"顺序", ""},
    {"之间", "内"},
    {"范围是", "在"},
    {"范围为", "在"},
    {"范围", ""},
    {"内", ""},
    {"为", "是"},
    {"或者", "或"},
});

/// Each @ stands for a part in ASCII, and they keep their order.
constexpr auto chinese_phrases = std::to_array<Rewording>({
    {"@由小写字母组成", "@ consists of lowercase English letters."},
    {"@包含小写字母", "@ consists of lowercase English letters."},
    {"@由大写字母组成", "@ consists of uppercase English letters."},
    {"@包含大写字母", "@ consists of uppercase English letters."},
    {"@由字母组成", "@ consists of English letters."},
    {"@由数字组成", "@ consists of digits."},
    {"@包含数字", "@ consists of digits."},
    {"@由数字和字母组成", "@ consists of digits and English letters."},
    {"@由小写字母和数字组成", "@ consists of lowercase English letters and digits."},
    {"@由@组成", "@ consists of @."},
    {"@元素互不相同", "All the values of @ are unique."},
    {"@互不相同", "All the values of @ are unique."},
    {"@按升序排列", "@ is sorted in non-decreasing order."},
    {"@按非递减排列", "@ is sorted in non-decreasing order."},
    {"@按非严格递增排列", "@ is sorted in non-decreasing order."},
    {"@按严格递增排列", "@ is sorted in strictly increasing order."},
    {"@是@或@", "@ is either @ or @."},
    {"@不是@就是@", "@ is either @ or @."},
    {"@是偶数", "@ is even."},
    {"@是奇数", "@ is odd."},
    {"树节点数在@", "The number of nodes in the tree is in the range @."},
    {"链表节点数在@", "The number of nodes in the list is in the range @."},
    {"最多调用@次@", "At most @ calls will be made to @."},
});

/// `english` with the parts that the marks of `pattern` stand for in `line`, if it fits.
std::optional<std::string> fill_phrase(std::string_view line, const Rewording& phrase) {
    std::string english(phrase.second);
    size_t filled = 0;
    for (const char wanted : phrase.first) {
        if (wanted != '@') {
            if (!line.starts_with(wanted)) return std::nullopt;
            line.remove_prefix(1);
            continue;
        }
        std::string part;
        while (!line.empty() &&
               (static_cast<unsigned char>(line[0]) < 0x80 || line.starts_with("和"))) {
            const bool is_and = line.starts_with("和");
            part += is_and                                    ? " and "
                    : line[0] == ',' && !part.ends_with('\'') ? ", "
                                                              : std::string(1, line[0]);
            line.remove_prefix(is_and ? 3 : 1);
        }
        if (part.empty()) return std::nullopt;
        filled = english.find('@', filled);
        english.replace(filled, 1, part);
        filled += part.size();
    }
    return line.empty() ? std::optional(english) : std::nullopt;
}

}  // namespace

std::optional<std::string> from_chinese(std::string_view line) {
    if (contains(line, "' '")) return std::nullopt;
    std::string tight = replace_all(line, " ", "");
    for (const auto& [written, usual] : chinese_synonyms)
        tight = replace_all(tight, written, usual);
    for (const Rewording& phrase : chinese_phrases) {
        if (auto english = fill_phrase(tight, phrase)) return english;
    }
    return std::nullopt;
}

}  // namespace judge::importing
