#include "report/failure_text.hpp"
#include "report/recording.hpp"
#include "report/recording/wording.hpp"

namespace judge {
namespace {

using Row = std::vector<Table::Cell>;

/// A row tells what its line did, which the next step of the same call shows.
class RowWriter {
public:
    RowWriter(const Recording& recording, const Source& source)
        : recording_(recording),
          steps_(recording.steps),
          lines_(split(source.text, '\n')),
          changes_(changes_of(steps_)),
          earlier_(earlier_steps(steps_)) {
        if (!steps_.empty()) least_depth_ = std::ranges::min(mapped(steps_, &RecordedStep::depth));
    }

    /// The rows of the steps before `end`.
    std::vector<Row> rows(size_t end) {
        for (size_t at = 0; at < end; ++at) {
            const RecordedStep& step = steps_[at];
            const std::string news = news_of(at);
            const bool follows_its_line =
                at > 0 && earlier_[at] == at - 1 && steps_[at - 1].event == RecordedStep::Line;
            if (step.event == RecordedStep::Call) {
                add(at, {step.function + "()", Ink::Cyan}, news);
                continue;
            }
            if (!follows_its_line && !news.empty()) {
                const int line = earlier_[at] ? steps_[*earlier_[at]].line : step.line;
                const char* verb = earlier_[at] ? "back in " : "in ";
                rows_.push_back({{},
                                 {std::to_string(line), Ink::Dim},
                                 {indent(step) + verb + step.function + "()", Ink::Dim},
                                 {news}});
            }
            if (step.event == RecordedStep::Line) {
                const bool has_next = at + 1 < steps_.size() && earlier_[at + 1] == at;
                add(at, {code_of(step.line)}, has_next ? news_of(at + 1) : "");
            }
        }
        return std::move(rows_);
    }

private:
    static constexpr size_t widest_code = 48;
    static constexpr size_t widest_change = 70;
    static constexpr int deepest_indent = 12;

    std::string news_of(size_t at) const {
        Strings texts;
        for (const Change& change : changes_[at])
            texts.push_back(abridge(change.text, widest_change));
        if (const auto& result = steps_[at].result; result && result->kind != Seen::Hidden)
            texts.push_back("returns " + abridge(seen_text(*result, steps_[at]), widest_change));
        return join(texts, ", ");
    }

    std::string code_of(int line) const {
        return line < 1 || line > std::ssize(lines_) ? ""
                                                     : abridge(trim(lines_[line - 1]), widest_code);
    }

    std::string indent(const RecordedStep& step) const {
        std::string bars;
        for (int level = 0; level < std::min(step.depth - least_depth_, deepest_indent); ++level)
            bars += "| ";
        return bars;
    }

    void add(size_t at, Table::Cell code, const std::string& news) {
        const auto& repeat = recording_.repeat;
        const bool repeats = repeat && at >= repeat->first && at < repeat->first + repeat->length;
        code.text.insert(0, indent(steps_[at]));
        rows_.push_back({{(repeats ? "* " : "") + std::to_string(recording_.skipped + at + 1),
                          repeats ? Ink::Yellow : Ink::Dim},
                         {std::to_string(steps_[at].line), Ink::Dim},
                         std::move(code),
                         {news}});
    }

    const Recording& recording_;
    const RecordedSteps& steps_;
    std::vector<std::string_view> lines_;
    std::vector<std::vector<Change>> changes_;
    std::vector<std::optional<size_t>> earlier_;
    int least_depth_ = 1;
    std::vector<Row> rows_;
};

}  // namespace

std::string recording_text(const Recording& recording, const Solution& solution,
                           const Problem& problem, bool shows_all, const Pen& pen) {
    constexpr size_t rows_at_each_end = 50;
    size_t end = recording.steps.size();
    if (const auto& repeat = recording.repeat; repeat && !shows_all)
        end = std::min(end, repeat->first + repeat->length * (repeat->is_exact ? 1 : 3));
    const std::vector<Row> rows = RowWriter(recording, solution.source).rows(end);

    Table table("rrll");
    table.add_heading({"step", "line", "code", "changes"});
    const bool is_long = !shows_all && rows.size() > 2 * rows_at_each_end + 10;
    for (size_t at = 0; at < rows.size(); ++at) {
        if (is_long && at == rows_at_each_end) {
            const size_t left_out = rows.size() - 2 * rows_at_each_end;
            table.add({{}, {}, {counted(left_out, "row") + " more; --all shows them", Ink::Dim}});
            at += left_out;
        }
        table.add(rows[at]);
    }
    std::string text = rows.empty() ? "" : table.text(pen) + "\n";
    for (const std::string& note : recording_notes(recording))
        text += "  " + pen(note, Ink::Yellow) + "\n";
    if (const auto next = recording.next_step())
        text += "  " + pen(fmt::format("--from {} records the next.", *next), Ink::Dim) + "\n";
    const Failure ending{.fault = recording.fault.value_or(Fault{}),
                         .actual = recording.answer,
                         .output = recording.output};
    return text + ending_fields(ending, solution, problem, pen);
}

}  // namespace judge
