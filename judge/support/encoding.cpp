#include "support/encoding.hpp"

#include <iconv.h>
#include <utf8.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <cstdint>
#include <cwchar>
#include <iterator>
#include <memory>
#include <numeric>

#include "support/error.hpp"
#include "support/strings.hpp"

namespace judge {
namespace {

/// Text that is cut off or damaged ends there, with a byte that is not UTF-8.
std::string from_utf16(std::string bytes) {
    iconv_t opened = iconv_open("UTF-8", "UTF-16");
    if (reinterpret_cast<intptr_t>(opened) == -1) fail_errno("cannot read UTF-16");
    const std::unique_ptr<void, int (*)(iconv_t)> converter(opened, iconv_close);
    std::string text(bytes.size() * 2, '\0');
    char* in = bytes.data();
    char* out = text.data();
    size_t in_left = bytes.size();
    size_t out_left = text.size();
    iconv(converter.get(), &in, &in_left, &out, &out_left);
    text.resize(text.size() - out_left);
    return in_left == 0 ? text : text + '\xFF';
}

/// The bytes with LF line ends and no mark. They may still not be UTF-8.
std::string normalised(std::string text) {
    if (has_utf16_mark(text)) text = from_utf16(std::move(text));
    size_t start = 0;
    while (utf8::starts_with_bom(std::string_view(text).substr(start))) start += sizeof utf8::bom;
    text.erase(0, start);
    return contains(text, "\r") ? replace_all(replace_all(text, "\r\n", "\n"), "\r", "\n") : text;
}

std::string with_replacements(std::string_view bytes) {
    // The second byte of a GBK or Shift JIS character can be a backslash, which in C++ would
    // continue a comment on the next line.
    return replace_all(to_valid_utf8(bytes), "\uFFFD\\\n", "\uFFFD\n");
}

bool is_text(std::string_view bytes) {
    return is_valid_utf8(bytes) && bytes.find('\0') == bytes.npos;
}

}  // namespace

bool has_utf16_mark(std::string_view bytes) {
    return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
}

std::string decode_text(std::string bytes) {
    bytes = normalised(std::move(bytes));
    return is_valid_utf8(bytes) ? std::move(bytes) : with_replacements(bytes);
}

std::string decode_data(std::string bytes, const std::string& name,
                        const std::function<bool(std::string_view line)>& is_prose) {
    bytes = normalised(std::move(bytes));
    if (is_text(bytes)) return bytes;
    int number = 0;
    for (std::string_view rest = bytes; !rest.empty();) {
        const std::string_view line = take_field(rest, '\n');
        ++number;
        const bool is_free = (is_prose && is_prose(line)) || trim(line).starts_with('#');
        if (!is_free && !is_text(line)) fail_at(name, number, not_utf8);
    }
    return with_replacements(bytes);
}

std::string read_text(const fs::path& path, size_t max_bytes) {
    return decode_text(read_file(path, max_bytes));
}

std::string read_data(const fs::path& path, size_t max_bytes) {
    return decode_data(read_file(path, max_bytes), display_path(path));
}

int first_undecoded_line(std::string_view text) {
    const size_t at = std::min(text.find("\uFFFD"), text.find('\0'));
    return at == text.npos ? 0 : 1 + static_cast<int>(std::ranges::count(text.substr(0, at), '\n'));
}

bool is_valid_utf8(std::string_view bytes) {
    // Large case files are ASCII, which is ten times quicker to tell.
    const bool is_ascii = (std::reduce(bytes.begin(), bytes.end(), 0, std::bit_or()) & 0x80) == 0;
    return is_ascii || utf8::is_valid(bytes);
}

std::string to_valid_utf8(std::string_view bytes) {
    std::string text;
    utf8::unchecked::replace_invalid(bytes.begin(), bytes.end(), std::back_inserter(text));
    return text;
}

void append_utf8(std::string& text, char32_t code_point) {
    utf8::unchecked::append(code_point, std::back_inserter(text));
}

char32_t code_point_of(std::string_view character) {
    if (character.size() == 1) return static_cast<uint8_t>(character[0]);
    return utf8::unchecked::peek_next(character.begin());
}

size_t display_width(std::string_view text) {
    static const locale_t unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    const locale_t before = uselocale(unicode);
    size_t width = 0;
    for (const char32_t letter : utf8::utf8to32(text)) {
        const int columns = wcwidth(static_cast<wchar_t>(letter));
        width += columns < 0 ? 1 : columns;
    }
    uselocale(before);
    return width;
}

size_t exotic_space_length(std::string_view text) {
    constexpr std::array<std::string_view, 6> spaces{"\u00A0", "\u202F", "\u205F",
                                                     "\u2060", "\u3000", "\uFEFF"};
    if (text.empty() || static_cast<uint8_t>(text[0]) < 0x80) return 0;
    const std::string_view character = text.substr(0, text[0] == '\xC2' ? 2 : 3);
    const bool blank = (character >= "\u2000" && character <= "\u200B") ||
                       std::ranges::count(spaces, character) > 0;
    return blank && is_valid_utf8(character) ? character.size() : 0;
}

}  // namespace judge
