#include "problem/cases.hpp"

#include <algorithm>

#include "problem/cases/arguments.hpp"
#include "problem/cases/labels.hpp"
#include "problem/cases/program_cases.hpp"
#include "support/audience.hpp"
#include "support/encoding.hpp"
#include "support/strings.hpp"
#include "types/layout/input_layout.hpp"
#include "types/parse.hpp"

namespace judge {
namespace {

using labels::Label;

class CaseFileReader {
public:
    CaseFileReader(std::string_view text, const Signature& signature, const std::string& file)
        : text_(text), cursor_(text), signature_(signature), file_(file) {}

    std::vector<Case> read() {
        try {
            for (labels::skip_filler(cursor_); !cursor_.at_end(); labels::skip_filler(cursor_)) {
                read_entry();
            }
            require_no_earlier_calls();
        } catch (const TextError& error) {
            fail_at(file_, line_at(error.offset), error.what());
        }
        return std::move(cases_);
    }

private:
    /// Counts on from the last place asked for, which keeps a whole file linear.
    int line_at(size_t offset) {
        if (offset < counted_to_) counted_to_ = line_ends_ = 0;
        line_ends_ += std::ranges::count(text_.substr(counted_to_, offset - counted_to_), '\n');
        counted_to_ = offset;
        return static_cast<int>(line_ends_) + 1;
    }

    void read_entry() {
        const Cursor start = cursor_;
        const std::optional<Label> label = labels::take_label(cursor_);
        if (label == Label::Heading) {
            // What follows is a bare case, a label, or a picture's caption.
            labels::skip_filler(cursor_);
            in_prose_ = !labels::at_value(cursor_);
            last_is_labelled_ = false;
            return;
        }
        in_prose_ = label == Label::Prose || (!label && in_prose_);
        if (in_prose_) return cursor_.skip_line();
        if (label == Label::After) {
            if (earlier_calls_.empty()) first_earlier_call_ = start;
            earlier_calls_.push_back(read_whole_input());
        } else if (label == Label::Output || label == Label::Expected) {
            read_output(start, *label);
        } else {
            if (!label) require_bare_input();
            const int line = line_at(start.offset());
            cases_.push_back({read_whole_input(), {}, std::move(earlier_calls_), file_, line});
            earlier_calls_.clear();
            last_output_.reset();
            last_is_labelled_ = label.has_value();
        }
    }

    /// Refuses a line without a label where it is more likely a slip than a case of its own.
    void require_bare_input() const {
        Cursor ahead = cursor_;
        const std::string_view word = ahead.take_name();
        if (!word.empty() && ahead.take_any({":", "："})) {
            cursor_.refuse(
                fmt::format("'{}:' is not a label{}", abridge(word, 60),
                            suggestion(word, {"Input", "Output", "After", "Explanation"})));
        }
        const bool awaits_output = last_is_labelled_ && !last_output_;
        if (awaits_output) cursor_.expected("'Output:' or another 'Input:'");
        if (!signature_.is_design() && signature_.entry.parameters.empty()) {
            cursor_.expected("'Input:'");
        }
    }

    Input read_whole_input() {
        if (++inputs_read_ > most_cases) {
            cursor_.refuse(fmt::format("a case file may hold at most {}; split it, or use 'fuzz'",
                                       counted(most_cases, "input")));
        }
        Input input = read_input(cursor_, signature_);
        if (!labels::line_is_done(cursor_)) {
            cursor_.expected("the end of the line after " +
                             counted(input.size(), signature_.is_design() ? "list" : "argument"));
        }
        return input;
    }

    void read_output(const Cursor& start, Label label) {
        require_no_earlier_calls();
        if (cases_.empty() || last_output_ >= label) start.refuse("this output has no input");
        last_output_ = label;
        Case& test = cases_.back();
        test.expected.reset();
        if (labels::values_end(cursor_)) return;
        test.expected = read_answer(cursor_, signature_, test.input);
        if (!labels::line_is_done(cursor_))
            cursor_.expected("the end of the line after the output");
    }

    void require_no_earlier_calls() const {
        if (!earlier_calls_.empty())
            first_earlier_call_.refuse("'After:' needs an 'Input:' below it");
    }

    std::string_view text_;
    Cursor cursor_;
    const Signature& signature_;
    const std::string& file_;
    size_t counted_to_ = 0;
    size_t line_ends_ = 0;
    size_t inputs_read_ = 0;

    std::vector<Case> cases_;
    std::vector<Input> earlier_calls_;
    Cursor first_earlier_call_{""};
    std::optional<Label> last_output_;  ///< Of the last case.
    bool last_is_labelled_ = false;
    bool in_prose_ = false;
};

/// Only an answer can hold what is not UTF-8, or a char that is not ASCII.
bool reads_back(const std::string& text, const Signature& signature) {
    if (is_all_ascii(text)) return true;
    try {
        return is_valid_utf8(text) && !CaseFileReader(text, signature, "").read().empty();
    } catch (const Error&) {
        return false;
    }
}

/// The bytes of the quoted string that comes next, or 0. A broken one takes all the rest.
size_t string_length(const Cursor& start) {
    if (!Cursor(start).take_any({"\"", "'", "“", "”", "„", "‘", "’"})) return 0;
    Cursor end = start;
    try {
        read_value(end, {Type::String});
    } catch (const TextError&) {
        return start.rest().size();
    }
    return end.offset() - start.offset();
}

}  // namespace

std::string read_case_file(const fs::path& file) {
    bool in_prose = false;
    return decode_data(read_file(file), display_path(file), [&](std::string_view line) {
        Cursor cursor(line);
        if (const auto label = labels::take_label(cursor)) in_prose = label == Label::Prose;
        // A line that starts in another encoding may start with a label.
        const std::string_view start = trim(line);
        return is_valid_utf8(start.substr(0, 1)) && (in_prose || start.starts_with("//"));
    });
}

std::vector<Case> parse_cases(std::string_view text, const Signature& signature,
                              const std::string& file) {
    if (signature.layout) return parse_program_cases(text, *signature.layout, file);
    return CaseFileReader(text, signature, file).read();
}

std::vector<Case> read_cases(const fs::path& path, const Signature& signature) {
    if (signature.layout && fs::is_directory(path)) {
        std::vector<Case> cases = read_paired_cases(path, *signature.layout);
        if (cases.empty()) fail_at(display_path(path), 0, "it holds no file NAME.in");
        return cases;
    }
    return parse_cases(read_case_file(path), signature, display_path(path));
}

std::string with_line_ends(std::string_view typed) {
    std::string text;
    for (Cursor cursor(typed); !cursor.at_end();) {
        if (cursor.take_any({"\\r\\n", "\\n"})) {
            text += '\n';
            continue;
        }
        const size_t length = std::max<size_t>(string_length(cursor), 1);
        text += cursor.rest().substr(0, length);
        cursor.advance(length);
    }
    return text;
}

std::vector<Case> parse_typed_cases(const std::string& text, const Signature& signature) {
    const std::string name = advice("--input", "your input");
    if (signature.layout) {
        // Real line ends come from a file or the page, where a backslash is only a backslash.
        std::string typed = decode_data(text, name);
        if (!contains(typed, "\n")) typed = from_one_line(typed);
        return {{.input = read_program_input(typed, *signature.layout, name), .file = name}};
    }
    const std::string typed(trim(with_line_ends(decode_data(text, name))));
    std::vector<Case> cases;
    try {
        cases = parse_cases(typed, signature, name);
    } catch (const Error& as_written) {
        if (!typed.starts_with('[') || !typed.ends_with(']')) throw;
        try {
            cases = parse_cases("Input: " + typed.substr(1, typed.size() - 2), signature, name);
        } catch (const Error&) {
            throw as_written;
        }
    }
    if (cases.empty()) fail("{} is empty; give it the arguments, as a statement writes them", name);
    return cases;
}

std::string case_text(const Case& test, const Signature& signature) {
    if (signature.layout) return program_case_text(test, *signature.layout);
    std::string text;
    for (const Input& call : test.after) text += "After: " + input_text(signature, call) + "\n";
    text += "Input: " + input_text(signature, test.input) + "\n";
    if (!test.expected) return text;
    std::string whole = text + "Output: ";
    if (signature.answer_is_prefix) {
        whole += fmt::format("{}, {} = ", test.expected->as_list().size(),
                             signature.entry.parameters[signature.answer_arguments[0]].name);
    }
    whole += to_text(*test.expected) + "\n";
    return reads_back(whole, signature) ? whole : text;
}

bool is_found(const Case& test) {
    return test.file == "found.txt" || test.file.ends_with("/found.txt");
}

std::vector<Input> inputs_of(const std::vector<Case>& cases) {
    return mapped(cases, &Case::input);
}

}  // namespace judge
