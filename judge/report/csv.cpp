#include "report/results.hpp"

#include "report/sentences.hpp"
#include "support/encoding.hpp"

namespace judge {
namespace {

/// Well below the 32,767 characters that a spreadsheet's cell holds.
constexpr size_t widest_cell = 2000;

std::string csv_cell(std::string_view raw) {
    std::string text = replace_all(Pen()(raw), "\t", "\\x09");
    if (trim(text).find_first_of("=+-@") == 0) text.insert(0, "'");
    if (text.find_first_of(",;\"\n") == std::string::npos) return text;
    return '"' + replace_all(text, "\"", "\"\"") + '"';
}

std::string csv_row(Strings cells) {
    for (std::string& cell : cells) cell = csv_cell(to_valid_utf8(cell));
    return join(cells, ",") + "\r\n";
}

}  // namespace

std::string results_csv(const std::vector<Judgement>& judgements,
                        const std::vector<Unplaced>& unplaced) {
    std::string text =
        "\uFEFF" + csv_row({"file", "author", "problem", "language", "verdict", "checked", "cpu_ms",
                            "memory_kb", "input", "attempt", "message"});
    for (const Judgement& judgement : judgements) {
        for (const Result& result : judgement.results) {
            const Solution& solution = result.solution;
            const Failure* failure = result.failures.empty() ? nullptr : result.failures.data();
            const std::string message =
                result.doubt ? join(texts_of(result.doubt->reasons, judgement.problem), "\n")
                : failure    ? cause_text(*failure)
                             : "";
            text += csv_row(
                {display_path(solution.source.path), solution.author, judgement.problem.slug,
                 solution.language->name, std::string(name_of(result.verdict)),
                 std::to_string(result.checked), fmt::format("{:.3f}", to_ms(result.cpu)),
                 std::to_string(result.memory_bytes >> 10),
                 failure && failure->input
                     ? input_glimpse(judgement.problem.signature, *failure->input, widest_cell)
                     : "",
                 solution.label, abridge(message, widest_cell)});
        }
    }
    for (const Unplaced& one : unplaced) {
        const Language* language = function_language_of(one.file);
        text += csv_row({display_path(one.file), one.author, one.problem,
                         language ? language->name : "", "not judged", "", "", "", "", "",
                         abridge(one.reason, widest_cell)});
    }
    return text;
}

}  // namespace judge
