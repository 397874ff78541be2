#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "problem/verdict.hpp"
#include "sandbox/command.hpp"
#include "support/strings.hpp"
#include "worker/cache.hpp"
#include "worker/profile.hpp"

namespace judge {

/// What a solution did wrong, in plain words.
struct Fault {
    Verdict verdict = Verdict::RE;
    std::string message;
    int line = 0;  ///< In the user's file; 0 if unknown.
    int column = 0;
    /// What the judge's rules need to know of it, set where the crash is first understood.
    enum Cause : uint8_t {
        Other,
        /// A checked build has larger frames, so one in it alone is not the solution's fault.
        StackOverflow,
        /// In its arithmetic, or as an answer that its type cannot hold.
        IntegerOverflow,
        /// It was still running well after its time was up, or was proved to be endless.
        Stopped,
    } cause = Other;
    /// It broke a limit before any call. A checked build would too, but only after a minute.
    bool is_on_loading = false;
    /// In a design problem, the call that failed: from 1, the constructor first. Else 0.
    size_t call = 0;
    /// Whether its cause has been looked for by repeating it.
    bool is_examined = false;
    /// Which other version of the language, if any, may run the code without this error.
    enum Version : uint8_t { None, Older, Newer } allowed_by = None;
    std::optional<Hotspot> hotspot;  ///< Of a time-out, whose `line` it gives.

    void locate(const Hotspot& found) {
        hotspot = found;
        line = found.line;
    }
    bool was_stopped() const { return cause == Stopped; }
    bool is_endless() const { return hotspot && hotspot->pace == Hotspot::Endless; }
    bool is_stack_overflow() const { return cause == StackOverflow; }
};

/// How a worker ended inside a call, for Program::explain.
struct Crash {
    Fault fault;         ///< With the runtime's report as its message, or else the exit status.
    std::string report;  ///< The text of the runtime's reply; empty if it died without one.
    std::string output;  ///< The end of what it printed.
};

/// A built solution: a command that speaks the protocol of worker/README.md.
struct Program {
    Command command;
    /// A hash of the built code, for use in other cache keys.
    std::string key;
    /// Whether the command is the program itself, which speaks no protocol and reads one input.
    bool is_plain = false;
    /// Whether one process can load the solution afresh, in place of being restarted.
    bool reloads = false;
    /// Whether it is known to keep nothing from call to call, so that a reset has nothing to do.
    bool is_stateless = false;
    /// False if it is known to have no static or global variable.
    bool may_have_variables = true;
    /// Builds it again, with every local variable zeroed. Only where unset memory holds garbage.
    std::function<Program()> with_zeroed_locals;
    /// Builds it again, so that a call ends at its first integer overflow. Only where integers wrap
    /// around in silence, which is no fault in itself.
    std::function<Program()> with_overflow_checks;
    /// Memory that the language's own runtime needs on top of the solution's limit.
    size_t runtime_bytes = 0;
    /// Rewrites a crash in plain words, with its line. Optional.
    std::function<Fault(const Crash&)> explain;
    /// How the text can start that the language prints on a crash, the most telling first.
    Strings report_starts;
    /// For a runtime whose samples have no lines: fills in those of each site, innermost first.
    std::function<void(std::map<uint32_t, std::vector<int>>&)> lines_at;
    std::vector<CacheEntry> files;
    /// Of a traced build: about how many edges it passes in a millisecond.
    uint32_t edges_per_ms = 0;
    /// Of a traced build: a text file of pairs, each a site and a line that runs when that does.
    fs::path site_lines;
    /// Of a recorded build: the descriptor of its tape, which its process gets as number 6.
    std::optional<int> tape;

    bool is_traced() const { return edges_per_ms > 0; }
    /// Where that text starts in the output of a process that died, or npos.
    size_t report_start(const std::string& output) const {
        for (const std::string& start : report_starts) {
            if (contains(output, start)) return output.rfind(start);
        }
        return std::string::npos;
    }
};

}  // namespace judge
