#include "import/contest/patterns.hpp"

#include <map>
#include <regex>

namespace judge::contest {
namespace {

constexpr size_t longest_text = 1000;

const std::regex& compiled(const std::string& pattern) {
    thread_local std::map<std::string, std::regex> known;
    auto found = known.find(pattern);
    if (found == known.end()) {
        const bool is_loose = pattern.starts_with("(?i)");
        const auto flags =
            is_loose ? std::regex::ECMAScript | std::regex::icase : std::regex::ECMAScript;
        found = known.try_emplace(pattern, pattern.substr(is_loose ? 4 : 0), flags).first;
    }
    return found->second;
}

Strings groups_of(const std::smatch& found) {
    return mapped(found, [](const std::ssub_match& group) { return group.str(); });
}

template <class Visit>
void for_each_match(const std::string& text, const std::string& pattern, const Visit& visit) {
    if (text.size() > longest_text) return;
    std::for_each(std::sregex_iterator(text.begin(), text.end(), compiled(pattern)), {}, visit);
}

}  // namespace

Groups match(const std::string& text, const std::string& pattern) {
    std::smatch found;
    if (text.size() > longest_text || !std::regex_match(text, found, compiled(pattern)))
        return std::nullopt;
    return groups_of(found);
}

Groups search(const std::string& text, const std::string& pattern) {
    std::string rest = text;
    return take_match(rest, pattern);
}

std::vector<Strings> search_all(const std::string& text, const std::string& pattern) {
    std::vector<Strings> all;
    for_each_match(text, pattern,
                   [&](const std::smatch& found) { all.push_back(groups_of(found)); });
    return all;
}

std::string rewritten(const std::string& text, const std::string& pattern,
                      const char* replacement) {
    return text.size() > longest_text ? text
                                      : std::regex_replace(text, compiled(pattern), replacement);
}

std::string rewritten(const std::string& text, const std::string& pattern,
                      const std::function<std::string(const Strings&)>& replacement) {
    std::string changed;
    auto copied = text.begin();
    for_each_match(text, pattern, [&](const std::smatch& found) {
        changed.append(copied, found[0].first) += replacement(groups_of(found));
        copied = found[0].second;
    });
    return changed.append(copied, text.end());
}

Groups take_match(std::string& text, const std::string& pattern) {
    std::smatch found;
    if (text.size() > longest_text || !std::regex_search(text, found, compiled(pattern)))
        return std::nullopt;
    Strings groups = groups_of(found);
    text.replace(found.position(), found.length(), " ");
    return groups;
}

}  // namespace judge::contest
