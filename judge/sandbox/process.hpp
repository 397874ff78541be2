#pragma once

#include <optional>
#include <string>
#include <vector>
#include "sandbox/command.hpp"
#include "support/strings.hpp"
#include "support/time.hpp"

namespace judge {

/// A running, confined process. Destroying it kills it.
class Process {
public:
    struct Exit {
        int status = 0;
        int signal = 0;  ///< Not 0 if a signal ended it.
        std::string signal_name;
        bool wrote_too_large_a_file = false;
    };

    struct Memory {
        size_t peak = 0;       ///< Resident, without memory shared with the judge.
        size_t peak_heap = 0;  ///< The same without the stack and mapped files.
    };

    /// Starts `command` in `folder`, confined before its first instruction. `descriptors` become
    /// its 1, 2, 3 and so on. `tool_limits` apply if it is a tool.
    /// It is killed when the calling thread ends. Throws an Error if it cannot be started.
    Process(const Command& command, const fs::path& folder, const std::vector<int>& descriptors,
            const ToolLimits& tool_limits = {});
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    /// Waits until the process ends, one of `descriptors` can be read, or `timeout` passes.
    void wait(std::initializer_list<int> descriptors, Duration timeout) const;
    /// How it ended, if it has.
    std::optional<Exit> exit();
    /// Asks it to end.
    void interrupt() const;
    /// Sends a signal that does nothing unless it handles it.
    void nudge() const;

    Duration cpu_time() const;
    /// How long its threads have been ready to run while the cores were busy.
    Duration waiting_time() const;
    /// Resident memory now, its own and shared. Cheap enough to poll.
    std::pair<size_t, size_t> resident_bytes() const;
    Memory memory() const;

private:
    int pid_;
    bool leads_group_;
    Descriptor handle_;
    std::optional<Exit> exit_;
};

/// Lets the judge open as many descriptors as it may: each worker takes about ten.
void raise_descriptor_limit();
size_t descriptor_limit();

/// Whether the system has refused a command its `fixed_addresses`, as containers do.
bool has_refused_fixed_addresses();

/// Makes Ctrl-C, a request to terminate and a hang-up end every tool at once, write `message` to
/// standard error, and then end the judge. Workers end with the judge in any case. An
/// InterruptDelay puts all of that off.
void end_tools_on_interrupt(const char* message);

/// One of the system's means of confining a process.
struct ConfinementLayer {
    std::string name;
    bool is_on = true;
    std::string detail;  ///< What it prevents, or what is possible without it.
};

/// For `doctor`.
std::vector<ConfinementLayer> confinement_layers();

/// What this system cannot enforce, a sentence each. Empty if confinement is complete.
Strings confinement_gaps();

}  // namespace judge
