#include "import/package/settings.hpp"

#include <yaml-cpp/yaml.h>

#include <cmath>

#include "support/encoding.hpp"
#include "support/error.hpp"

namespace judge::importing {
namespace {

constexpr size_t most_settings_bytes = size_t{1} << 20;

/// The words of a value that is a text, or a list of texts.
Strings yaml_words(const YAML::Node& node) {
    if (!node || node.IsNull()) return {};
    return node.IsSequence() ? node.as<Strings>() : split_words(node.as<std::string>());
}

int limit_ms(double seconds) {
    return static_cast<int>(std::clamp<double>(std::ceil(1000 * seconds), 1, max_time_limit_ms));
}

PackageSettings settings_of(const YAML::Node& root) {
    PackageSettings settings;
    if (root.IsNull()) return settings;
    if (const YAML::Node name = root["name"])
        settings.title = (name.IsMap() ? name["en"] : name).as<std::string>("");
    const Strings kinds = yaml_words(root["type"]) + yaml_words(root["validation"]);
    settings.is_interactive = contains(kinds, "interactive") || contains(kinds, "multi-pass");
    settings.is_scored = contains(kinds, "scoring");
    settings.has_custom_validation = contains(kinds, "custom");
    settings.validator_flags = yaml_words(root["validator_flags"]);
    if (const YAML::Node limits = root["limits"]; limits && limits.IsMap()) {
        if (limits["time_limit"])
            settings.time_limit_ms = limit_ms(limits["time_limit"].as<double>());
        if (limits["memory"])
            settings.memory_limit_mb =
                std::clamp(limits["memory"].as<int>(), 1, max_memory_limit_mb);
    }
    return settings;
}

}  // namespace

Comparison PackageSettings::comparison() const {
    Comparison read{.ignores_case = !contains(validator_flags, "case_sensitive")};
    for (size_t at = 0; at + 1 < validator_flags.size(); ++at) {
        if (!validator_flags[at].ends_with("_tolerance")) continue;
        const double tolerance = std::strtod(validator_flags[at + 1].c_str(), nullptr);
        if (tolerance <= 0) continue;
        read.tolerance =
            read.mode == Comparison::Float ? std::max(read.tolerance, tolerance) : tolerance;
        read.mode = Comparison::Float;
    }
    return read;
}

PackageSettings read_package_settings(const fs::path& package) {
    const fs::path file = package / "problem.yaml";
    PackageSettings settings;
    try {
        settings = settings_of(YAML::Load(read_text(file, most_settings_bytes)));
    } catch (const YAML::Exception& error) {
        fail_at(display_path(file), error.mark.line + 1, error.msg);
    }
    if (const fs::path limit = package / ".timelimit"; fs::exists(limit)) {
        const double seconds = std::strtod(read_text(limit, most_settings_bytes).c_str(), nullptr);
        if (!(seconds > 0)) fail_at(display_path(limit), 0, "it must hold a number of seconds");
        settings.time_limit_ms = limit_ms(seconds);
    }
    return settings;
}

}  // namespace judge::importing
