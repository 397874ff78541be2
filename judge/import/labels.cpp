#include "import/labels.hpp"

#include <algorithm>
#include <span>

#include "import/statement/words.hpp"

namespace judge::importing {
namespace {

constexpr size_t longest_tag = 40;
constexpr size_t most_tags = 20;

/// What stands before and after the difficulty where a tool saves it.
constexpr std::pair<std::string_view, std::string_view> difficulty_places[] = {
    {"\ndifficulty: ", "\n"},  // Front matter.
    {"<h3>", "</h3>"},         // LeetHub.
    {"/Difficulty-", "-"},     // LeetSync's badge.
    {"Difficulty: ", "<"},     // leetcode-export.
    {"* ", " ("},              // vscode-leetcode, before the acceptance rate.
    {"# ", " ("},
    {" (", ")\n"},  // leetgo, after the title.
    {"\n", "\n"},   // A copy of the page.
};

std::string find_difficulty(const std::string& above) {
    for (const auto& [before, after] : difficulty_places) {
        for (size_t at = above.find(before); at != above.npos; at = above.find(before, at + 1)) {
            const std::string_view rest = std::string_view(above).substr(at + before.size(), 20);
            std::string level = difficulty_named(rest.substr(0, rest.find(after)));
            if (!level.empty()) return level;
        }
    }
    return "";
}

/// The list below `tags:` in front matter.
Strings front_matter_tags(std::span<const std::string_view> lines) {
    Strings tags;
    if (trim(lines[0]) != "---") return tags;
    bool is_in_list = false;
    for (const std::string_view written : lines.subspan(1)) {
        const std::string_view line = trim(written);
        if (line == "---") break;
        is_in_list = line == "tags:" || (is_in_list && line.starts_with("- "));
        if (is_in_list && line != "tags:") tags.emplace_back(trim(line.substr(2)));
    }
    return tags;
}

/// The lines below the page's last "Topics", up to the next of its headings.
Strings page_tags(std::span<const std::string_view> lines) {
    constexpr std::string_view next_heading =
        "companies|hint|similar questions|discussion|copyright|[premium] lock icon|icon|"
        "相关企业|相似题目|提示|评论";
    Strings tags;
    bool is_in_list = false;
    for (const std::string_view written : lines) {
        const std::string_view line = trim(written);
        if (line == "Topics" || line == "Related Topics" || line == "相关标签") {
            tags.clear();
            is_in_list = true;
        } else if (is_in_list && !line.empty()) {
            is_in_list = line.size() <= longest_tag && !opens_with(line, next_heading) &&
                         line.find_first_of(".:<=[") == line.npos;
            if (is_in_list) tags.emplace_back(line);
        }
    }
    return tags;
}

}  // namespace

std::string difficulty_named(std::string_view word) {
    constexpr std::pair<std::string_view, std::string_view> levels[] = {
        {"Easy", "简单"}, {"Medium", "中等"}, {"Hard", "困难"}};
    for (const auto& [english, chinese] : levels) {
        if (lower(trim(word)) == lower(english) || trim(word) == chinese)
            return std::string(english);
    }
    return "";
}

SiteLabels read_site_labels(std::string_view saved) {
    const size_t example = std::min({saved.find("Input"), saved.find("输入"), saved.size()});
    SiteLabels labels{find_difficulty("\n" + std::string(saved.substr(0, example))),
                      front_matter_tags(split(saved, '\n'))};
    if (labels.tags.empty()) labels.tags = page_tags(split(saved.substr(example), '\n'));
    if (labels.tags.size() > most_tags) labels.tags.clear();
    return labels;
}

}  // namespace judge::importing
