#include "problem/header.hpp"

#include <algorithm>

#include "support/encoding.hpp"
#include "support/error.hpp"

namespace judge {
namespace {

std::string with_plain_spaces(std::string_view line) {
    std::string plain;
    while (!line.empty()) {
        const size_t length = exotic_space_length(line);
        plain += length > 0 ? ' ' : line[0];
        line.remove_prefix(std::max<size_t>(length, 1));
    }
    return replace_all(plain, "：", ":");
}

/// The text of the comments before the first line of code.
std::vector<Header::Line> opening_comments(std::string_view source) {
    std::vector<Header::Line> comments;
    std::string_view block_end;
    int number = 0;
    for (const std::string_view raw : split(source, '\n')) {
        ++number;
        const std::string plain = with_plain_spaces(raw);
        std::string_view line = trim(plain);
        if (block_end.empty()) {
            if (line.empty() || line.starts_with("```")) continue;
            if (line.starts_with("/*") || line.starts_with(R"(""")")) {
                block_end = line[0] == '/' ? "*/" : R"(""")";
                line.remove_prefix(block_end.size());
            } else if (line.starts_with("#include") ||
                       !(line.starts_with("//") || line.starts_with('#'))) {
                break;
            }
        }
        if (!block_end.empty() && contains(line, block_end)) {
            line = line.substr(0, line.find(block_end));
            block_end = {};
        }
        line.remove_prefix(std::min(line.find_first_not_of("/#* \t"), line.size()));
        comments.push_back({std::string(line), number});
    }
    return comments;
}

void read_expectation(Header& header, const Header::Line& value, bool exact_key,
                      const std::string& file) {
    const std::string& text = value.text;
    const std::string word(text.begin(), std::ranges::find_if_not(text, is_word_char));
    Strings names;
    for (const VerdictWords& words : all_verdicts) {
        if (!words.is_declarable) continue;
        names.emplace_back(words.name);
        if (lower(words.name) != lower(word)) continue;
        header.expect = words.verdict;
        header.expect_line = value.number;
        return;
    }
    if (exact_key && !contains(text, " ")) {
        fail_at(file, value.number, "'" + text + "' is not a verdict" + suggestion(text, names));
    }
}

}  // namespace

Header parse_header(std::string_view source, const std::string& file) {
    Header header;
    for (const auto& [text, number] : opening_comments(source)) {
        const size_t colon = text.find(':');
        if (colon == std::string::npos) continue;
        const std::string_view written = trim(std::string_view(text).substr(0, colon));
        const std::string key = lower(written);
        const std::string value(trim(std::string_view(text).substr(colon + 1)));
        if (key == "idea" && header.idea.empty()) header.idea = value;
        if (key == "time" && header.time.empty()) header.time = value;
        if (key == "space" && header.space.empty()) header.space = value;
        if (key == "expect") read_expectation(header, {value, number}, written == key, file);
        if (key == "within") header.within.push_back({value, number});
    }
    // Without a declared verdict, "within: a day" is somebody's prose.
    std::erase_if(header.within, [&](const Header::Line& line) {
        return header.expect_line == 0 && !contains_any(line.text, {"<", ">", "="});
    });
    return header;
}

std::optional<Constraints> within_constraints(const Header& header, const Constraints& constraints,
                                              const std::string& file) {
    if (header.within.empty()) return std::nullopt;
    Constraints narrow = constraints;
    for (const auto& [text, number] : header.within) {
        narrow = narrow.narrowed({text});
        for (const auto& unread : narrow.unread()) {
            fail_at(file, number, fmt::format("cannot read 'within: {}': {}", text, unread.reason));
        }
    }
    return narrow;
}

std::string within_text(const Header& header) {
    return join(mapped(header.within, &Header::Line::text), " and ");
}

std::string without_expectation(std::string_view source, const Header& header) {
    Strings kept;
    int number = 0;
    for (const std::string_view line : split(source, '\n')) {
        ++number;
        if (number != header.expect_line &&
            !contains(header.within, number, &Header::Line::number)) {
            kept.emplace_back(line);
            continue;
        }
        // The line may also open or close a block comment.
        std::string marks;
        for (const std::string_view mark : {"/*", "*/"}) {
            if (contains(line, mark)) marks += mark;
        }
        if (split(line, '"').size() == 4) marks = R"(""")";
        if (!marks.empty() && marks != "/**/") kept.push_back(marks);
    }
    return join(kept, "\n");
}

void require_fit_for_reference(const Header& header, const std::string& file) {
    if (header.expect == Verdict::AC || is_limit(header.expect)) return;
    fail_at(file, header.expect_line,
            fmt::format("the reference cannot be declared {}", name_of(header.expect)));
}

}  // namespace judge
