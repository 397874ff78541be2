#include "engine/fake_problem.hpp"

#include <thread>
#include <utility>

#include "source/parsed_source.hpp"

namespace judge::test {
namespace {

class FakeWorker : public Worker {
public:
    FakeWorker(const FakeCode& code, bool is_checked) : code_(code), is_checked_(is_checked) {}

    bool starts_slowly() const override { return false; }
    void limit_time(Duration /*time*/) override {}
    void reset() override {
        is_fresh_ = true;
        is_spoiled_ = false;
    }
    void restart() override { reset(); }

private:
    Batch run_batch(std::span<const Input> inputs, const StopCheck& stop) override {
        Batch batch;
        for (const Input& input : inputs) {
            if (!std::exchange(is_fresh_, false) && code_.slows_down) {
                batch.fault = Fault{Verdict::TLE, ""};
                break;
            }
            const int64_t n = input.at(0).as_int();
            const std::optional<int64_t> answer = code_.answer(n);
            if (!answer || (is_checked_ && code_.overflows && code_.overflows(n))) {
                batch.fault = Fault{Verdict::RE, answer ? "overflow" : "crash"};
                break;
            }
            std::this_thread::sleep_for(code_.delay);
            batch.replies.push_back({Value(is_spoiled_ ? -1 : *answer), code_.delay + code_.cpu});
            is_spoiled_ = is_spoiled_ || n == code_.spoiled_by;
            if (stop && stop() != Stop::No) break;
        }
        return batch;
    }

    const FakeCode& code_;
    bool is_checked_;
    bool is_fresh_ = true;
    bool is_spoiled_ = false;
};

/// The language of one solution. It only builds and runs: what it cannot do is C++'s.
Language fake_language(const FakeCode& code) {
    Language language = cpp_language();
    language.name = language.title = "fake";
    language.extensions = {".fake"};
    language.toolchain = {.has_checked_build = code.overflows != nullptr,
                          .missing = [] { return std::optional<std::string>(); }};
    language.calling.build = [](auto& /*source*/, auto& /*attempt*/, auto& /*signature*/,
                                const BuildOptions& options) {
        // The cache must not take one fake's answers for another's.
        const bool is_checked = options.flavour == BuildOptions::Checked;
        return Program{.key = is_checked ? "checked" : TempDir().path().string()};
    };
    language.calling.make_worker = [code](const Program& program, auto& /*signature*/,
                                          auto& /*limits*/) {
        return std::make_unique<FakeWorker>(code, program.key == "checked");
    };
    return language;
}

}  // namespace

FakeProblem::FakeProblem(const std::string& keys, const std::vector<FakeCode>& references, int jobs,
                         const std::string& cases, size_t built_in)
    : job_{parse_problem("format = 1\nsignature = 'int solve(int n)'\n" + keys, "cases/fake")} {
    settings_.jobs = jobs;
    Core::Sources sources{.cases = [this, cases] {
        return cases.empty() ? std::vector<Case>()
                             : parse_cases(cases, job_.problem.signature, "cases.txt");
    }};
    for (const FakeCode& code : references) sources.references.push_back(solution_of(code));
    sources.built_in = built_in;
    core_.emplace(job_, std::move(sources), settings_);
}

Solution FakeProblem::solution_of(const FakeCode& code) {
    languages_.push_back(std::make_unique<Language>(fake_language(code)));
    const std::string name = fmt::format("{}.fake", languages_.size());
    return {
        .name = name, .language = languages_.back().get(), .source = {name}, .attempt = Attempt{}};
}

BuiltSolution& FakeProblem::build(const FakeCode& code) {
    BuiltSolution& built = built_.emplace_back(solution_of(code), job_.problem, settings_);
    built.build(BuildOptions::Optimised);
    if (code.overflows) built.build(BuildOptions::Checked);
    return built;
}

}  // namespace judge::test
