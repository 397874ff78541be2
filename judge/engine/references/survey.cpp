#include "engine/references/survey.hpp"

#include <algorithm>
#include <sstream>

#include "inputs/batch_plan.hpp"
#include "support/parallel.hpp"

namespace judge {
namespace {

using Batches = std::vector<std::vector<Input>>;

constexpr Duration survey_patience = 250ms;

/// What one reference made of the survey's inputs.
struct Record {
    size_t index = 0;  ///< Among the picked ones.
    Reference reference;
    Expectations said;  ///< By input, over all batches.
    size_t answered = 0;
    size_t elements = 0;  ///< In its answers, which are all kept until the survey ends.
    Duration cpu{};
    bool is_fit = false;
};

class Surveyor {
public:
    Surveyor(const Problem& problem, const std::vector<Case>& written, Comparer& comparer)
        : written_(written), comparer_(comparer) {
        Inputs inputs(problem);
        batches_ = survey_inputs(inputs);
        for (const std::vector<Input>& batch : batches_) {
            for (const Input& input : batch) inputs_.push_back(&input);
        }
    }

    void fill(Record& record) {
        constexpr int most_time_outs = 2;
        BuiltSolution& built = *record.reference.built;
        built.build(BuildOptions::Optimised);
        record.is_fit = !built.refusal() && passes_written(record.reference);
        int time_outs = 0;
        for (const std::vector<Input>& batch : batches_) {
            const size_t end = record.said.size() + batch.size();
            if (record.is_fit && time_outs < most_time_outs && !take(record, batch)) ++time_outs;
            record.said.resize(end);
        }
    }

    /// Whether they answer alike wherever both finish. One whose answer turns out to depend on
    /// earlier calls is no longer fit.
    bool agree(Record& one, Record& other) {
        for (size_t i = 0; i < inputs_.size(); ++i) {
            if (!differ(*inputs_[i], one.said[i], other.said[i])) continue;
            for (Record* record : {&one, &other}) {
                if (differ(*inputs_[i], record->reference.ask_alone(*inputs_[i]), record->said[i]))
                    record->is_fit = false;
            }
            return false;
        }
        return true;
    }

private:
    bool differ(const Input& input, const Expectation& one, const Expectation& other) {
        if (!one.answer || !other.answer)
            return (one.answer && other.has_crashed()) || (other.answer && one.has_crashed());
        return !comparer_.are_alike(input, *one.answer, *other.answer);
    }

    bool passes_written(const Reference& reference) {
        return std::ranges::none_of(written_, [&](const Case& test) {
            const Expectation said = reference.ask_alone(test.input);
            if (comparer_.lacks_checker() || !said.answer) return said.has_crashed();
            return !comparer_.accepts(test.input, test.expected.value(), *said.answer);
        });
    }

    /// Answers the batch until it has cost too much. Returns false if a call ran out of time.
    static bool take(Record& record, std::span<const Input> batch) {
        constexpr int most_crashes = 3;
        constexpr size_t most_elements = 3'000'000;
        const Reference& reference = record.reference;
        const BuiltSolution::Lease worker = reference.built->lease(BuildOptions::Optimised);
        worker->limit_time(
            std::min(reference.built->limits().time, reference.built->scaled(survey_patience)));
        worker->reset();
        Duration cpu{};
        int crashes = 0;
        for (size_t done = 0; done < batch.size() && crashes < most_crashes &&
                              record.elements < most_elements &&
                              !is_over_budget(done, cpu, 50ms);) {
            const size_t bound = std::min(batch.size(), next_checkpoint(done));
            size_t end = done;
            while (end < bound && reference.covers(batch[end])) ++end;
            if (end == done) break;
            Batch calls = worker->run(batch.subspan(done, end - done));
            done += calls.replies.size() + (calls.fault ? 1 : 0);
            record.answered += calls.replies.size();
            for (Reply& reply : calls.replies) {
                record.cpu += reply.cpu;
                record.elements += element_count(reply.answer);
                cpu += record.said.emplace_back(reference.answered(std::move(reply))).cpu;
            }
            if (!calls.fault) continue;
            record.said.push_back(reference.failed(*calls.fault));
            if (calls.fault->verdict == Verdict::TLE) return false;
            ++crashes;
        }
        return true;
    }

    const std::vector<Case>& written_;
    Comparer& comparer_;
    Batches batches_;
    std::vector<const Input*> inputs_;
};

const Language* language_of(const Record& record) {
    return record.reference.built->solution().language;
}

/// Each group's best member comes first, and so does the largest group.
std::vector<std::vector<Record*>> group_alike(std::vector<Record>& records, Surveyor& surveyor) {
    std::ranges::sort(records, {}, [](const Record& record) {
        const auto& languages = program_languages();  // The fastest comes first.
        return std::tuple(SIZE_MAX - record.answered,
                          std::ranges::find(languages, language_of(record)) - languages.begin(),
                          record.cpu);
    });
    const auto count_fit = [&] { return std::ranges::count(records, true, &Record::is_fit); };
    std::vector<std::vector<Record*>> groups;
    for (ptrdiff_t fit = -1; fit != count_fit();) {
        fit = count_fit();
        groups.clear();
        for (Record& record : records) {
            if (!record.is_fit) continue;
            auto group = std::ranges::find_if(
                groups, [&](auto& members) { return surveyor.agree(*members[0], record); });
            if (group == groups.end()) group = groups.emplace(group);
            group->push_back(&record);
        }
    }
    std::ranges::sort(groups, {}, [](const std::vector<Record*>& group) {
        return std::pair(-std::ssize(group), group[0]);
    });
    return groups;
}

/// A line for each group: the indices of its members.
std::string survey_text(const std::vector<std::vector<Record*>>& groups) {
    std::string text;
    for (const std::vector<Record*>& group : groups) {
        for (const Record* record : group) text += fmt::format("{} ", record->index);
        text += '\n';
    }
    return text;
}

Survey read_survey(const std::string& text, const std::vector<Reference>& picked,
                   size_t most_leads) {
    Survey survey;
    std::vector<Reference> others;
    std::vector<bool> is_fit(picked.size());
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        std::istringstream numbers(line);
        std::vector<Reference> group;
        for (size_t index = 0; numbers >> index; is_fit[index] = true)
            group.push_back(picked.at(index));
        const bool has_lead = survey.members.size() < most_leads;
        if (has_lead) {
            Reference& lead = survey.members.emplace_back(group.at(0));
            lead.weight = group.size();
            // It is there for where it differs, and the survey saw that within this time.
            if (survey.members.size() > 1) lead.patience = survey_patience;
        }
        others.insert(others.end(), group.begin() + (has_lead ? 1 : 0), group.end());
    }
    // With none that is fit, the first one's flaw is what the user needs to hear.
    if (survey.members.empty()) {
        survey.members.push_back(picked[0]);
        is_fit[0] = true;
    }
    survey.leads = survey.members.size();
    append(survey.members, others);
    for (size_t index = 0; index < picked.size(); ++index) {
        if (!is_fit[index]) survey.left_out.push_back(picked[index]);
    }
    return survey;
}

std::string survey_key(const std::vector<Reference>& picked, Problem problem,
                       const std::vector<Case>& written) {
    problem.references.clear();
    problem.picked.clear();
    Strings ingredients{"survey 3", problem_text(problem)};
    const std::unique_ptr<const Calling> calling = calling_for(problem);
    for (const Case& test : written) ingredients.push_back(calling->text_of(test));
    for (const char* hook : {"checker", "inputs"}) {
        for (const fs::path& file : hook_files(problem, hook))
            ingredients.push_back(read_file(file));
    }
    for (const Reference& reference : picked) {
        const Solution& solution = reference.built->solution();
        ingredients.push_back(solution.language->name +
                              (solution.language->toolchain.missing() ? "?" : ""));
        ingredients.push_back(solution.source.text);
    }
    return cache_key(ingredients);
}

}  // namespace

Batches survey_inputs(Inputs& inputs) {
    Batches batches;
    try {
        BatchPlan plan(inputs, {.kind = BatchPlan::Short, .seed = 1});
        for (size_t index = 0; plan.has_batch(index); ++index) {
            if (!plan.cut(index).is_guided()) batches.push_back(plan.inputs(index));
        }
        if (!plan.domain()) batches.push_back(inputs.largest(1));
    } catch (const Error&) {
        return batches;  // A command that needs generated inputs says why there are none.
    }
    return batches;
}

Survey survey_references(const std::vector<Reference>& picked, const Problem& problem,
                         const std::vector<Case>& written, Comparer& comparer,
                         const Settings& settings) {
    if (picked.size() < 2) return {picked, picked.size()};
    const CacheEntry entry =
        cached(survey_key(picked, problem, written), [&](const fs::path& into) {
            Surveyor surveyor(problem, written, comparer);
            std::vector<Record> records(picked.size());
            parallel_for(picked.size(), settings.jobs, [&](size_t index) {
                settings.progress({.kind = Activity::ComparingReferences,
                                   .problem = problem.slug,
                                   .number = index + 1,
                                   .total = picked.size()});
                records[index] = {index, picked[index]};
                surveyor.fill(records[index]);
            });
            write_file(into / "groups", survey_text(group_alike(records, surveyor)));
        });
    // Where inputs may not be valid, every language differs in its own way and no majority counts.
    const size_t most_leads = problem.not_understood.empty() && !comparer.lacks_checker() ? 3 : 2;
    return read_survey(read_file(entry.folder / "groups"), picked, most_leads);
}

}  // namespace judge
