#pragma once

#include "calling/language.hpp"
#include "serve/command_line.hpp"
#include "serve/variant_files.hpp"

namespace judge::serve {

/// As command_line, for the history, the reviews and the progress by topic. Nothing for any other
/// request.
inline std::optional<CommandLine> practice_line(const Catalogue& catalogue, const json& request) {
    const std::string command = text_at(request, "command");
    Strings words{command, "--json", "-C", catalogue.require_workspace()};
    const auto add_option = [&](const std::string& key) {
        if (request.contains(key)) words.push_back("--" + key + "=" + text_at(request, key));
    };
    if (command == "next") {
        words.emplace_back("--review");
    } else if (command == "list" && request.contains("by_topic")) {
        words.emplace_back("--by-topic");
        add_option("set");
    } else if (command == "history") {
        const Problem problem = problem_named(catalogue, text_at(request, "problem"));
        // A submission's own file may lie anywhere, so the page compares only with a variant.
        if (request.contains("diff")) variant_path(catalogue, problem, text_at(request, "with"));
        if (request.contains("restore"))
            variant_path(catalogue, problem, "new" + cpp_language().extensions[0]);
        for (const char* key : {"last", "show", "diff", "with", "restore"}) add_option(key);
        if (request.contains("last")) words.emplace_back("--brief");
        append(words, Strings{"--", problem.slug});
    } else {
        return std::nullopt;
    }
    return CommandLine{std::move(words)};
}

}  // namespace judge::serve
