#include "calling/stdio/single_run.hpp"

#include <fcntl.h>
#include <unistd.h>

#include "sandbox/channels.hpp"
#include "support/error.hpp"

namespace judge {

SingleRun run_once(const Program& program, const fs::path& folder, std::string_view input,
                   const Limits& limits, const StopCheck& stop) {
    Command command = program.command;
    command.input = folder / ".input";
    write_file(command.input, input);
    const fs::path output = folder / ".output";
    fs::remove(output);  // The last program may have made it a link.
    const Descriptor printed(open(output.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0600));
    if (!printed) fail_errno("cannot make " + output.string());
    const Pipe errors = Pipe::incoming();
    Process process(command, folder, {printed.get(), errors.write_end.get()});
    Watchdog watchdog(process, limits, program.runtime_bytes, 0);

    SingleRun run;
    constexpr uint32_t in_first_call = 2;
    while (!run.exit && !run.broken_limit && !(stop && stop() == Stop::Now)) {
        process.wait({errors.read_end.get()}, 4ms);
        run.exit = process.exit();
        const std::string more = errors.take();
        keep_output(run.errors, more);
        run.cpu = std::max(run.cpu, process.cpu_time());
        // Some runtimes ignore the signal that says so.
        if (lseek(printed.get(), 0, SEEK_CUR) >= static_cast<off_t>(most_file_bytes))
            run.broken_limit = death_fault({.wrote_too_large_a_file = true});
        if (run.exit || run.broken_limit) break;
        run.memory_bytes = std::max(run.memory_bytes, process.resident_bytes().first);
        run.broken_limit = watchdog.check(in_first_call, more.size(), run.cpu);
    }
    if (!run.broken_limit && run.cpu > limits.time) run.broken_limit = time_fault(limits);
    if (run.exit) run.output = read_file(own_descriptors_folder() / std::to_string(printed.get()));

    fs::remove(command.input);
    return run;
}

}  // namespace judge
