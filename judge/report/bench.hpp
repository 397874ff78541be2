#pragma once

#include "engine/bench/bench.hpp"
#include "report/results.hpp"

// What `bench` prints and writes. docs/bench.md lists the JSON keys.
namespace judge {

/// One problem's ranking, growth, slowest inputs and failures.
std::string benchmark_text(const Benchmark& benchmark, const ReportContext& context,
                           const Pen& pen);

/// `seed` is absent where the inputs were given.
std::string benchmarks_json(const std::vector<Benchmark>& benchmarks, std::optional<uint64_t> seed);

/// One page that needs no other file, no network and no script.
std::string benchmarks_html(const std::vector<Benchmark>& benchmarks, std::optional<uint64_t> seed);

}  // namespace judge
