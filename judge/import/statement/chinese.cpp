#include "import/statement/chinese.hpp"

#include <array>

#include "import/statement/words.hpp"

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
    {"和", " and "},
});

/// Phrase patterns, and the English that takes their captures in order.
constexpr auto chinese_phrases = std::to_array<Rewording>({
    {"@(由小写字母组成|包含小写字母)", "@ consists of lowercase English letters."},
    {"@(由大写字母组成|包含大写字母)", "@ consists of uppercase English letters."},
    {"@由字母组成", "@ consists of English letters."},
    {"@(由数字组成|包含数字)", "@ consists of digits."},
    {"@由数字 and 字母组成", "@ consists of digits and English letters."},
    {"@由小写字母 and 数字组成", "@ consists of lowercase English letters and digits."},
    {"@由@组成", "@ consists of @."},
    {"@[元素]互不相同", "All the values of @ are unique."},
    {"@按(升序|非递减|非严格递增)排列", "@ is sorted in non-decreasing order."},
    {"@按严格递增排列", "@ is sorted in strictly increasing order."},
    {"@是@或@|@不是@就是@", "@ is either @ or @."},
    {"@是偶数", "@ is even."},
    {"@是奇数", "@ is odd."},
    {"树节点数在@", "The number of nodes in the tree is in the range @."},
    {"链表节点数在@", "The number of nodes in the list is in the range @."},
    {"最多调用@次@", "At most @ calls will be made to @."},
});

/// A captured part with its lists and ranges spaced as in English.
std::string respaced(std::string_view part) {
    return replace_all(replace_all(part, ",", ", "), "', ", "',");
}

}  // namespace

std::optional<std::string> from_chinese(std::string_view line) {
    if (contains(line, "' '")) return std::nullopt;
    std::string tight = replace_all(line, " ", "");
    for (const auto& [written, usual] : chinese_synonyms)
        tight = replace_all(tight, written, usual);
    for (const auto& [pattern, english] : chinese_phrases) {
        const std::optional<Strings> parts = captures(tight, pattern);
        if (!parts) continue;
        const std::vector<std::string_view> pieces = split(english, '@');
        std::string filled(pieces[0]);
        for (size_t i = 1; i < pieces.size(); ++i)
            filled += respaced((*parts)[i - 1]).append(pieces[i]);
        return filled;
    }
    return std::nullopt;
}

}  // namespace judge::importing
