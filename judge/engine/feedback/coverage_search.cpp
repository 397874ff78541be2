#include "engine/feedback/coverage_search.hpp"

#include <algorithm>
#include <array>

namespace judge::feedback {
namespace {

constexpr size_t most_elements = 2500;
constexpr size_t most_corpus_elements = 150'000;
constexpr size_t most_operands = 48;
/// An input that takes more work is judged, but not kept.
constexpr Duration work_of_a_call = 1ms;
/// The mean work for each input, past which the rest of a batch is not traced.
constexpr Duration mean_work = 30us;

bool is_ascii(const Value& value) {
    if (value.is_list()) return std::ranges::all_of(value.as_list(), is_ascii);
    return !value.is_string() || is_all_ascii(value.as_string());
}

}  // namespace

CoverageSearch::CoverageSearch(Core& core, BuiltSolution& built, BuiltSolution* second)
    : core_(core), solution_(built.solution()) {
    for (BuiltSolution* source : {&built, second}) {
        if (source == nullptr) continue;
        sources_.push_back({Tracer(*source)});
        add_constants(constants_, source->solution());
    }
}

std::vector<Input> CoverageSearch::written_inputs() {
    std::vector<Input> inputs;
    for (const Input& input : core_.known_inputs()) {
        // A mutation would split a character of several bytes.
        if (inputs.size() < 200 && element_count(input) <= most_elements &&
            std::ranges::all_of(input, is_ascii) && solution_.is_fuzzed_on(input) &&
            core_.inputs().allows(input))
            inputs.push_back(input);
    }
    return inputs;
}

std::vector<Input> CoverageSearch::drawn(size_t count, Prng& random) {
    const Generator& generator = core_.inputs().generator();
    std::vector<Input> inputs;
    for (size_t part = 0; part < 4; ++part) {
        int size = random.pick(std::array{10, 14, 18, 22, 26, 32, 40});
        while (size > 10 && generator.elements_at(size) > 120) size -= 4;
        std::ranges::move(
            core_.inputs().sample(random.next(), size, (count + part) / 4,
                                  part % 2 == 0 ? std::span(constants_) : std::span<int64_t>()),
            std::back_inserter(inputs));
    }
    return inputs;
}

/// The best of three: small, cheap, and seldom chosen so far.
CoverageSearch::Entry& CoverageSearch::parent(Prng& random) {
    if (corpus_.empty() || (!recent_.empty() && random.one_in(made_since_progress_ > 2048 ? 2 : 4)))
        return recent_[random.below(recent_.size())];
    const auto burden = [](const Entry* entry) {
        return static_cast<double>(entry->children + 8) *
               (static_cast<double>(entry->cost) / 200 + static_cast<double>(entry->size + 8));
    };
    const auto any = [&] { return &corpus_[random.below(corpus_.size())]; };
    return *std::ranges::min({any(), any(), any()}, {}, burden);
}

std::vector<Input> CoverageSearch::mutants(size_t count, Prng& random) {
    std::vector<Input> inputs;
    if (corpus_.empty() && recent_.empty()) return inputs;
    for (size_t tries = 0; inputs.size() < count && tries < 3 * count; ++tries) {
        Entry& entry = parent(random);
        ++entry.children;
        std::optional<Input> child = core_.inputs().generator().mutated(
            entry.input, {&parent(random).input, constants_, entry.operands}, random);
        if (child && element_count(*child) <= most_elements) inputs.push_back(std::move(*child));
    }
    return core_.inputs().make_valid(std::move(inputs));
}

void CoverageSearch::keep(Entry entry, Prng& random) {
    corpus_size_ += entry.size + entry.operands.size() + 8;
    corpus_.push_back(std::move(entry));
    while (corpus_size_ > most_corpus_elements) {
        std::swap(corpus_[random.below(corpus_.size())], corpus_.back());
        corpus_size_ -= corpus_.back().size + corpus_.back().operands.size() + 8;
        corpus_.pop_back();
    }
}

void CoverageSearch::learn(std::span<const Input> inputs, Prng& random, const StopCheck& stop) {
    std::map<size_t, Entry> kept;
    for (auto& [tracer, smallest] : sources_) {
        if (!tracer.has_work_left()) continue;
        const std::vector<Trace> traces = tracer.trace(inputs, work_of_a_call, stop);
        for (size_t at = 0; at < inputs.size(); ++at) {
            const Trace& trace = traces[at];
            if (trace.features.empty() || trace.cost > tracer.edges_in(work_of_a_call)) continue;
            const size_t size = element_count(inputs[at]);
            bool is_new = false;
            for (const uint32_t feature : trace.features) {
                const auto [known, is_first] = smallest.try_emplace(feature, size);
                if (!is_first && size * 3 >= known->second * 2) continue;
                if (is_first) made_since_progress_ = 0;
                known->second = size;
                is_new = true;
            }
            if (!is_new) continue;
            Entry& entry = kept.try_emplace(at, Entry{inputs[at], size, trace.cost}).first->second;
            for (const auto& pair : trace.operands) {
                if (entry.operands.size() < most_operands) entry.operands.push_back(pair);
            }
        }
    }
    for (auto& [at, entry] : kept) keep(std::move(entry), random);
}

std::vector<Input> CoverageSearch::next(uint64_t seed, size_t count, const StopCheck& stop) {
    Prng random(seed);
    for (Source& source : sources_) source.tracer.open(mean_work * count + 10 * work_of_a_call);
    if (made_ == 0) {
        for (Input& input : written_inputs()) {
            const size_t size = element_count(input);
            keep({std::move(input), size}, random);
        }
        learn(written_inputs(), random, stop);
    }
    std::vector<Input> batch;
    for (size_t left = count; left > 0 && stop() != Stop::Now;) {
        // Short steps at first, while there is most to learn.
        const size_t step = std::min(left, std::clamp<size_t>(made_ / 4, 64, 512));
        // While coverage shows nothing new, tracing thins out and more inputs are drawn afresh.
        const size_t thinning = std::min<size_t>(1 + made_since_progress_ / 1024, 8);
        const size_t drawn_share = thinning > 2 ? step / 2 : step / 6;
        std::vector<Input> inputs = mutants(made_ == 0 ? step / 4 : step - drawn_share, random);
        std::vector<Input> fresh = drawn(step - inputs.size(), random);
        recent_.clear();
        for (Input& input : fresh) {
            recent_.push_back({input});
            inputs.push_back(std::move(input));
        }
        std::erase_if(inputs, [&](const Input& input) { return !solution_.is_fuzzed_on(input); });
        learn(std::span(inputs).first(inputs.size() / thinning), random, stop);
        std::ranges::move(inputs, std::back_inserter(batch));
        left -= step;
        made_ += step;
        made_since_progress_ += step;
    }
    for (Source& source : sources_) source.tracer.close();
    return batch;
}

}  // namespace judge::feedback
