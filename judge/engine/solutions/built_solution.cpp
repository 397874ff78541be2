#include "engine/solutions/built_solution.hpp"

#include "support/error.hpp"

namespace judge {

BuiltSolution::BuiltSolution(Solution solution, const Problem& problem, const Settings& settings)
    : solution_(std::move(solution)),
      calling_(calling_for(problem)),
      progress_(settings.progress),
      sanitize_(settings.sanitize),
      has_many_calls_(settings.has_many_calls) {
    limits_.time = from_ms(settings.time_limit_ms.value_or(problem.time_limit_ms) *
                           solution_.language->toolchain.time_factor);
    limits_.memory_bytes = size_t{1} * settings.memory_limit_mb.value_or(problem.memory_limit_mb)
                           << 20;
    if (const auto missing = solution_.language->toolchain.missing()) {
        refusal_ = Fault{Verdict::SKIP, *missing};
    } else if (!solution_.attempt) {
        refusal_ = calling_->absence(*solution_.language, solution_.source);
    }
    can_build_ = !refusal_;
}

Duration BuiltSolution::scaled(Duration time) const {
    return time == Duration::max()
               ? time
               : from_ms(to_ms(time) * solution_.language->toolchain.time_factor);
}

Duration BuiltSolution::glance() const {
    return std::min(std::max<Duration>(limits_.time / 20, 100ms), limits_.time);
}

Duration BuiltSolution::spent() const {
    Duration sum{};
    for (const auto& ticks : spent_) sum += Duration(ticks);
    return sum;
}

void BuiltSolution::report(const Hotspot& hotspot) const {
    progress_({.kind = Activity::InLongCall, .solution = solution_.name, .hotspot = hotspot});
}

void BuiltSolution::plan_builds(std::vector<std::function<void()>>& tasks) {
    if (!can_build_) return;
    tasks.emplace_back([this] { build(BuildOptions::Optimised); });
    if (sanitize_ && solution_.language->toolchain.has_checked_build) {
        tasks.emplace_back([this] { build(BuildOptions::Checked); });
    }
}

void BuiltSolution::build(Flavour flavour) {
    const std::lock_guard lock(building_.at(flavour));
    if (!can_build_ || is_tried_.at(flavour)) return;
    const bool is_checked = flavour == BuildOptions::Checked;
    try {
        programs_.at(flavour) = calling_->build(
            *solution_.language, solution_.source, *solution_.attempt,
            {flavour, static_cast<int>(limits_.memory_bytes >> 20), has_many_calls_});
        if (is_checked) has_checked_build_ = true;
    } catch (const BuildFailure& failure) {
        if (is_checked) {
            drop_checked_build(Error(failure.fault.message));
        } else if (flavour == BuildOptions::Optimised) {
            refusal_ = failure.fault;
        }
    } catch (const Error& error) {
        if (flavour == BuildOptions::Optimised || dynamic_cast<const DiskFull*>(&error)) throw;
        if (is_checked) drop_checked_build(error);
    }
    is_tried_.at(flavour) = true;
}

const Program* BuiltSolution::traced_program() {
    if (!solution_.language->toolchain.has_traced_build) return nullptr;
    build(BuildOptions::Traced);
    const std::optional<Program>& program = programs_[BuildOptions::Traced];
    return program ? &*program : nullptr;
}

bool BuiltSolution::has_timed_build() {
    if (!solution_.language->toolchain.has_timed_build) return false;
    build(BuildOptions::Timed);
    return programs_[BuildOptions::Timed].has_value();
}

void BuiltSolution::drop_checked_build(const Error& cause) {
    if (const auto* full = dynamic_cast<const DiskFull*>(&cause)) throw *full;
    const bool was_built = has_checked_build_.exchange(false);
    const std::lock_guard lock(mutex_);
    if (!checked_note_) checked_note_ = {cause.what(), was_built};
}

std::optional<note::WithoutSanitizers> BuiltSolution::checked_note() {
    const std::lock_guard lock(mutex_);
    return checked_note_;
}

BuiltSolution::Lease BuiltSolution::lease(Flavour flavour) {
    Limits limits = limits_;
    if (flavour == BuildOptions::Checked) limits.time = checked_time_limit;
    if (flavour == BuildOptions::Checked || flavour == BuildOptions::Timed)
        limits.memory_bytes = limits.memory_bytes * 3 + (size_t{512} << 20);
    std::unique_ptr<ClosableWorker> worker;
    const std::lock_guard lock(mutex_);
    if (auto& idle = idle_.at(flavour); !idle.empty()) {
        worker = std::move(idle.back());
        idle.pop_back();
        worker->limit_time(limits.time);
    } else {
        worker = std::make_unique<ClosableWorker>([this, flavour, limits] {
            return calling_->make_worker(*solution_.language, programs_.at(flavour).value(),
                                         limits);
        });
    }
    ClosableWorker* lent = worker.release();
    return {lent, [this, flavour, lent](Worker*) {
                lent->watch({});
                lent->set_aside();
                const std::lock_guard returning(mutex_);
                idle_.at(flavour).emplace_back(lent);
            }};
}

Result BuiltSolution::blank_result() {
    Result result{.solution = solution_};
    if (solution_.attempt) {
        for (const std::string& text : solution_.attempt->notes)
            result.notes.emplace_back(note::FromLanguage{text});
    }
    const std::lock_guard lock(mutex_);
    if (refusal_) {
        result.failures = {{.fault = *refusal_}};
        conclude(result, Coverage::Cases);
    } else if (checked_note_) {
        result.notes.emplace_back(*checked_note_);
    }
    return result;
}

std::optional<Fault> first_overflow(const std::function<std::optional<Fault>(const Probe&)>& call) {
    try {
        const std::optional<Fault> fault = call({.checks_overflow = true});
        return fault && fault->cause == Fault::IntegerOverflow ? fault : std::nullopt;
    } catch (const BuildFailure&) {
        return std::nullopt;  // Not all code can take the checks.
    }
}

}  // namespace judge
