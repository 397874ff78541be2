#include "engine/references/panel.hpp"

#include <algorithm>

#include "support/parallel.hpp"

namespace judge {
namespace {

/// For a program whose integers wrap around.
bool overflows_on(BuiltSolution& built, const Input& input, Duration time) {
    const BuiltSolution::Lease worker = built.lease(BuildOptions::Optimised);
    worker->limit_time(time);
    return first_overflow([&](const Probe& probe) {
               const ScopedProbe probed(*worker, probe);
               return worker->run(input).fault;
           })
        .has_value();
}

}  // namespace

bool Panel::includes(const Solution& solution) const {
    return std::ranges::any_of(members_, [&](const Reference& member) {
        return member.built->solution().is_same_as(solution);
    });
}

Panel::Response Panel::response_of(const Reference& member, const Input& input, Duration time) {
    BuiltSolution& built = *member.built;
    built.build(BuildOptions::Optimised);
    if (built.refusal()) return {};
    Expectation said = member.ask_alone(input, built.scaled(time));
    const Duration checked_time = 10 * std::min(built.limits().time, built.scaled(time));
    if (said.answer && built.program().with_overflow_checks)
        return {said, overflows_on(built, input, checked_time)};
    if (!said.answer || !built.solution().language->toolchain.checks_references) return {said};
    built.build(BuildOptions::Checked);
    if (!built.has_checked_build()) return {said};
    Batch batch;
    try {
        const BuiltSolution::Lease worker = built.lease(BuildOptions::Checked);
        worker->limit_time(checked_time);
        worker->reset();
        batch = worker->run(input);
    } catch (const Error& error) {
        built.drop_checked_build(error);
        return {said};
    }
    if (batch.fault) return {member.failed(*batch.fault)};
    if (!tally_.comparer().accepts(input, *said.answer, batch.replies.at(0).answer))
        return {member.failed({Verdict::WA}, /*is_unsteady=*/true)};
    return {said, batch.has_narrowed};
}

void Panel::ask_members(std::vector<Response>& responses, size_t end, const Input& input) {
    const size_t start = responses.size();
    if (start >= end) return;
    // A brute force among the picked ones is not waited for once a lead has been heard.
    std::optional<Duration> quickest;
    for (const Response& lead : responses) {
        if (lead.said.answer)
            quickest = std::min(quickest.value_or(Duration::max()), lead.said.cpu);
    }
    const Duration patience =
        start == 0 ? Duration::max() : std::max<Duration>(500ms, 20 * quickest.value_or(0ms));
    responses.resize(end);
    parallel_for(end - start, jobs_, [&](size_t turn) {
        const Reference& member = members_[start + turn];
        responses[start + turn] = response_of(
            member, input, start + turn < leads_ ? patience : std::min(patience, member.patience));
    });
}

Ballot Panel::ballot_of(const std::vector<Response>& responses, const Input& input,
                        Scope scope) const {
    Ballot ballot;
    std::vector<Vote> votes;
    size_t backers = 0;
    size_t narrowers = 0;
    std::string narrower;
    for (size_t i = 0; i < (scope == Leads ? leads_ : responses.size()); ++i) {
        const auto& [said, has_narrowed] = responses[i];
        const Reference& member = members_[i];
        const size_t weight = scope == Leads ? member.weight : 1;
        const Solution& solution = member.built->solution();
        votes.push_back({said, weight, member.is_picked});
        if (said.fault) {
            ballot.answers.push_back(
                {solution.name, std::nullopt, Answer::Failed, said.fault->fault.verdict});
        }
        ballot.has_crash = ballot.has_crash || said.has_crashed();
        if (!said.answer) continue;
        ballot.answers.push_back({solution.name, said.answer, Answer::FromReference});
        backers += weight;
        ballot.is_backed = ballot.is_backed || !member.is_picked || backers > 1;
        if (has_narrowed && narrowers++ == 0) narrower = solution.source.path.filename();
    }
    ballot.expected = tally_.count(input, votes);
    if (ballot.expected.answer && narrowers == backers) {
        ballot.expected.fault =
            std::make_shared<ReferenceFault>(ReferenceFault{ReferenceFault::Narrowed, narrower});
    }
    return ballot;
}

Ballot Panel::consult(const Input& input, Scope scope) {
    constexpr size_t most_kept_elements = 1'000'000;
    if (members_.empty()) return {};
    const std::string key = calling_.key_of(input);
    std::vector<Response> responses;
    {
        const std::lock_guard lock(mutex_);
        if (const auto known = known_.find(key); known != known_.end()) responses = known->second;
    }
    const size_t known = responses.size();
    const auto is_waited_for = [](const Reference& lead) {
        return lead.patience == Duration::max();
    };
    ask_members(responses, std::ranges::count_if(std::span(members_).first(leads_), is_waited_for),
                input);
    ask_members(responses, leads_, input);
    Ballot ballot = ballot_of(responses, input, Leads);
    // Once the input is in doubt, no further vote can clear it.
    const bool goes_on = ballot.expected.answer || ballot.expected.is_split();
    if (scope == All && goes_on && leads_ < members_.size()) {
        ask_members(responses, members_.size(), input);
        ballot = ballot_of(responses, input, All);
    }
    if (responses.size() == known) return ballot;

    const std::lock_guard lock(mutex_);
    if (known_elements_ > most_kept_elements) {
        known_.clear();
        known_elements_ = 0;
    }
    for (const Response& response : responses)
        known_elements_ += response.said.answer ? element_count(*response.said.answer) : 1;
    known_[key] = std::move(responses);
    return ballot;
}

Expectations Panel::ask_each(const Input& input) {
    std::vector<Response> responses;
    ask_members(responses, leads_, input);
    ask_members(responses, members_.size(), input);
    return mapped(responses, &Response::said);
}

}  // namespace judge
