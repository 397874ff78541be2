#include "cli/typed_line.hpp"

#include <cstdlib>
#include <utility>

namespace judge::cli {
namespace {

bool is_among(char letter, std::string_view letters) {
    return letters.find(letter) != std::string_view::npos;
}

bool is_special_in_double_quotes(char letter) {
    return is_among(letter, "\"\\$`");
}

std::string keys_for(char letter, char open_quote) {
    if (open_quote == '\'') return letter == '\'' ? "'\\''" : std::string{letter};
    // Between double quotes, a backslash would stop history expansion but stay in the word.
    if (open_quote == '"' && letter == '!') return R"("\!")";
    const bool is_plain =
        open_quote ? !is_special_in_double_quotes(letter)
                   : is_word_char(letter) || is_among(letter, "-./+,%") || (letter & 0x80) != 0;
    return is_plain ? std::string{letter} : std::string{'\\', letter};
}

}  // namespace

TypedLine read_typed_line(std::string_view text) {
    TypedLine line;
    bool is_in_word = false;
    const char* home = std::getenv("HOME");
    for (size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (std::exchange(line.is_escaping, false)) {
            if (line.open_quote && !is_special_in_double_quotes(letter)) line.last += '\\';
            line.last += letter;
        } else if (letter == '\\' && line.open_quote != '\'') {
            line.is_escaping = true;
        } else if (line.open_quote ? letter == line.open_quote : is_among(letter, "'\"")) {
            line.open_quote = line.open_quote ? '\0' : letter;
        } else if (!line.open_quote && is_among(letter, " \t\n<>")) {
            if (is_in_word && !std::exchange(line.is_redirected, false)) {
                line.words.push_back(line.last);
            }
            if (is_among(letter, "<>")) line.is_redirected = true;
            line.last.clear();
            is_in_word = false;
            continue;
        } else if (!is_in_word && home && text.substr(at).starts_with("~/")) {
            line.last = home;
        } else {
            line.last += letter;
        }
        is_in_word = true;
    }
    return line;
}

std::optional<std::string> keys_to_finish(const TypedLine& line, std::string_view word) {
    if (!word.starts_with(line.last)) return std::nullopt;
    std::string keys;
    for (const char letter : word.substr(line.last.size())) {
        if (static_cast<unsigned char>(letter) < ' ' || letter == '\x7f') return std::nullopt;
        keys += keys_for(letter, line.open_quote);
    }
    if (!line.is_escaping) return keys;
    if (!keys.starts_with('\\')) return std::nullopt;
    return keys.substr(1);
}

}  // namespace judge::cli
