#include "engine/core/core.hpp"

#include <algorithm>

#include "engine/references/reach.hpp"
#include "problem/rulings.hpp"
#include "sandbox/process.hpp"
#include "support/error.hpp"
#include "support/parallel.hpp"

namespace judge {

Core::Sources Core::sources_of(const Catalogue& catalogue, const Problem& problem) {
    Sources sources{.cases = [&catalogue, &problem] { return catalogue.cases(problem); }};
    for (const std::vector<fs::path>& files : reference_choices(catalogue, problem)) {
        const std::string& name = problem.references[sources.references.size()];
        if (files.size() > 1)
            sources.notes.emplace_back(note::AmbiguousReference{name, files[0], files[1]});
        if (sources.built_in == sources.references.size() &&
            catalogue.is_built_in_variant(files[0]))
            ++sources.built_in;
        sources.references.push_back(load_solutions(catalogue, problem, files[0]).front());
        require_fit_for_reference(sources.references.back().header, display_path(files[0]));
    }
    sources.ruled_out = ruled_out_inputs(catalogue, problem);
    return sources;
}

Core::Core(const Job& job, Sources sources, const Settings& settings, const Strings& where)
    : job_(job),
      settings_(settings),
      calling_(calling_for(job.problem)),
      inputs_(job.problem, where),
      comparer_(calling_->comparer()),
      read_cases_(std::move(sources.cases)),
      ruled_out_(std::move(sources.ruled_out)),
      source_notes_(std::move(sources.notes)),
      built_in_(sources.built_in) {
    // Tighter limits are meant for the solutions, and must not cost the expected answers.
    const Settings generous{
        .time_limit_ms = std::max(problem().time_limit_ms, settings.time_limit_ms.value_or(0)),
        .memory_limit_mb =
            std::max(problem().memory_limit_mb, settings.memory_limit_mb.value_or(0)),
        .sanitize = false};
    for (Solution& reference : sources.references) {
        const bool is_picked = problem().is_picked(built_references_.size());
        BuiltSolution& built =
            built_references_.emplace_back(std::move(reference), problem(), generous);
        if (!named_.empty() && built_references_.size() <= sources.built_in) {
            seconds_.push_back({.built = &built, .patience = 50ms});
        } else {
            (is_picked ? picked_ : named_).push_back({&built, is_picked});
        }
    }
}

Core::Core(const Catalogue& catalogue, const Job& job, const Settings& settings,
           const Strings& where)
    : Core(job, sources_of(catalogue, job.problem), settings, where) {}

std::deque<BuiltSolution> Core::build(std::span<const Solution> solutions, Needs needs) {
    std::deque<BuiltSolution> built;
    std::vector<std::function<void()>> tasks;
    for (const Solution& solution : solutions) {
        built.emplace_back(solution, problem(), settings_).plan_builds(tasks);
    }
    for (BuiltSolution& one : built) {
        if (needs.traces) tasks.emplace_back([&one] { one.traced_program(); });
    }
    for (const Reference& reference : named_) {
        if (needs.references) reference.built->plan_builds(tasks);
        if (needs.traces) tasks.emplace_back([&reference] { reference.built->traced_program(); });
    }
    if (needs.references && !picked_.empty()) tasks.emplace_back([this] { references(); });
    comparer_->plan_builds(tasks);
    inputs_.plan_builds(tasks, needs.generator);
    parallel_for(tasks.size(), settings_.jobs, [&](size_t index) {
        settings_.progress(
            {.kind = Activity::Building, .number = index + 1, .total = tasks.size()});
        tasks[index]();
    });
    return built;
}

void Core::assemble_references() {
    const std::lock_guard lock(mutex_);
    if (references_) return;
    if (!picked_.empty())
        survey_ = survey_references(picked_, problem(), written_answers(), comparer(), settings_);
    const std::span<const Reference> surveyed = survey_.members;
    std::vector<Reference> leads = named_;
    append(leads, surveyed.first(survey_.leads));
    for (const Reference& lead : leads) lead.built->build(BuildOptions::Optimised);

    const auto can_run = [](const Reference& one) { return !one.built->refusal(); };
    for (const Reference& lead : leads) {
        const std::optional<Fault>& refusal = lead.built->refusal();
        if (!refusal || (refusal->verdict == Verdict::SKIP && std::ranges::any_of(leads, can_run)))
            continue;
        const bool is_judged = std::ranges::any_of(job_.solutions, [&](const Solution& solution) {
            return solution.is_same_as(lead.built->solution());
        });
        if (is_judged) continue;
        fail(obstacle::UnbuiltReference{lead.built->solution().source.path, *refusal});
    }
    for (Reference& lead : std::span(leads).first(named_.size()).subspan(built_in_ > 0 ? 1 : 0)) {
        if (can_run(lead) && !lead.built->solution().within) limit_to_reach(lead);
    }
    std::erase_if(leads, std::not_fn(can_run));

    const Tally tally(comparer(), problem().constraints,
                      [this](const Input& input) { return has_one_answer(input); });
    std::vector<Reference> all = leads;
    append(all, seconds_);
    append(all, surveyed.subspan(survey_.leads));
    panel_.emplace(std::move(all), leads.size(), tally, calling(), settings_.jobs);
    references_.emplace(std::move(leads), References::Trusted, calling(), tally);
}

void Core::limit_to_reach(Reference& reference) {
    std::optional<Reach> reach;
    try {
        reach = find_reach(reference, problem(), inputs_);
    } catch (const DiskFull&) {
        throw;
    } catch (const Error&) {
        return;  // A command that needs generated inputs will tell why there are none.
    }
    if (!reach) return;
    for (const Input* input : insisted_) reach->insisted.insert(*input);
    reference.reach = std::make_shared<Reach>(std::move(*reach));
    reference.patience = Reach::patience;
}

References& Core::references() {
    assemble_references();
    return references_.value();
}

Panel& Core::panel() {
    assemble_references();
    return panel_.value();
}

std::optional<Input> Core::smallest_split() {
    const std::lock_guard lock(mutex_);
    return references_ ? references_->smallest_split() : std::nullopt;
}

bool Core::has_one_answer(const Input& input) {
    if (comparer_->lacks_checker() || is_ruled_out(input)) return false;
    if (!has_unknown_promises() && !problem().constraints.promises_existence() &&
        !inputs_.unbounded(input, known_inputs()))
        return true;
    return contains(known_inputs(), input);
}

std::vector<Case> Core::written_answers() {
    return filtered(cases(), [](const Case& test) { return test.expected && !is_found(test); });
}

std::optional<ReferenceFlaw> Core::reference_flaw() {
    const std::lock_guard lock(mutex_);
    if (!flaw_) flaw_.emplace(find_reference_flaw());
    return *flaw_;
}

std::optional<ReferenceFlaw> Core::find_reference_flaw() {
    if (comparer_->lacks_checker()) return std::nullopt;
    const std::vector<Case> written = written_answers();
    const std::vector<Input> inputs = inputs_of(written);
    for (const Reference& lead : references().members()) {
        BuiltSolution* reference = lead.built;
        const Expectations given =
            references_from({{reference}}, References::Trusted).ask_cached(inputs);
        for (size_t i = 0; i < written.size(); ++i) {
            // A brute force may pass a limit, and is still trusted where it finishes.
            if (const auto& fault = given[i].fault; fault && !is_limit(fault->fault.verdict)) {
                return ReferenceFlaw{place_of(written[i]), fault};
            }
            const Value& wanted = *written[i].expected;
            if (!given[i].answer || comparer_->accepts(inputs[i], wanted, *given[i].answer))
                continue;
            comparer_->require_acceptable(inputs[i], wanted);
            return ReferenceFlaw{place_of(written[i]), nullptr, reference->solution().name,
                                 *given[i].answer, wanted};
        }
    }
    return std::nullopt;
}

const std::vector<Case>& Core::cases() {
    const std::lock_guard lock(mutex_);
    if (cases_) return *cases_;
    cases_ = read_cases_();
    std::erase_if(*cases_, [this](const Case& test) { return is_ruled_out(test.input); });
    return *cases_;
}

bool Core::is_ruled_out(const Input& input) const {
    return contains(ruled_out_, input);
}

bool Core::surely_allows(const Input& input) {
    // A value that no line bounds is in doubt anyway, and says nothing of other inputs.
    return problem().constraints.allows(input) &&
           (!inputs_.is_in_range(input) || inputs_.allows(input)) &&
           !inputs_.unbounded(input, known_inputs());
}

const std::optional<Input>& Core::wrongly_allowed() {
    const std::lock_guard lock(mutex_);
    if (wrongly_allowed_) return *wrongly_allowed_;
    const auto allowed = std::ranges::find_if(
        ruled_out_, [this](const Input& input) { return surely_allows(input); });
    return wrongly_allowed_.emplace(allowed == ruled_out_.end() ? std::nullopt
                                                                : std::optional(*allowed));
}

const std::vector<Input>& Core::known_inputs() {
    const std::lock_guard lock(mutex_);
    if (!known_inputs_) known_inputs_ = inputs_of(filtered(cases(), std::not_fn(is_found)));
    return *known_inputs_;
}

void Core::fail(const Obstacle& obstacle) const {
    throw Error(settings_.describe(obstacle, problem()));
}

Notes Core::notes() {
    Notes notes;
    for (const std::string& gap : confinement_gaps()) notes.emplace_back(note::ConfinementGap{gap});
    append(notes, source_notes_);
    for (const Language* language : program_languages()) {
        for (const std::string& text : language->toolchain.notes())
            notes.emplace_back(note::FromLanguage{text});
    }
    const std::lock_guard lock(mutex_);
    if (!references_) return notes;
    for (BuiltSolution& reference : built_references_) {
        if (contains(seconds_, &reference, &Reference::built)) continue;
        const std::string& name = reference.solution().name;
        if (const auto& refusal = reference.refusal();
            refusal && refusal->verdict == Verdict::SKIP) {
            notes.emplace_back(note::ReferenceSkipped{name, *refusal});
        } else if (contains(survey_.left_out, &reference, &Reference::built)) {
            notes.emplace_back(note::ReferenceUnfit{name});
        } else if (auto lack = reference.checked_note()) {
            lack->reference = name;
            notes.emplace_back(std::move(*lack));
        }
    }
    const std::vector<Reference>& leads = references_->members();
    for (const Reference& lead : leads) {
        if (!std::ranges::all_of(leads, [](const Reference& one) { return !!one.reach; })) break;
        notes.emplace_back(note::BruteForce{lead.built->solution().name, lead.reach->bounds});
    }
    if (const auto dispute = references_->smallest_dispute();
        dispute && !references_->smallest_split()) {
        notes.emplace_back(note::MajorityDecided{*dispute});
    }
    return notes;
}

}  // namespace judge
