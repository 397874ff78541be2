// The lines that no traced call has run.

#include <algorithm>
#include <sstream>

#include "engine/feedback/tracer.hpp"

namespace judge::feedback {
namespace {

/// A closing brace has code of its own, such as the cleaning up after an exception.
bool has_words(std::string_view line, const Language& language) {
    return std::ranges::any_of(line.substr(0, line.find(language.comment())), is_word_char);
}

std::vector<int> lines_outside(BuiltSolution& built, const std::set<uint32_t>& reached) {
    std::map<int, bool> is_run;
    std::istringstream table(read_file(built.traced_program()->site_lines));
    uint32_t site = 0;
    for (int line = 0; table >> site >> line;) is_run[line] |= reached.contains(site);
    const std::vector<std::string_view> text = split(built.solution().attempt->code, '\n');
    std::vector<int> lines;
    for (const auto& [line, has_run] : is_run) {
        if (!has_run && line >= 1 && line <= std::ssize(text) &&
            has_words(text[line - 1], *built.solution().language))
            lines.push_back(line);
    }
    return lines;
}

}  // namespace

std::vector<int> unreached_lines(Core& core, BuiltSolution& built, std::set<uint32_t> reached,
                                 std::span<const Input> domain) {
    Tracer tracer(built);
    if (!tracer.is_usable()) return {};
    std::vector<int> lines = lines_outside(built, reached);
    const auto try_inputs = [&](std::span<const Input> inputs, Duration each) {
        tracer.open(40ms);
        tracer.trace(inputs, each, [] { return Stop::No; });
        reached.insert(tracer.reached().begin(), tracer.reached().end());
        lines = lines_outside(built, reached);
    };
    if (!lines.empty()) try_inputs(core.known_inputs(), 10ms);
    if (!lines.empty() && !domain.empty()) try_inputs(domain, 50us);
    for (const int size : {40, 70, Generator::full_size}) {
        if (lines.empty()) break;
        const size_t fitting = 20'000 / core.inputs().generator().elements_at(size);
        try_inputs(core.inputs().sample(size, size, std::clamp<size_t>(fitting, 1, 64)), 10ms);
    }
    return tracer.is_usable() && !reached.empty() ? lines : std::vector<int>();
}

}  // namespace judge::feedback
