#include "report/failure_text.hpp"

#include <algorithm>

#include "report/drawing.hpp"
#include "report/sentences.hpp"
#include "support/encoding.hpp"
#include "types/layout/input_layout.hpp"

namespace judge {
namespace {

constexpr size_t widest_value = 400;
constexpr size_t label_width = 10;

std::string field(const Pen& pen, std::string_view label, const std::string& painted) {
    return fmt::format("  {}{}\n", pen(fmt::format("{:{}}", label, label_width), Ink::Dim),
                       replace_all(painted, "\n", "\n" + std::string(label_width + 2, ' ')));
}

/// A C++ string may hold bytes that are not UTF-8, which a terminal would show all alike.
std::string value_text(const Value& value) {
    std::string text = abridge(to_text(value), widest_value);
    if (is_valid_utf8(text)) return text;
    std::string shown;
    for (const unsigned char byte : text) {
        shown +=
            byte < 0x80 ? std::string(1, static_cast<char>(byte)) : fmt::format("\\x{:02x}", byte);
    }
    return shown;
}

std::string picture_field(const Pen& pen, const std::string& picture, Ink ink) {
    return picture.empty() ? "" : field(pen, "", pen(picture, ink));
}

/// A program's input or output, as it can be pasted. A long one loses its middle.
std::string text_block(std::string_view text) {
    constexpr size_t most_lines = 40;
    if (text.ends_with('\n')) text.remove_suffix(1);
    if (text.empty()) return "(nothing)";
    const auto lines = split(text, '\n');
    Strings kept;
    for (const std::string_view line :
         std::span(lines).first(lines.size() > most_lines ? 8 : lines.size()))
        kept.push_back(to_valid_utf8(abridge(line, widest_value)));
    if (kept.size() < lines.size())
        kept.push_back(fmt::format("[and {}]", counted(lines.size() - kept.size(), "more line")));
    return join(kept, "\n");
}

std::string input_field(const Signature& signature, const Input& input, const Pen& pen) {
    if (signature.layout)
        return field(pen, "input", pen(text_block(signature.layout->write(input))));
    return field(pen, "input", pen(input_glimpse(signature, input, widest_value))) +
           picture_field(pen, draw_input(signature, input), Ink::Plain);
}

std::string answer_field(std::string_view label, const Signature& signature,
                         const std::optional<Value>& answer, Ink ink, const Pen& pen) {
    if (!answer) return "";
    if (signature.layout) return field(pen, label, pen(text_block(answer->as_string()), ink));
    return field(pen, label, pen(value_text(*answer), ink)) +
           picture_field(pen, draw_answer(signature, *answer), ink);
}

/// The start and the end of what was printed.
std::string brief_output(std::string_view output) {
    constexpr size_t each_end = 8;
    while (output.ends_with('\n')) output.remove_suffix(1);
    const auto lines = split(output, '\n');
    Strings kept;
    for (size_t i = 0; i < lines.size(); ++i) {
        if (i < each_end || i + each_end >= lines.size()) {
            kept.push_back(abridge(lines[i], 200));
        } else if (i == each_end) {
            kept.emplace_back("[...]");
        }
    }
    return join(kept, "\n");
}

std::string source_excerpt(const Source& source, const Fault& fault, const Pen& pen) {
    const auto lines = split(source.text, '\n');
    if (fault.line < 1 || fault.line > std::ssize(lines)) return "";
    const std::string_view line = lines[fault.line - 1];
    const std::string_view code = trim(line);
    std::string text = pen(fmt::format("{}:{}", display_path(source.path), fault.line), Ink::Cyan);
    if (code.empty()) return text;
    text += "\n" + pen(abridge(code, 160));
    const auto before = fault.column - 1 - (code.data() - line.data());
    if (before >= 0 && before <= std::min<ptrdiff_t>(std::ssize(code), 150)) {
        text += "\n";
        for (const char byte : code.substr(0, before)) {
            if ((byte & 0xC0) != 0x80) text += byte == '\t' ? '\t' : ' ';
        }
        text += pen("^", Ink::Red);
    }
    return text;
}

/// Variants that say the same share a line.
std::string answers_text(const std::vector<Answer>& answers, const Pen& pen) {
    std::vector<std::pair<std::string, Strings>> groups;
    for (const Answer& answer : answers) {
        const std::string said = answer.value ? abridge(to_text(*answer.value), 60)
                                 : answer.remark == Answer::FromReference ? "no answer"
                                                                          : remark_text(answer);
        auto group = std::ranges::find(groups, said, &std::pair<std::string, Strings>::first);
        if (group == groups.end()) group = groups.insert(group, {said, {}});
        group->second.push_back(answer.solution +
                                (answer.remark == Answer::FromReference ? " (reference)" : ""));
    }
    Strings lines;
    for (const auto& [said, names] : groups) {
        lines.push_back(pen(said) + pen(" from " + join(names, ", "), Ink::Dim));
    }
    return join(lines, "\n");
}

/// The flags that give a failure's calls: `--input` where that is short and loses nothing, else
/// `--cases` with a file in the cache.
Strings input_flags(const Failure& failure, const Problem& problem) {
    constexpr size_t longest_line = 400;
    std::vector<Input> calls = failure.after;
    calls.push_back(failure.input.value());
    Strings flags;
    size_t length = 0;
    for (size_t i = 0; i < calls.size() && length <= longest_line; ++i) {
        flags.emplace_back("--input");
        length += flags.emplace_back(input_text(problem.signature, calls[i])).size() + 10;
    }
    const bool loses_answer = failure.expected && !problem.has_answers();
    if (length <= longest_line && !loses_answer) return flags;

    Case test = case_of(failure);
    // In a case file it would count as a written answer, and end the doubt.
    if (failure.doubt && problem.has_answers()) test.expected.reset();
    const std::string text = case_text(test, problem.signature);
    const CacheEntry entry = cached(cache_key({"failing case", text}), [&](const fs::path& folder) {
        write_file(folder / "case.txt", text);
    });
    return {"--cases", entry.folder / "case.txt"};
}

/// The command that repeats a failure that has an input.
Strings replay_words(const Failure& failure, const Solution& solution, const Problem& problem,
                     const ReportContext& context) {
    const Replay& replay = failure.replay;
    Strings words{"run", solution.target};
    if (!solution.is_variant && !context.is_one_off) words = words + Strings{"-p", problem.slug};
    if (!replay.is_by_number) return words + input_flags(failure, problem) + replay.rivals;
    if (replay.case_file) words = words + Strings{"--cases", *replay.case_file};
    return words + Strings{"--case", std::to_string(failure.case_number)};
}

/// The command that steps through a failure, if its input is small enough to follow.
std::string trace_field(const Failure& failure, const Solution& solution, const Problem& problem,
                        const ReportContext& context, const Pen& pen) {
    constexpr size_t largest_input = 200;
    if (!solution.language->toolchain.has_recorded_build || failure.total_time ||
        input_glimpse(problem.signature, *failure.input, widest_value).size() > largest_input) {
        return "";
    }
    Strings words = replay_words(failure, solution, problem, context);
    words[0] = "trace";
    if (!failure.replay.is_by_number) words.resize(words.size() - failure.replay.rivals.size());
    return field(pen, "trace", pen(command_text(words + context.flags), Ink::Cyan));
}

/// The command that rules on a doubt about this failure.
std::string settle_field(const Failure& failure, const Problem& problem,
                         const ReportContext& context, const Pen& pen) {
    if (context.is_one_off)
        return field(pen, "settle",
                     "keep the problem with 'judge import', and then rule on this input");
    const Doubt& doubt = failure.doubt.value();
    Strings words = Strings{"settle", problem.slug} + input_flags(failure, problem) + context.flags;
    std::string advice = "or with --invalid, if the problem does not allow this input";
    if (doubt.kind == Doubt::Answer) {
        const std::string answer = !failure.actual ? ""
                                   : problem.signature.layout
                                       ? on_one_line(failure.actual->as_string())
                                       : to_text(*failure.actual);
        const bool is_shown = !answer.empty() && answer.size() <= widest_value &&
                              !problem.signature.answer_is_prefix && is_valid_utf8(answer);
        words = words + Strings{"--answer", is_shown ? answer : "ANSWER"};
        advice = "if that answer is right too; a checker settles every input";
    } else if (doubt.kind == Doubt::References || !doubt.answers.empty()) {
        words = words + Strings{"--answer", "ANSWER"};
    } else {
        words.emplace_back("--valid");
    }
    return field(pen, "settle", pen(command_text(words), Ink::Cyan) + "\n" + pen(advice, Ink::Dim));
}

std::string heading(const Failure& failure, const Result& result, const Pen& pen) {
    const Verdict verdict = failure.fault.verdict;
    const bool is_doubt = failure.doubt && verdict != result.solution.header.expect;
    std::string rest(words_of(verdict).meaning);
    const bool is_open = is_doubt && verdict == Verdict::WA && failure.actual && !failure.expected;
    if (is_open) rest = "the right answer is not known";
    if (failure.total_time) rest += failure.case_number > 0 ? " in all, most" : " in all";
    if (failure.case_number > 0) rest += fmt::format(" on case {}", failure.case_number);
    if (!failure.origin.empty()) rest += fmt::format(" ({})", failure.origin);
    if (verdict == result.solution.header.expect) rest += ", as declared";
    if (is_doubt && !is_open) rest = fmt::format("{}, which may be no fault of the solution", rest);
    return fmt::format("{}: {}, {}\n", pen(shown_name(result.solution), Ink::Bold),
                       pen(name_of(is_doubt ? Verdict::UNSURE : verdict),
                           result.has_failed() && !is_doubt ? Ink::Red : Ink::Yellow),
                       pen(rest));
}

}  // namespace

std::string shown_name(const Solution& solution) {
    if (solution.is_variant) return solution.name;
    return display_path(solution.source.path) +
           (solution.label.empty() ? "" : ":" + solution.label);
}

std::string case_fields(const Case& test, const Problem& problem, const Pen& pen) {
    constexpr size_t most_earlier = 10;
    std::string text;
    for (size_t i = 0; i < test.after.size() && i <= most_earlier; ++i) {
        text += field(pen, "after",
                      i < most_earlier
                          ? pen(input_glimpse(problem.signature, test.after[i], widest_value))
                          : fmt::format("and {} more", test.after.size() - i));
    }
    return text + input_field(problem.signature, test.input, pen) +
           answer_field("expected", problem.signature, test.expected, Ink::Green, pen);
}

std::string failure_text(const Failure& failure, const Result& result, const Problem& problem,
                         const ReportContext& context, const Pen& pen) {
    std::string text = heading(failure, result, pen);
    if (const std::string cause = cause_text(failure); !cause.empty())
        text += field(pen, "cause", pen(cause));
    // The cause of a WA names its call.
    if (failure.fault.call > 0 && failure.fault.verdict != Verdict::WA)
        text += field(pen, "in", pen(method_call_text(failure.input.value(), failure.fault.call)));
    const std::string excerpt = source_excerpt(result.solution.source, failure.fault, pen);
    if (!excerpt.empty()) text += field(pen, "at", excerpt);
    const std::string doubt =
        failure.doubt
            ? field(pen, "doubt",
                    pen(join(texts_of(failure.doubt->reasons, problem), "\n"), Ink::Yellow))
            : "";
    if (!failure.input) return text + doubt;

    text += case_fields(case_of(failure), problem, pen) +
            answer_field("actual", problem.signature, failure.actual, Ink::Red, pen);
    if (!failure.output.empty()) text += field(pen, "printed", pen(brief_output(failure.output)));
    if (failure.answers.size() > (failure.expected ? 2 : 1)) {
        text += field(pen, "answers", answers_text(failure.answers, pen));
    }
    text += doubt;
    const Strings words = replay_words(failure, result.solution, problem, context) + context.flags;
    text += field(pen, "replay", pen(command_text(words), Ink::Cyan));
    text += trace_field(failure, result.solution, problem, context, pen);
    const bool is_open = failure.doubt && failure.doubt->kind != Doubt::Version &&
                         failure.fault.verdict != result.solution.header.expect;
    return is_open ? text + settle_field(failure, problem, context, pen) : text;
}

std::string ending_fields(const Failure& ending, const Solution& solution, const Problem& problem,
                          const Pen& pen) {
    const Fault& fault = ending.fault;
    std::string text = answer_field("answer", problem.signature, ending.actual, Ink::Plain, pen);
    if (!fault.message.empty())
        text += field(pen, name_of(fault.verdict), pen(fault.message, Ink::Red));
    if (const std::string excerpt = source_excerpt(solution.source, fault, pen); !excerpt.empty())
        text += field(pen, "at", excerpt);
    if (!ending.output.empty()) text += field(pen, "printed", pen(brief_output(ending.output)));
    return text;
}

std::string dispute_text(const Dispute& dispute, const Problem& problem,
                         const ReportContext& context, const Pen& pen) {
    const Failure failure{.input = dispute.input, .doubt = Doubt{Doubt::References}};
    return "\n" + pen("The references disagree", Ink::Yellow) + "\n" +
           input_field(problem.signature, dispute.input, pen) +
           field(pen, "answers", answers_text(dispute.answers, pen)) +
           settle_field(failure, problem, context, pen);
}

std::string call_text(const ShownCall& call, const Problem& problem, const Pen& pen) {
    std::string text =
        problem.signature.layout
            ? input_field(problem.signature, call.input, pen) +
                  answer_field("answer", problem.signature, call.actual, Ink::Plain, pen)
            : field(pen, "input", pen(input_glimpse(problem.signature, call.input, widest_value))) +
                  field(pen, "answer", pen(value_text(call.actual)));
    if (!call.output.empty()) text += field(pen, "printed", pen(brief_output(call.output)));
    return text;
}

}  // namespace judge
