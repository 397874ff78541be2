#include <algorithm>
#include <atomic>
#include <cstring>
#include <map>

#include "calling/function/wire/wire.hpp"
#include "calling/language.hpp"
#include "sandbox/channels.hpp"
#include "support/error.hpp"
#include "worker/profiler.hpp"

namespace judge {
namespace {

using kit_runtime::ExchangeHeader;
using kit_runtime::Leftover;
using kit_runtime::ReplyStatus;

ExchangeHeader& header_of(const SharedMemory& exchange) {
    return *reinterpret_cast<ExchangeHeader*>(exchange.data());
}

kit_runtime::SampleSlot& sample_slot_of(const SharedMemory& exchange) {
    return *reinterpret_cast<kit_runtime::SampleSlot*>(exchange.data() +
                                                       kit_runtime::sample_offset);
}

std::string note_on(Leftover leftover) {
    constexpr std::string_view risk =
        "LeetCode may give RE, as on some problems it frees the nodes of the input after the "
        "call: ";
    if (leftover == Leftover::DeletedNode) {
        return fmt::format(
            "{}this solution deletes the first one, or leaves a link to a node that is deleted or "
            "did not come from new; remove the delete, or clear the link",
            risk);
    }
    if (leftover != Leftover::NodeLinkedTwice) return "";
    return fmt::format(
        "{}this solution leaves a cycle among them, or two links to one node; restore the links "
        "before returning",
        risk);
}

/// One process, with its folder and pipes. The judge holds both ends of each pipe, so that neither
/// ever breaks.
struct Connection {
    explicit Connection(const Program& program, const SharedMemory& exchange)
        : process(program.command, scratch.path(), descriptors(program, exchange)) {}

    std::vector<int> descriptors(const Program& program, const SharedMemory& exchange) const {
        std::vector given{output.write_end.get(), output.write_end.get(), exchange.descriptor(),
                          requests.read_end.get(), replies.write_end.get()};
        if (program.tape) given.push_back(*program.tape);
        return given;
    }

    TempDir scratch = scratch_folder();
    Pipe output = Pipe::incoming();
    Pipe requests = Pipe::outgoing();
    Pipe replies = Pipe::incoming();
    Process process;
    bool has_served = false;
    Duration cpu_time{};  ///< At the end of its last batch.
};

struct BatchEnd {
    bool finished = false;  ///< It said that the batch is done.
    bool stopped = false;   ///< It was told to stop.
    std::optional<Process::Exit> exit;
    std::optional<Fault> broken_limit;
    Duration step_time{};
    Duration idle_time{};
    Process::Memory memory;
    std::optional<uint32_t> replies;  ///< After a broken limit, how many came in time.
    uint32_t call = 0;                ///< The method call that was running at the end.
    /// By `progress`, the method call in which the time ran out, or else the last that was seen.
    std::map<uint32_t, uint32_t> late_calls;

    uint32_t late_call(size_t index) const {
        const auto found = late_calls.find(2 * index + 2);
        return found == late_calls.end() ? 0 : found->second;
    }
};

class ProcessWorker final : public Worker {
public:
    ProcessWorker(const Program& program, const Signature& signature, const Limits& limits)
        : program_(program), signature_(signature), limits_(limits) {}

    bool starts_slowly() const override { return starts_slowly_; }
    void limit_time(Duration time) override { limits_.time = time; }
    void limit_cost(uint32_t edges) override { most_edges_ = edges; }
    void watch(const Watcher& watcher) override { watcher_ = watcher; }

    void reset() override {
        if (program_.is_stateless) return;
        reload_ = true;
        if (!program_.reloads) end_process();
    }

    void restart() override {
        end_process();
        decoder_.reset();
    }

    void probe(const Probe& probe) override {
        if (!rebuilt_ && probe.needs_rebuild())
            rebuilt_ = probe.checks_overflow ? program_.with_overflow_checks()
                                             : program_.with_zeroed_locals();
        if (probe.checks_overflow != probe_.checks_overflow) end_process();
        if (probe.zeroed != probe_.zeroed || probe.salt != probe_.salt) {
            reload_ = true;
            if (!program_.reloads) end_process();
        }
        probe_ = probe;
    }

private:
    void end_process() {
        reload_ = true;
        connection_.reset();
    }

    /// The build that runs, which a probe may replace.
    const Program& running() const { return probe_.needs_rebuild() ? rebuilt_.value() : program_; }

    size_t send(std::span<const Input> inputs) {
        request_.clear();
        for (const Input& input : inputs) {
            (program_.is_traced() ? encode_sized_input : encode_input)(request_, signature_, input);
        }
        if (request_.size() > exchange_.size() / 2) fail("an input is larger than 512 MB");
        std::memcpy(exchange_.data() + kit_runtime::requests_offset, request_.data(),
                    request_.size());
        const size_t replies = kit_runtime::requests_offset + request_.size();

        ExchangeHeader& header = header_of(exchange_);
        header.budget = most_edges_;
        header.count = inputs.size();
        header.reload = std::exchange(reload_, false);
        header.replies = replies;
        header.stop = header.progress = header.done = header.narrowed = header.loading = 0;
        header.leftover = Leftover::None;
        header.call = header.spent = 0;
        header.counts_calls = probe_.counts_calls;
        header.zeroed = probe_.zeroed;
        header.salt = probe_.salt;
        if (!connection_) connection_ = std::make_unique<Connection>(running(), exchange_);
        connection_->requests.put(1);
        return replies;
    }

    /// Tells the watcher of a call that has run for a while, but not too often.
    void report(const Profiler& profiler, Clock::time_point& next) const {
        if (!profiler.is_current()) next = Clock::now() + 300ms;
        if (Clock::now() < next || profiler.profile().time < 50ms) return;
        watcher_(profiler.profile());
        next = Clock::now() + 250ms;
    }

    BatchEnd await(size_t request_bytes, const StopCheck& stop, Batch& batch) {
        std::string& output = batch.output;
        Connection& connection = *connection_;
        ExchangeHeader& header = header_of(exchange_);
        Watchdog watchdog(connection.process, limits_, program_.runtime_bytes, request_bytes);
        Profiler profiler(connection.process, sample_slot_of(exchange_));
        Clock::time_point next_report = Clock::now() + 300ms;
        const auto gather = [&](Duration timeout) {
            connection.process.wait(
                {connection.output.read_end.get(), connection.replies.read_end.get()}, timeout);
            const std::string printed = connection.output.take();
            keep_output(output, printed);
            return printed.size();
        };

        BatchEnd end;
        while (!end.finished && !end.exit && !end.broken_limit) {
            const size_t printed = gather(4ms);
            end.finished = !connection.replies.take().empty();
            if (end.finished) break;
            end.exit = connection.process.exit();
            // Loading is a step of its own, so that its time is not added to the first call's.
            const bool is_loading = header.loading != 0;
            const uint32_t progress = header.progress;
            const uint32_t step = progress | (is_loading ? 1U << 31 : 0);
            end.call = header.call;
            if (watchdog.step_time() <= limits_.time || !end.late_calls.contains(step))
                end.late_calls[step] = end.call;
            end.broken_limit = watchdog.check(step, printed, profiler.own_time(progress));
            if (end.broken_limit && end.broken_limit->was_stopped() && profiler.is_deepening())
                end.broken_limit.reset();
            end.idle_time = watchdog.idle_time();
            if (watcher_ && !end.broken_limit) {
                profiler.check(progress, is_loading, watchdog.step_time());
                if (profiler.is_current() && profiler.profile().repeats) {
                    end.broken_limit = time_fault(limits_);
                    end.broken_limit->cause = Fault::Stopped;
                }
                report(profiler, next_report);
            }
            if (end.broken_limit && is_loading) {
                end.broken_limit->is_on_loading = true;
                end.broken_limit->message +=
                    "\nthat was before any call: look at the code that sets up globals and statics";
            }
            const Stop request = stop ? stop() : Stop::No;
            if (request != Stop::No) header.stop = end.stopped = true;
            if (request == Stop::Now && !end.exit && !end.broken_limit) return end;
        }
        if (!end.broken_limit) end.call = header.call;
        end.step_time = watchdog.step_time();
        batch.profile = profiler.profile();
        end.memory = connection.process.memory();
        if (end.broken_limit) {
            // Later replies are ignored. The worker gets a moment to flush what it has printed.
            const uint32_t done = header.done;
            connection.process.interrupt();
            const auto deadline =
                Clock::now() + (end.broken_limit->verdict == Verdict::MLE ? 30ms : 300ms);
            while (!connection.process.exit() && Clock::now() < deadline) gather(4ms);
            end.replies = done;
        }
        keep_output(output, connection.output.take());
        return end;
    }

    /// Returns whether the fault, if there is one, is the runtime's own report of a crash.
    bool read_replies(std::span<const Input> inputs, size_t offset, const BatchEnd& end,
                      Batch& batch) const {
        ByteReader reader({exchange_.data() + offset, exchange_.size() - offset});
        batch.replies.reserve(inputs.size());
        try {
            for (const Input& input : inputs) {
                reader = ByteReader(reader.rest());  // The limit on items holds for each reply.
                const auto status = reader.number<ReplyStatus>();
                const Duration cpu(std::max<int64_t>(reader.number<int64_t>(), 0));
                batch.fault_cpu = cpu;
                if (status == ReplyStatus::TooLarge)
                    throw in_call(fault_of({BadBytes::TooManyItems}), signature_, input, end.call);
                if (status > ReplyStatus::IntegerOverflow) throw BadBytes{};
                if (status != ReplyStatus::Returned) {
                    const int line = std::max(reader.number<int32_t>(), 0);
                    const bool is_misfit = status == ReplyStatus::AnswerOverflow;
                    const Verdict verdict = status == ReplyStatus::NoAnswer || is_misfit
                                                ? Verdict::WA
                                            : status == ReplyStatus::OutOfMemory ? Verdict::MLE
                                                                                 : Verdict::RE;
                    batch.fault = in_call({verdict, abridge(reader.text(), 4000), line}, signature_,
                                          input, end.call);
                    if (status == ReplyStatus::ErrorUnlessOlder)
                        batch.fault->allowed_by = Fault::Older;
                    if (status == ReplyStatus::ErrorUnlessNewer)
                        batch.fault->allowed_by = Fault::Newer;
                    if (is_misfit || status == ReplyStatus::IntegerOverflow)
                        batch.fault->cause = Fault::IntegerOverflow;
                    return verdict != Verdict::WA;
                }
                if (cpu > limits_.time) {
                    throw in_call(time_fault(limits_), signature_, input,
                                  end.late_call(batch.replies.size()));
                }
                Reply reply{.cpu = cpu};
                if (program_.is_traced()) {
                    batch.traces.push_back(decode_trace(reader));
                } else {
                    if (signature_.round_trip) {
                        reply.code = reader.value(code_type(signature_));
                        reader = ByteReader(reader.rest());
                    }
                    reply.answer = decode_answer(reader, signature_, input);
                    if (most_edges_ > 0) {
                        const auto steps = reader.number<uint64_t>();
                        batch.traces.push_back({.cost = steps, .steps = steps});
                    }
                }
                batch.replies.push_back(std::move(reply));
            }
            batch.fault_cpu = {};
        } catch (const BadBytes& bad) {
            batch.fault = fault_of(bad);
        } catch (const Fault& fault) {
            batch.fault = fault;
        }
        return false;
    }

    Batch run_batch(std::span<const Input> inputs, const StopCheck& stop) override {
        Batch batch = call(inputs, stop);
        const std::optional<RoundTrip>& trip = signature_.round_trip;
        if (!trip || trip->keeps_state || program_.is_traced() || program_.is_stateless)
            return batch;
        if (program_.tape) return batch;  // A second process would write over the first's steps.
        if (!decoder_) {
            decoding_ = decoding_signature(signature_);
            decoder_ = make_process_worker(program_, decoding_, limits_);
        }
        decoder_->limit_time(limits_.time);
        decoder_->probe(probe_);
        require_decoding_alone(*decoder_, signature_, inputs, stop, batch);
        if (batch.fault) reset();
        return batch;
    }

    Batch call(std::span<const Input> inputs, const StopCheck& stop) {
        Batch batch;
        if (inputs.empty()) return batch;
        const size_t replies_offset = send(inputs);
        const BatchEnd end = await(replies_offset, stop, batch);
        const Duration cpu_time = std::max(connection_->process.cpu_time(), connection_->cpu_time);
        batch.spent = cpu_time - std::exchange(connection_->cpu_time, cpu_time) + end.idle_time;
        const ExchangeHeader& header = header_of(exchange_);
        batch.has_narrowed = header.narrowed != 0;
        batch.note = note_on(header.leftover);
        batch.memory_bytes = end.memory.peak;

        const size_t done = std::min<size_t>(end.replies.value_or(header.done), inputs.size());
        bool crashed = read_replies(inputs.first(done), replies_offset, end, batch);
        const std::string report = crashed ? batch.fault->message : "";
        if (!batch.fault && done < inputs.size() && (end.exit || end.broken_limit)) {
            if (header.progress == 0 && !connection_->has_served) {
                end_process();
                fail("the worker {} did not start: {}", program_.command.arguments[0],
                     abridge(trim(batch.output), 2000));
            }
            crashed = !end.broken_limit;
            const Fault fault = !end.broken_limit ? death_fault(*end.exit) : *end.broken_limit;
            batch.fault = in_call(fault, signature_, inputs[done],
                                  fault.verdict == Verdict::TLE ? end.late_call(done) : end.call);
            batch.fault_cpu = end.step_time;
        } else if (!batch.fault && done < inputs.size() && !end.stopped && header.spent == 0) {
            batch.fault = fault_of({BadBytes::Garbled});
        } else if (!batch.fault && done == 1 && inputs.size() == 1 &&
                   end.memory.peak_heap > limits_.memory_bytes + program_.runtime_bytes) {
            // A peak between two checks by the watchdog, so no later than the last call.
            batch.fault = memory_fault(limits_);
            if (signature_.is_design()) batch.fault->call = inputs[0][0].as_list().size();
            batch.fault_cpu = batch.replies[0].cpu;
            batch.replies.clear();
        }
        if (crashed && program_.explain) {
            const size_t method_call = batch.fault->call;
            const size_t start =
                report.empty() ? program_.report_start(batch.output) : std::string::npos;
            const std::string printed = batch.output.substr(start == std::string::npos ? 0 : start);
            batch.fault = running().explain({*batch.fault, report, printed});
            batch.fault->call = method_call;
            batch.output.resize(std::min(start, batch.output.size()));
        }

        if (!std::exchange(connection_->has_served, true) && end.finished) {
            Duration start_up = cpu_time;
            for (const Reply& reply : batch.replies) start_up -= reply.cpu;
            starts_slowly_ = start_up > 400ms;
        }
        if (!end.finished || header.spent != 0 ||
            (batch.fault && batch.fault->verdict != Verdict::WA))
            end_process();
        if (batch.fault) reset();
        return batch;
    }

    const Program& program_;
    const Signature& signature_;
    Limits limits_;
    uint32_t most_edges_ = 0;
    Probe probe_;
    Watcher watcher_;
    std::optional<Program> rebuilt_;  ///< For a probe. No language has both sorts of it.
    Signature decoding_;
    /// A second process for a round trip, which never sees a value before it has decoded it.
    std::unique_ptr<Worker> decoder_;
    SharedMemory exchange_{kit_runtime::exchange_bytes};
    std::string request_;
    std::unique_ptr<Connection> connection_;
    bool reload_ = true;
    bool starts_slowly_ = false;
};

}  // namespace

std::unique_ptr<Worker> make_process_worker(const Program& program, const Signature& signature,
                                            const Limits& limits) {
    return std::make_unique<ProcessWorker>(program, signature, limits);
}

}  // namespace judge
