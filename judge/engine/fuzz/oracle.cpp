#include "engine/fuzz/oracle.hpp"

namespace judge::fuzz {
namespace {

bool can_answer(const Entrant& author, const Input& input) {
    return !author.solution().within || author.solution().within->allows(input);
}

}  // namespace

Oracle::Oracle(Referee& referee, std::deque<Entrant>& entrants) : is_trusted_(referee.reference()) {
    if (is_trusted_) {
        authors_ = {referee.reference()};
        return;
    }
    for (const Verdict declared : {Verdict::AC, Verdict::TLE}) {
        for (Entrant& entrant : entrants) {
            if (!entrant.refusal() && entrant.solution().header.expect == declared) {
                authors_.push_back(&entrant);
            }
        }
    }
    if (entrants.size() < 2) authors_.clear();
}

void Oracle::advance(Lot& lot, const StopCheck& stop) {
    while (lot.answered < lot.inputs.size() && lot.author < authors_.size()) {
        Entrant& author = *authors_[lot.author];
        if (!lot.worker) (lot.worker = author.lease(BuildOptions::Optimised))->reset();
        size_t end = lot.answered;
        while (end < lot.inputs.size() && can_answer(author, lot.inputs[end])) ++end;
        if (end == lot.answered) {
            ++lot.answered;
            continue;
        }
        Batch batch =
            lot.worker->run(std::span(lot.inputs).subspan(lot.answered, end - lot.answered), stop);
        for (Reply& reply : batch.replies) lot.expected[lot.answered++] = std::move(reply.answer);
        // Memory that piled up over earlier calls is gone now, so the call gets another try.
        if (batch.fault && (batch.fault->verdict != Verdict::MLE || batch.replies.empty())) {
            note_lapse(lot, *batch.fault);
            if (is_trusted_ && batch.fault->verdict != Verdict::TLE) {
                ++lot.answered;
            } else {
                ++lot.author;
                lot.worker.reset();
            }
        }
        if (stop() != Stop::No) break;
    }
    if (lot.author == authors_.size()) lot.answered = lot.inputs.size();
    if (lot.answered == lot.inputs.size()) lot.worker.reset();
}

Oracle::Opinion Oracle::ask(const Input& input, bool afresh, const StopCheck& stop) {
    for (Entrant* author : authors_) {
        if (!can_answer(*author, input)) continue;
        const Entrant::Lease worker = author->lease(BuildOptions::Optimised);
        if (afresh) worker->reset();
        Batch batch = worker->run(input, stop);
        if (!batch.replies.empty()) return {std::move(batch.replies[0].answer), author};
    }
    return {};
}

void Oracle::note_lapse(const Lot& lot, const Fault& fault) {
    const std::lock_guard lock(mutex_);
    if (!is_trusted_ || lot.index >= lapse_lot_) return;
    lapse_lot_ = lot.index;
    lapse_ = Failure{fault, lot.inputs[lot.answered]};
}

std::optional<Failure> Oracle::lapse() {
    const std::lock_guard lock(mutex_);
    return lapse_;
}

}  // namespace judge::fuzz
