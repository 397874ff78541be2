#include "engine/references/references.hpp"

#include <algorithm>

#include "engine/references/reference.hpp"

namespace judge {
namespace {

/// The replies to `inputs` from one fresh start. Nothing if a call fails, or if the reverse order
/// gives other answers, as it does where state leaks between calls.
std::optional<std::vector<Reply>> replies_in_any_order(Worker& worker,
                                                       std::span<const Input> inputs) {
    worker.reset();
    Batch forward = worker.run(inputs);
    if (forward.fault) return std::nullopt;
    worker.reset();
    Batch backward = worker.run(std::vector<Input>(inputs.rbegin(), inputs.rend()));
    std::ranges::reverse(backward.replies);
    if (!std::ranges::equal(forward.replies, backward.replies, {}, &Reply::answer, &Reply::answer))
        return std::nullopt;
    return std::move(forward.replies);
}

/// As ask_alone on each. Many inputs are asked together, in halves where that shows a fault.
void ask_each(const Reference& reference, std::span<const Input> inputs, size_t most_alone,
              Expectations& answers) {
    constexpr size_t most_together = 2048;
    if (inputs.size() <= most_alone) {
        for (const Input& input : inputs)
            answers.push_back(reference.ask_alone(input, reference.patience_for(input)));
        return;
    }
    const auto is_small = [&](const Input& input) {
        return reference.covers(input) && element_count(input) <= 1000;
    };
    if (inputs.size() <= most_together && std::ranges::all_of(inputs, is_small)) {
        if (auto replies = replies_in_any_order(*reference.lease(), inputs)) {
            for (Reply& reply : *replies) answers.push_back(reference.answered(std::move(reply)));
            return;
        }
    }
    ask_each(reference, inputs.first(inputs.size() / 2), 64, answers);
    ask_each(reference, inputs.subspan(inputs.size() / 2), 64, answers);
}

Expectations ask_within(const Reference& reference, std::span<const Input> inputs,
                        Duration allowance) {
    Expectations answers(inputs.size());
    for (size_t at = 0; at < inputs.size() && allowance > 0s; ++at) {
        const Duration time =
            std::min(reference.patience_for(inputs[at]), reference.built->limits().time);
        const Expectation& said = answers[at] = reference.ask_alone(inputs[at], time);
        const bool has_timed_out = said.fault && said.fault->fault.verdict == Verdict::TLE;
        allowance -= has_timed_out ? time : reference.built->scaled(said.cpu);
    }
    return answers;
}

/// The order is total, so the order in which threads meet the inputs does not matter.
void keep_smaller(std::optional<Input>& kept, const Input& input) {
    if (!kept || std::pair(element_count(input), input) < std::pair(element_count(*kept), *kept))
        kept = input;
}

}  // namespace

bool References::can_answer(const Input& input) const {
    return is_trusted() &&
           std::ranges::any_of(members_, [&](const Reference& one) { return one.covers(input); });
}

void References::fill_in_round_trips(std::span<const Input> inputs,
                                     std::span<Expectation> answers) const {
    if (trust_ != Trusted || !members_.empty() || !calling_.is_round_trip()) return;
    for (size_t i = 0; i < inputs.size(); ++i) answers[i].answer = inputs[i][0];
}

Expectation References::count(const Input& input, std::span<const Vote> votes) {
    Expectation expected = tally_.count(input, votes);
    if (!expected.is_disputed) return expected;
    const std::lock_guard lock(mutex_);
    keep_smaller(dispute_, input);
    if (expected.is_split()) keep_smaller(split_, input);
    return expected;
}

std::optional<Input> References::smallest_dispute() {
    const std::lock_guard lock(mutex_);
    return dispute_;
}

std::optional<Input> References::smallest_split() {
    const std::lock_guard lock(mutex_);
    return split_;
}

References::Session::Session(References& references, std::span<const Input> inputs,
                             std::span<Expectation> answers, bool afresh)
    : references_(references),
      inputs_(inputs),
      answers_(answers),
      afresh_(afresh),
      positions_(references.members_.size()),
      votes_(inputs.size() * positions_.size()),
      answered_(positions_.empty() ? inputs.size() : 0) {
    references.fill_in_round_trips(inputs, answers);
}

std::span<Vote> References::Session::votes_on(size_t input) {
    return std::span(votes_).subspan(input * positions_.size(), positions_.size());
}

bool References::Session::wants(size_t turn, size_t input) {
    const auto has_answer = [](const Vote& vote) { return vote.said.answer.has_value(); };
    if (references_.trust_ == Peers && std::ranges::any_of(votes_on(input), has_answer))
        return false;
    return !positions_[turn].has_given_up && references_.members_[turn].covers(inputs_[input]);
}

void References::Session::step(const StopCheck& stop) {
    if (answered_ == inputs_.size()) return;
    size_t turn = positions_.size() - 1;
    while (turn > 0 && positions_[turn].next == positions_[turn - 1].next) --turn;
    advance(turn, stop);
    for (; answered_ < positions_.back().next; ++answered_) {
        answers_[answered_] = references_.count(inputs_[answered_], votes_on(answered_));
        std::ranges::fill(votes_on(answered_), Vote{});  // Answers can be large.
    }
}

void References::Session::advance(size_t turn, const StopCheck& stop) {
    constexpr size_t most_crashes = 32;
    const Reference& reference = references_.members_[turn];
    auto& [next, worker, crashes, has_given_up] = positions_[turn];
    const size_t bound = turn > 0 ? positions_[turn - 1].next : inputs_.size();
    while (next < bound && !wants(turn, next)) ++next;
    size_t end = next;
    while (end < bound && wants(turn, end)) ++end;
    if (end == next) return;

    if (!worker) {
        worker = reference.lease();
        if (afresh_) worker->reset();
    }
    Batch batch = worker->run(inputs_.subspan(next, end - next), stop);
    for (Reply& reply : batch.replies)
        votes_on(next++)[turn] = {reference.answered(std::move(reply)), reference.weight,
                                  reference.is_picked};
    // Memory that piled up over earlier calls is gone now, so that call gets another try.
    if (!batch.fault || (batch.fault->verdict == Verdict::MLE && !batch.replies.empty())) return;
    if (references_.trust_ == Peers) {
        next = bound;  // A peer that fails leaves the rest to the next one.
        return;
    }
    votes_on(next++)[turn] = {reference.failed(*batch.fault), reference.weight,
                              reference.is_picked};
    // Each fault costs a process or a whole limit, which is wasted while another can answer.
    if (std::ranges::count(positions_, false, &Position::has_given_up) > 1)
        has_given_up = batch.fault->verdict == Verdict::TLE || ++crashes == most_crashes;
}

Expectations References::ask(std::span<const Input> inputs, bool afresh, const StopCheck& stop) {
    Expectations answers(inputs.size());
    Session session(*this, inputs, answers, afresh);
    while (session.answered() < inputs.size() && (!stop || stop() == Stop::No)) session.step(stop);
    return answers;
}

Expectations References::ask_cached(std::span<const Input> inputs,
                                    std::optional<Duration> allowance) {
    Expectations counted(inputs.size());
    fill_in_round_trips(inputs, counted);
    if (inputs.empty() || members_.empty()) return counted;
    std::vector<std::vector<Vote>> votes(inputs.size());
    for (const Reference& reference : members_) {
        const std::string author = reference.key() + (allowance ? " within an allowance" : "");
        Expectations own = cached_answers(author, calling_, inputs, [&] {
            if (allowance) return ask_within(reference, inputs, *allowance);
            Expectations answers;
            ask_each(reference, inputs, few_cases, answers);
            return answers;
        });
        for (size_t i = 0; i < inputs.size(); ++i)
            votes[i].push_back({std::move(own[i]), reference.weight, reference.is_picked});
    }
    for (size_t i = 0; i < inputs.size(); ++i) counted[i] = count(inputs[i], votes[i]);
    return counted;
}

}  // namespace judge
