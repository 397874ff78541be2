// Suggests a form for a line that cannot be read.

#include <fmt/format.h>

#include <algorithm>

#include "constraints/model/model.hpp"
#include "constraints/parse/phrase.hpp"

namespace judge {
namespace {

struct KnownForm {
    /// What a line says if it may mean this. The form with most of its cues in the line is nearest.
    std::string_view cues;
    /// `$a` and `$b` stand for strings or lists, `$i` for the first one's items, `$k` for a
    /// number, and `$m` for a method.
    std::string_view line;
};

constexpr KnownForm known_forms[] = {
    {"sorted|ascending|increasing|order|ordered|rising", "$a is sorted"},
    {"descending|decreasing|falling", "$a is sorted in descending order"},
    {"sorted|first|prefix|front|slice|part", "$a[0..$k - 1] is sorted"},
    {"unique|distinct|duplicate|duplicates|different|repeated|repeats",
     "all the values of $a are unique"},
    {"unique|distinct|column|columns|first|start", "all $a[i][0] are unique"},
    {"unique|distinct|pair|pairs|tuple|tuples|together", "($a[i], $b[i]) are distinct"},
    {"unique|distinct|pair|pairs|unordered|reversed|undirected",
     "the unordered pairs ($a[i][0], $a[i][1]) are distinct"},
    {"twice|times|frequency|appears|occurs", "each value of $a appears at most twice"},
    {"count|many|most|least|exactly|number of|half|there", "count($i > 0) <= 10"},
    {"sum|total|add up", "sum($i) <= 1000"},
    {"product|multiplied", "product($i) <= 1000"},
    {"adjacent|neighbours|neighbors|consecutive|next to", "no two adjacent items of $a are equal"},
    {"permutation|shuffle|shuffled|once", "$a is a permutation of 1 to $a.length"},
    {"permutation|anagram|shuffle|shuffled|rearranged", "$a is a permutation of $b"},
    {"subsequence|subset|substring|part", "$a is a subsequence of $b"},
    {"belongs|member|exists|present|one of|among", "$k is in $a"},
    {"absent|missing|not in|not among|not one of", "$k is not in $a"},
    {"query|queries|type|types|kind|kinds", "$a[i] = [1, first, last] or [2, place]"},
    {"parent|parents|root|rooted|tree|boss|manager", "$a is a parent array rooted at 0"},
    {"tree|edges", "$a forms a tree"},
    {"search|bst|tree", "$a is a binary search tree"},
    {"connected|reach|reachable", "$a forms a connected graph"},
    {"cycle|cycles|acyclic|dag", "$a forms a DAG"},
    {"letters|letter|characters|alphabet|digits|consists|contains",
     "$a consists of lowercase letters and digits"},
    {"format|form|pattern|valid|regex|matches|expression|time|date",
     R"($a matches "[a-z]+:<0-99>")"},
    {"numeral|integer|number|int|represents", "1 <= int($a) <= 10^20"},
    {"word|words|sentence", "1 <= words($a) <= 10"},
    {"calls|call|called|operations", "at most 1000 calls are made to $m"},
    {"before|earlier|previous|previously|added|exists|existing|passed",
     "$k in $m was passed to $m"},
    {"between|range|bound|within|<|>", "1 <= $k <= 100"},
    {"length|long|size|empty", "1 <= $a.length <= 100"},
};

template <class Named>
std::vector<Named> named_first(const std::vector<Named>& all, std::string_view line) {
    const auto is_named = [&](const Named& one) { return says(line, lower(one.name)); };
    std::vector<Named> ordered = filtered(all, is_named);
    append(ordered, filtered(all, std::not_fn(is_named)));
    return ordered;
}

/// The lines that `form` gives with the names of the model, those that `line` uses first.
Strings instances_of(std::string_view form, const ConstraintModel& model, std::string_view line) {
    const auto arguments = named_first(model.arguments, line);
    Strings lists;
    Strings items;
    Strings numbers;
    for (const auto& [name, type, method] : arguments) {
        (type.is_container() ? lists : numbers).push_back(name);
        if (type.is_container())
            items.push_back(type.holds_nodes() ? "Node.val"
                                               : name + (type.depth > 1 ? "[i][j]" : "[i]"));
    }
    const auto methods = named_first(model.signature.methods, line);
    std::string filled(form);
    if (!numbers.empty()) filled = replace_all(filled, "$k", numbers[0]);
    if (!methods.empty()) filled = replace_all(filled, "$m", methods[0].name);
    Strings lines;
    for (size_t at = 0; at < lists.size(); ++at) {
        const std::string& other = lists[(at + 1) % lists.size()];
        if (other == lists[at] && contains(form, "$b")) break;
        lines.push_back(replace_all(
            replace_all(replace_all(filled, "$a", lists[at]), "$i", items[at]), "$b", other));
    }
    return lists.empty() ? Strings{filled} : lines;
}

}  // namespace

std::string Constraints::explanation(const Unread& unread) const {
    if (contains(model().misspelt, unread.line)) return unread.reason;
    const std::string line = abridge(unread.line, 300);
    std::string nearest;
    int64_t most_cues = 0;
    for (const auto& [cues, form] : known_forms) {
        const int64_t count = std::ranges::count_if(
            split(cues, '|'), [&](std::string_view cue) { return says(line, cue); });
        if (count <= most_cues) continue;
        for (const std::string& instance : instances_of(form, model(), line)) {
            const Constraints with_it = narrowed({instance});
            if (contains(with_it.unread(), instance, &Unread::line)) continue;
            nearest = instance;
            most_cues = count;
            break;
        }
    }
    return nearest.empty() ? unread.reason
                           : fmt::format("{}; the nearest form that works looks like '{}'",
                                         unread.reason, nearest);
}

}  // namespace judge
