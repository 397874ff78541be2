#include <array>

#include "constraints/kinds/kind.hpp"

namespace judge::rules {

extern const Kind alphabet_kind, bounds_kind, call_count_kind, call_order_kind, call_series_kind,
    choices_kind, distinct_kind, graph_kind, member_kind, mountain_kind, nodes_kind,
    number_class_kind, occurrences_kind, parent_list_kind, permutation_kind, simple_graph_kind,
    sorted_kind, text_kind, totals_kind, tree_shape_kind, adjacency_kind, form_kind, intervals_kind,
    palindrome_kind, repeats_kind, rising_rows_kind, subsequence_kind, traversals_kind, width_kind,
    digits_kind, leaves_kind, non_member_kind, text_rank_kind, variety_kind, tree_direction_kind,
    child_lists_kind, neighbours_kind, numeral_kind, passed_kind, slice_kind, tuples_kind,
    words_kind;

std::span<const Kind* const> all_kinds() {
    // Where two phrases start alike, the kind that comes first wins: "repeated edges" before
    // "repeated values", and "in ascending order" before "in nums".
    static constexpr std::array kinds{
        &variety_kind,     &digits_kind,       &non_member_kind,     &text_rank_kind,
        &leaves_kind,      &nodes_kind,        &call_count_kind,     &call_order_kind,
        &call_series_kind, &text_kind,         &simple_graph_kind,   &distinct_kind,
        &occurrences_kind, &bounds_kind,       &mountain_kind,       &sorted_kind,
        &permutation_kind, &tree_shape_kind,   &alphabet_kind,       &parent_list_kind,
        &graph_kind,       &number_class_kind, &member_kind,         &choices_kind,
        &totals_kind,      &adjacency_kind,    &form_kind,           &intervals_kind,
        &palindrome_kind,  &repeats_kind,      &rising_rows_kind,    &subsequence_kind,
        &traversals_kind,  &width_kind,        &tree_direction_kind, &child_lists_kind,
        &neighbours_kind,  &numeral_kind,      &passed_kind,         &slice_kind,
        &tuples_kind,      &words_kind,
    };
    return kinds;
}

}  // namespace judge::rules
