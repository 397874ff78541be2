#include <cmath>

#include "report/bench.hpp"
#include "report/bench/phrases.hpp"
#include "report/json_values.hpp"

namespace judge::bench {
namespace {

double to_thousandths(double number) {
    return std::round(number * 1000) / 1000;
}

Json rounded_or_null(const std::optional<double>& number) {
    return number ? Json(to_thousandths(*number)) : Json();
}

Json comparative_json(const Measurement& figure, const char* key, double median) {
    return {{key, median},
            {"ratio", to_thousandths(figure.ratio)},
            {"spread", rounded_or_null(figure.spread)}};
}

Json ranking_json(const Standing& standing) {
    return {{"rank", standing.rank},
            {"time", comparative_json(standing.time, "ms", std::round(standing.time.median) / 1e6)},
            {"memory",
             comparative_json(standing.memory, "kb", std::round(standing.memory.median / 1024))},
            {"input_ms", mapped(standing.input_times, to_ms)}};
}

Json growth_json(const Profile& profile) {
    const auto classes = mapped(profile.fit.classes, [](Growth growth) { return name_of(growth); });
    Json points = Json::array();
    for (const auto& [size, time] : profile.curve)
        points.push_back({{"size", size}, {"ms", to_ms(time)}});
    return {{"classes", classes},
            {"between", profile.fit.is_between},
            {"exponent", rounded_or_null(profile.fit.exponent)},
            {"base", rounded_or_null(profile.fit.base)},
            {"claim", or_null(profile.result.solution.header.time)},
            {"agreement", name_of(profile.agreement)},
            {"points", points}};
}

Json slowest_json(const SlowestInput& slowest, Duration limit) {
    return {{"input", slowest.input},
            {"ms", to_ms(slowest.time)},
            {"margin", to_thousandths(to_ms(limit) / to_ms(std::max(slowest.time, Duration(1))))},
            {"tried", slowest.tried}};
}

void add_profile(Json& result, const Profile& profile) {
    result["time_limit_ms"] = to_ms(profile.time_limit);
    result["ranking"] = profile.standing ? ranking_json(*profile.standing) : Json();
    result["not_ranked"] = profile.standing ? Json() : Json(bench::why_unranked(profile));
    result["dropped_at"] = or_null(profile.dropped_at);
    result["growth"] = profile.curve.empty() ? Json() : growth_json(profile);
    result["slowest"] =
        profile.slowest ? slowest_json(*profile.slowest, profile.time_limit) : Json();
}

}  // namespace
}  // namespace judge::bench

namespace judge {

std::string benchmarks_json(const std::vector<Benchmark>& benchmarks,
                            std::optional<uint64_t> seed) {
    Json body = results_body(judgements_of(benchmarks), seed);
    Json problems = Json::array();
    size_t index = 0;
    for (const Benchmark& benchmark : benchmarks) {
        for (const Profile& profile : benchmark.profiles)
            bench::add_profile(body["results"][index++], profile);
        problems.push_back({{"problem", benchmark.problem.slug},
                            {"size", or_null(benchmark.size_name)},
                            {"ranked_size", or_null(benchmark.ranked_size)},
                            {"ranked_inputs", benchmark.ranked_inputs},
                            {"rounds", benchmark.rounds}});
    }
    body["problems"] = std::move(problems);
    return json_document(std::move(body));
}

}  // namespace judge
