// A format leaves open which items stand together and which are strings. The samples tell.

#include <bit>

#include "import/contest/format.hpp"
#include "import/contest/patterns.hpp"
#include "support/error.hpp"

namespace judge::contest {
namespace {

using layout::for_each_part;
using layout::Outline;
using layout::Part;
using layout::Parts;

/// The ways in which statements write subscripts, the commonest first.
enum class Subscripts { AsTex, WithoutCommas, Flattened };

std::string layout_line(std::string line, Subscripts subscripts) {
    line = rewritten(line, R"(`([^`]*)`)", "\"$1\"");
    line = rewritten(line, R"(\|([A-Za-z]+)\|)", "$1");
    line = replace_all(line, "'", "p");
    line = rewritten(line, R"(\}_\{?(\w+)\}?)", ",$1}");
    line = rewritten(line, R"((^| )\{([A-Za-z]{2,})\})", "$1$2");
    if (subscripts == Subscripts::WithoutCommas)
        return rewritten(line, R"(_\{(\d|[A-Za-z]) ?(\d|[A-Za-z](_\w)?)\})", "_{$1,$2}");
    if (subscripts == Subscripts::AsTex) return line;
    return rewritten(line, R"(\b(query|case|test|[A-Za-z])([0-9A-Z][-0-9A-Z,]*)(?= |$))",
                     "$1_{$2}");
}

Parts read_block(const Strings& block, Subscripts subscripts) {
    const auto lines =
        mapped(block, [&](const std::string& line) { return layout_line(line, subscripts); });
    return layout::read_outline(join(lines, "\n")).lines;
}

/// The Repeat of a word such as `query`, which a later block explains.
Part* placeholder_in(Parts& lines) {
    Part* found = nullptr;
    for_each_part(lines, [&](Part& part) {
        const bool is_single = part.kind == Part::Repeat && part.parts.size() == 1 &&
                               part.parts[0].kind == Part::Line && part.parts[0].parts.size() == 1;
        if (is_single && part.parts[0].parts[0].name.size() > 1) found = &part;
    });
    return found;
}

void drop_row_index(Parts& lines) {
    for_each_part(lines, [](Part& part) { std::erase(part.subscripts, "i"); });
}

Outline outline_of(const std::vector<Strings>& blocks, Subscripts subscripts) {
    Outline outline{read_block(blocks[0], subscripts)};
    std::span rest = std::span(blocks).subspan(1);
    if (blocks[0].size() == 1 && blocks[0][0].size() == 1 && !rest.empty())
        outline.lines =
            read_block({blocks[0][0], "case_1", ":", "case_" + blocks[0][0]}, Subscripts::AsTex);
    Parts* lines = &outline.lines;
    Part* repeat = placeholder_in(*lines);
    if (repeat && !rest.empty() && search(repeat->parts[0].parts[0].name, "(?i)case|test")) {
        repeat->parts[0].parts[0].name = layout::case_name;
        outline.definitions.push_back(
            {std::string(layout::case_name), read_block(rest[0], subscripts)});
        rest = rest.subspan(1);
        repeat = placeholder_in(outline.definitions[0].lines);
    }
    if (repeat == nullptr || rest.empty()) return outline;

    Strings kinds;
    for (const Strings& block : rest) append(kinds, block);
    if (kinds.size() == 1 || !is_digit(kinds[0][0])) {
        repeat->parts = read_block(rest[0], subscripts);
        drop_row_index(repeat->parts);
        return outline;
    }
    const std::string name = repeat->parts[0].parts[0].name = "query";
    for (const std::string& kind : kinds) {
        outline.definitions.push_back({name, read_block({kind}, subscripts)});
        drop_row_index(outline.definitions.back().lines);
    }
    return outline;
}

template <class Visit>
void for_each_in(Outline& outline, const Visit& visit) {
    for_each_part(outline.lines, visit);
    for (layout::Definition& definition : outline.definitions)
        for_each_part(definition.lines, visit);
}

Strings filled_lines_of(std::string_view text) {
    Strings lines;
    for (const std::string_view line : split(text, '\n'))
        lines.push_back(join(split_words(trim(line)), " "));
    std::erase(lines, "");
    return lines;
}

bool fits(const InputLayout& layout, const std::vector<Sample>& samples) {
    return std::ranges::all_of(samples, [&](const Sample& sample) {
        try {
            return filled_lines_of(layout.write(layout.read(sample.input))) ==
                   filled_lines_of(sample.input);
        } catch (const Error&) {
            return false;
        }
    });
}

bool is_called_string(const InputLayout::Field& field, const Strings& claims) {
    const std::string& name = field.name;
    const std::string base = name.substr(0, name.find('_'));
    const std::string term =
        "\\b" + base + R"((_\{[^}]*\}|_\w|p|'))" + (field.ranges.empty() ? "?" : "") + "(?!\\w)";
    const std::string subject =
        "^(Each of |Each |For each i, )?(\\S+,? (and )?)*?" + term + "(,? (and )?\\S+)*? ";
    return std::ranges::any_of(claims, [&](const std::string& claim) {
        if (!contains(claim, base)) return false;
        return (contains_any(claim, {"string", "consist"}) &&
                search(claim, subject + "((is|are) (an? )?(\\S+ )?strings?|consists? )")) ||
               search(claim, "(lengths? of|character (of|in)) (the string )?" + term) ||
               search(
                   claim,
                   term +
                       R"( *(<=?|between \S+ and) *(\d *\* *)?(10\^\{?(19|[2-9]\d|\d{3,})|2\^\{?(6[4-9]|[7-9]\d)))");
    });
}

/// Makes each value a number unless the claims or the samples say otherwise.
std::optional<InputLayout> with_types(const std::string& text, const std::vector<Sample>& samples,
                                      const Strings& claims) {
    const InputLayout bare(text, {}, {});
    const std::string lengths = join(bare.implied_lines(), "\n");
    Strings strings;
    Strings columns;
    for (const InputLayout::Field& field : bare.fields()) {
        const bool counts = search(lengths, "== .*\\b" + field.name + "\\b").has_value();
        if (!counts && !field.is_glued)
            (field.row.empty() ? strings : columns).push_back(field.name);
    }
    // A query may have one column of letters.
    for (size_t next = 0; !fits({text, strings, {}}, samples); ++next) {
        if (next == columns.size()) return std::nullopt;
        if (next > 0) strings.pop_back();
        strings.push_back(columns[next]);
    }
    Strings decimals;
    for (const std::string& name : Strings(strings)) {
        Strings others = strings;
        std::erase(others, name);
        if (is_called_string(*find_by(bare.fields(), name, &InputLayout::Field::name), claims))
            continue;
        if (fits({text, others, decimals}, samples)) {
            strings = others;
        } else if (fits({text, others, decimals + Strings{name}}, samples)) {
            strings = others;
            decimals.push_back(name);
        }
    }
    return InputLayout(text, strings, decimals);
}

/// Tries each list with and without spaces between its items, first as the format has it.
std::optional<InputLayout> with_spacing(Outline outline, const std::vector<Sample>& samples,
                                        const Strings& claims) {
    std::vector<Part*> lists;
    for_each_in(outline, [&](Part& part) {
        if (part.kind == Part::Repeat && part.parts.size() == 1 &&
            part.parts[0].kind == Part::Field)
            lists.push_back(&part);
    });
    lists.resize(std::min<size_t>(lists.size(), 4));
    for (unsigned turn = 1;; ++turn) {
        if (auto layout = with_types(outline_text(outline), samples, claims)) return layout;
        if (turn == 1U << lists.size()) return std::nullopt;
        bool& is_glued = lists[std::countr_zero(turn)]->is_glued;  // A Gray code.
        is_glued = !is_glued;
    }
}

}  // namespace

std::optional<InputLayout> fitting_layout(const Format& format, const std::vector<Sample>& samples,
                                          const Strings& claims) {
    if (format.blocks.empty()) return std::nullopt;
    for (const Subscripts subscripts :
         {Subscripts::AsTex, Subscripts::WithoutCommas, Subscripts::Flattened}) {
        try {
            if (auto layout = with_spacing(outline_of(format.blocks, subscripts), samples, claims))
                return layout;
        } catch (const Error&) {
            continue;  // The subscripts are not meant in this way.
        }
    }
    return std::nullopt;
}

std::optional<InputLayout> with_named_row(const InputLayout& layout, const std::string& field,
                                          const std::string& name) {
    Outline outline = layout::read_outline(layout.text());
    Parts row;
    for_each_in(outline, [&](Part& part) {
        if (part.kind != Part::Repeat || part.parts.size() != 1) return;
        Parts& cells = part.parts[0].parts;
        const auto is_number = [&](const Part& cell) {
            return cell.kind == Part::Field &&
                   !contains(layout.strings() + layout.decimals(), cell.full_name());
        };
        if (cells.size() < 2 || !contains(cells, field, &Part::full_name) ||
            !std::ranges::all_of(cells, is_number))
            return;
        row = part.parts;
        cells = {{Part::Field, name}};
    });
    if (row.empty()) return std::nullopt;
    outline.definitions.push_back({name, row});
    try {
        return InputLayout(outline_text(outline), layout.strings(), layout.decimals());
    } catch (const Error&) {
        return std::nullopt;  // The name is taken, or the rows lie inside another list.
    }
}

}  // namespace judge::contest
