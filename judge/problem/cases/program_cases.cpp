#include "problem/cases/program_cases.hpp"

#include <algorithm>

#include "support/encoding.hpp"
#include "types/cursor.hpp"
#include "types/layout/input_layout.hpp"

namespace judge {
namespace {

enum class Section { None, Input, Output, Prose };

/// Takes "Input:" or "Sample Output 2" off the start of a line. Without a colon, it must be all
/// that the line holds.
std::optional<Section> take_section(std::string_view& line) {
    Cursor cursor(line);
    cursor.skip_blanks();
    if (cursor.take_word("sample") || cursor.take_word("expected")) cursor.skip_blanks();
    const Section section =
        cursor.take_word("input")    ? Section::Input
        : cursor.take_word("output") ? Section::Output
        : cursor.take_word("explanation") || cursor.take_word("note") || cursor.take_word("example")
            ? Section::Prose
            : Section::None;
    while (is_digit(cursor.peek()) || cursor.peek() == ' ') cursor.advance(1);
    const bool has_colon = cursor.take(":");
    if (section == Section::None || (!has_colon && !trim(cursor.rest()).empty()))
        return std::nullopt;
    line = cursor.rest().substr(cursor.peek() == ' ' ? 1 : 0);
    return section;
}

bool is_comment_line(std::string_view line) {
    return line.starts_with("# ") || line.starts_with("//");
}

/// A row of a grid may start with `#`, so a comment's is followed by a space and a word.
bool is_prose_comment(std::string_view line) {
    const auto is_letter = [](char byte) { return is_word_char(byte) || (byte & 0x80) != 0; };
    return is_comment_line(line) && line.size() > 4 && is_letter(line[3]) && is_letter(line[4]);
}

class ProgramCaseReader {
public:
    ProgramCaseReader(const InputLayout& layout, const std::string& file)
        : layout_(layout), file_(file) {}

    std::vector<Case> read(std::string_view text) {
        bool follows_blank = true;
        while (!text.empty()) {
            ++number_;
            std::string_view line = take_field(text, '\n');
            if (const std::optional<Section> section = take_section(line)) {
                open(*section, line);
            } else if (is_prose_comment(line) || (follows_blank && is_comment_line(line))) {
                close();
                continue;
            } else if (section_ != Section::None) {
                text_ += fmt::format("{}\n", line);
            } else if (!trim(line).empty() && !line.starts_with('#')) {
                fail_at(file_, number_, "expected 'Input:' or 'Output:' above this line");
            }
            follows_blank = section_ == Section::None || text_.ends_with("\n\n");
        }
        close();
        return std::move(cases_);
    }

private:
    void open(Section section, std::string_view rest) {
        close();
        if (section == Section::Output && (cases_.empty() || cases_.back().expected))
            fail_at(file_, number_, "this output has no input");
        if (section == Section::Input && cases_.size() == most_cases)
            fail_at(file_, number_, "a case file may hold at most " + counted(most_cases, "input"));
        section_ = section;
        label_line_ = number_;
        text_line_ = number_ + (rest.empty() ? 1 : 0);
        if (rest.empty() || section == Section::Prose) return;
        text_ = from_one_line(rest);
        close();
    }

    void close() {
        std::string text = std::exchange(text_, "");
        const Section section = std::exchange(section_, Section::None);
        const size_t start = std::min(text.find_first_not_of('\n'), text.size());
        if (text_line_ > label_line_)
            text = text.substr(start, text.find_last_not_of('\n') + 1 - start);
        if (section == Section::Output) cases_.back().expected = without_trailing_space(text);
        if (section != Section::Input) return;
        const int line = text_line_ + static_cast<int>(start);
        cases_.push_back(
            {read_program_input(text, layout_, file_, line), {}, {}, file_, label_line_});
    }

    const InputLayout& layout_;
    const std::string& file_;
    std::vector<Case> cases_;
    int number_ = 0;
    Section section_ = Section::None;
    int label_line_ = 0;
    int text_line_ = 0;
    std::string text_;
};

std::string labelled_text(std::string_view label, std::string_view text) {
    if (text.ends_with('\n')) text.remove_suffix(1);
    const auto is_plain = [](std::string_view line) {
        return !trim(line).empty() && !is_comment_line(line) && !take_section(line);
    };
    if (text.empty()) return fmt::format("{}:\n", label);
    if (std::ranges::all_of(split(text, '\n'), is_plain))
        return fmt::format("{}:\n{}\n", label, text);
    return fmt::format("{}: {}\n", label, on_one_line(std::string(text) + "\n"));
}

/// Puts sample-2 before sample-10.
auto natural_order(const fs::path& file) {
    const std::string name = file.stem();
    const size_t digits = name.find_last_not_of("0123456789") + 1;
    return std::tuple(file.parent_path(), name.substr(0, digits), name.size(), name);
}

}  // namespace

Input read_program_input(std::string_view text, const InputLayout& layout, const std::string& file,
                         int line) {
    try {
        return layout.read(text);
    } catch (const TextError& error) {
        const auto before = std::ranges::count(text.substr(0, error.offset), '\n');
        fail_at(file, line + static_cast<int>(before), error.what());
    }
}

std::vector<Case> parse_program_cases(std::string_view text, const InputLayout& layout,
                                      const std::string& file) {
    return ProgramCaseReader(layout, file).read(text);
}

std::vector<Case> read_paired_cases(const fs::path& folder, const InputLayout& layout) {
    std::vector<fs::path> files;
    std::error_code missing;
    for (const auto& entry : fs::recursive_directory_iterator(folder, missing)) {
        const fs::path& file = entry.path();
        if (file.extension() == ".in" && !file.filename().native().starts_with('.'))
            files.push_back(file);
    }
    std::ranges::sort(files, {}, natural_order);
    return mapped(files, [&](fs::path file) {
        const std::string shown = display_path(file);
        Case test{.input = read_program_input(read_data(file), layout, shown), .file = shown};
        for (const char* extension : {".out", ".ans"}) {
            if (fs::exists(file.replace_extension(extension)))
                test.expected = without_trailing_space(read_data(file));
        }
        return test;
    });
}

std::string program_case_text(const Case& test, const InputLayout& layout) {
    std::string input = labelled_text("Input", layout.write(test.input));
    if (!test.expected || !is_valid_utf8(test.expected->as_string())) return input;
    return input + labelled_text("Output", test.expected->as_string());
}

}  // namespace judge
