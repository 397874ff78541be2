#include "import/contest/contest.hpp"

#include "import/contest/patterns.hpp"
#include "import/contest/rules.hpp"
#include "import/statement/statement.hpp"
#include "support/error.hpp"

namespace judge::contest {
namespace {

/// A copy of MathJax's formulas has `105` for 10^5.
std::string with_exponents(const std::string& claim) {
    return rewritten(claim, R"(\b10([2-9]|1[0-8])\b)", "10^{$1}");
}

}  // namespace

std::string slug_of_title(std::string_view title) {
    std::string words = lower(title);
    std::erase(words, '\'');
    std::ranges::replace_if(words, [](char letter) { return !is_word_char(letter); }, ' ');
    return join(split_words(words.substr(0, 80)), "-");
}

importing::Draft blank_draft(const std::string& slug, const std::string& title) {
    importing::Draft draft{{.slug = slug, .title = title}};
    draft.problem.signature = program_signature({"", {}, {}});
    draft.statement = "# " + title + "\n";
    return draft;
}

importing::Draft draft_contest_problem(const ImportRequest& request) {
    const std::string& name = request.statement_name;
    if (request.statement.size() > importing::max_statement_bytes)
        fail_at(name, 0, "the statement is larger than 1 MB; copy only the problem's description");
    const Sections sections = read_contest_sections(request.statement);
    if (sections.is_interactive) fail_at(name, 0, interactive_refusal);
    if (sections.samples.empty()) {
        fail_at(name, 0,
                "no sample input and output were found in it; if it is LeetCode's, add --starter");
    }
    const std::string slug = request.slug.empty() ? slug_of_title(sections.title) : request.slug;
    importing::Draft draft = blank_draft(slug, sections.title.empty() ? slug : sections.title);
    Problem& problem = draft.problem;
    problem.time_limit_ms = sections.time_limit_ms.value_or(problem.time_limit_ms);
    // Where a statement gives none, it is most often AtCoder's.
    problem.memory_limit_mb = sections.memory_limit_mb.value_or(1024);
    problem.comparison = comparison_of(sections, draft.notes);

    const Format format = read_format(sections.input, sections.task);
    Strings claims = sections.constraints + format.claims;
    if (claims.size() > importing::max_constraint_lines)
        fail_at(name, 0,
                fmt::format("it has more than {} constraints", importing::max_constraint_lines));
    if (!contains(join(claims, ""), "^")) claims = mapped(claims, with_exponents);
    if (auto layout = fitting_layout(format, sections.samples, claims)) {
        set_rules(problem, std::move(*layout), claims, sections);
    } else {
        problem.not_understood = claims;
        problem.folder = request.workspace / "cases" / slug;
        draft.notes.push_back("the format of its input was not understood, so " +
                              missing_layout(problem));
    }
    for (const auto& [input, output] : sections.samples) {
        Case& test = draft.examples.emplace_back(Case{problem.signature.layout->read(
            std::string(input.substr(0, input.find_last_not_of('\n') + 1)))});
        if (output) test.expected = without_trailing_space(*output);
    }
    draft.statement += "\n" + std::string(trim(sections.markdown)) + "\n";
    return draft;
}

}  // namespace judge::contest
