// Answers the judge's requests for a sample of the stack, and looks for a state that repeats.

#include <dlfcn.h>
#include <setjmp.h>
#include <sys/time.h>
#include <unistd.h>
#include <unwind.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <exception>

#include "host.hpp"
#include "machine_states.hpp"
#include "sample_slot.hpp"

namespace kit_runtime {
namespace {

/// The judge asks only every few ms. A burst of ticks meets the same state much sooner.
constexpr int burst_ticks = 96;
constexpr suseconds_t tick_microseconds = 60;

/// All that changes with a sample, so that it can be left out of the solution's state.
struct Sampler {
    const ExchangeHeader* header;
    SampleSlot* slot;
    uintptr_t library_base;
    uintptr_t library_end;
    bool may_prove;
    volatile bool is_over;

    volatile pid_t unwinding_thread;
    sigjmp_buf before_unwinding;
    int frames_seen;

    int64_t spent;
    uint64_t call;  ///< The serial number of the call that the fields below are about.
    int64_t spent_before_call;
    uint32_t samples;
    int ticks_left;
    bool repeats;
    MachineStates states;
} sampler;

void set_ticks(int count) {
    const timeval period{0, count > 0 ? tick_microseconds : 0};
    const itimerval timer{period, period};
    sampler.ticks_left = count;
    setitimer(ITIMER_REAL, &timer, nullptr);
}

_Unwind_Reason_Code add_sampled_frame(_Unwind_Context* context, void* /*unused*/) {
    const uintptr_t address = frame_address(context);
    SampleSlot& slot = *sampler.slot;
    if (address >= sampler.library_base && address < sampler.library_end)
        slot.frames[slot.count++] = {static_cast<uint32_t>(address - sampler.library_base), 0};
    const bool is_full = slot.count == most_frames || ++sampler.frames_seen == 2 * most_frames;
    return is_full ? _URC_END_OF_STACK : _URC_NO_REASON;
}

void sample_stack() {
    sampler.slot->count = sampler.frames_seen = 0;
    // The unwinder may hold a lock while an exception is in flight.
    if (std::uncaught_exceptions() > 0) return;
    if (sigsetjmp(sampler.before_unwinding, 1) == 0) {
        sampler.unwinding_thread = gettid();
        _Unwind_Backtrace(add_sampled_frame, nullptr);
    }
    sampler.unwinding_thread = 0;
}

void look_for_repeat(const ucontext_t& context, int64_t now) {
    constexpr int64_t most_nanoseconds = 4'000'000;
    const int64_t allowed = most_nanoseconds + int64_t{sampler.samples} * 200'000;
    if (sampler.repeats || sampler.spent - sampler.spent_before_call > allowed) return;
    sampler.repeats = sampler.states.add(context, {&sampler, sizeof sampler}, now - sampler.spent);
}

void answer(uint32_t progress) {
    SampleSlot& slot = *sampler.slot;
    const uint32_t asked = slot.asked;
    sample_stack();
    slot.progress = progress;
    slot.own_ms = slot.loop_line = 0;
    // A few samples come first, so that the judge can tell which loop it is.
    slot.repeats = sampler.repeats && sampler.samples >= 2;
    slot.answered = asked;
    const uint32_t number = ++sampler.samples;
    if (sampler.may_prove && !sampler.repeats && (number & (number - 1)) == 0)
        set_ticks(burst_ticks);
}

void on_sample_signal(int number, siginfo_t* /*info*/, void* context) {
    const int saved_error = errno;
    const int64_t start = nanoseconds(CLOCK_THREAD_CPUTIME_ID);
    const uint32_t progress = sampler.header->progress;
    const bool is_in_call = progress % 2 == 0 && !sampler.is_over;
    if (sampler.call != call_serial()) {
        sampler.call = call_serial();
        sampler.spent_before_call = sampler.spent;
        sampler.samples = sampler.repeats = false;
        sampler.states.clear();
    }
    if (number == SIGALRM && (!is_in_call || sampler.repeats || --sampler.ticks_left <= 0))
        set_ticks(0);
    if (is_in_call && sampler.may_prove) look_for_repeat(*static_cast<ucontext_t*>(context), start);
    if (is_in_call && number != SIGALRM) answer(progress);
    sampler.spent += nanoseconds(CLOCK_THREAD_CPUTIME_ID) - start;
    errno = saved_error;
}

}  // namespace

void start_sampling(char* exchange, void* solution_code) {
    Dl_info library{};
    if (!dladdr(solution_code, &library)) return;
    sampler.header = reinterpret_cast<ExchangeHeader*>(exchange);
    sampler.slot = reinterpret_cast<SampleSlot*>(exchange + sample_offset);
    sampler.library_base = reinterpret_cast<uintptr_t>(library.dli_fbase);
    sampler.library_end = end_of_code(library.dli_fbase);
    sampler.may_prove = std::getenv("KIT_SELF_CONTAINED") != nullptr;

    struct sigaction action{};
    action.sa_sigaction = on_sample_signal;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESTART;
    sigaddset(&action.sa_mask, SIGURG);
    sigaddset(&action.sa_mask, SIGALRM);
    sigaction(SIGURG, &action, nullptr);
    if (sampler.may_prove) sigaction(SIGALRM, &action, nullptr);
}

void stop_sampling() {
    if (sampler.unwinding_thread == gettid()) siglongjmp(sampler.before_unwinding, 1);
    sampler.is_over = true;
    if (sampler.ticks_left > 0) set_ticks(0);
}

int64_t sampling_nanoseconds() {
    return sampler.spent;
}

}  // namespace kit_runtime
