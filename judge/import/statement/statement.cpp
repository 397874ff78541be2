#include "import/statement/statement.hpp"

#include <algorithm>
#include <optional>

#include "import/statement/markup.hpp"
#include "import/statement/page.hpp"
#include "import/statement/words.hpp"
#include "problem/cases/labels.hpp"
#include "support/audience.hpp"
#include "support/encoding.hpp"
#include "support/error.hpp"

namespace judge::importing {
namespace {

using labels::Label;

constexpr std::string_view follow_up_words = "follow up|follow-up|followup|进阶";
constexpr std::string_view note_words = "note|notes|注意|说明";
constexpr std::string_view constraints_words =
    "constraints|constraint|restrictions|limits|提示|限制|约束|约束条件|数据范围";
/// What opens the site's footer, and the headings of an author's own text.
constexpr std::string_view footer_words = "seen this question|面试中遇到过";
constexpr std::string_view solution_words = "solution|solutions|approach|intuition|code|解法|题解";
/// What else the site's page has below the statement.
constexpr std::string_view page_words =
    "👍|related topics|similar questions|discussion|hint|topics|companies|"
    "accepted|acceptance rate|submissions|copyright|通过次数|相关标签|相关企业";

/// A constraint that ends in one of these goes on in the next line.
constexpr std::string_view unfinished_ends[] = {" or", " or,", " and", "<=", "<", "=="};

std::string_view without_heading_mark(std::string_view line) {
    return line.starts_with("# ") ? trim(line.substr(2)) : line;
}

/// If `line` is one of `words` alone or before a colon, what follows.
std::optional<std::string_view> after_heading(std::string_view line, std::string_view words) {
    const std::optional<std::string_view> rest = after_opening(line, words);
    return !rest || rest->empty() ? rest : after_opening(*rest, ":|：");
}

/// Reads "464. Can I Win" or "[464] Can I Win" into `statement`.
bool read_title(std::string_view line, Statement& statement) {
    Cursor cursor(without_heading_mark(line));
    const bool bracketed = cursor.take("[");
    const std::string_view number = cursor.take_name();
    const bool numbered =
        is_numeral(number) && cursor.take(bracketed ? "]" : ".") && !is_digit(cursor.peek());
    std::string_view title = numbered ? trim(cursor.rest()) : without_heading_mark(line);
    if (!numbered &&
        (!line.starts_with("# ") || says(title, "description|example|题目描述|示例"))) {
        return false;
    }
    for (const std::string_view level : {"(Easy)", "(Medium)", "(Hard)"}) {
        if (title.ends_with(level)) title = trim(title.substr(0, title.size() - level.size()));
    }
    if (title.empty() || title.size() > 120 || title.ends_with('.')) return false;
    statement.title = single_spaced(title);
    if (numbered)
        statement.number = number.substr(std::min(number.find_first_not_of('0'), number.size()));
    return true;
}

/// Sorts the lines of a statement into its parts.
class Sections {
public:
    explicit Sections(Statement& statement) : statement_(statement) {}

    void add(std::string_view whole_line, int number) {
        if (part_ == Page && has_heading_) return;
        const std::string_view line = without_heading_mark(whole_line);
        Cursor cursor(line);
        const std::optional<Label> label = labels::take_label(cursor);
        const bool after_examples = !statement_.examples.empty();
        if (label == Label::Input && part_ != Page) {
            statement_.examples.push_back({"", "", number});
            part_ = Input;
            add_input(cursor.rest());
        } else if (part_ == Input && !label) {
            add_input(line);
        } else if (part_ == Input && label == Label::Output) {
            statement_.examples.back().output = std::string(cursor.rest()) + "\n";
            part_ = Output;
        } else if (label == Label::Heading && part_ != Page) {
            part_ = after_examples ? Explanation : Task;
        } else if (const auto rest = after_heading(line, constraints_words)) {
            if (!has_heading_) notes_ += join(std::exchange(listed_, {}), "\n") + "\n";
            has_heading_ = true;
            part_ = Constraints;
            listed_.emplace_back(*rest);
        } else if (opens_with(line, follow_up_words)) {
            if (part_ != Task) part_ = FollowUp;
        } else if (const auto note = after_heading(line, note_words); note && after_examples) {
            add_note(*note);
        } else if (after_examples && !line.empty() && ends_statement(whole_line)) {
            part_ = Page;
        } else {
            add_to_part(line);
        }
    }

    bool is_past_statement() const { return part_ == Page; }

    void finish() {
        statement_.task_text = task_ + "\n" + notes_;
        statement_.task = sentences_of(statement_.task_text);
        statement_.explanations = sentences_of(explanations_);
        // A line such as "If s is a date:" limits the list below it, which must not count alone.
        enum { Alone, BeforeList, InList } place = Alone;
        bool continues = false;
        for (const std::string& written : listed_) {
            const std::string line = single_spaced(without_bullet(written));
            if (line.empty()) {
                if (place == InList) place = Alone;
                continue;
            }
            if (place == Alone && !continues) {
                statement_.constraints.push_back(line);
            } else {
                statement_.constraints.back() +=
                    (place == InList && !continues ? "; " : " ") + line;
            }
            if (place == BeforeList) place = InList;
            if (line.ends_with(':') || line.ends_with("：")) place = BeforeList;
            continues =
                std::ranges::any_of(unfinished_ends, [&](auto end) { return line.ends_with(end); });
        }
    }

private:
    enum Part { Task, Input, Output, Explanation, Constraints, FollowUp, Page };

    bool ends_statement(std::string_view line) const {
        const bool is_last_part = part_ == Constraints || part_ == FollowUp;
        if (line.starts_with("# "))
            return is_last_part || opens_with(line.substr(2), solution_words);
        if (line.starts_with("class Solution") || opens_with(line, footer_words)) return true;
        const bool is_style_rule = line.starts_with('.') && contains(line, "{");
        const bool is_page_line = opens_with(line, page_words) && !line.ends_with('.') &&
                                  (line[0] < 'a' || line[0] > 'z') && !contains(line, "<");
        const bool is_code =
            line.starts_with("#include") ||
            (line.starts_with("class ") && (line.ends_with('{') || line.ends_with(':')));
        return is_last_part && (is_style_rule || is_code || is_page_line);
    }

    /// The output may follow on the same line.
    void add_input(std::string_view line) {
        ExampleText& example = statement_.examples.back();
        bool in_string = false;
        for (size_t at = 0; at < line.size(); ++at) {
            if (line[at] == '"') in_string = !in_string;
            if (line[at] == '\\') ++at;
            if (in_string || at >= line.size()) continue;
            Cursor cursor(line.substr(at));
            if (!cursor.take_any({"Output:", "输出：", "输出:"})) continue;
            example.input += line.substr(0, at);
            example.output = std::string(cursor.rest()) + "\n";
            part_ = Output;
            return;
        }
        example.input += std::string(line) + "\n";
    }

    /// Older statements list their constraints under a bare "Note:".
    void add_note(std::string_view note) {
        if (says(note, "question|problem|本题|此题|该题 ... same|相同")) return;
        if (note.empty() && !has_heading_) {
            part_ = Constraints;
        } else if (part_ == Constraints) {
            listed_.emplace_back(note);
        } else {
            notes_ += std::string(note) + "\n";
        }
    }

    void add_to_part(std::string_view line) {
        const std::string ended = std::string(line) + "\n";
        if (part_ == Task) task_ += ended;
        if (part_ == Output) statement_.examples.back().output += ended;
        if (part_ == Output || part_ == Explanation) explanations_ += ended;
        if (part_ == Constraints) listed_.emplace_back(line);
    }

    Statement& statement_;
    Part part_ = Task;
    bool has_heading_ = false;
    std::string task_;
    std::string notes_;
    std::string explanations_;
    Strings listed_;
};

bool has_power_of_ten(std::string_view line) {
    return contains(line, "10^") || contains(line, "10**");
}

}  // namespace

Statement read_sections(std::string_view pasted, const std::string& name) {
    if (pasted.size() > max_statement_bytes) {
        fail_at(name, 0, "a statement may have at most 1 MB; copy only the problem's description");
    }
    if (const int line = first_undecoded_line(pasted)) fail_at(name, line, not_utf8);
    PlainText plain = plain_text(without_tool_text(pasted));
    plain.text = without_site_text(plain.text);
    const bool keeps_lines =
        std::ranges::count(pasted, '\n') == std::ranges::count(plain.text, '\n');
    Statement statement{name};
    Sections sections(statement);
    int number = 0;
    int filled = 0;
    for (std::string_view line : split(plain.text, '\n')) {
        ++number;
        const std::string_view shown = line.substr(0, line.find_last_not_of(" \t") + 1);
        line = trim(line);
        if (!line.empty() && ++filled <= 8 && statement.title.empty() &&
            statement.examples.empty() && !contains(statement.text, ":\n") &&
            read_title(line, statement)) {
            continue;
        }
        sections.add(line, keeps_lines ? number : 0);
        if (sections.is_past_statement()) continue;
        if (!line.empty() || !statement.text.ends_with("\n\n"))
            statement.text += std::string(shown) + "\n";
    }
    sections.finish();
    statement.text = trim(statement.text);
    if (statement.text.empty()) fail_at(name, 0, "the statement is empty");
    if (statement.constraints.size() > max_constraint_lines) {
        fail_at(name, 0,
                fmt::format(
                    "more than {} lines follow 'Constraints:'; copy only the problem's description",
                    max_constraint_lines));
    }
    statement.may_be_flattened =
        !plain.was_html && std::ranges::none_of(statement.constraints, has_power_of_ten);
    return statement;
}

void require_example(const Statement& statement, std::string_view pasted) {
    if (statement.examples.empty()) {
        fail_at(
            statement.name, 0,
            contains(pasted, "class Solution")
                ? "the statement has no example, and looks like "
                  "code; are " +
                      advice("--statement and --starter", "the statement and the starter code") +
                      " swapped?"
                : "the statement has no example; copy all of "
                  "it, with its 'Input:' and 'Output:' lines");
    }
}

Statement read_statement(std::string_view pasted, const std::string& name) {
    Statement statement = read_sections(pasted, name);
    require_example(statement, pasted);
    return statement;
}

}  // namespace judge::importing
