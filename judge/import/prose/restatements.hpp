#pragma once

#include <optional>
#include <string>

#include "import/statement/statement.hpp"
#include "types/signature.hpp"

namespace judge::importing {

constexpr std::string_view answer_exists = "The answer exists.";

/// Lines to try in turn for one that cannot be enforced as it stands: a stock phrase in the
/// notation of constraints, or the line with a slip in a name mended.
Strings restatements_of(const std::string& line, const Statement& statement,
                        const Signature& signature);

/// Adds the constraints that `sentence` may mean, if it has a wording that statements share.
void add_stock_phrases(const std::string& sentence, const Statement& statement,
                       const Signature& signature, Strings& lines);

/// Adds to `lines` what `line` comes to if a name in it is a slip for a parameter's.
void add_mended_names(const std::string& line, const Statement& statement,
                      const std::vector<Parameter>& parameters, Strings& lines);

/// The claims of a line that makes several, each of which holds by itself. Empty for any other.
Strings claims_of(const std::string& sentence);

/// Adds what `sentence` may mean if it says that some values differ, and names them in passing.
void add_distinct_values(const std::string& sentence, const std::vector<Parameter>& parameters,
                         Strings& lines);

/// Adds what `sentence` may mean if it is about a list that has -1 for its root.
void add_parent_list(const std::string& sentence, const Statement& statement,
                     const std::vector<Parameter>& parameters, Strings& lines);

/// The constraint line for a promise that some methods are never called on an empty container.
/// Nothing for another sentence, or where the methods' names do not tell how each changes its size.
std::optional<std::string> non_empty_line(std::string_view sentence, const Signature& signature);

/// Whether `line` rules out no input: it only allows something, or is a rule of the task.
bool promises_nothing(const std::string& line);

}  // namespace judge::importing
