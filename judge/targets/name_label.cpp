#include "targets/name_label.hpp"

#include <algorithm>
#include <cctype>
#include <regex>

#include "targets/file_names.hpp"
#include "targets/ordinary_words.hpp"

namespace judge {
namespace {

constexpr std::string_view name_separators = " _-.,()[]";
/// A number this long counts no problems, exercises or years.
constexpr size_t student_number_digits = 5;

std::string without_separators(std::string_view text) {
    const size_t first = text.find_first_not_of(name_separators);
    if (first == text.npos) return "";
    return std::string(text.substr(first, text.find_last_not_of(name_separators) + 1 - first));
}

/// As words_of, but "TwoPointers" is two words.
Strings camel_words(std::string_view name) {
    std::string spaced;
    for (const unsigned char letter : name) {
        if (std::isupper(letter) && !spaced.empty() &&
            std::islower(static_cast<unsigned char>(spaced.back())))
            spaced += ' ';
        spaced += static_cast<char>(letter);
    }
    return words_of(spaced);
}

/// How many of the words of a name are ordinary or the problem's, and how many are neither.
struct WordCount {
    size_t ordinary = 0;
    size_t other = 0;
};

WordCount count_words(const std::string& name, const Problem* problem) {
    const Strings own = problem ? words_of(problem->slug) : Strings();
    WordCount count{.other = is_all_ascii(name) ? 0U : 1U};
    size_t letters = 0;
    for (const std::string& word : camel_words(name)) {
        const auto starts_alike = [&](const std::string& known) {
            return known == word || (word.size() > 3 && known.starts_with(word));
        };
        if (is_numeral(word)) continue;
        const bool is_ordinary = is_ordinary_word(word) || std::ranges::any_of(own, starts_alike);
        ++(is_ordinary ? count.ordinary : word.size() == 1 ? letters : count.other);
    }
    // A letter is ordinary in "section-b" and "1-D DP".
    if (count.ordinary == 0) count.other += letters;
    return count;
}

/// "alice" for "hw2_alice_final".
std::string without_draft_words(std::string name) {
    const auto is_draft = [](std::string_view piece) {
        Strings words = words_of(piece);
        std::erase_if(words, is_numeral);
        return is_all_ascii(piece) && !words.empty() && std::ranges::all_of(words, is_draft_word);
    };
    for (size_t cut = 0;
         (cut = name.find_first_of(name_separators)) != name.npos && is_draft(name.substr(0, cut));)
        name = without_separators(name.substr(cut));
    for (size_t cut = 0;
         (cut = name.find_last_of(name_separators)) != name.npos && is_draft(name.substr(cut));)
        name = without_separators(name.substr(0, cut));
    return name;
}

std::optional<NameLabel> exported_label(const std::string& name) {
    static const std::regex moodle(R"((.+?)_(\d+)_assignsubmission_.*)");
    static const std::regex canvas(R"(([^_]+)_(?:LATE_|late_)?(\d{3,})_(?:\d{3,}_|text|link).*)");
    static const std::regex blackboard(R"(.+_([^_]+)_attempt_\d{4}(?:-\d\d){5}().*)");
    std::smatch parts;
    if (std::regex_match(name, parts, moodle) || std::regex_match(name, parts, blackboard) ||
        (std::regex_match(name, parts, canvas) && !is_ordinary_word(lower(parts.str(1))))) {
        return NameLabel{NameLabel::Exported, parts[1], parts[2]};
    }
    return std::nullopt;
}

/// The label of text that does not hold the problem's name.
NameLabel label_of_text(const std::string& text, const Problem* problem) {
    static const std::regex identifier(R"((s|student|user|team|group)[ _-]?\d+|[a-z]{1,4}\d{3,})",
                                       std::regex::icase);
    static const std::regex date(R"(20\d\d(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01]))");
    if (text.empty()) return {};
    if (is_numeral(text)) {
        const bool is_long = words_of(text)[0].size() >= student_number_digits;
        return {
            is_long && !std::regex_match(text, date) ? NameLabel::Identifier : NameLabel::Possible,
            text};
    }
    if (count_words(text, problem).other == 0)
        return {text.size() <= 2 ? NameLabel::Short : NameLabel::Ordinary, text};
    const Strings words = words_of(text);
    const bool is_numbered_for_it =
        problem && !words.empty() && problem->has_alias(words.back()) && words[0] != "s";
    const bool is_identifier = std::regex_match(text, identifier) && !is_numbered_for_it;
    return {is_identifier ? NameLabel::Identifier : NameLabel::Name, text};
}

/// The label of what stands before or after the problem in a name, if the name has it.
std::optional<NameLabel> label_beside_problem(const std::string& name, const Problem* problem,
                                              bool is_file) {
    const NameMatch match = problem ? match_name(name, *problem) : NameMatch();
    // The 1 of "student1" is no problem's number.
    if (match.length == 0 ||
        (match.is_number && !without_separators(name.substr(0, match.begin)).empty()))
        return std::nullopt;
    const auto label_of_part = [&](const std::string& part) {
        return label_of_text(without_draft_words(without_separators(part)), problem);
    };
    NameLabel before = label_of_part(name.substr(0, match.begin));
    NameLabel after = label_of_part(name.substr(match.end));
    if (before.kind >= NameLabel::Name) return before;
    if (after.kind >= NameLabel::Name) {
        // It may be the rest of a title, a word on the approach, or the number of a submission.
        const bool is_weak =
            match.is_number || is_numeral(after.name) || (is_file && after.kind == NameLabel::Name);
        if (is_weak) after.kind = NameLabel::Possible;
        return after;
    }
    if (is_numeral(before.name) && problem->has_alias(words_of(before.name)[0]))
        return NameLabel{NameLabel::None, is_file ? before.name : ""};
    return before.kind == NameLabel::None && !is_numeral(after.name) ? after : before;
}

}  // namespace

NameLabel folder_label(const std::string& name, const Problem* problem) {
    if (const auto exported = exported_label(name)) return *exported;
    if (is_named_as_class(name)) return {NameLabel::Ordinary, name};
    if (is_sample_word(lower(name))) return {NameLabel::Possible, name};
    if (!is_numeral(name)) {
        if (const auto label = label_beside_problem(name, problem, false)) return *label;
    }
    return label_of_text(name, problem);
}

NameLabel file_label(const fs::path& file, const Problem* problem) {
    if (const auto exported = exported_label(file.filename())) return *exported;
    const std::string stem = file.stem();
    const bool is_in_its_folder =
        problem && std::ranges::any_of(naming_folders(file), [&](const std::string& folder) {
            return match_name(folder, *problem).is_whole;
        });
    if (const auto label = label_beside_problem(stem, problem, true)) {
        if (is_numeral(stem)) return {NameLabel::None, stem};
        // Exporters tell the submissions in a problem's folder apart by their numbers.
        return is_in_its_folder && is_numeral(label->name) ? NameLabel() : *label;
    }
    NameLabel label = label_of_text(without_draft_words(stem), problem);
    // "7.py" and "b.py" count attempts.
    if (label.name.size() == 1 || (label.name.size() == 2 && is_numeral(label.name)))
        label.kind = NameLabel::Ordinary;
    if (label.kind == NameLabel::Name &&
        (!is_in_its_folder || count_words(label.name, problem).ordinary > 0))
        label.kind = NameLabel::Possible;
    return label;
}

bool is_named_as_class(const std::string& name) {
    return is_listed(lower(name), "class classroom students marking grading handins hand-ins");
}

bool may_hold_class(const std::string& name) {
    const std::string folded = lower(name);
    return is_named_as_class(name) ||
           (folded.ends_with("submissions") && !contains(folded, "eetcode"));
}

}  // namespace judge
