#pragma once

#include "calling/comparer.hpp"
#include "calling/input_hook.hpp"
#include "calling/language.hpp"
#include "generate/generator.hpp"
#include "problem/problem.hpp"
#include "worker/worker.hpp"

namespace judge {

/// How a problem's solutions are called. Behind it, the engine sees only inputs, answers and
/// workers. Threads may share it, and what it makes may outlive it.
class Calling {
public:
    virtual ~Calling() = default;

    /// The solutions in a file.
    virtual std::vector<Attempt> attempts(const Language& language, const Source& source) const = 0;
    /// The CE for a file that has none, with the nearest miss.
    virtual Fault absence(const Language& language, const Source& source) const = 0;
    /// As Language::build.
    virtual Program build(const Language& language, const Source& source, const Attempt& attempt,
                          const BuildOptions& options) const = 0;
    virtual std::unique_ptr<Worker> make_worker(const Language& language, const Program& program,
                                                const Limits& limits) const = 0;

    virtual Generator generator(const Constraints& constraints) const = 0;
    /// Null if the problem has none.
    virtual std::unique_ptr<InputHook> input_hook() const = 0;
    virtual std::unique_ptr<Comparer> comparer() const = 0;

    /// The cases of a file. Throws an Error for one that is malformed, as does the next.
    virtual std::vector<Case> read_cases(const fs::path& file) const = 0;
    /// The cases in a text that the user has typed: at least one.
    virtual std::vector<Case> typed_cases(const std::string& text) const = 0;
    /// A case as a file holds it.
    virtual std::string text_of(const Case& test) const = 0;
    /// A hash that two inputs share only if one built solution answers them alike.
    virtual std::string key_of(const Input& input) const = 0;

    /// The names and types of an input's values. Empty if it is a series of calls.
    virtual std::span<const Parameter> arguments() const = 0;
    /// A series of calls, cut after the first `count`, as Fault::call counts them.
    virtual Input first_calls(const Input& input, size_t count) const = 0;
    /// Whether an input's one value is the right answer to it, so that no reference is needed.
    virtual bool is_round_trip() const = 0;
    /// Whether the answer is one 32-bit integer, which the true answer may be too large for.
    virtual bool has_int_answer() const = 0;
};

/// The problem must outlive it, and all that it makes.
std::unique_ptr<const Calling> calling_for(const Problem& problem);

/// The files in a problem's folder that hold its "checker" or its "inputs", C++ first.
std::vector<fs::path> hook_files(const Problem& problem, std::string_view stem);

}  // namespace judge
