#include "import/statement/words.hpp"

#include <algorithm>

#include "types/cursor.hpp"

namespace judge::importing {
namespace {

/// The length of the first sentence of a line.
size_t sentence_length(std::string_view line) {
    constexpr std::string_view chinese_stop = "。";
    constexpr std::string_view abbreviations[] = {"i.e.", "e.g.", "etc.", ".."};
    for (size_t at = 1; at < line.size(); ++at) {
        if (line.substr(at).starts_with(chinese_stop)) return at + chinese_stop.size();
        if (line[at] != ' ' || !contains(".?!", line.substr(at - 1, 1))) continue;
        const std::string_view before = line.substr(0, at);
        const auto ends_in = [&](std::string_view end) { return before.ends_with(end); };
        if (std::ranges::none_of(abbreviations, ends_in)) return at;
    }
    return line.size();
}

}  // namespace

bool has_chinese(std::string_view text) {
    return std::ranges::any_of(text,
                               [](unsigned char byte) { return byte >= 0xE4 && byte <= 0xE9; });
}

size_t find_word(std::string_view text, std::string_view word, size_t from) {
    if (word.empty()) return std::string_view::npos;
    for (size_t at = text.find(word, from); at != text.npos; at = text.find(word, at + 1)) {
        const size_t end = at + word.size();
        const bool joins_left = at > 0 && is_word_char(text[at - 1]) && is_word_char(word[0]);
        const bool joins_right =
            end < text.size() && is_word_char(text[end]) && is_word_char(word.back());
        if (!joins_left && !joins_right) return at;
    }
    return std::string_view::npos;
}

bool has_word(std::string_view text, std::string_view word) {
    return find_word(text, word) != std::string_view::npos;
}

std::vector<std::string_view> sentences_in(std::string_view line) {
    std::vector<std::string_view> sentences;
    for (; !line.empty(); line = trim(line.substr(sentences.back().size())))
        sentences.push_back(line.substr(0, sentence_length(line)));
    return sentences;
}

Strings sentences_of(std::string_view text) {
    Strings sentences;
    bool goes_on = false;
    for (const std::string_view line : split(text, '\n')) {
        const std::string spaced = single_spaced(line);
        for (const std::string_view sentence : sentences_in(spaced)) {
            if (goes_on) sentences.back() += " " + std::string(sentence);
            sentences.emplace_back(sentence);
            goes_on = sentence.ends_with(':');
        }
    }
    return sentences;
}

std::string_view without_bullet(std::string_view line) {
    Cursor cursor(line);
    const size_t digits = std::ranges::find_if_not(line, is_digit) - line.begin();
    cursor.advance(std::min<size_t>(digits, 2));
    const bool is_item = digits > 0 ? cursor.take_any({". ", ") "})
                                    : cursor.take_any({"- ", "* ", "+ ", "•", "◦", "●"});
    return is_item ? trim(cursor.rest()) : line;
}

std::vector<std::string_view> words_of(std::string_view text) {
    std::vector<std::string_view> words;
    for (text = trim(text); !text.empty(); text = trim(text.substr(words.back().size()))) {
        const size_t length = std::ranges::find_if_not(text, is_word_char) - text.begin();
        words.push_back(text.substr(0, std::max<size_t>(length, 1)));
    }
    return words;
}

std::string single_spaced(std::string_view text) {
    std::string spaced;
    for (const char letter : trim(text)) {
        const bool is_blank = letter == ' ' || letter == '\t' || letter == '\n';
        if (!is_blank || !spaced.ends_with(' ')) spaced += is_blank ? ' ' : letter;
    }
    return spaced;
}

}  // namespace judge::importing
