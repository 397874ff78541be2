#include <fmt/format.h>

#include "import/prose/clauses.hpp"
#include "import/prose/restatements.hpp"
#include "import/statement/words.hpp"

namespace judge::importing {

void add_parent_list(const std::string& sentence, const Statement& statement,
                     const std::vector<Parameter>& parameters, Strings& lines) {
    for (const auto& [name, type] : parameters) {
        for (const std::string& listed : type.depth == 1 ? statement.constraints : Strings()) {
            const auto root = captures(listed, lower(name) + R"( \[ @ \] = [=] - 1 [.])");
            if (!root) continue;
            // Statements often leave the root out of the bounds without saying so.
            if (is_phrase(sentence, fmt::format(R"(0 <= {} \[ i \] < [=] @)", lower(name))))
                lines.push_back(fmt::format("{} for i != {}", sentence, root->at(0)));
            const bool says_tree =
                says(sentence,
                     "(represent|represents|form|forms|describe|describes|is|has|have) a [valid] "
                     "[rooted] tree") ||
                is_phrase(sentence, fmt::format("(every|each|all) @ (is|are) reachable from @ {}",
                                                lower(root->at(0))));
            const bool is_of_other =
                count_named(sentence, parameters) > (has_word(sentence, name) ? 1 : 0);
            if (says_tree && !is_of_other && !says(sentence, "and|with|whose|in which|of|not|if"))
                lines.push_back(
                    fmt::format("{} is a parent array rooted at {}", name, root->at(0)));
        }
    }
}

}  // namespace judge::importing
