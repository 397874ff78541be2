#include "engine/fuzz/search.hpp"

#include <algorithm>

namespace judge::fuzz {

void CallCounts::add(const CallCounts& more) {
    judged += more.judged;
    answered += more.answered;
    sanitized += more.sanitized;
    doubted += more.doubted;
    dropped += more.dropped;
    is_cut = is_cut || more.is_cut;
    cpu += more.cpu;
    if (more.slowest > slowest) slowest_input = more.slowest_input;
    slowest = std::max(slowest, more.slowest);
    memory_bytes = std::max(memory_bytes, more.memory_bytes);
    if (!first_drop) first_drop = more.first_drop;
}

void add_finding(Result& result, Finding finding, bool is_trusted) {
    const CallCounts& counts = finding.counts;
    const Failure* first = finding.shrunk_from ? &*finding.shrunk_from
                           : finding.failure   ? &*finding.failure
                                               : nullptr;
    const bool ends_in_failure = first && !first->doubt && first->case_number == 0;
    result.total += counts.judged;
    result.passed +=
        counts.judged - std::min(counts.judged, counts.doubted + (ends_in_failure ? 1 : 0));
    result.checked += is_trusted ? counts.answered : 0;
    result.dropped += counts.dropped;
    result.cpu += counts.cpu;
    result.slowest = std::max(result.slowest, counts.slowest);
    result.memory_bytes = std::max(result.memory_bytes, counts.memory_bytes);
    if (counts.dropped > 0)
        result.notes.emplace_back(note::DroppedInputs{counts.dropped, *counts.first_drop});
    if (finding.shrunk_from)
        result.notes.emplace_back(note::Shrunk{first->input.value(), first->case_number});
    if (!finding.is_fully_shrunk) result.notes.emplace_back(note::ShrinkingCut{});
    if (!finding.unreached_lines.empty())
        result.notes.emplace_back(note::UnreachedLines{finding.unreached_lines});
    if (finding.failure) result.failures = {std::move(*finding.failure)};
}

}  // namespace judge::fuzz
