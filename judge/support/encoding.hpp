#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "support/files.hpp"

namespace judge {

/// A text file's bytes as UTF-8 with LF line ends and no byte order mark. Reads UTF-8, UTF-16
/// with or without a mark, GBK, and last of all Windows-1252, so it never fails.
std::string decode_text(std::string bytes);

/// read_file, then decode_text.
std::string read_text(const fs::path& path, size_t max_bytes = size_t{256} << 20);

bool is_valid_utf8(std::string_view bytes);

/// Appends the UTF-8 form of a code point.
void append_utf8(std::string& text, char32_t code_point);

/// The code point whose UTF-8 form is all of `character`.
char32_t code_point_of(std::string_view character);

/// Whether a UTF-16 unit is half of a pair.
bool is_surrogate(char32_t unit);

/// The code point of a UTF-16 surrogate pair, or nothing if the two units are not one.
std::optional<char32_t> join_surrogates(char32_t high, char32_t low);

/// The length in bytes of the blank that web pages use at the start of `text` (no-break,
/// ideographic, thin or zero-width space), or 0.
size_t exotic_space_length(std::string_view text);

}  // namespace judge
