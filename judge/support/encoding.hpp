#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "support/files.hpp"

namespace judge {

/// What a message says of a line that could not be decoded.
constexpr const char* not_utf8 =
    "this line is not UTF-8 text, or holds a NUL; save the file as UTF-8";

/// Whether the bytes start with UTF-16's byte order mark.
bool has_utf16_mark(std::string_view bytes);

/// A text file's bytes as UTF-8 with LF line ends and no byte order mark. They are read as UTF-8,
/// or as UTF-16 if they start with its mark. No encoding is guessed: what is not valid becomes
/// U+FFFD, which does no harm in a comment.
std::string decode_text(std::string bytes);

/// As decode_text, for cases and settings, where a replaced byte would change a value. Throws an
/// Error with `name` and the line, unless that line is a `#` comment or `is_prose`, which is shown
/// every line in order.
std::string decode_data(std::string bytes, const std::string& name,
                        const std::function<bool(std::string_view line)>& is_prose = {});

/// read_file, then decode_text or decode_data.
std::string read_text(const fs::path& path, size_t max_bytes = size_t{256} << 20);
std::string read_data(const fs::path& path, size_t max_bytes = size_t{256} << 20);

/// The first line of decoded text that shows another encoding, by a U+FFFD or a NUL; or 0.
int first_undecoded_line(std::string_view text);

bool is_valid_utf8(std::string_view bytes);

/// The bytes, with U+FFFD for each run of them that is not UTF-8.
std::string to_valid_utf8(std::string_view bytes);

/// Appends the UTF-8 form of a code point.
void append_utf8(std::string& text, char32_t code_point);

/// The code point whose UTF-8 form is all of `character`.
char32_t code_point_of(std::string_view character);

/// The columns that a terminal gives valid UTF-8 text.
size_t display_width(std::string_view text);

/// The length in bytes of the blank that web pages use at the start of `text` (no-break,
/// ideographic, thin or zero-width space), or 0.
size_t exotic_space_length(std::string_view text);

}  // namespace judge
