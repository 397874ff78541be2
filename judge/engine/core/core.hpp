#pragma once

#include "engine/references/panel.hpp"
#include "engine/references/references.hpp"
#include "engine/references/survey.hpp"
#include "inputs/inputs.hpp"

namespace judge {

/// What `run`, `fuzz`, `submit` and `bench` share while they judge one problem: its builds, valid
/// inputs, references and way of comparing. Threads may share it.
class Core {
public:
    /// What the catalogue holds for the problem. The cases are read only if they are needed.
    struct Sources {
        std::vector<Solution> references;  ///< In the order of the problem's.
        std::function<std::vector<Case>()> cases;
        std::vector<Input> ruled_out;  ///< Inputs that a person has settled as not valid.
        Notes notes;
        /// How many of the references, from the first, come with the judge. They are tested
        /// against each other, so all but the first are asked only about a failure.
        size_t built_in = 0;
    };
    /// Throws an Error for a reference that is missing, or declared to fail. The arguments must
    /// outlive the result.
    static Sources sources_of(const Catalogue& catalogue, const Problem& problem);

    /// The job and the settings must outlive it. `where` narrows the inputs.
    Core(const Job& job, Sources sources, const Settings& settings, const Strings& where = {});
    Core(const Catalogue& catalogue, const Job& job, const Settings& settings,
         const Strings& where = {});

    const Job& job() const { return job_; }
    const Problem& problem() const { return job_.problem; }
    const Settings& settings() const { return settings_; }
    Inputs& inputs() { return inputs_; }
    const Calling& calling() const { return *calling_; }
    Comparer& comparer() { return *comparer_; }

    /// What a command knows that it will use. Anything else is built on first use.
    struct Needs {
        bool references = true;
        bool generator = true;
        bool traces = false;
    };
    /// Builds the solutions side by side with what they need.
    std::deque<BuiltSolution> build(std::span<const Solution> solutions, Needs needs);

    /// Has even a brute force answer this input, which a person wrote. It must be called before the
    /// references are used.
    void insist_on(const Input& input) { insisted_.push_back(&input); }

    /// The references that answer every input: all that were named, and the leads of the picked
    /// ones. Throws an Error for one that cannot run, unless the job judges it and so will report
    /// that, or it only lacks its toolchain and another does run.
    References& references();
    /// Those and all the others.
    Panel& panel();
    /// Solutions that each speak for themselves, on inputs that may not be valid.
    References references_from(std::vector<Reference> members, References::Trust trust) {
        return {std::move(members), trust, calling(), Tally(comparer())};
    }
    /// As References::smallest_split, but it builds nothing.
    std::optional<Input> smallest_split();
    /// Says so if a reference is wrong or crashes on a written case. Its answers then count for
    /// nothing.
    std::optional<ReferenceFlaw> reference_flaw();

    /// The problem's case files, found.txt last, without the inputs that are ruled out.
    const std::vector<Case>& cases();
    /// Their inputs but for those of found.txt, which nobody has looked at.
    const std::vector<Input>& known_inputs();

    bool is_ruled_out(const Input& input) const;
    /// Whether problem.toml and the hook allow it, and some line bounds each of its values.
    bool surely_allows(const Input& input);
    /// An input that is ruled out although problem.toml allows it, which so lacks a constraint.
    const std::optional<Input>& wrongly_allowed();
    /// Whether the problem promises more of its inputs than the judge enforces.
    bool has_unknown_promises() { return !problem().not_understood.empty() || wrongly_allowed(); }

    /// What holds for every result: gaps in the confinement, and references that were of less use.
    Notes notes();

    /// Throws the Error that tells of it.
    [[noreturn]] void fail(const Obstacle& obstacle) const;

private:
    void assemble_references();
    /// Keeps a named reference to the sizes that it can answer, if it is a brute force.
    void limit_to_reach(Reference& reference);
    /// Whether references that differ on it must be wrong, and not the input.
    bool has_one_answer(const Input& input);
    /// The cases whose answers a person gave.
    std::vector<Case> written_answers();
    std::optional<ReferenceFlaw> find_reference_flaw();

    const Job& job_;
    const Settings& settings_;
    std::unique_ptr<const Calling> calling_;
    Inputs inputs_;
    std::unique_ptr<Comparer> comparer_;
    std::function<std::vector<Case>()> read_cases_;
    std::vector<Input> ruled_out_;
    Notes source_notes_;
    std::deque<BuiltSolution> built_references_;
    std::vector<Reference> named_;
    std::vector<Reference> seconds_;  ///< The built-in ones after the first.
    std::vector<Reference> picked_;
    size_t built_in_;
    std::vector<const Input*> insisted_;

    std::recursive_mutex mutex_;
    Survey survey_;
    std::optional<References> references_;
    std::optional<Panel> panel_;
    std::optional<std::optional<ReferenceFlaw>> flaw_;
    std::optional<std::vector<Case>> cases_;
    std::optional<std::vector<Input>> known_inputs_;
    std::optional<std::optional<Input>> wrongly_allowed_;
};

}  // namespace judge
