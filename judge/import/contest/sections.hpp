#pragma once

#include <optional>

#include "support/strings.hpp"

namespace judge::contest {

/// A paragraph of the section on the input, or one block that shows its format.
struct InputPiece {
    bool is_block = false;
    Strings lines;
};

struct Sample {
    std::string input;
    std::optional<std::string> output;
};

/// A contest's statement cut into its parts. All but `markdown` and the samples are without TeX.
struct Sections {
    std::string markdown;
    std::string title;
    std::optional<int> time_limit_ms;
    std::optional<int> memory_limit_mb;
    Strings task;  ///< Sentences.
    Strings constraints;
    std::vector<InputPiece> input;
    Strings output;        ///< Sentences.
    Strings explanations;  ///< The sentences among and after the samples.
    std::vector<Sample> samples;
    bool is_interactive = false;
};

/// Reads Markdown, HTML or copied text.
Sections read_contest_sections(std::string_view pasted);

}  // namespace judge::contest
