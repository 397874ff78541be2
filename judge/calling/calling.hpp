#pragma once

#include <functional>
#include <optional>
#include <span>

#include "calling/language.hpp"
#include "generate/generator.hpp"
#include "problem/cases.hpp"
#include "problem/problem.hpp"
#include "worker/worker.hpp"

namespace judge {

/// Compares answers in the problem's way, through its checker if it has one. Threads may share it.
class Comparer {
public:
    /// An answer to judge, with its input and a right answer.
    struct Question {
        const Input& input;
        const Value& expected;
        const Value& actual;
    };

    virtual ~Comparer() = default;

    virtual void plan_builds(std::vector<std::function<void()>>& tasks) = 0;

    /// Whether answers are compared exactly, although several may be right.
    virtual bool lacks_checker() const = 0;
    /// Whether, even so, the two cannot both be right: just one says that there is no answer.
    virtual bool contradicts(const Value& /*expected*/, const Value& /*actual*/) const {
        return false;
    }
    /// Whether it judges answers for which none is expected, since the problem has no reference and
    /// its checker needs none. Such an answer is given to it as the expected one too.
    virtual bool judges_alone() const = 0;
    /// The file that holds its checker, written or not. Empty if it has none.
    virtual fs::path checker_file() const = 0;
    /// Throws an Error if the checker rejects the very answer that it is told to expect.
    virtual void require_acceptable(const Input& input, const Value& expected) = 0;

    virtual bool accepts(const Input& input, const Value& expected, const Value& actual) = 0;
    /// Whether either would do as the expected answer. A checker may accept an answer that is
    /// better than the expected one, so it is asked both ways.
    virtual bool are_alike(const Input& input, const Value& one, const Value& other) = 0;
    /// The index of the first answer that is not accepted. A checker gets them in one batch.
    virtual std::optional<size_t> first_wrong(std::span<const Question> questions) = 0;
    /// The fault of a wrong answer. It says how the answer differs, unless a glance shows it.
    virtual Fault mismatch(const Input& input, const Value& expected,
                           const Value& actual) const = 0;
};

/// A problem's own code for its inputs: it tells the valid ones, and may make some. Whatever goes
/// wrong in it is an Error. Threads may share it.
class InputHook {
public:
    virtual ~InputHook() = default;

    virtual const fs::path& file() const = 0;
    virtual void plan_builds(std::vector<std::function<void()>>& tasks, bool will_generate) = 0;

    virtual std::vector<Input> keep_valid(std::vector<Input> inputs) = 0;
    /// As keep_valid, but it first takes out of an input what makes it not valid, where that is
    /// possible within `constraints`.
    virtual std::vector<Input> make_valid(std::vector<Input> inputs,
                                          const Constraints& constraints) = 0;
    /// Throws an Error if the case breaks a promise.
    virtual void require_valid(const Case& test) = 0;

    virtual bool can_generate() const = 0;
    /// `count` inputs of about `elements` elements, which keep the problem's constraints.
    virtual std::vector<Input> generate(uint64_t seed, size_t elements, size_t count) = 0;
    /// Why it leaves nearly no input, for an Error.
    virtual std::string starvation() const = 0;
};

/// How a problem's solutions are called. Behind it, the engine sees only inputs, answers and
/// workers. Threads may share it, and what it makes may outlive it.
class Calling {
public:
    virtual ~Calling() = default;

    /// What a solution must define, for a message.
    virtual std::string declaration(const Language& language) const = 0;
    /// A solution that does nothing. Throws an Error if the language cannot solve the problem.
    virtual std::string starter(const Language& language) const = 0;

    /// The solutions in a file.
    virtual std::vector<Attempt> attempts(const Language& language, const Source& source) const = 0;
    /// The CE for a file that has none, with the nearest miss.
    virtual Fault absence(const Language& language, const Source& source) const = 0;
    /// As Language::build.
    virtual Program build(const Language& language, const Source& source, const Attempt& attempt,
                          const BuildOptions& options) const = 0;
    virtual std::unique_ptr<Worker> make_worker(const Language& language, const Program& program,
                                                const Limits& limits) const = 0;

    virtual std::shared_ptr<const Generator> generator(const Constraints& constraints) const = 0;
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
    /// Whether the site limits the time of all its cases together, and not of each.
    virtual bool adds_up_time() const = 0;
};

/// The problem must outlive it, and all that it makes.
std::unique_ptr<const Calling> calling_for(const Problem& problem);
/// The one that it gives for a problem with an input layout.
std::unique_ptr<const Calling> stdio_calling(const Problem& problem);

/// Whether the answers to generated inputs cannot be judged until the problem gets a reference.
bool needs_reference(const Problem& problem);

/// The files in a problem's folder that hold its "checker" or its "inputs", C++ first.
std::vector<fs::path> hook_files(const Problem& problem, std::string_view stem);

}  // namespace judge
