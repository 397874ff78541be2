// Shrinks the input of an endless loop, and never waits for the time limit.
//
// Each candidate gets a small share of the limit. One that is proved endless is simply taken. One
// that is only stopped could be merely slow, but then some simpler inputs would be nearly as slow.
// So the result stands only if it is stopped in the same loop, and all that ended did so at once.

#include "engine/fuzz/shrink.hpp"

#include <algorithm>

namespace judge::fuzz {
namespace {

constexpr size_t tiny_input = 12;
constexpr size_t short_input = 40;

class EndlessShrinker {
public:
    EndlessShrinker(Trial& trial, Inputs& inputs, const Failure& from, bool has_deadline)
        : trial_(trial), inputs_(inputs), from_(from), has_deadline_(has_deadline) {}

    std::optional<TimeOut> run(const std::function<bool()>& is_late) {
        const bool is_hopeless = first_.kind != Hotspot::Loop ||
                                 (first_.pace == Hotspot::SeemsEndless && elements_ <= tiny_input);
        if (!is_proved_ && is_hopeless) return std::nullopt;
        const Duration start = built_.spent();
        bool is_cut = false;
        inputs_.shrink(
            *from_.input, [this](const Input& input) { return is_endless(input); },
            [&] {
                is_cut = is_cut || is_late() || built_.spent() - start > budget();
                return is_cut || is_graded_;
            });
        if (!best_) return std::nullopt;
        if (!is_proved_ && !survives_a_longer_look(is_cut)) return std::nullopt;
        // It was given less time than the message of the first failure names.
        best_->outcome.fault->message = from_.fault.message;
        best_->is_settled = !is_cut || element_count(best_->input) <= short_input;
        return best_;
    }

private:
    Duration budget() const {
        if (has_deadline_) return Duration::max();
        if (elements_ > short_input) return std::max<Duration>(limit_ / 3, 1s);
        return is_proved_ ? 700ms : std::max<Duration>(limit_ / 10, 350ms);
    }

    bool is_in_first_loop(const Outcome& outcome) const {
        return outcome.failed_with(Verdict::TLE) && outcome.fault->hotspot &&
               outcome.fault->hotspot->line == first_.line;
    }

    bool is_endless(const Input& input) {
        if (!built_.solution().is_fuzzed_on(input)) return false;
        Outcome outcome = trial_.call_afresh({}, input, std::nullopt, {}, share_);
        // On a busy machine, a proof can take longer.
        if (is_proved_ && outcome.fault && outcome.fault->was_stopped() &&
            !outcome.fault->is_endless())
            outcome = trial_.call_afresh({}, input, std::nullopt, {}, 4 * share_);
        const bool is_proved = outcome.failed_with(Verdict::TLE) && outcome.fault->is_endless();
        if (!is_proved && is_proved_) return false;
        if (!is_proved && !(is_in_first_loop(outcome) && outcome.fault->was_stopped())) {
            is_graded_ = outcome.cpu > share_ / 16;
            return false;
        }
        is_proved_ = is_proved;
        best_ = TimeOut{input, std::move(outcome)};
        return true;
    }

    bool survives_a_longer_look(bool is_cut) {
        if (is_graded_ || (is_cut && element_count(best_->input) > tiny_input)) return false;
        const Duration time = built_.glance();
        best_->outcome = trial_.call_afresh({}, best_->input, std::nullopt, {}, time);
        if (!is_in_first_loop(best_->outcome) || !best_->outcome.fault->was_stopped()) return false;
        Hotspot& hotspot = best_->outcome.fault->hotspot.value();
        if (hotspot.pace == Hotspot::Endless) return true;
        if (is_cut && hotspot.pace == Hotspot::Slow) return false;
        hotspot.pace = Hotspot::SeemsEndless;
        hotspot.stopped_after = time;
        return true;
    }

    Trial& trial_;
    Inputs& inputs_;
    const Failure& from_;
    bool has_deadline_;
    const BuiltSolution& built_ = trial_.built();
    Hotspot first_ = from_.fault.hotspot.value_or(Hotspot());
    size_t elements_ = element_count(*from_.input);
    Duration limit_ = built_.limits().time;
    Duration share_ = std::min(std::max<Duration>(limit_ / 64, 30ms), limit_);
    bool is_proved_ = from_.fault.is_endless();
    bool is_graded_ = false;  ///< Whether some call has ended, but not at once.
    std::optional<TimeOut> best_;
};

}  // namespace

std::optional<TimeOut> smaller_endless_input(Trial& trial, Inputs& inputs, const Failure& from,
                                             bool has_deadline,
                                             const std::function<bool()>& is_late) {
    return EndlessShrinker(trial, inputs, from, has_deadline).run(is_late);
}

}  // namespace judge::fuzz
