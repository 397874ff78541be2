#pragma once

#include <toml++/toml.h>

#include <string>
#include <string_view>

#include "support/error.hpp"
#include "support/strings.hpp"

namespace judge {

/// Typed access to a problem.toml, with errors at the right line.
class ProblemTable {
public:
    ProblemTable(std::string_view text, std::string file);

    /// `keys` has spaces between them.
    void refuse_keys_outside(std::string_view keys) const;
    bool has(std::string_view key) const { return table_.contains(key); }
    int line_of(std::string_view key) const;

    /// Throws at the line of the key, or of its `item`th entry.
    [[noreturn]] void refuse(std::string_view key, const std::string& cause,
                             size_t item = SIZE_MAX) const;

    /// Runs `read`, and places its error at the key.
    template <class Read>
    auto at(std::string_view key, const Read& read, size_t item = SIZE_MAX) const {
        try {
            return read();
        } catch (const Error& error) {
            refuse(key, error.what(), item);
        }
    }

    std::string text(std::string_view key, const std::string& otherwise = "") const;
    Strings texts(std::string_view key) const;
    /// A list of texts, or one text, which may be empty for none.
    Strings one_or_more(std::string_view key) const;
    /// The words of a text.
    Strings words(std::string_view key) const;
    bool flag(std::string_view key) const;
    int64_t whole(std::string_view key, int64_t otherwise, int64_t most) const;
    /// A list of positive numbers, or one.
    std::vector<int> wholes(std::string_view key) const;
    double fraction(std::string_view key, double otherwise) const;

private:
    std::string file_;
    toml::table table_;
};

}  // namespace judge
