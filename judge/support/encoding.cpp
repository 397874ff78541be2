#include "support/encoding.hpp"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <optional>

namespace judge {
namespace {

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
constexpr char32_t replacement_character = 0xFFFD;

/// `bytes` as UTF-8, or nothing if they are not in `encoding` or the system lacks it.
std::optional<std::string> convert_to_utf8(std::string bytes, const char* encoding) {
    iconv_t opened = iconv_open("UTF-8", encoding);
    if (reinterpret_cast<intptr_t>(opened) == -1) return std::nullopt;
    const std::unique_ptr<void, int (*)(iconv_t)> converter(opened, iconv_close);
    std::string text(bytes.size() * 3, '\0');
    char* in = bytes.data();
    char* out = text.data();
    size_t in_left = bytes.size();
    size_t out_left = text.size();
    if (iconv(converter.get(), &in, &in_left, &out, &out_left) == static_cast<size_t>(-1)) {
        return std::nullopt;
    }
    text.resize(text.size() - out_left);
    return text;
}

/// Which byte of each UTF-16 unit is the high one, or nothing if this is not UTF-16. Without a
/// mark, the zeros in the high bytes of ASCII give it away.
std::optional<size_t> utf16_high_byte(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE")) return 1;
    if (bytes.starts_with("\xFE\xFF")) return 0;
    const std::string_view head = bytes.substr(0, 4096);
    std::array<size_t, 2> zeros{};
    for (size_t at = 0; at < head.size(); ++at) zeros[at % 2] += head[at] == '\0' ? 1 : 0;
    const size_t high = zeros[1] > zeros[0] ? 1 : 0;
    if (zeros[high] * 8 > head.size() && zeros[1 - high] * 4 < zeros[high]) return high;
    return std::nullopt;
}

/// Unlike iconv, goes on after a broken surrogate pair or a cut-off end.
std::string from_utf16(std::string_view bytes, size_t high) {
    const auto unit_at = [&](size_t at) -> char32_t {
        if (at + 1 >= bytes.size()) return replacement_character;
        return static_cast<uint8_t>(bytes[at + high]) << 8 |
               static_cast<uint8_t>(bytes[at + 1 - high]);
    };
    std::string text;
    for (size_t at = 0; at < bytes.size(); at += 2) {
        char32_t code = unit_at(at);
        if (const auto joined = join_surrogates(code, unit_at(at + 2))) {
            code = *joined;
            at += 2;
        }
        append_utf8(text, is_surrogate(code) ? replacement_character : code);
    }
    return text;
}

/// The length of the well-formed character that starts `bytes`, or 0.
size_t utf8_length(std::string_view bytes) {
    constexpr std::array<char32_t, 5> least_of_length{0, 0, 0x80, 0x800, 0x10000};
    const auto lead = static_cast<uint8_t>(bytes[0]);
    if (lead < 0x80) return 1;
    const size_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC2 || lead > 0xF4 || bytes.size() < length) return 0;
    for (const char next : bytes.substr(1, length - 1)) {
        if ((next & 0xC0) != 0x80) return 0;
    }
    const char32_t code = code_point_of(bytes.substr(0, length));
    return code >= least_of_length[length] && code <= 0x10FFFF && !is_surrogate(code) ? length : 0;
}

/// Western text can pass as GBK, which would pair each accent or curly quote with the letter after
/// it. In Chinese text, most pairs are two high bytes that are not both punctuation or blanks.
bool looks_like_gbk(std::string_view bytes) {
    size_t chinese = 0;
    size_t other = 0;
    for (size_t at = 0; at + 1 < bytes.size(); ++at) {
        const auto lead = static_cast<uint8_t>(bytes[at]);
        if (lead < 0x80) continue;
        const auto trail = static_cast<uint8_t>(bytes[++at]);
        ++(lead > 0xA0 && trail > 0xA0 ? chinese : other);
    }
    return chinese * 4 > other;
}

std::string from_windows_1252(std::string_view bytes) {
    std::array<std::string, 256> characters;
    std::string text;
    for (const char byte : bytes) {
        std::string& character = characters[static_cast<uint8_t>(byte)];
        if (character.empty()) character = convert_to_utf8({byte}, "CP1252").value_or("");
        if (character.empty()) append_utf8(character, static_cast<uint8_t>(byte));
        text += character;
    }
    return text;
}

std::string any_to_utf8(std::string bytes) {
    if (const auto high = utf16_high_byte(bytes)) return from_utf16(bytes, *high);
    if (bytes.starts_with(utf8_mark)) bytes.erase(0, utf8_mark.size());
    if (is_valid_utf8(bytes)) return bytes;
    if (looks_like_gbk(bytes)) {
        if (auto text = convert_to_utf8(bytes, "GB18030")) return std::move(*text);
    }
    return from_windows_1252(bytes);
}

}  // namespace

std::string decode_text(std::string bytes) {
    std::string text = any_to_utf8(std::move(bytes));
    size_t start = 0;
    while (std::string_view(text).substr(start).starts_with(utf8_mark)) start += utf8_mark.size();
    text.erase(0, start);
    size_t kept = std::min(text.find('\r'), text.size());
    for (size_t at = kept; at < text.size(); ++at) {
        if (text[at] == '\r' && text[at + 1] == '\n') continue;
        text[kept++] = text[at] == '\r' ? '\n' : text[at];
    }
    text.resize(kept);
    return text;
}

std::string read_text(const fs::path& path, size_t max_bytes) {
    return decode_text(read_file(path, max_bytes));
}

bool is_valid_utf8(std::string_view bytes) {
    while (!bytes.empty()) {
        const size_t length = utf8_length(bytes);
        if (length == 0) return false;
        bytes.remove_prefix(length);
    }
    return true;
}

void append_utf8(std::string& text, char32_t code_point) {
    constexpr std::array<char32_t, 4> lead_bits{0, 0xC0, 0xE0, 0xF0};
    int more = code_point < 0x80 ? 0 : code_point < 0x800 ? 1 : code_point < 0x10000 ? 2 : 3;
    text += static_cast<char>(lead_bits[more] | code_point >> (6 * more));
    while (more-- > 0) text += static_cast<char>(0x80 | (code_point >> (6 * more) & 0x3F));
}

char32_t code_point_of(std::string_view character) {
    char32_t code = static_cast<uint8_t>(character.at(0));
    if (character.size() > 1) code &= 0x7F >> character.size();
    for (const char next : character.substr(1)) code = code << 6 | (next & 0x3F);
    return code;
}

bool is_surrogate(char32_t unit) {
    return unit >= 0xD800 && unit <= 0xDFFF;
}

std::optional<char32_t> join_surrogates(char32_t high, char32_t low) {
    if (high >> 10 != 0xD800 >> 10 || low >> 10 != 0xDC00 >> 10) return std::nullopt;
    return 0x10000 + ((high & 0x3FF) << 10 | (low & 0x3FF));
}

size_t exotic_space_length(std::string_view text) {
    constexpr std::array<std::string_view, 6> spaces{"\u00A0", "\u202F", "\u205F",
                                                     "\u2060", "\u3000", "\uFEFF"};
    if (text.empty() || static_cast<uint8_t>(text[0]) < 0x80) return 0;
    const std::string_view character = text.substr(0, utf8_length(text));
    const bool blank = (character >= "\u2000" && character <= "\u200B") ||
                       std::ranges::count(spaces, character) > 0;
    return blank ? character.size() : 0;
}

}  // namespace judge
