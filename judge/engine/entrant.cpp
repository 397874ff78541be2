#include "engine/entrant.hpp"

#include <algorithm>

#include "support/error.hpp"
#include "support/parallel.hpp"

namespace judge {
namespace {

/// The CE for a file with no solution, with the nearest miss.
Fault absence_fault(const Solution& solution, const Signature& signature) {
    Fault fault{Verdict::CE,
                "no solution was found; looked for: " + solution.language->declaration(signature)};
    const std::string& text = solution.source.text;
    const size_t mention = text.find(signature.entry.name);
    if (mention == std::string::npos) return fault;
    fault.line = static_cast<int>(std::count(text.begin(), text.begin() + mention, '\n')) + 1;
    for (const Method& method : signature.methods) {
        if (contains(text, method.name)) continue;
        fault.message +=
            fmt::format("\n{} lacks the method '{}'", signature.entry.name, method.name);
        return fault;
    }
    fault.message += fmt::format("\n'{}' is named here, but not defined with those parameters",
                                 signature.entry.name);
    return fault;
}

}  // namespace

Entrant::Entrant(Solution solution, const Problem& problem, const Settings& settings)
    : solution_(std::move(solution)), problem_(problem), sanitize_(settings.sanitize) {
    limits_.time = from_ms(settings.time_limit_ms.value_or(problem.time_limit_ms) *
                           solution_.language->time_factor());
    limits_.memory_bytes = size_t{1} * settings.memory_limit_mb.value_or(problem.memory_limit_mb)
                           << 20;
}

void Entrant::plan_builds(std::vector<std::function<void()>>& tasks) {
    const Language& language = *solution_.language;
    if (const auto missing = language.missing()) {
        refusal_ = Fault{Verdict::SKIP, *missing};
    } else if (!solution_.attempt) {
        refusal_ = absence_fault(solution_, problem_.signature);
    } else {
        tasks.emplace_back([this] { build(BuildOptions::Optimised); });
        if (sanitize_ && language.has_checked_build()) {
            tasks.emplace_back([this] { build(BuildOptions::Checked); });
        }
    }
}

void Entrant::build(Flavour flavour) {
    const bool is_checked = flavour == BuildOptions::Checked;
    try {
        programs_.at(flavour) =
            solution_.language->build(solution_.source, *solution_.attempt, problem_.signature,
                                      {flavour, static_cast<int>(limits_.memory_bytes >> 20)});
        if (is_checked) has_checked_build_ = true;
    } catch (const BuildFailure& failure) {
        if (is_checked) {
            drop_checked_build(failure.fault.message);
        } else {
            refusal_ = failure.fault;
        }
    } catch (const Error& error) {
        if (!is_checked) throw;
        drop_checked_build(error.what());
    }
}

void Entrant::drop_checked_build(const std::string& cause) {
    if (contains(cause, "No space left") || contains(cause, "quota exceeded")) throw Error(cause);
    has_checked_build_ = false;
    const std::lock_guard lock(mutex_);
    checked_note_ = fmt::format(
        "judged without sanitizers, so an RE may have been missed: {}{}", abridge(cause, 400),
        contains(cause, "clang_rt") ? "; install them with: sudo apt install libclang-rt-19-dev"
                                    : "");
}

Entrant::Lease Entrant::lease(Flavour flavour) {
    std::unique_ptr<Worker> worker;
    const std::lock_guard lock(mutex_);
    if (auto& idle = idle_.at(flavour); !idle.empty()) {
        worker = std::move(idle.back());
        idle.pop_back();
    } else {
        Limits limits = limits_;
        if (flavour == BuildOptions::Checked) {
            // Its limits decide nothing. They only keep the sanitizers' cost bounded.
            limits.time = 1s;
            limits.memory_bytes = limits.memory_bytes * 3 + (size_t{512} << 20);
        }
        worker =
            std::make_unique<Worker>(programs_.at(flavour).value(), problem_.signature, limits);
    }
    return {worker.release(), [this, flavour](Worker* returned) {
                const std::lock_guard returning(mutex_);
                idle_.at(flavour).emplace_back(returned);
            }};
}

Result Entrant::blank_result() {
    Result result{.solution = solution_};
    if (solution_.attempt) result.notes = solution_.attempt->notes;
    const std::lock_guard lock(mutex_);
    if (refusal_) {
        result.verdict = refusal_->verdict;
        result.failures = {{.fault = *refusal_}};
    } else if (!checked_note_.empty()) {
        result.notes.push_back(checked_note_);
    }
    return result;
}

void run_builds(const std::vector<std::function<void()>>& tasks, const Settings& settings) {
    parallel_for(tasks.size(), settings.jobs, [&](size_t index) {
        settings.progress(fmt::format("building {} of {}", index + 1, tasks.size()));
        tasks[index]();
    });
}

}  // namespace judge
