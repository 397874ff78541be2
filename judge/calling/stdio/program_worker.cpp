#include "calling/stdio/program_worker.hpp"

#include "calling/language.hpp"
#include "calling/stdio/single_run.hpp"

namespace judge {
namespace {

/// Starts a process for each input.
class PlainWorker final : public Worker {
public:
    PlainWorker(const Program& program, const InputLayout& layout, const Limits& limits)
        : program_(program), layout_(layout), limits_(limits) {}

    bool starts_slowly() const override { return false; }
    bool isolates_calls() const override { return true; }
    void limit_time(Duration time) override { limits_.time = time; }
    void reset() override {}
    void restart() override {}

private:
    std::optional<Fault> fault_of(const SingleRun& run) const {
        if (run.broken_limit || !run.exit) return run.broken_limit;
        const Process::Exit& exit = *run.exit;
        if (exit.signal == 0 && exit.status == 0) return std::nullopt;
        Fault fault = death_fault(exit);
        if (exit.signal == 0)
            fault.message = fmt::format("it ended with exit status {}, and not 0", exit.status);
        return program_.explain ? program_.explain({fault, "", run.errors}) : fault;
    }

    Batch run_batch(std::span<const Input> inputs, const StopCheck& stop) override {
        Batch batch;
        for (const Input& input : inputs) {
            const SingleRun run =
                run_once(program_, scratch_.path(), layout_.write(input), limits_, stop);
            batch.spent += run.cpu;
            batch.memory_bytes = std::max(batch.memory_bytes, run.memory_bytes);
            batch.fault = fault_of(run);
            // A crash's report is already in the fault.
            if (!run.exit || !batch.fault) keep_output(batch.output, run.errors);
            if (batch.fault) batch.fault_cpu = run.cpu;
            if (batch.fault || !run.exit) break;
            batch.replies.push_back({without_trailing_space(run.output), run.cpu});
            if (stop && stop() != Stop::No) break;
        }
        return batch;
    }

    const Program& program_;
    const InputLayout& layout_;
    Limits limits_;
    TempDir scratch_ = scratch_folder();
};

/// Gives the texts to a runtime that stays, and loads the program anew for each.
class ResidentWorker final : public Worker {
public:
    ResidentWorker(const Program& program, const InputLayout& layout, const Limits& limits)
        : layout_(layout),
          is_traced_(program.is_traced()),
          runtime_(make_process_worker(program, text_signature(), limits)) {}

    bool starts_slowly() const override { return false; }
    bool isolates_calls() const override { return true; }
    void limit_time(Duration time) override { runtime_->limit_time(time); }
    void limit_cost(uint32_t edges) override {
        has_new_budget_ = has_new_budget_ || (edges > 0) != counts_;
        counts_ = edges > 0;
        runtime_->limit_cost(edges);
    }
    void probe(const Probe& probe) override { runtime_->probe(probe); }
    void watch(const Watcher& watcher) override { watcher_ = watcher; }
    /// All that outlasts a call is what a traced build has reported, and whether steps are counted.
    void reset() override {
        if (std::exchange(has_new_budget_, false) || is_traced_) runtime_->reset();
    }
    void restart() override { runtime_->restart(); }

private:
    Batch run_batch(std::span<const Input> inputs, const StopCheck& stop) override {
        const std::vector<Input> texts =
            mapped(inputs, [&](const Input& input) { return Input{layout_.write(input)}; });
        Batch whole;
        // A runtime ends a batch early when its process is to be replaced.
        while (!whole.fault && whole.replies.size() < texts.size()) {
            const size_t done = whole.replies.size();
            const Watcher counting_on = [&](CallProfile profile) {
                profile.call += done;
                watcher_(profile);
            };
            runtime_->watch(watcher_ ? counting_on : Watcher());
            add(whole, runtime_->run(std::span(texts).subspan(done), stop));
            if (whole.replies.size() == done || (stop && stop() != Stop::No)) break;
        }
        return whole;
    }

    static void add(Batch& whole, Batch part) {
        part.profile.call += whole.replies.size();
        whole.profile = std::move(part.profile);
        for (Reply& reply : part.replies) {
            if (reply.answer.is_string())
                reply.answer = without_trailing_space(reply.answer.as_string());
            whole.replies.push_back(std::move(reply));
        }
        append(whole.traces, part.traces);
        keep_output(whole.output, part.output);
        whole.fault = std::move(part.fault);
        whole.fault_cpu = part.fault_cpu;
        whole.memory_bytes = std::max(whole.memory_bytes, part.memory_bytes);
        whole.spent += part.spent;
    }

    const InputLayout& layout_;
    bool is_traced_;
    bool counts_ = false;
    bool has_new_budget_ = false;
    Watcher watcher_;
    std::unique_ptr<Worker> runtime_;
};

}  // namespace

const Signature& text_signature() {
    static const Signature signature{.entry = parse_method("string main(string text)")};
    return signature;
}

std::unique_ptr<Worker> make_program_worker(const Program& program, const InputLayout& layout,
                                            const Limits& limits) {
    if (program.is_plain) return std::make_unique<PlainWorker>(program, layout, limits);
    return std::make_unique<ResidentWorker>(program, layout, limits);
}

}  // namespace judge
