#include "report/json.hpp"

#include <cmath>

#include "report/json_values.hpp"

namespace judge {
namespace {

template <class Item>
Json json_or_null(const std::optional<Item>& item) {
    return item ? json_of(*item) : Json();
}

double rounded_ms(Duration time) {
    return std::round(to_ms(time) * 1e4) / 1e4;
}

Json failure_json(const Failure& failure) {
    Json json{{"verdict", name_of(failure.fault.verdict)},
              {"input", json_or_null(failure.input)},
              {"expected", json_or_null(failure.expected)},
              {"actual", json_or_null(failure.actual)},
              {"message", failure.fault.message},
              {"line", failure.fault.line > 0 ? Json(failure.fault.line) : Json()},
              {"stdout", failure.output},
              {"after", json_of(failure.after)},
              {"case", failure.case_number > 0 ? Json(failure.case_number) : Json()}};
    for (const Answer& answer : failure.answers) {
        json["answers"].push_back({{"solution", answer.solution},
                                   {"answer", json_or_null(answer.value)},
                                   {"remark", answer.remark}});
    }
    return json;
}

Json result_json(const Result& result, const Judgement& judgement) {
    Strings notes = result.notes;
    // SKIP is no failure of the solution's, but its reason is wanted wherever a reader looks.
    if (result.verdict == Verdict::SKIP) notes.push_back(result.failures.at(0).fault.message);
    notes.insert(notes.end(), judgement.notes.begin(), judgement.notes.end());
    Json json{{"problem", judgement.problem.slug},
              {"solution", result.solution.name},
              {"file", display_path(result.solution.source.path)},
              {"verdict", name_of(result.verdict)},
              {"expect", name_of(result.solution.header.expect)},
              {"passed", result.passed},
              {"total", result.total},
              {"exhaustive", result.exhaustive},
              {"cpu_ms", rounded_ms(result.cpu)},
              {"slowest_ms", rounded_ms(result.slowest)},
              {"memory_kb", result.memory_bytes >> 10},
              {"notes", notes},
              {"failure", result.failures.empty() ? Json() : failure_json(result.failures[0])},
              {"more_failures", Json::array()}};
    for (size_t i = 1; i < result.failures.size(); ++i) {
        json["more_failures"].push_back(failure_json(result.failures[i]));
    }
    for (const ShownCall& call : result.calls) {
        json["calls"].push_back({{"input", json_of(call.input)},
                                 {"actual", json_of(call.actual)},
                                 {"stdout", call.output}});
    }
    return json;
}

Json problem_json(const Problem& problem) {
    return {{"problem", problem.slug}, {"title", problem.title}, {"aliases", problem.aliases}};
}

Json health_items(const std::vector<Health::Item>& items) {
    Json list = Json::array();
    for (const Health::Item& item : items) {
        list.push_back({{"name", item.name}, {"on", item.is_ok}, {"detail", item.detail}});
    }
    return list;
}

}  // namespace

std::string results_json(const std::vector<Judgement>& judgements, std::optional<uint64_t> seed,
                         const std::optional<std::vector<Unplaced>>& unplaced) {
    Json body = Json::object();
    if (seed) body["seed"] = *seed;
    Json& results = body["results"] = Json::array();
    for (const Judgement& judgement : judgements) {
        for (const Result& result : judgement.results)
            results.push_back(result_json(result, judgement));
    }
    if (unplaced) {
        Json& files = body["unplaced"] = Json::array();
        for (const Unplaced& one : *unplaced) {
            files.push_back({{"file", display_path(one.file)}, {"reason", one.reason}});
        }
    }
    return json_document(std::move(body));
}

std::string inputs_json(uint64_t seed, const std::vector<Input>& inputs) {
    Json body{{"seed", seed}};
    body["inputs"] = json_of(inputs);
    return json_document(std::move(body));
}

std::string import_json(const ImportResult& result) {
    Strings files;
    for (const fs::path& file : result.files) files.push_back(display_path(file));
    return json_document({{"problem", result.problem},
                          {"cases", result.cases},
                          {"not_understood", result.not_understood},
                          {"notes", result.notes},
                          {"files", files}});
}

std::string problems_json(const Catalogue& catalogue, const std::vector<Problem>& problems) {
    Json list = Json::array();
    for (const Problem& problem : problems) {
        Strings names;
        for (const fs::path& file : variant_files(catalogue, problem))
            names.push_back(file.filename());
        list.push_back(problem_json(problem));
        list.back()["variants"] = names;
    }
    return json_document({{"problems", list}});
}

std::string variants_json(const Problem& problem, const std::vector<VariantEntry>& variants) {
    Json body = problem_json(problem);
    Json& list = body["variants"] = Json::array();
    for (const VariantEntry& variant : variants) {
        const Header& header = variant.header;
        list.push_back({{"solution", variant.file.filename().string()},
                        {"file", display_path(variant.file)},
                        {"language", variant.language},
                        {"reference", variant.is_reference},
                        {"expect", name_of(header.expect)},
                        {"within", within_text(header)},
                        {"idea", header.idea},
                        {"time", header.time},
                        {"space", header.space}});
    }
    return json_document(std::move(body));
}

std::string statement_json(const Problem& problem, const std::string& statement) {
    Json body = problem_json(problem);
    body.update({{"signature", cpp_language().declaration(problem.signature)},
                 {"constraints", problem.constraint_lines},
                 {"not_understood", problem.not_understood},
                 {"time_limit_ms", problem.time_limit_ms},
                 {"memory_limit_mb", problem.memory_limit_mb},
                 {"statement", statement}});
    return json_document(std::move(body));
}

std::string health_json(const Health& health) {
    return json_document(
        {{"toolchains", health_items(health.toolchains)},
         {"confinement", health_items(health.confinement)},
         {"cache",
          {{"folder", health.cache_folder.string()},
           {"used_kb", health.cache.bytes >> 10},
           {"cap_kb", health.cache.cap_bytes >> 10}}},
         {"workspace", health.workspace ? Json(health.workspace->string()) : Json()}});
}

std::string path_json(const std::string& key, const fs::path& path) {
    return json_document({{key, display_path(path)}});
}

}  // namespace judge
