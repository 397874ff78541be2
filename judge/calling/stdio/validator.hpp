#pragma once

#include <mutex>

#include "calling/stdio/single_run.hpp"
#include "problem/problem.hpp"

namespace judge {

/// A whole program in C++ or Python that comes with a problem, and judges its inputs or its
/// answers. Whatever goes wrong in it is the problem's fault, and so an Error. Threads may share
/// it.
class Validator {
public:
    /// `path` is a folder of source files, or one such file with any headers beside it.
    explicit Validator(fs::path path) : path_(std::move(path)) {}

    const fs::path& path() const { return path_; }
    /// Whether it has a source file that the judge can run.
    bool is_runnable() const;
    /// Happens by itself on the first run, if it has not before.
    void build();
    SingleRun run(const Strings& arguments, const fs::path& folder, std::string_view input);

private:
    std::vector<fs::path> own_files() const;

    fs::path path_;
    std::mutex mutex_;
    std::optional<Program> program_;
};

/// The exit statuses of a validator in a Kattis package.
constexpr int validator_accepts = 42;
constexpr int validator_rejects = 43;

/// In a problem's folder: a Kattis output validator, and a file with the further words that it
/// gets.
constexpr const char* output_validator_folder = "output_validator";
constexpr const char* validator_flags_file = "flags";

}  // namespace judge
