// Runs a whole program on each input. Its library is loaded anew each time, which gives it fresh
// globals, and its standard input and output are files in memory.

#include <dlfcn.h>
#include <stdio_ext.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csetjmp>
#include <cstdio>
#include <cstdlib>
#include <ext/stdio_filebuf.h>
#include <ext/stdio_sync_filebuf.h>
#include <iostream>
#include <optional>
#include <utility>

#include "call.hpp"
#include "host.hpp"

namespace kit_runtime {
namespace {

/// What programs may leak before the process is replaced.
constexpr long most_leaked_kb = 48 << 10;

/// The standard streams of one run.
struct Streams {
    __gnu_cxx::stdio_sync_filebuf<char> synced_in{stdin};
    __gnu_cxx::stdio_sync_filebuf<char> synced_out{stdout};
    std::optional<__gnu_cxx::stdio_filebuf<char>> own_in;
    std::optional<__gnu_cxx::stdio_filebuf<char>> own_out;
};

Streams* streams;
std::jmp_buf exit_point;
int exit_status;
pid_t main_thread;
std::clock_t clock_at_start;
bool is_in_main;
bool has_clean_state = true;

int memory_file() {
    const int file = memfd_create("stream", 0);
    if (file < 0) _exit(2);
    return file;
}

void rewind_as(int file, int number) {
    if (lseek(file, 0, SEEK_SET) != 0 || dup2(file, number) < 0) _exit(2);
}

void attach(std::ios& stream, std::streambuf* buffer) {
    static const std::ios unused(nullptr);
    stream.exceptions(std::ios::goodbit);
    stream.rdbuf(buffer);
    stream.copyfmt(unused);
}

/// Takes the next input from the exchange. Under a debugger the output stays on the terminal.
void open_streams(int output) {
    static const int input = memory_file();
    const auto size = read<uint32_t>();
    if (pwrite(input, take_in_place(size), size, 0) != size || ftruncate(input, size) != 0)
        _exit(2);
    __fpurge(stdin);
    std::fclose(stdin);
    rewind_as(input, STDIN_FILENO);
    stdin = fdopen(STDIN_FILENO, "r");
    if (output >= 0) {
        std::fclose(stdout);
        if (ftruncate(output, 0) != 0) _exit(2);
        rewind_as(output, STDOUT_FILENO);
        stdout = fdopen(STDOUT_FILENO, "w");
    }
    streams = new Streams;
    attach(std::cin, &streams->synced_in);
    attach(std::cout, &streams->synced_out);
    std::cin.tie(&std::cout);
}

/// In the order in which the end of a process flushes them.
void close_streams() {
    attach(std::cin, nullptr);
    attach(std::cout, nullptr);
    delete streams;
    std::fflush(stdout);
}

void put_output(int output) {
    const auto size = static_cast<uint32_t>(output < 0 ? 0 : lseek(output, 0, SEEK_END));
    write(size);
    if (size > 0 && pread(output, extend_reply(size), size, 0) != size) _exit(2);
}

long peak_kb() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss;
}

void load_and_run(const char* library) {
    static void* handle;
    handle = nullptr;
    if (setjmp(exit_point) == 0) {
        handle = dlopen(library, RTLD_NOW);
        void* main = handle ? dlsym(handle, "main") : nullptr;
        if (!main) die(ReplyStatus::RuntimeError, handle ? "no main" : "load", dlerror());
        follow_code(main);
        char name[] = "program";
        char* arguments[] = {name, nullptr};
        is_in_main = true;
        exit_status = reinterpret_cast<int (*)(int, char**, char**)>(main)(1, arguments, environ);
    }
    // It may have called exit while it was loaded, or in a destructor.
    if (!std::exchange(is_in_main, false)) return;
    dlclose(handle);
    has_clean_state = dlopen(library, RTLD_NOW | RTLD_NOLOAD) == nullptr;
}

[[noreturn]] void leave(int status) {
    if (gettid() != main_thread) die(ReplyStatus::RuntimeError, "exit", "");
    exit_status = status;
    std::longjmp(exit_point, 1);
}

}  // namespace

void run_program(const char* library, bool keeps_output) {
    static const int output = keeps_output ? memory_file() : -1;
    static const long first_peak_kb = peak_kb();
    has_clean_state = false;
    main_thread = gettid();
    open_streams(output);
    forget_code();
    resume();
    clock_at_start = std::clock();
    load_and_run(library);
    close_streams();
    pause();
    if (exit_status % 256 != 0)
        die(ReplyStatus::RuntimeError, "status", std::to_string(exit_status).c_str());
    put_output(output);
    if (peak_kb() > first_peak_kb + most_leaked_kb) has_clean_state = false;
}

bool can_run_another() {
    return has_clean_state;
}

// The linker sends a program's calls of these functions here.
extern "C" {

void __wrap_exit(int status) {
    leave(status);
}
void __wrap__exit(int status) {
    leave(status);
}
void __wrap__Exit(int status) {
    leave(status);
}
void __wrap_quick_exit(int status) {
    leave(status);
}

std::clock_t __wrap_clock() {
    return std::clock() - clock_at_start;
}

int __wrap_fclose(std::FILE* file) {
    return file == stdin ? 0 : file == stdout ? std::fflush(file) : std::fclose(file);
}

// A buffer of the program's own would be gone before its stream is closed.
int __wrap_setvbuf(std::FILE* file, char* /*buffer*/, int mode, size_t size) {
    return std::setvbuf(file, nullptr, mode, size);
}
void __wrap_setbuf(std::FILE* /*file*/, char* /*buffer*/) {}

/// std::ios::sync_with_stdio, which the library allows only once in a process.
bool __wrap__ZNSt8ios_base15sync_with_stdioEb(bool is_synced) {
    const bool was_synced = !streams->own_in;
    if (was_synced && !is_synced) {
        std::cin.rdbuf(&streams->own_in.emplace(stdin, std::ios::in));
        std::cout.rdbuf(&streams->own_out.emplace(stdout, std::ios::out));
    }
    return was_synced;
}
}

}  // namespace kit_runtime
