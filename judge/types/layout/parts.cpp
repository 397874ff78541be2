// Reads the lines of a layout, and folds each run such as `A_1 A_2 ... A_N` into a Repeat.

#include "types/layout/parts.hpp"

#include <cctype>
#include <span>

#include "support/error.hpp"
#include "types/cursor.hpp"

namespace judge::layout {
namespace {

using Block = std::span<const Part>;

constexpr size_t most_layout_bytes = 8000;

bool is_letter(char byte) {
    return std::isalpha(static_cast<unsigned char>(byte)) != 0;
}

std::string take_run(Cursor& cursor, bool (*test)(char)) {
    std::string run;
    for (; test(cursor.peek()); cursor.advance(1)) run += cursor.peek();
    return run;
}

/// What stands between a pair of brackets, cut at its own commas.
Strings take_bracketed(Cursor& cursor) {
    Strings items{""};
    cursor.advance(1);
    for (int depth = 1;; cursor.advance(1)) {
        const char next = cursor.peek();
        if (cursor.at_end()) cursor.refuse("a bracket is not closed");
        depth += next == '{' || next == '[' ? 1 : next == '}' || next == ']' ? -1 : 0;
        if (depth == 0) break;
        if (next == ',' && depth == 1) {
            items.emplace_back();
        } else if (next != ' ') {
            items.back() += next;
        }
    }
    cursor.advance(1);
    return items;
}

Part take_field_part(Cursor& cursor) {
    Part field{.name = take_run(cursor, is_letter)};
    field.name += take_run(cursor, is_digit);
    while (cursor.peek() == '[') append(field.subscripts, take_bracketed(cursor));
    if (!cursor.take("_")) return field;
    if (cursor.peek() == '{') {
        field.subscripts = take_bracketed(cursor);
    } else if (is_digit(cursor.peek())) {
        field.subscripts = {take_run(cursor, is_digit)};
    } else if (is_letter(cursor.peek())) {
        field.subscripts = {std::string(1, cursor.peek())};
        cursor.advance(1);
    } else {
        cursor.expected("a subscript");
    }
    return field;
}

Part take_part(Cursor& cursor) {
    if (cursor.take_any({".", ":", "…", "⋮", "⋯"})) return {Part::Gap};
    if (is_digit(cursor.peek())) return {Part::Literal, take_run(cursor, is_digit)};
    if (is_letter(cursor.peek())) return take_field_part(cursor);
    if (!cursor.take("\"")) cursor.expected("a name, a number, a word in quotes or '...'");
    Part word{Part::Literal, take_run(cursor, [](char next) { return next > ' ' && next != '"'; })};
    if (!cursor.take("\"")) cursor.expected("the closing quote");
    return word;
}

bool are_alike(Block one, Block other) {
    return std::ranges::equal(one, other, [](const Part& left, const Part& right) {
        return left.kind == right.kind && left.kind != Part::Gap && left.name == right.name &&
               left.subscripts.size() == right.subscripts.size() &&
               are_alike(left.parts, right.parts);
    });
}

/// Takes out of each field of `body` the one subscript in which it differs from that of `last`.
bool take_index(Parts& body, Block last, Part& repeat) {
    for (size_t at = 0; at < body.size(); ++at) {
        if (!take_index(body[at].parts, last[at].parts, repeat)) return false;
        if (body[at].kind != Part::Field) continue;
        Strings& own = body[at].subscripts;
        const auto [from, to] = std::ranges::mismatch(own, last[at].subscripts);
        if (from == own.end() || !std::equal(from + 1, own.end(), to + 1)) return false;
        if (!repeat.first.empty() && (repeat.first != *from || repeat.last != *to)) return false;
        repeat.first = *from;
        repeat.last = *to;
        own.erase(from);
    }
    return true;
}

std::optional<Part> repeat_from(Block first, Block last) {
    Part repeat{.kind = Part::Repeat, .parts = {first.begin(), first.end()}};
    if (!take_index(repeat.parts, last, repeat) || repeat.first.empty()) return std::nullopt;
    repeat.is_glued = last[0].kind == Part::Field && last[0].is_glued;
    return repeat;
}

void replace_parts(Parts& parts, size_t begin, size_t end, Part repeat) {
    parts.erase(parts.begin() + begin + 1, parts.begin() + end);
    parts[begin] = std::move(repeat);
}

/// Folds the blocks of `size` parts on both sides of a gap, if they are alike.
bool fold_gap(Parts& parts, size_t gap, size_t size) {
    const auto block = [&](size_t start) { return Block(parts).subspan(start, size); };
    size_t first = gap - size;
    size_t last = gap + 1;
    if (!are_alike(block(first), block(last))) return false;
    while (first >= size && are_alike(block(first - size), block(first))) first -= size;
    while (last + 2 * size <= parts.size() && are_alike(block(last), block(last + size)))
        last += size;
    std::optional<Part> repeat = repeat_from(block(first), block(last));
    if (repeat) replace_parts(parts, first, last + size, std::move(*repeat));
    return repeat.has_value();
}

/// Folds `A_1 A_2 A_3`. Two such values are more often a pair than a list, unless they are glued.
void fold_listed(Parts& parts, size_t start) {
    const auto block = [&](size_t at) { return Block(parts).subspan(at, 1); };
    std::optional<Part> repeat;
    size_t end = start + 1;
    for (; end < parts.size() && are_alike(block(start), block(end)); ++end) {
        std::optional<Part> longer = repeat_from(block(start), block(end));
        if (!longer || !is_numeral(longer->first) || longer->first.size() > 3 ||
            longer->last != std::to_string(std::stoul(longer->first) + end - start))
            break;
        repeat = std::move(longer);
    }
    if (repeat && (end - start > 2 || repeat->is_glued))
        replace_parts(parts, start, end, std::move(*repeat));
}

Parts folded(Parts parts) {
    const auto are_gaps = [](const Part& one, const Part& other) {
        return one.kind == Part::Gap && other.kind == Part::Gap;
    };
    parts.erase(std::unique(parts.begin(), parts.end(), are_gaps), parts.end());
    while (const Part* found =
               parts.size() > 1 ? find_by(parts, Part::Gap, &Part::kind) : nullptr) {
        const auto gap = static_cast<size_t>(found - parts.data());
        for (size_t size = 1;; ++size) {
            if (size > gap || gap + size >= parts.size()) {
                fail(
                    "an ellipsis needs the same names on both sides, with the first and the last "
                    "index, as in 'A_1 ... A_N'");
            }
            if (fold_gap(parts, gap, size)) break;
        }
    }
    for (size_t start = 0; start < parts.size(); ++start) fold_listed(parts, start);
    return parts;
}

Part read_line(std::string_view text) {
    Parts items;
    try {
        for (Cursor cursor(text); !cursor.at_end(); cursor.skip_blanks()) {
            const bool is_glued = cursor.offset() > 0 && text[cursor.offset() - 1] > ' ';
            items.push_back(take_part(cursor));
            items.back().is_glued = is_glued;
        }
        items = folded(std::move(items));
        for (size_t at = 1; at < items.size(); ++at) {
            if (items[at].is_glued && items[at].kind != Part::Repeat)
                fail("a space must stand between two values");
        }
    } catch (const Error& error) {
        fail("in '{}': {}", abridge(text, 80), error.what());
    }
    return items[0].kind == Part::Gap ? items[0] : Part{.kind = Part::Line, .parts = items};
}

std::string parts_text(const Parts& parts, const Strings& indices);

/// The first block of a Repeat, its ellipsis and its last block.
std::string repeat_text(const Part& repeat, const Strings& indices) {
    const bool has_lines = contains(repeat.parts, Part::Line, &Part::kind) ||
                           parts_text(repeat.parts, indices + Strings{"1"}).ends_with('\n');
    const char* gap = has_lines ? ":\n" : repeat.is_glued ? "..." : " ... ";
    return parts_text(repeat.parts, indices + Strings{repeat.first}) + gap +
           parts_text(repeat.parts, indices + Strings{repeat.last});
}

std::string part_text(const Part& part, const Strings& indices) {
    if (part.kind == Part::Line) return parts_text(part.parts, indices) + "\n";
    if (part.kind == Part::Repeat) return repeat_text(part, indices);
    if (part.kind == Part::Literal)
        return is_numeral(part.name) ? part.name : '"' + part.name + '"';
    const std::string below = join(indices + part.subscripts, ",");
    if (below.empty()) return part.name;
    return part.name + (below.size() == 1 ? "_" + below : "_{" + below + "}");
}

std::string parts_text(const Parts& parts, const Strings& indices) {
    std::string text;
    for (const Part& part : parts)
        text += (text.empty() || text.ends_with('\n') ? "" : " ") + part_text(part, indices);
    return text;
}

}  // namespace

std::string Part::full_name() const {
    std::string full = join(Strings{name} + subscripts, "_");
    std::erase_if(full, [](char letter) { return !is_word_char(letter); });
    return full;
}

Outline read_outline(std::string_view text) {
    if (text.size() > most_layout_bytes) fail("a layout has at most {} bytes", most_layout_bytes);
    Outline outline;
    for (std::string_view line : split(text, '\n')) {
        if (contains(line, "=")) {
            const std::string_view name = trim(take_field(line, '='));
            if (name.empty() || !std::ranges::all_of(name, is_letter))
                fail("'{}' cannot be defined: use a word such as 'query'", abridge(name, 60));
            outline.definitions.push_back({std::string(name)});
        }
        Parts& lines =
            outline.definitions.empty() ? outline.lines : outline.definitions.back().lines;
        if (!trim(line).empty()) lines.push_back(read_line(trim(line)));
    }
    outline.lines = folded(std::move(outline.lines));
    for (Definition& definition : outline.definitions)
        definition.lines = folded(std::move(definition.lines));
    return outline;
}

std::string outline_text(const Outline& outline) {
    std::string text = parts_text(outline.lines, {});
    std::string_view last;
    for (const auto& [name, lines] : outline.definitions) {
        text += fmt::format("{}{} ={}{}", name == last ? "" : "\n", name,
                            name == case_name ? "\n" : " ", parts_text(lines, {}));
        last = name;
    }
    return text;
}

}  // namespace judge::layout
