#include "report/json_values.hpp"

#include <cmath>

#include "report/sentences.hpp"
#include "types/layout/input_layout.hpp"

namespace judge {
namespace {

double rounded_ms(Duration time) {
    return std::round(to_ms(time) * 1e4) / 1e4;
}

Json doubt_json(const std::optional<Doubt>& doubt) {
    constexpr std::array names{"input", "answer", "references", "version", "unchecked"};
    return doubt ? Json(names.at(doubt->kind)) : Json();
}

std::vector<Remark> remarks_on(const Result& result, const Judgement& judgement) {
    const Problem& problem = judgement.problem;
    std::vector<Remark> remarks =
        remarks_of(result.doubt ? result.doubt->reasons : Reasons(), problem);
    remarks = remarks_of(result.notes, problem, remarks);
    // SKIP is no failure of the solution's, but its reason is wanted wherever a reader looks.
    if (result.verdict == Verdict::SKIP)
        remarks.push_back({"skipped", result.failures.at(0).fault.message});
    return remarks_of(judgement.notes, problem, remarks);
}

Json result_json(const Result& result, const Judgement& judgement) {
    const Solution& solution = result.solution;
    Json json{
        {"problem", judgement.problem.slug},
        {"solution", solution.name},
        {"file", display_path(solution.source.path)},
        {"author", or_null(solution.author)},
        {"verdict", name_of(result.verdict)},
        {"doubt", doubt_json(result.doubt)},
        {"expect", name_of(solution.header.expect)},
        {"passed", result.passed},
        {"total", result.total},
        {"checked", result.checked},
        {"dropped", result.dropped},
        {"exhaustive", result.exhaustive},
        {"cpu_ms", rounded_ms(result.cpu)},
        {"slowest_ms", rounded_ms(result.slowest)},
        {"memory_kb", result.memory_bytes >> 10},
        {"notes", Json::array()},
        {"remarks", Json::array()},
        {"failure",
         result.failures.empty() ? Json() : failure_json(result.failures[0], judgement.problem)},
        {"more_failures", Json::array()}};
    for (const auto& [code, text] : remarks_on(result, judgement)) {
        json["notes"].push_back(text);
        json["remarks"].push_back(Json{{"code", code}, {"text", text}});
    }
    if (result.found_after) json["found_ms"] = rounded_ms(*result.found_after);
    for (size_t i = 1; i < result.failures.size(); ++i) {
        json["more_failures"].push_back(failure_json(result.failures[i], judgement.problem));
    }
    for (const ShownCall& call : result.calls) {
        Json entry{{"input", call.input}, {"actual", nullptr}, {"stdout", call.output}};
        put_stdin(entry, judgement.problem, call.input);
        put_answer(entry, "actual", call.actual);
        json["calls"].push_back(std::move(entry));
    }
    return json;
}

}  // namespace

void put_stdin(Json& json, const Problem& problem, const Input& input) {
    if (const auto& layout = problem.signature.layout) json["stdin"] = layout->write(input);
}

Json failure_json(const Failure& failure, const Problem& problem) {
    Json json{{"verdict", name_of(failure.fault.verdict)},
              {"input", or_null(failure.input)},
              {"expected", nullptr},
              {"actual", nullptr},
              {"has_expected", failure.expected.has_value()},
              {"has_actual", failure.actual.has_value()},
              {"call", or_null(failure.fault.call)},
              {"message", cause_text(failure)},
              {"line", or_null(failure.fault.line)},
              {"stdout", failure.output},
              {"after", failure.after},
              {"case", or_null(failure.case_number)}};
    if (failure.input) put_stdin(json, problem, *failure.input);
    put_answer(json, "expected", failure.expected);
    put_answer(json, "actual", failure.actual);
    if (const auto& hotspot = failure.fault.hotspot) {
        json["hotspot"] = {
            {"kind", std::array{"line", "loop", "recursion"}.at(hotspot->kind)},
            {"pace", std::array{"slow", "seems-endless", "endless"}.at(hotspot->pace)}};
    }
    if (failure.doubt) json["doubt"] = doubt_json(failure.doubt);
    if (!failure.answers.empty()) json["answers"] = failure.answers;
    return json;
}

Json results_body(const std::vector<Judgement>& judgements, std::optional<uint64_t> seed) {
    Json body = Json::object();
    if (seed) body["seed"] = *seed;
    Json& results = body["results"] = Json::array();
    for (const Judgement& judgement : judgements) {
        for (const Result& result : judgement.results)
            results.push_back(result_json(result, judgement));
    }
    return body;
}

}  // namespace judge
