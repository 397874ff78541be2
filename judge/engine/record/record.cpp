#include "engine/record/record.hpp"

#include "engine/solutions/built_solution.hpp"
#include "recording/tape.hpp"

namespace judge {
namespace {

/// What C++ gets, unless a limit was asked for. A small input needs far less.
constexpr Duration recording_time = 400ms;
/// The memory that the sanitizers may take on top of the solution's.
constexpr size_t sanitizer_bytes = size_t{512} << 20;
/// How many of the steps before a late crash are kept.
constexpr size_t steps_before_crash = 300;

class Recorder {
public:
    Recorder(const Problem& problem, const Solution& solution, const Case& test,
             const Settings& settings)
        : solution_(solution), built_(solution, problem, settings), calls_(test.after) {
        if (built_.refusal()) throw BuildFailure{*built_.refusal()};
        calls_.push_back(test.input);
        limits_ = built_.limits();
        if (!settings.time_limit_ms) limits_.time = built_.scaled(recording_time);
        // Some crashes show only under the sanitizers.
        if (!settings.sanitize || !solution.language->toolchain.has_checked_build ||
            !build_with_sanitizers()) {
            build(BuildOptions::Optimised);
        }
    }

    /// With `stops_when_full`, only its steps count, and not how it ends.
    Recording run(size_t skip, bool stops_when_full = false) const {
        const Tape tape(skip);
        Program program = program_;
        program.tape = tape.descriptor();
        Batch batch =
            built_.calling().make_worker(*solution_.language, program, limits_)->run(calls_, [&] {
                return stops_when_full && tape.is_full() ? Stop::Now : Stop::No;
            });

        Recording made{.steps = tape.steps(), .skipped = skip, .output = std::move(batch.output)};
        if (tape.count() < Tape::most_counted) made.total = tape.count();
        if (batch.fault && batch.fault->verdict == Verdict::TLE) {
            made.stopped_after = limits_.time;
        } else if (batch.fault) {
            made.fault = std::move(batch.fault);
        } else if (!batch.replies.empty()) {
            made.answer = std::move(batch.replies.back().answer);
        }
        return made;
    }

private:
    void build(Flavour flavour) {
        program_ =
            built_.calling().build(*solution_.language, solution_.source, solution_.attempt.value(),
                                   {.flavour = flavour,
                                    .memory_limit_mb = static_cast<int>(limits_.memory_bytes >> 20),
                                    .is_recorded = true});
    }

    bool build_with_sanitizers() {
        try {
            build(BuildOptions::Checked);
        } catch (const DiskFull&) {
            throw;
        } catch (const Error&) {
            return false;
        }
        program_.runtime_bytes += sanitizer_bytes;
        return true;
    }

    const Solution& solution_;
    BuiltSolution built_;
    std::vector<Input> calls_;
    Limits limits_;
    Program program_;
};

/// Whether it was ended from outside, or by running out of something.
bool has_run_away(const Recording& recording) {
    const std::optional<Fault>& fault = recording.fault;
    return recording.stopped_after ||
           (fault && (fault->verdict == Verdict::MLE || fault->verdict == Verdict::OLE ||
                      fault->is_stack_overflow() || !recording.total));
}

/// Finds the turn that repeats. If the first steps have no exact one, the last that are counted
/// may.
void look_for_repeat(const Recorder& recorder, Recording& recording, bool may_look_later) {
    recording.repeat = find_repeat(recording.steps);
    if (may_look_later && !recording.total && !(recording.repeat && recording.repeat->is_exact)) {
        Recording late = recorder.run(most_skipped_steps(), true);
        late.repeat = find_repeat(late.steps);
        if (late.repeat && late.repeat->is_exact) {
            recording.steps = std::move(late.steps);
            recording.skipped = late.skipped;
            recording.repeat = late.repeat;
        }
    }
    if (const auto& repeat = recording.repeat; repeat && repeat->is_exact)
        recording.steps.resize(repeat->first + 2 * repeat->length);
}

/// Python enters a function at its first decorator.
void pass_decorators(RecordedSteps& steps, std::string_view code) {
    const auto lines = split(code, '\n');
    for (RecordedStep& step : steps) {
        while (step.event == RecordedStep::Call && step.line > 0 && step.line < std::ssize(lines) &&
               trim(lines[step.line - 1]).starts_with('@') &&
               !contains(lines[step.line - 1], step.function + "(")) {
            ++step.line;
        }
    }
}

}  // namespace

std::optional<size_t> Recording::next_step() const {
    const size_t done = skipped + steps.size();
    if (!is_cut() || steps.empty() || done > most_skipped_steps() || (repeat && repeat->is_exact))
        return std::nullopt;
    return done + 1;
}

size_t most_skipped_steps() {
    return Tape::most_counted - Tape::most_steps;
}

Recording record(const Problem& problem, const Solution& solution, const Case& test,
                 const Settings& settings, std::optional<size_t> skip) {
    settings.progress({.kind = Activity::Building, .number = 1, .total = 1});
    const Recorder recorder(problem, solution, test, settings);
    Recording recording = recorder.run(skip.value_or(0));
    if (has_run_away(recording)) {
        if (recording.is_cut()) look_for_repeat(recorder, recording, !skip);
    } else if (!skip && recording.fault && recording.fault->verdict == Verdict::RE &&
               recording.is_cut()) {
        const size_t kept = std::min(steps_before_crash, recording.steps.size());
        recording = recorder.run(*recording.total - std::min(kept, *recording.total));
    }
    const std::string& code = solution.attempt->code;
    pass_decorators(recording.steps, solution.source.text);
    recording.indices = find_indices(code, solution.language->syntax);
    return recording;
}

}  // namespace judge
