#include "engine/judging/judging_loop.hpp"

#include <algorithm>
#include <array>

namespace judge {
namespace {

/// A declared time-out blames nobody, so it is not worth the limit a second time.
bool is_declared_time_out(const Solution& solution, const Input& input, const Outcome& outcome) {
    return solution.header.expect == Verdict::TLE && outcome.failed_with(Verdict::TLE) &&
           !(solution.within && solution.within->allows(input));
}

std::vector<Input> copies_of(std::span<const Input* const> inputs) {
    return mapped(inputs, [](const Input* input) { return *input; });
}

}  // namespace

Step JudgingLoop::judge(std::span<const Call> calls, const StopCheck& stop) {
    if (time_limit_) open(optimised_).limit_time(*time_limit_);
    Batch batch = run(optimised_, calls, stop);
    const size_t made = batch.replies.size();
    const size_t passed = first_wrong(calls, batch.replies);
    Outcome seen{batch.fault,
                 {},
                 passed + 1 >= made ? batch.output : "",
                 batch.fault_cpu,
                 batch.memory_bytes};
    if (passed < made) {
        const Call& call = calls[passed];
        seen.actual = std::move(batch.replies[passed].answer);
        seen.fault = core_.comparer().mismatch(
            *call.input, call.expected ? *call.expected : *seen.actual, *seen.actual);
        seen.cpu = batch.replies[passed].cpu;
        seen.is_compared = true;
        optimised_.history.resize(optimised_.history.size() - (made - passed));
        batch.replies.resize(passed);
    }
    Step step{std::move(batch.replies), {}, std::move(batch.output), batch.memory_bytes};
    sanitize_passed(calls, step);
    if (!step.suspect && seen.fault) {
        confirm_and_blame(optimised_, calls[passed], seen, step.suspect.emplace(Suspect{seen}));
        if (blames_before_sanitizing_) sanitize_suspect(calls[passed], step);
    }
    // Its worker may have run ahead of the suspect.
    if (step.suspect) optimised_.close();
    return step;
}

Step JudgingLoop::judge(const Case& test, std::optional<Origin> origin, const StopCheck& stop) {
    for (Lane* lane : {&optimised_, &checked_}) {
        if (test.after.empty() || (lane == &checked_ && !built_.has_checked_build())) continue;
        open(*lane).guard([&] { lane->trial->worker().reset(); });
        lane->history.clear();
    }
    for (const Input& earlier : test.after) {
        Step step = judge(std::array{Call{&earlier, nullptr, origin}}, stop);
        if (step.suspect ? step.suspect->failure || step.suspect->drop : step.passed.empty())
            return step;
    }
    return judge(std::array{Call{&test.input, test.expected ? &*test.expected : nullptr, origin}},
                 stop);
}

void JudgingLoop::restart() {
    for (Lane* lane : {&optimised_, &checked_}) {
        if (lane->trial) lane->trial->worker().restart();
        lane->history.clear();
    }
}

bool JudgingLoop::is_futile(const Input& input, Origin origin) const {
    return built_.has_timed_out_in_vain() && !time_limit_ && origin == Origin::Generated &&
           !doubts_about(core_, input).empty();
}

Trial& JudgingLoop::open(Lane& lane) {
    if (!lane.trial) lane.trial.emplace(built_, lane.flavour, core_.comparer(), abandon_);
    return *lane.trial;
}

Batch JudgingLoop::run(Lane& lane, std::span<const Call> calls, const StopCheck& stop) {
    const size_t known = lane.history.size();
    for (const Call& call : calls) lane.history.push_back(call.input);
    const auto inputs = std::span(lane.history).subspan(known);
    // Inputs that lie side by side, as those of a search mostly do, need not be copied.
    const auto has_gap = [](const Input* one, const Input* next) { return one + 1 != next; };
    Trial& trial = open(lane);
    trial.set_watched(is_watched_);
    Batch batch;
    trial.guard([&] {
        batch = std::ranges::adjacent_find(inputs, has_gap) == inputs.end()
                    ? trial.run(std::span(inputs[0], inputs.size()), stop)
                    : trial.run(copies_of(inputs), stop);
    });
    lane.history.resize(known + batch.replies.size());
    return batch;
}

size_t JudgingLoop::first_wrong(std::span<const Call> calls, const std::vector<Reply>& replies) {
    std::vector<Comparer::Question> questions;
    std::vector<size_t> asked;
    questions.reserve(replies.size());
    asked.reserve(replies.size());
    for (size_t index = 0; index < replies.size(); ++index) {
        const Call& call = calls[index];
        if (!is_compared(call)) continue;
        const Value& actual = replies[index].answer;
        if (!compares_fully_ &&
            !(call.expected && core_.comparer().contradicts(*call.expected, actual)))
            continue;
        questions.push_back({*call.input, call.expected ? *call.expected : actual, actual});
        asked.push_back(index);
    }
    const auto wrong = questions.empty() ? std::nullopt : core_.comparer().first_wrong(questions);
    return wrong ? asked[*wrong] : replies.size();
}

std::optional<std::pair<size_t, Outcome>> JudgingLoop::sanitize(std::span<const Call> calls,
                                                                Duration time, Step& step) {
    // The sanitizers may be slow where no call is timed, as in making the solution's object.
    const auto deadline = Clock::now() + 2s;
    const auto stop = [&] {
        const Stop asked = sanitizer_stop_ ? sanitizer_stop_() : Stop::No;
        return asked == Stop::No && Clock::now() > deadline ? Stop::AfterThisCall : asked;
    };
    for (size_t done = 0;
         done < calls.size() && sanitizer_restarts_ > 0 && built_.has_checked_build(); ++done) {
        open(checked_).limit_time(time);
        checked_.trial->trust_overflow(step.suspect && step.suspect->is_certain());
        Batch batch = run(checked_, calls.subspan(done), stop);
        done += batch.replies.size();
        step.sanitized += batch.replies.size();
        for (const Reply& reply : batch.replies) step.sanitized_cpu += reply.cpu;
        step.wasted_cpu += batch.fault_cpu;
        if (sanitizer_note_.empty()) sanitizer_note_ = batch.note;
        if (Clock::now() > deadline && !batch.fault && done < calls.size()) sanitizer_restarts_ = 0;
        if (!batch.fault) break;
        if (checked_.trial->counts(*batch.fault))
            return std::pair(done, Outcome{batch.fault, {}, std::move(batch.output)});
        checked_.history.clear();
        --sanitizer_restarts_;
    }
    return std::nullopt;
}

void JudgingLoop::sanitize_passed(std::span<const Call> calls, Step& step) {
    if (!built_.has_checked_build()) return;
    std::vector<Call> chosen;
    Duration least = Duration::max();
    for (size_t index = 0; index < step.passed.size(); ++index) {
        const Duration time = sanitizer_time(calls[index], step.passed[index].cpu);
        if (time == Duration()) continue;
        chosen.push_back(calls[index]);
        least = std::min(least, time);
    }
    const auto objection = sanitize(chosen, least, step);
    if (!objection) return;
    const Call& call = chosen[objection->first];
    const size_t index = std::ranges::find(calls, call.input, &Call::input) - calls.begin();
    Reply& reply = step.passed[index];
    step.suspect = {{{}, std::move(reply.answer), step.output, reply.cpu, step.memory_bytes}};
    step.passed.resize(index);
    confirm_and_blame(checked_, call, objection->second, *step.suspect);
}

void JudgingLoop::sanitize_suspect(const Call& call, Step& step) {
    Suspect& suspect = step.suspect.value();
    const auto& [fault, cpu] = std::tie(suspect.outcome.fault, suspect.outcome.cpu);
    if (suspect.drop || (fault && fault->is_on_loading)) return;
    const bool is_declared = fault && fault->verdict == built_.solution().header.expect;
    const Duration time = !suspect.failure             ? sanitizer_time(call, cpu)
                          : is_declared && cpu >= 50ms ? 150ms
                                                       : sanitizer_time_for(suspect.failure->fault);
    const auto objection = time > Duration() ? sanitize({&call, 1}, time, step) : std::nullopt;
    if (!objection) return;
    Suspect named{suspect.outcome};
    confirm_and_blame(checked_, call, objection->second, named);
    if (named.drop || named.is_certain() || (named.failure && !suspect.is_certain()))
        suspect = std::move(named);
}

void JudgingLoop::confirm_and_blame(Lane& lane, const Call& call, const Outcome& seen,
                                    Suspect& suspect) {
    const std::vector<const Input*> history = std::exchange(lane.history, {});
    std::optional<Value> expected;
    if (call.expected) expected = *call.expected;
    if (!is_worth_confirming(call, seen.fault.value(), suspect, expected)) return;
    std::optional<Failure>& failure = suspect.failure;
    Trial& trial = open(lane);
    if (is_declared_time_out(built_.solution(), *call.input, seen)) {
        failure = trial.failure(*call.input, expected, seen);
    } else {
        trial.guard([&] {
            failure = trial.confirm(copies_of(history), *call.input, expected, seen,
                                    &lane == &optimised_ ? &suspect.outcome : nullptr);
        });
    }
    if (!failure && &lane == &checked_) --sanitizer_restarts_;
    if (!failure || !call.origin) return;
    if (!blames_before_sanitizing_) prefer_sanitizers_verdict(built_, *failure, core_.comparer());
    Blame found = blame(core_, built_.solution(), *failure, *call.origin);
    failure->doubt = std::move(found.doubt);
    suspect.drop = std::move(found.drop);
    if (suspect.drop) {
        failure.reset();
    } else if (failure->doubt && failure->fault.was_stopped() && !failure->fault.is_endless()) {
        built_.note_time_out_in_vain();
    }
}

}  // namespace judge
