#pragma once

// What the parts of the host share. The host is the worker's program: it loads one solution, which
// is a shared object, and calls its `kit_call` once for each input.

#include <unwind.h>

#include <cstddef>
#include <cstdint>
#include <ctime>

#include "protocol.hpp"

namespace kit_runtime {

/// Passes the next bytes of the input, and returns where they are.
const char* take_in_place(size_t count);

/// Adds bytes to the reply, for the caller to fill.
char* extend_reply(size_t count);

/// Whether to look at the nodes that a call leaves. That needs AddressSanitizer, and would slow a
/// search, whose batches have many calls.
bool wants_leftovers();
void report_leftover(Leftover leftover);

/// Makes this the reply to the current call, in place of whatever it had, and counts it as done.
/// Allocates nothing. It may be called again, to improve the message.
void reply_with_fault(ReplyStatus status, const char* message);

/// Ends the worker with a fault. The message is "kind\ndetail\nframes", which
/// crash_messages.cpp puts into words; frames are offsets into the solution's code.
[[noreturn]] void die(ReplyStatus status, const char* kind, const char* detail = "");

/// Turns crashes, uncaught exceptions and `exit` into replies. `library` is the solution's path.
void catch_faults(const char* library);

/// The instruction that a frame is at, which for a caller is its call.
uintptr_t frame_address(_Unwind_Context* context);

/// Answers the judge's requests for samples, from now on. `solution_code` is any of its functions.
void start_sampling(char* exchange, void* solution_code);
/// For a crash. If that came from taking a sample, it gives up the sample and does not return.
void stop_sampling();
/// The CPU time that all samples have taken, which is not the solution's.
int64_t sampling_nanoseconds();
/// Differs for each call that the process makes.
uint64_t call_serial();
int64_t nanoseconds(clockid_t clock);

/// For a traced build: makes the call, but leaves it once it has passed `budget` edges.
void call_within_budget(void (*call)(), uint32_t budget);
/// Says whether the edges to come are the solution's own.
void count_steps(bool counts);
/// Adds the trace of the last call to the reply.
void put_trace();

/// Says what new memory holds from now on. A salt moves its addresses, and the numbers of `rand`.
void prepare_memory(Zeroed zeroed, uint32_t salt);

/// Runs a whole program on the next input, and adds what it printed to the reply.
void run_program(const char* library, bool keeps_output);
/// False once a program has left something behind, so that the process must be replaced.
bool can_run_another();
/// Says where a program's code now is, or that it is about to be loaded anew.
void follow_code(void* function);
void forget_code();

void flush_prints();
bool has_sanitizers();

}  // namespace kit_runtime
