#include "targets/file_names.hpp"

#include <algorithm>
#include <cctype>
#include <span>
#include <utility>

namespace judge {
namespace {

/// As words_of. `spans` gets where each word begins and ends.
Strings words_and_spans(std::string_view name, std::vector<std::pair<size_t, size_t>>& spans) {
    Strings words;
    int previous = 0;
    for (size_t at = 0; at < name.size(); ++at) {
        const unsigned char letter = name[at];
        const int kind = std::isdigit(letter) ? 1 : std::isalpha(letter) ? 2 : 0;
        const bool starts_word = std::exchange(previous, kind) != kind;
        if (kind == 0) continue;
        if (starts_word) {
            words.emplace_back();
            spans.emplace_back(at, at);
        }
        if (kind == 1 && words.back() == "0") words.back().clear();
        words.back() += static_cast<char>(std::tolower(letter));
        spans.back().second = at + 1;
    }
    return words;
}

bool are_fillers(std::span<const std::string> before, std::span<const std::string> after,
                 bool around_number) {
    const auto is_prefix = [](const std::string& word) {
        return is_listed(word, "p q lc leetcode problem");
    };
    const auto is_filler = [&](const std::string& word) {
        return is_numeral(word) || is_prefix(word) ||
               is_listed(word, "v my solution sol answer attempt try final");
    };
    return (around_number ? std::ranges::all_of(before, is_prefix)
                          : std::ranges::all_of(before, is_filler)) &&
           std::ranges::all_of(after, is_filler);
}

bool is_date(const std::string& name) {
    Strings words = words_of(name);
    const size_t numbers = std::erase_if(words, is_numeral);
    return numbers >= 3 && std::ranges::all_of(words, [](const std::string& word) {
               return is_listed(word, "am pm t z");
           });
}

}  // namespace

Strings words_of(std::string_view name) {
    std::vector<std::pair<size_t, size_t>> unused;
    return words_and_spans(name, unused);
}

NameMatch match_name(std::string_view name, const Problem& problem) {
    std::vector<std::pair<size_t, size_t>> spans;
    const Strings words = words_and_spans(name, spans);
    NameMatch best;
    for (const std::string& known : problem.aliases + Strings{problem.slug}) {
        const std::string wanted = join(words_of(known), "");
        for (size_t first = 0; first < words.size(); ++first) {
            std::string run;
            size_t end = first;
            while (end < words.size() && run.size() < wanted.size()) {
                run += words[end++];
                if (is_numeral(wanted)) break;
            }
            if (run != wanted || wanted.size() <= best.length) continue;
            best = {wanted.size(), is_numeral(wanted),
                    are_fillers(std::span(words).first(first), std::span(words).subspan(end),
                                is_numeral(wanted)),
                    spans[first].first, spans[end - 1].second};
        }
    }
    return best;
}

bool may_match_name(std::string_view name, std::string_view known) {
    size_t at = 0;
    for (const unsigned char letter : known) {
        if (!std::isalnum(letter) || letter == '0') continue;
        const int wanted = std::tolower(letter);
        while (at < name.size() && std::tolower(static_cast<unsigned char>(name[at])) != wanted)
            ++at;
        if (at++ == name.size()) return false;
    }
    return true;
}

Strings naming_folders(const fs::path& file) {
    Strings names;
    fs::path folder = fs::absolute(file).lexically_normal();
    for (int up = 0; up < 3; ++up) {
        folder = folder.parent_path();
        if (!is_date(folder.filename())) names.push_back(folder.filename());
    }
    return names;
}

std::optional<std::string> exported_name(const fs::path& file) {
    const fs::path folder = fs::absolute(file).lexically_normal().parent_path();
    const std::string verdict = folder.parent_path().filename();
    const bool is_verdict = verdict == "Accepted" || verdict == "Wrong Answer" ||
                            verdict.ends_with(" Error") || verdict.ends_with(" Limit Exceeded");
    if (is_verdict && is_date(folder.filename()))
        return folder.parent_path().parent_path().filename();
    Strings words = words_of(file.stem().native());
    constexpr size_t submission_digits = 7;
    if (words.size() < 2 || !is_numeral(words.back()) || words.back().size() < submission_digits)
        return std::nullopt;
    words.pop_back();
    return words == words_of(folder.filename().native()) ? std::optional(folder.filename().string())
                                                         : std::nullopt;
}

bool is_named_as_sequel(const fs::path& file, const Problem& problem) {
    const fs::path place = fs::absolute(file).lexically_normal();
    Problem sequel;
    // A lone "v" is more often a version, as in "two_sum_v2".
    for (const char* numeral : {"ii", "iii", "iv", "vi", "vii", "viii", "ix"}) {
        sequel.aliases.push_back(problem.slug + numeral);
    }
    return match_name(place.stem().native(), sequel).length > 0 ||
           match_name(place.parent_path().filename().native(), sequel).length > 0;
}

std::optional<std::string> other_number_in(const fs::path& file, const Problem& problem) {
    if (std::ranges::none_of(problem.aliases, is_numeral)) return std::nullopt;
    const fs::path place = fs::absolute(file).lexically_normal();
    const Strings names{place.stem(), place.parent_path().filename()};
    const auto is_whole = [&](const std::string& name) {
        return match_name(name, problem).is_whole;
    };
    if (std::ranges::any_of(names, is_whole)) return std::nullopt;
    for (const std::string& name : names) {
        // Fewer digits may count exercises or samples, and more may be a student's number.
        const size_t digits = std::min(name.find_first_not_of("0123456789"), name.size());
        // A folder such as "2026-spring" or "2026-01-15" is no problem's.
        const bool is_other_folder = &name == &names[1] && match_name(name, problem).length < 5;
        if (digits < 3 || digits > 4 || is_other_folder) continue;
        if (std::string number = words_of(name)[0]; !problem.has_alias(number)) return number;
        break;
    }
    return std::nullopt;
}

bool is_named_as_companion(const fs::path& file) {
    const auto is_companion_word = [](const std::string& word) {
        return is_listed(
            word,
            "readme notes info license statement description requirements cmakelists input "
            "output test tests conftest init util utils helper helpers common listnode "
            "treenode");
    };
    Strings words = words_of(file.stem().native());
    std::erase_if(words, is_numeral);
    return is_listed(lower(file.extension().native()), ".h .hpp") ||
           (!words.empty() &&
            (is_companion_word(words.front()) || is_companion_word(words.back()))) ||
           file.stem().native().ends_with("Test");
}

bool lies_in(const fs::path& path, const fs::path& folder) {
    const fs::path below = fs::absolute(path).lexically_normal().lexically_relative(
        fs::absolute(folder).lexically_normal());
    return !below.empty() && *below.begin() != "..";
}

}  // namespace judge
