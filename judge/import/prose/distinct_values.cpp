#include <fmt/format.h>

#include <algorithm>

#include "import/prose/clauses.hpp"
#include "import/prose/restatements.hpp"
#include "import/statement/words.hpp"

namespace judge::importing {
namespace {

/// "All the points are distinct", where one argument alone can be meant.
void add_distinct_items(const std::string& core, const std::vector<Parameter>& parameters,
                        Strings& lines) {
    const auto is_list = [](const Parameter& one) { return one.type.is_vector(); };
    if (std::ranges::count_if(parameters, is_list) != 1) return;
    const auto& [name, type] = *std::ranges::find_if(parameters, is_list);
    const bool of_places =
        is_phrase(core,
                  "all [the] [given] (positions|points|coordinates|locations) are [pairwise] "
                  "(unique|distinct)") ||
        is_phrase(core,
                  "(no two|there are no (two|2)) @ [are|start|will start|stand|lie] (at|in|on) the "
                  "same (position|point|coordinate point|location|cell|square)");
    const auto noun = captures(core, "all [the] [given] @ are [pairwise] (unique|distinct)");
    if (type.depth == 2 && of_places)
        lines.push_back(fmt::format(
            "The pairs ({0}[i][0], {0}[i][1]) are distinct.\n{0}[i].length == 2", name));
    if (type.depth == 1 && noun && words_of(noun->at(0)).size() == 1 &&
        noun->at(0).ends_with('s') &&
        (is_phrase(noun->at(0), "values|elements|integers|numbers") || noun->at(0) == name + "s"))
        lines.push_back("All the values of " + name + " are unique.");
}

/// "All the sizes (w, h) are distinct", "Each start time is distinct", "No two jobs have the same
/// id". A word that names no column leaves its line unread.
void add_distinct_columns(const std::string& core, Strings& lines) {
    const auto tuple = captures(
        core, R"((all|each) @ \( @ , @ \) (is|are) [pairwise] (unique|distinct|different))");
    if (tuple && !says(tuple->at(0), "in|each|per|within|with|unordered"))
        lines.push_back(fmt::format("({}, {}) are distinct", tuple->at(1), tuple->at(2)));
    for (const std::string_view wording :
         {"(all|each|every) [of] [the] @ (value|values|time|times|id|ids|number|numbers) (is|are) "
          "[pairwise] (unique|distinct|different)",
          "no two @ (have|share) the same @"}) {
        const auto said = captures(core, wording);
        if (said && std::ranges::all_of(join(*said, ""), is_word_char))
            lines.push_back(fmt::format("All {} are unique.", said->back()));
    }
}

}  // namespace

void add_distinct_values(const std::string& sentence, const std::vector<Parameter>& parameters,
                         Strings& lines) {
    add_distinct_items(sentence, parameters, lines);
    add_distinct_columns(sentence, lines);
}

}  // namespace judge::importing
