// Catches every way in which a solution can end its process, and reports it as a reply.

#include <cxxabi.h>
#include <dlfcn.h>
#include <sys/resource.h>
#include <unistd.h>
#include <unwind.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <iostream>
#include <new>

#include "host.hpp"

namespace kit_runtime {
namespace {

const char* solution_library;
uintptr_t stack_floor;
char message[3900];
alignas(16) char signal_stack[size_t{256} << 10];

_Unwind_Reason_Code add_frame(_Unwind_Context* context, void* frames_seen) {
    const uintptr_t address = frame_address(context);
    Dl_info place{};
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    if (dladdr(reinterpret_cast<void*>(address), &place) &&
        std::strcmp(place.dli_fname, solution_library) == 0) {
        const size_t used = std::strlen(message);
        std::snprintf(message + used, sizeof message - used, "%zx ",
                      address - reinterpret_cast<uintptr_t>(place.dli_fbase));
    }
    return ++*static_cast<int*>(frames_seen) < 48 ? _URC_NO_REASON : _URC_END_OF_STACK;
}

void on_signal(int number, siginfo_t* info, void* /*context*/) {
    if (number == SIGTERM) {
        flush_prints();
        _exit(128 + SIGTERM);
    }
    const auto address = reinterpret_cast<uintptr_t>(info->si_addr);
    constexpr uintptr_t near = uintptr_t{2} << 20;
    const char* kind = number == SIGFPE                                 ? "division"
                       : number == SIGABRT                              ? "abort"
                       : number == SIGILL || number == SIGTRAP          ? "trap"
                       : address - (stack_floor - near) < 2 * near      ? "stack"
                       : info->si_code == SEGV_MAPERR && address < 4096 ? "null"
                                                                        : "address";
    die(ReplyStatus::RuntimeError, kind);
}

[[noreturn]] void on_terminate() {
    const std::type_info* type = abi::__cxa_current_exception_type();
    if (!type) die(ReplyStatus::RuntimeError, "terminate");
    const char* name = abi::__cxa_demangle(type->name(), nullptr, nullptr, nullptr);
    const char* what = "";
    try {
        throw;
    } catch (const std::bad_array_new_length& error) {
        what = error.what();
    } catch (const std::bad_alloc&) {
        die(ReplyStatus::OutOfMemory, "memory");
    } catch (const std::exception& error) {
        what = error.what();
    } catch (const char* text) {
        what = text;
    } catch (const std::string& text) {
        name = "std::string";
        what = text.c_str();
    } catch (...) {
        what = "";
    }
    char detail[2000];
    std::snprintf(detail, sizeof detail, "%s%s%s", name ? name : type->name(), *what ? ": " : "",
                  what);
    die(ReplyStatus::RuntimeError, "exception", detail);
}

void on_exit_call(int status, void* /*unused*/) {
    char detail[16];
    std::snprintf(detail, sizeof detail, "%d", status);
    die(ReplyStatus::RuntimeError, "exit", detail);
}

}  // namespace

uintptr_t frame_address(_Unwind_Context* context) {
    int is_exact = 0;
    const uintptr_t next = _Unwind_GetIPInfo(context, &is_exact);
    return is_exact ? next : next - 1;
}

void flush_prints() {
    std::cout.flush();
    std::clog.flush();
    std::fflush(stdout);
}

void die(ReplyStatus status, const char* kind, const char* detail) {
    stop_sampling();
    // Each step below may crash or hang in a damaged process, so the reply is written first.
    static std::atomic<pid_t> dying{0};
    if (pid_t first = 0; !dying.compare_exchange_strong(first, gettid())) {
        if (first != gettid()) sleep(2);
        _exit(1);
    }
    std::snprintf(message, sizeof message, "%s\n%.2000s\n", kind, detail);
    reply_with_fault(status, message);
    std::signal(SIGALRM, SIG_DFL);
    alarm(2);
    flush_prints();
    int frames_seen = 0;
    _Unwind_Backtrace(add_frame, &frames_seen);
    reply_with_fault(status, message);
    _exit(1);
}

void catch_faults(const char* library) {
    solution_library = library;
    rlimit stack{};
    getrlimit(RLIMIT_STACK, &stack);
    stack_floor = reinterpret_cast<uintptr_t>(__builtin_frame_address(0)) - stack.rlim_cur;

    const stack_t spare{signal_stack, 0, sizeof signal_stack};
    sigaltstack(&spare, nullptr);
    struct sigaction action{};
    action.sa_sigaction = on_signal;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK;
    for (const int number : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGTERM}) {
        sigaction(number, &action, nullptr);
    }
    std::set_terminate(on_terminate);
    on_exit(on_exit_call, nullptr);
}

}  // namespace kit_runtime

// The sanitizers and the libraries call these by name, before they would print a report.
extern "C" {

[[gnu::weak]] const char* __asan_get_report_description();
[[gnu::weak]] int __asan_get_report_access_type();
[[gnu::weak]] void __ubsan_get_current_report_data(const char** kind, const char** text,
                                                   const char** file, unsigned* line,
                                                   unsigned* column, char** address);

void __asan_on_error() {
    char detail[200];
    std::snprintf(detail, sizeof detail, "%s %s", __asan_get_report_description(),
                  __asan_get_report_access_type() ? "write" : "read");
    kit_runtime::die(kit_runtime::ReplyStatus::RuntimeError, "asan", detail);
}

void __ubsan_on_report() {
    const char* kind = "";
    const char* text = "";
    const char* file = "";
    unsigned line = 0;
    unsigned column = 0;
    char* address = nullptr;
    __ubsan_get_current_report_data(&kind, &text, &file, &line, &column, &address);
    char detail[1000];
    std::snprintf(detail, sizeof detail, "%u %s %s", std::strcmp(file, "solution") == 0 ? line : 0,
                  kind, text);
    kit_runtime::die(kit_runtime::ReplyStatus::RuntimeError, "ubsan", detail);
}

[[noreturn]] void __assert_fail(const char* condition, const char* /*file*/, unsigned /*line*/,
                                const char* /*function*/) noexcept {
    kit_runtime::die(kit_runtime::ReplyStatus::RuntimeError, "assert", condition);
}

/// std::__glibcxx_assert_fail, whose declaration differs between versions of the library.
[[noreturn]] void library_assertion(
    const char* file, int line, const char* function,
    const char* condition) asm("_ZSt21__glibcxx_assert_failPKciS0_S0_");
void library_assertion(const char* /*file*/, int /*line*/, const char* function,
                       const char* condition) {
    char detail[1000];
    std::snprintf(detail, sizeof detail, "%s\t%s", condition ? condition : "",
                  function ? function : "");
    kit_runtime::die(kit_runtime::ReplyStatus::RuntimeError, "library", detail);
}
}

bool kit_runtime::has_sanitizers() {
    return __asan_get_report_description != nullptr;
}
