#include "engine/submit/total_time.hpp"

#include <algorithm>

#include "engine/judging/hotspot.hpp"

namespace judge {
namespace {

/// How many times as long as each reference in its own language a solution must take.
constexpr int peer_ratio = 5;
/// The same beside a reference in another language, for each unit of the time factor. That factor
/// understates how far apart languages are, so it counts twice.
constexpr int foreign_ratio = 20;
/// About the most that sanitizers slow an optimised build.
constexpr int sanitizer_cost = 15;

constexpr int slow_ratio = 10;
/// Below this, scaled to the language, nobody is called slow.
constexpr Duration noticeable_total = 50ms;

/// A limit for each call above the usual one says that right solutions are slow on this problem.
Duration limit_of(const BuiltSolution& built) {
    if (!built.calling().adds_up_time()) return std::chrono::hours(24);
    const Duration limit = built.solution().language->toolchain.total_time_limit;
    const bool is_raised = built.limits().time > built.scaled(from_ms(Problem{}.time_limit_ms));
    return is_raised ? std::max(limit, 6 * built.limits().time) : limit;
}

/// The lesser time of two calls in one process, so that neither noise nor a cold start counts. One
/// that takes less than `too_little`, or all of `most`, is not repeated. Nothing if it crashes.
std::optional<Duration> time_of(BuiltSolution& built, Flavour flavour, const Input& input,
                                Duration too_little, Duration most) {
    if (flavour == BuildOptions::Timed && !built.has_timed_build()) return std::nullopt;
    const BuiltSolution::Lease worker = built.lease(flavour);
    worker->reset();
    Duration least = most;
    for (int call = 0; call < 2 && least >= too_little; ++call) {
        worker->limit_time(least);
        const Batch batch = worker->run(input);
        if (batch.fault && call == 0 && batch.fault->verdict != Verdict::TLE) return std::nullopt;
        if (batch.fault) break;
        least = std::min(least, batch.replies.at(0).cpu);
    }
    return least;
}

}  // namespace

TotalTime::TotalTime(Core& core, Suite& suite, BuiltSolution& built,
                     std::function<double()> slowness)
    : core_(core),
      suite_(suite),
      built_(built),
      machine_slowness_(std::move(slowness)),
      limit_(limit_of(built)) {}

Duration TotalTime::estimate(Duration slowest) const {
    return total_ + TotalTimeOut::repeats * slowest;
}

Failure TotalTime::failure_on(size_t index) {
    const SuiteCase& test = *suite_.at(index);
    return {.fault = {Verdict::TLE},
            .input = test.input,
            .expected = test.expected,
            .case_number = index + 1,
            .origin = place_of(test),
            .replay = {.is_by_number = true}};
}

Duration TotalTime::slowest_reference_case() {
    Duration slowest{};
    for (const auto& time : suite_.reference_times())
        slowest = std::max(slowest, time.value_or(0s));
    return built_.scaled(slowest);
}

std::optional<TotalTimeOut::Pace> TotalTime::outpaced_by(const Input& input, Flavour flavour,
                                                         Duration own) {
    const Expectation said = core_.references().ask_cached({&input, 1})[0];
    if (!said.answer || core_.references().members().empty()) return std::nullopt;
    const Language* language = built_.solution().language;
    const Duration enough = own / peer_ratio;
    std::optional<Duration> slowest;
    for (const Reference& peer : core_.panel().members()) {
        if (peer.built->solution().language != language || !peer.covers(input)) continue;
        peer.built->build(BuildOptions::Optimised);
        if (peer.built->refusal()) continue;
        slowest = std::max(slowest, time_of(*peer.built, flavour, input, enough / 2, enough));
        if (slowest >= enough) return std::nullopt;
    }
    if (slowest) return TotalTimeOut::Pace{*slowest};
    const Duration foreign = built_.scaled(said.cpu);
    if (own < foreign_ratio * built_.scaled(foreign)) return std::nullopt;
    return TotalTimeOut::Pace{foreign, true};
}

void TotalTime::examine(Failure failure, Origin origin, Flavour flavour) {
    const Input& input = failure.input.value();
    const Duration limit = from_ms(to_ms(limit_) * machine_slowness_());
    const Duration too_little = (limit - total_) / TotalTimeOut::repeats;
    // A short wait mostly settles it. If the references are slow too, the whole limit may be
    // needed.
    const Duration enough = limit / TotalTimeOut::repeats * 2;
    for (const Duration most : {enough, built_.limits().time}) {
        const std::optional<Duration> own = time_of(built_, flavour, input, too_little, most);
        if (!own || estimate(*own) <= limit) return;
        const auto pace = *own < peer_ratio * slowest_reference_case()
                              ? std::nullopt
                              : outpaced_by(input, flavour, *own);
        if (pace) {
            failure.total_time = {*own,  *own == most,   flavour == BuildOptions::Timed,
                                  *pace, estimate(*own), limit};
        }
        if (pace || *own < most || most >= built_.limits().time) break;
    }
    if (!failure.total_time) return;
    Blame found = blame(core_, built_.solution(), failure, origin);
    failure.doubt = std::move(found.doubt);
    if (found.drop) return;
    if (std::optional<Hotspot> hotspot = find_hotspot(built_, input)) {
        hotspot->pace = Hotspot::Slow;  // The call has been seen to end.
        failure.fault.locate(*hotspot);
    }
    failure_ = std::move(failure);
}

bool TotalTime::is_suspect(Duration cpu) {
    if (estimate(cpu) <= limit_ || cpu < 2 * examined_) return false;
    examined_ = cpu;
    return true;
}

bool TotalTime::add(size_t index, Duration cpu) {
    cases_.push_back({index, cpu});
    total_ += cpu;
    // A slow solution is stopped here, before it has spent its time on every large case.
    if (is_suspect(cpu))
        examine(failure_on(index), suite_.at(index)->origin, BuildOptions::Optimised);
    return !failure_;
}

bool TotalTime::allows(const Input& input, Duration cpu) {
    const std::lock_guard lock(mutex_);
    if (!failure_ && is_suspect(cpu))
        examine({{Verdict::TLE}, input}, Origin::Generated, BuildOptions::Optimised);
    return !failure_ || failure_->doubt;
}

void TotalTime::close(const Input* found, Duration cpu) {
    if (failure_ || cases_.empty()) return;
    const TimedCase slowest = std::ranges::max(cases_, {}, &TimedCase::cpu);
    const bool is_found = found && cpu > slowest.cpu;
    if (!is_found) cpu = slowest.cpu;
    const bool is_timed_apart =
        built_.has_checked_build() && built_.solution().language->toolchain.has_timed_build;
    // The timed build takes a while to make, so a solution that cannot lose by it is spared that.
    if (estimate(is_timed_apart ? sanitizer_cost * cpu : cpu) <= limit_ ||
        cpu < 2 * slowest_reference_case())
        return;
    examine(is_found ? Failure{{Verdict::TLE}, *found} : failure_on(slowest.index),
            is_found ? Origin::Generated : suite_.at(slowest.index)->origin,
            is_timed_apart ? BuildOptions::Timed : BuildOptions::Optimised);
}

std::optional<TimeComparison> TotalTime::slowness() {
    const Duration noticeable = built_.scaled(noticeable_total);
    if (total_ <= noticeable) return std::nullopt;
    TimeComparison times{.reference = Duration(1)};
    for (const auto& [index, cpu] : cases_) {
        const std::optional<Duration> reference = suite_.reference_times().at(index);
        if (!reference) continue;
        ++times.cases;
        times.total += cpu;
        times.reference += built_.scaled(*reference);
    }
    times.is_scaled = std::ranges::any_of(core_.references().members(), [&](const Reference& one) {
        return one.built->solution().language != built_.solution().language;
    });
    if (times.total <= noticeable || times.total < slow_ratio * times.reference)
        return std::nullopt;
    return times;
}

}  // namespace judge
