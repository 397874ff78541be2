// A bench from its options to its results.

#include "engine/bench/bench.hpp"

#include <algorithm>

#include "engine/bench/stages.hpp"
#include "engine/references/disputes.hpp"
#include "engine/run/suite.hpp"
#include "support/parallel.hpp"

namespace judge::bench {
namespace {

/// Deals out a bench's time. What a stage leaves over goes to the later ones.
class Schedule {
public:
    Schedule(double seconds, double shares)
        : end_(Clock::now() + from_ms(1000 * seconds)),
          share_(from_ms(1000 * seconds / shares)),
          shares_left_(shares) {}

    /// When the next stage should end. It gets half of its due even if others overran.
    Clock::time_point next(double shares) {
        const auto now = Clock::now();
        const auto time = std::max((end_ - now) * (shares / shares_left_), share_ * (shares / 2));
        shares_left_ -= shares;
        return now + std::chrono::duration_cast<Duration>(time);
    }

private:
    Clock::time_point end_;
    Duration share_;
    double shares_left_;
};

constexpr double screen_shares = 1;
constexpr double step_shares = 1;
constexpr double curve_shares = 4;
constexpr double search_shares = 4;
constexpr double rank_shares = 2;
constexpr double map_shares = 4;

double seconds_of(const BenchOptions& options) {
    return options.seconds.value_or(30);
}

bool is_declared_wrong(const Solution& solution) {
    const Verdict expect = solution.header.expect;
    return expect != Verdict::AC && expect != Verdict::TLE && expect != Verdict::MLE;
}

/// Those that are right as far as is known, and if `within_limits` have passed no limit.
TimedSolutions still_right(std::deque<TimedSolution>& all, bool within_limits) {
    TimedSolutions sound;
    for (TimedSolution& timed : all) {
        const Timer& timer = timed.timer;
        if (is_declared_wrong(timer.solution()) || timer.is_wrong()) continue;
        if (!within_limits || !timer.failure()) sound.push_back(&timed);
    }
    return sound;
}

/// Those whose curves got furthest come first, and of those the fastest.
TimedSolutions fastest_first(TimedSolutions solutions) {
    std::ranges::sort(solutions, {}, [](const TimedSolution* timed) {
        const std::vector<GrowthPoint>& curve = timed->profile.curve;
        return std::pair(-std::ssize(curve), curve.empty() ? Duration() : curve.back().time);
    });
    return solutions;
}

void rank_on(const std::vector<SharedCase>& cases, std::deque<TimedSolution>& all,
             const BenchContext& context, Clock::time_point deadline, Benchmark& benchmark) {
    benchmark.rounds = rank(still_right(all, true), cases, context, deadline);
    for (const SharedCase& test : cases) benchmark.ranked_inputs.push_back(test->input);
}

void bench_cases(std::deque<TimedSolution>& all, const std::vector<Case>& cases,
                 const BenchContext& context, double seconds, Benchmark& benchmark) {
    const auto shared =
        mapped(cases, [](const Case& test) -> SharedCase { return std::make_shared<Case>(test); });
    rank_on(shared, all, context, Schedule(seconds, 1).next(1), benchmark);
    for (TimedSolution* timed : still_right(all, true)) {
        const std::vector<Duration>& times = timed->profile.standing.value().input_times;
        const auto longest = std::ranges::max_element(times);
        const Case& test = *shared[longest - times.begin()];
        const auto time = *longest > 100ms ? *longest : timed->timer.time_afresh(test);
        if (time) timed->profile.slowest = {test.input, *time, cases.size()};
    }
}

void bench_generated(std::deque<TimedSolution>& all, const std::vector<Case>& cases,
                     const BenchContext& context, const BenchOptions& options,
                     Benchmark& benchmark) {
    const bool maps = options.maps_domain && has_plane_domain(context.calling);
    const double shares = screen_shares + step_shares + curve_shares + search_shares + rank_shares;
    Schedule schedule(seconds_of(options), shares);
    TimedSolutions everyone;
    for (TimedSolution& timed : all) everyone.push_back(&timed);
    share_time(everyone, context, schedule.next(screen_shares),
               [&](TimedSolution& timed, Clock::time_point end) {
                   context.settings.progress(
                       {.kind = Activity::Screening, .solution = timed.timer.solution().name});
                   timed.timer.screen(cases, std::max<Duration>(end - Clock::now(), 600ms));
               });
    benchmark.size_name = context.inputs.generator().scale().name;
    if (still_right(all, false).empty()) return;

    const std::vector<SizeStep> steps = build_size_steps(context, schedule.next(step_shares));
    trace_curves(still_right(all, false), steps, context, schedule.next(curve_shares));
    find_slowest(fastest_first(still_right(all, true)), steps, context,
                 schedule.next(search_shares));
    const auto deadline = schedule.next(rank_shares);
    if (const TimedSolutions ranked = still_right(all, true); !ranked.empty()) {
        const SizeStep step = ranking_step(ranked, steps, deadline - Clock::now());
        benchmark.ranked_size = step.size;
        rank_on(step.cases, all, context, deadline, benchmark);
    }
    if (maps) {
        map_domain(fastest_first(still_right(all, false)), context,
                   Clock::now() + from_ms(1000 * seconds_of(options) * map_shares / shares));
    }
    for (TimedSolution* timed : still_right(all, true)) {
        const std::vector<GrowthPoint>& curve = timed->profile.curve;
        if (curve.size() < steps.size()) {
            timed->profile.result.notes.emplace_back(
                note::ShortCurve{curve.at(curve.size() - 1).size});
        }
    }
}

/// A bench has timed the input already, so what would be a drop elsewhere is a doubt here.
std::optional<Doubt> doubt_on(const Failure& failure, const Solution& solution, Core& core,
                              const Suite& suite) {
    const SuiteCase* written = find_by(suite.written(), *failure.input, &Case::input);
    Blame found = blame(core, solution, failure, written ? written->origin : Origin::Generated);
    if (!found.drop) return std::move(found.doubt);
    return Doubt{Doubt::Input, {reason::WouldBeDropped{*found.drop}}};
}

void close_profile(TimedSolution& timed, Core& core, const Suite& suite) {
    Profile& profile = timed.profile;
    Timer& timer = timed.timer;
    Result result = timer.result();
    if (timer.is_wrong()) {
        profile = {.time_limit = profile.time_limit};
    } else if (timer.failure()) {
        profile.standing.reset();
        profile.slowest.reset();
    }
    result.notes = result.notes + profile.result.notes;
    if (timer.remembers() && !timer.is_wrong()) result.notes.emplace_back(note::KeepsResults{});
    for (Failure& failure : result.failures) {
        failure.doubt = doubt_on(failure, result.solution, core, suite);
    }
    profile.result = std::move(result);
}

void put_in_order(std::vector<Profile>& profiles) {
    const auto group = [](const Profile& profile) {
        return std::tuple(!profile.standing, profile.standing ? profile.standing->rank : 0,
                          -std::ssize(profile.curve), profile.result.solution.name,
                          profile.result.solution.source.path);
    };
    std::ranges::sort(profiles, {}, group);
    // A failure after the ranking leaves a gap in it, and may take away the best of it.
    double least_time = 0;
    double least_memory = 0;
    size_t place = 0;
    for (Profile& profile : profiles) {
        if (!profile.standing) break;
        const Standing& standing = *profile.standing;
        if (place == 0) least_time = standing.time.ratio;
        if (place == 0 || standing.memory.ratio < least_memory)
            least_memory = standing.memory.ratio;
        profile.standing->rank = ++place;
    }
    for (Profile& profile : std::span(profiles).first(place)) {
        for (const auto& [figure, least] : {std::pair(&profile.standing->time, least_time),
                                            std::pair(&profile.standing->memory, least_memory)}) {
            figure->ratio /= least;
            if (figure->spread) *figure->spread /= least;
        }
    }
}

}  // namespace

void share_time(const TimedSolutions& solutions, const BenchContext& context,
                Clock::time_point deadline,
                const std::function<void(TimedSolution&, Clock::time_point)>& stage) {
    const auto jobs = static_cast<size_t>(context.settings.jobs);
    parallel_for(solutions.size(), context.settings.jobs, [&](size_t index) {
        const auto turns_left = static_cast<int64_t>((solutions.size() - index + jobs - 1) / jobs);
        const auto now = Clock::now();
        stage(*solutions[index], now + (deadline - now) / turns_left);
    });
}

}  // namespace judge::bench

namespace judge {

Benchmark bench_job(const Catalogue& catalogue, const Job& job, const BenchOptions& options,
                    const Settings& settings) {
    using namespace bench;
    const Problem& problem = job.problem;
    Settings unchecked = settings;
    unchecked.sanitize = false;
    Core core(catalogue, job, unchecked, options.where);
    Suite suite(core, {.file = options.cases, .adds_large = false});
    const Core::Needs needs = options.cases ? suite.needs() : Core::Needs{};
    std::deque<BuiltSolution> solutions = core.build(job.solutions, needs);
    suite.prepare();
    References none = core.references_from({}, References::Peers);
    References& references = needs.references ? core.references() : none;
    std::vector<Case> cases;
    std::ranges::copy_if(suite.written(), std::back_inserter(cases),
                         [&](const SuiteCase& test) { return options.cases || !test.drop; });

    Benchmark benchmark{problem, std::vector<Profile>(solutions.size())};
    {
        std::deque<TimedSolution> all;
        for (size_t i = 0; i < solutions.size(); ++i) {
            Profile& profile = benchmark.profiles[i];
            profile.time_limit = solutions[i].limits().time;
            if (solutions[i].refusal()) {
                profile.result = solutions[i].blank_result();
            } else {
                all.emplace_back(core, solutions[i], profile);
            }
        }
        const BenchContext context{problem,    core.calling(), core.inputs(),
                                   references, settings,       options.seed};
        if (options.cases) {
            bench_cases(all, cases, context, seconds_of(options), benchmark);
        } else {
            bench_generated(all, cases, context, options, benchmark);
        }
        for (TimedSolution& timed : all) close_profile(timed, core, suite);
    }
    for (size_t i = 0; i < solutions.size(); ++i) {
        Profile& profile = benchmark.profiles[i];
        doubt_split(core, solutions[i], profile.result, !options.cases);
        conclude(profile.result, Coverage::Sample);
    }
    put_in_order(benchmark.profiles);

    benchmark.notes = core.notes() + suite.notes();
    if (options.cases) return benchmark;
    if (!references.is_trusted()) benchmark.notes.emplace_back(note::TimedWithoutReference{});
    for (const std::string& line : problem.not_understood) {
        benchmark.notes.emplace_back(note::TimedDespiteLine{line});
    }
    return benchmark;
}

std::vector<Judgement> judgements_of(const std::vector<Benchmark>& benchmarks) {
    return mapped(benchmarks, [](const Benchmark& one) {
        return Judgement{one.problem, mapped(one.profiles, &Profile::result), one.notes};
    });
}

}  // namespace judge
