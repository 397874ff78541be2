// Reads and writes the text of an input.

#include <array>
#include <charconv>
#include <cmath>

#include "types/cursor.hpp"
#include "types/layout/input_layout.hpp"

namespace judge {

class InputLayout::Reader {
public:
    Reader(const InputLayout& layout, std::string_view text)
        : layout_(layout), text_(text), values_(layout.parameters_.size()) {}

    Input read_whole() {
        const std::string& counter = layout_.case_count_;
        const int64_t count = counter.empty() ? 1 : number<int64_t>(counter);
        if (count < 1) refuse(counter + " must be at least 1");
        std::vector<Input> cases;
        while (std::ssize(cases) < count) {
            read(layout_.steps_);
            cases.push_back(values_);
        }
        if (const std::string_view more = next_word(); !more.empty())
            refuse(fmt::format("the input should have ended before '{}'", abridge(more, 30)));
        return joined(cases);
    }

private:
    [[noreturn]] void refuse(const std::string& cause) const { throw TextError(cause, start_); }

    std::string_view next_word() {
        const auto is_space = [](char byte) { return static_cast<unsigned char>(byte) <= ' '; };
        while (end_ < text_.size() && is_space(text_[end_])) ++end_;
        if (end_ == text_.size()) return {};
        for (start_ = end_; end_ < text_.size() && !is_space(text_[end_]);) ++end_;
        return text_.substr(start_, end_ - start_);
    }

    std::string_view word(const std::string& name) {
        const std::string_view found = next_word();
        if (found.empty()) refuse(fmt::format("the input ends where it needs a value of {}", name));
        return found;
    }

    template <class Number>
    Number number(const std::string& name) {
        const std::string_view found = word(name);
        Number value{};
        const auto [end, error] = std::from_chars(found.begin(), found.end(), value);
        if (error == std::errc() && end == found.end() && std::isfinite(value)) return value;
        refuse(fmt::format("{} must be {}, and not '{}'", name,
                           std::is_integral_v<Number> ? "a 64-bit integer" : "a number",
                           abridge(found, 30)));
    }

    int64_t cell(const Column& column) {
        if (!column.is_letter) {
            const auto value = number<int64_t>(column.name);
            if (value != column.fixed.value_or(value)) refuse("this must be " + column.name);
            return value;
        }
        const std::string_view letter = word(column.name);
        if (letter.size() != 1) refuse(column.name + " must be one character");
        return letter[0];
    }

    Value::List row(const Step& step) {
        const std::vector<Column>* columns = step.kinds.data();
        Value::List cells;
        if (step.kinds.size() > 1) {
            const std::string& name = layout_.parameters_[step.parameter].name;
            const auto kind = number<int64_t>("the kind of " + name);
            columns = find_by(step.kinds, kind, [](const auto& one) { return *one[0].fixed; });
            if (columns == nullptr) refuse(fmt::format("no {} starts with {}", name, kind));
            cells.emplace_back(kind);
        }
        while (cells.size() < columns->size()) cells.emplace_back(cell((*columns)[cells.size()]));
        return cells;
    }

    void repeat(const Step& step) {
        const auto count = step.count->value([&](size_t id) { return values_[id].as_int(); });
        if (!count || *count < 0) {
            refuse(fmt::format("this gives {} no possible length",
                               layout_.parameters_[step.lists.at(0)].name));
        }
        std::vector<Value::List> lists(step.lists.size());
        for (Value::List& list : lists)
            list.reserve(std::min<size_t>(*count, (text_.size() - end_) / 2));
        for (int64_t turn = 0; turn < *count; ++turn) {
            if (turn > std::ssize(text_)) refuse("a list is longer than the whole input");
            read(step.steps);
            for (size_t at = 0; at < lists.size(); ++at)
                lists[at].push_back(values_[step.lists[at]]);
        }
        for (size_t at = 0; at < lists.size(); ++at) values_[step.lists[at]] = std::move(lists[at]);
    }

    void read(const std::vector<Step>& steps) {
        for (const Step& step : steps) {
            const std::string& name = layout_.parameters_[step.parameter].name;
            Value& value = values_[step.parameter];
            if (step.kind == Step::Number) value = number<int64_t>(name);
            if (step.kind == Step::Decimal) value = number<double>(name);
            if (step.kind == Step::Word) value = std::string(word(name));
            if (step.kind == Step::Row) value = row(step);
            if (step.kind == Step::Line) read(step.steps);
            if (step.kind == Step::Repeat) repeat(step);
            if (step.kind == Step::Literal && word(step.literal) != step.literal)
                refuse("this must be " + step.literal);
        }
    }

    const InputLayout& layout_;
    std::string_view text_;
    size_t start_ = 0;  ///< Of the last word.
    size_t end_ = 0;
    /// Inside a Repeat, a list's place holds the item that was read last.
    Input values_;
};

class InputLayout::Writer {
public:
    explicit Writer(std::string& text) : text_(text) {}

    void write_case(const std::vector<Step>& steps, std::span<const Value> values) {
        values_ = mapped(values, [](const Value& value) { return &value; });
        write(steps);
    }

private:
    void put(std::string_view word) {
        if (!text_.empty() && text_.back() != '\n') text_ += ' ';
        text_ += word;
    }

    template <class... Number>
    void put_number(Number... number) {
        std::array<char, 400> digits;
        put({digits.data(), std::to_chars(digits.begin(), digits.end(), number...).ptr});
    }

    void row(const Step& step, const Value::List& cells) {
        const std::vector<Column>* columns =
            find_by(step.kinds, cells.at(0).as_int(),
                    [&](const auto& one) { return one[0].fixed.value_or(cells[0].as_int()); });
        for (size_t at = 0; at < cells.size(); ++at) {
            const int64_t cell = cells[at].as_int();
            const bool is_letter = columns && at < columns->size() && (*columns)[at].is_letter;
            is_letter ? put(std::string(1, static_cast<char>(cell))) : put_number(cell);
        }
    }

    void repeat(const Step& step) {
        const auto lists = mapped(step.lists, [&](size_t id) { return values_[id]; });
        for (size_t turn = 0; turn < lists.at(0)->as_list().size(); ++turn) {
            for (size_t at = 0; at < lists.size(); ++at)
                values_[step.lists[at]] = &lists[at]->as_list().at(turn);
            write(step.steps);
        }
    }

    void write(const std::vector<Step>& steps) {
        for (const Step& step : steps) {
            const Value& value = *values_[step.parameter];
            if (step.kind == Step::Number) put_number(value.as_int());
            if (step.kind == Step::Decimal) put_number(value.as_double(), std::chars_format::fixed);
            if (step.kind == Step::Word) put(value.as_string());
            if (step.kind == Step::Literal) put(step.literal);
            if (step.kind == Step::Row) row(step, value.as_list());
            if (step.kind == Step::Repeat) repeat(step);
            if (step.kind != Step::Line) continue;
            write(step.steps);
            text_ += '\n';
        }
    }

    std::string& text_;
    std::vector<const Value*> values_;
};

Input InputLayout::read(std::string_view text) const {
    if (!is_blank()) return Reader(*this, text).read_whole();
    return {std::string(text) + (text.empty() || text.ends_with('\n') ? "" : "\n")};
}

std::string InputLayout::write(const Input& input) const {
    if (is_blank()) return input.at(0).as_string();
    const size_t width = parameters_.size();
    std::string text = case_count_.empty() ? "" : fmt::format("{}\n", 1 + input.size() - width);
    Writer writer(text);
    writer.write_case(steps_, std::span(input).first(width));
    for (const Value& further : std::span(input).subspan(width))
        writer.write_case(steps_, further.as_list());
    return text;
}

std::string without_trailing_space(std::string_view text) {
    std::string kept;
    kept.reserve(text.size());
    while (!text.empty()) {
        const std::string_view line = take_field(text, '\n');
        kept += line.substr(0, line.find_last_not_of(" \t\r") + 1);
        kept += '\n';
    }
    kept.resize(kept.find_last_not_of('\n') + 1);
    return kept;
}

std::string on_one_line(std::string_view text) {
    if (text.ends_with('\n')) text.remove_suffix(1);
    return replace_all(replace_all(text, "\\", "\\\\"), "\n", "\\n");
}

std::string from_one_line(std::string_view line) {
    std::string text;
    for (size_t at = 0; at < line.size(); ++at) {
        const std::string_view pair = line.substr(at, 2);
        text += pair == "\\n" ? '\n' : line[at];
        if (pair == "\\n" || pair == "\\\\") ++at;
    }
    return text;
}

}  // namespace judge
