#include "engine/fuzz/batch_check.hpp"

#include <algorithm>

#include "inputs/batch_plan.hpp"

namespace judge::fuzz {

BatchCheck::BatchCheck(BuiltSolution& built, const InputBatch& batch, const SearchContext& context,
                       StopCheck abandon)
    : JudgingLoop(context.core, built, std::move(abandon)), batch_(batch), context_(context) {
    if (context.ignores_limits) time_limit_ = budget_;
    blames_before_sanitizing_ = false;
    sanitizer_restarts_ = 3;
    sanitizer_stop_ = [this] {
        const bool is_overdue = context_.deadline && Clock::now() > *context_.deadline + 2s &&
                                !context_.plan.is_short();
        return is_overdue ? Stop::Now : abandon_();
    };
}

bool BatchCheck::is_dropped(size_t place) const {
    const auto& fault = batch_.expected[place].fault;
    return fault && drops_input(core_, *fault, built_.solution());
}

std::vector<Call> BatchCheck::calls_before(size_t end) const {
    std::vector<Call> calls;
    for (size_t place = position_; place < end; ++place) {
        const Input& input = batch_.inputs[place];
        const std::optional<Value>& answer = batch_.expected[place].answer;
        if (is_dropped(place) || !built_.solution().is_fuzzed_on(input)) continue;
        if (is_futile(input, Origin::Generated)) continue;
        if (avoids_disputed_inputs_ && batch_.expected[place].is_disputed) continue;
        if (!avoids_doubtful_inputs_ || doubts_about(core_, input).empty())
            calls.push_back({&input, answer ? &*answer : nullptr, Origin::Generated});
    }
    return calls;
}

/// Which calls are repeated with sanitizers must not depend on how far the clock has got. So all
/// small, quick ones are, and others at a few fixed places of each batch.
Duration BatchCheck::sanitizer_time(const Call& call, Duration cpu) {
    constexpr size_t few_elements = 5000;
    const size_t spacing = std::max<size_t>(batch_.inputs.size() / 8 + 1, 4);
    const bool is_chosen = (cpu < 2ms && element_count(*call.input) <= few_elements) ||
                           (cpu < 50ms && place_of(call) % spacing == 0);
    const bool has_time = checked_cpu_ <= budget_ &&
                          built_.spent(BuildOptions::Checked) < context_.sanitizer_allowance;
    return is_chosen && has_time ? checked_time_limit : 0s;
}

/// The batch's answers came from a shared worker too, so one that blames is asked for again.
std::optional<Value> BatchCheck::sure_answer(size_t place) {
    const std::span<const Input> inputs = batch_.inputs;
    const std::optional<Value>& shared = batch_.expected[place].answer;
    const std::vector<Reference>& authors = context_.references.members();
    if (context_.references.is_trusted() && authors.size() > 1) {
        std::optional<Value> counted =
            context_.references.ask(inputs.subspan(place, 1), true, abandon_)[0].answer;
        if (!counted || core_.comparer().accepts(inputs[place], *counted, shared.value()))
            return counted;
    }
    for (const Reference& author : authors) {
        std::optional<Value> alone = core_.references_from({{author.built}}, References::Peers)
                                         .ask(inputs.subspan(place, 1), true, abandon_)[0]
                                         .answer;
        if (!alone) continue;
        // Nobody chose a picked reference, so its leak is no reason to stop.
        if (author.is_picked || core_.comparer().accepts(inputs[place], *alone, shared.value()))
            return alone;
        auto failure =
            Trial(*author.built, BuildOptions::Optimised, core_.comparer(), abandon_)
                .confirm(inputs.first(place), inputs[place], alone, {Fault{Verdict::WA}, shared});
        // A reference that is merely unsteady may have been given an input that is not valid.
        const bool may_be_bad_input =
            failure && failure->after.empty() && context_.references.is_trusted();
        if (failure && !may_be_bad_input) leak_ = {author.built, std::move(*failure)};
        return may_be_bad_input ? std::nullopt : alone;
    }
    return shared;
}

bool BatchCheck::is_worth_confirming(const Call& call, const Fault& fault, Suspect& suspect,
                                     std::optional<Value>& expected) {
    if (context_.ignores_limits && (is_limit(fault.verdict) || fault.is_stack_overflow())) {
        counts_.is_cut = true;
        return false;
    }
    // Confirming costs more than asking the references, so a drop is looked for first.
    suspect.drop =
        blame(core_, built_.solution(), {fault, *call.input}, Origin::Generated, Panel::Leads).drop;
    if (suspect.drop || !suspect.outcome.is_compared || !expected) return !suspect.drop;
    expected = sure_answer(place_of(call));
    return expected && !core_.comparer().accepts(*call.input, *expected, *suspect.outcome.actual);
}

void BatchCheck::count_suspect(const Call& call, const Suspect& suspect) {
    if (suspect.drop) {
        count_drop(place_of(call), *suspect.drop);
        if (++wasted_calls_ >= context_.most_wasted_calls()) counts_.is_cut = true;
    } else if (!counts_.is_cut) {
        count_call(call, suspect.outcome.cpu);
    }
    if (!suspect.failure || suspect.is_certain()) return;
    ++counts_.doubted;
    avoid_more(suspect.failure->doubt->kind);
}

void BatchCheck::avoid_more(Doubt::Kind kind) {
    if (kind != Doubt::Input && (kind == Doubt::Answer || core_.panel().is_lone_pick())) {
        compares_fully_ = false;
        return;
    }
    // Some doubts show only once a call has failed, and each is put to every reference.
    bool& avoids = kind == Doubt::Input ? avoids_doubtful_inputs_ : avoids_disputed_inputs_;
    if (std::exchange(avoids, true) && ++wasted_calls_ >= context_.most_wasted_calls() / 4)
        counts_.is_cut = true;
}

void BatchCheck::count_call(const Call& call, Duration cpu) {
    ++counts_.judged;
    counts_.answered += compares_fully_ && is_compared(call) ? 1 : 0;
    counts_.cpu += cpu;
    if (cpu > std::max<Duration>(counts_.slowest, 1ms))
        counts_.slowest_input = std::make_shared<Input>(*call.input);
    counts_.slowest = std::max(counts_.slowest, cpu);
}

void BatchCheck::count_drop(size_t place, const ReferenceFault& fault) {
    if (++counts_.dropped > 1) return;
    counts_.first_drop = std::make_shared<DroppedInput>(DroppedInput{batch_.inputs[place], fault});
}

void BatchCheck::move_to(size_t place) {
    for (; position_ < place; ++position_) {
        if (is_dropped(position_)) count_drop(position_, *batch_.expected[position_].fault);
    }
}

std::optional<Failure> BatchCheck::step(size_t end, const StopCheck& stop) {
    if (budget_ != Duration::max()) end = std::min(end, next_checkpoint(position_));
    const std::vector<Call> calls = calls_before(end);
    Step done = calls.empty() ? Step() : judge(calls, stop);
    const size_t passed = done.passed.size();
    counts_.memory_bytes = std::max(counts_.memory_bytes, done.memory_bytes);
    counts_.sanitized += done.sanitized;
    checked_cpu_ += done.sanitized_cpu;
    for (size_t turn = 0; turn < passed; ++turn) count_call(calls[turn], done.passed[turn].cpu);
    move_to(passed < calls.size() ? place_of(calls[passed]) : end);
    if (done.suspect) {
        count_suspect(calls[passed], *done.suspect);
        ++position_;
    }
    if (!calls.empty() && position_ < batch_.inputs.size() &&
        is_over_budget(position_, counts_.cpu, budget_))
        counts_.is_cut = true;
    return done.suspect ? std::move(done.suspect->failure) : std::nullopt;
}

}  // namespace judge::fuzz
