#pragma once

#include "problem/problem.hpp"

namespace judge::importing {

/// What a package's problem.yaml and .timelimit say, in the legacy format or that of 2023.
struct PackageSettings {
    std::string title;
    bool is_interactive = false;
    bool is_scored = false;
    bool has_custom_validation = false;
    Strings validator_flags;
    std::optional<int> time_limit_ms;
    int memory_limit_mb = 2048;

    /// What the flags mean to the default validator.
    Comparison comparison() const;
};

/// Throws an Error that names the file and the cause.
PackageSettings read_package_settings(const fs::path& package);

}  // namespace judge::importing
