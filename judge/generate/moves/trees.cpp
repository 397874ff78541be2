// The moves that reshape a binary tree at one of its nodes.

#include "generate/moves/moves.hpp"

namespace judge::generation {
namespace {

struct TreeEdit {
    Edit& edit;
    const Place& place;
    std::vector<rules::BinaryNode> nodes;
    int at = 0;  ///< The chosen node.
    int root = 0;

    int& some_child() { return edit.tries() ? nodes[at].right : nodes[at].left; }
};

template <void (*Change)(TreeEdit&)>
Made on_tree(Edit& edit) {
    const auto is_tree = [](const Slot& slot) { return slot.type.is_binary_tree(); };
    if (std::ranges::none_of(edit.editor.layout.slots, is_tree)) return std::nullopt;
    const std::optional<Place> place = edit.container();
    if (!place || !is_tree(place->slot)) return std::nullopt;
    TreeEdit tree{edit, *place, rules::nodes_of(place->value)};
    if (tree.nodes.empty()) return edit.with(*place, edit.donor_for(*place));
    tree.at = static_cast<int>(edit.choose(tree.nodes.size()));
    Change(tree);
    edit.rankable = static_cast<int>(place->slot.argument);
    return edit.with(*place, rules::tree_of(tree.nodes, tree.root));
}

void keep_subtree(TreeEdit& tree) {
    tree.root = tree.at;
}

/// Removes one child of the node, or both.
void cut_children(TreeEdit& tree) {
    tree.some_child() = -1;
    tree.some_child() = -1;
}

/// Puts a child in the node's place.
void lift_child(TreeEdit& tree) {
    if (const int child = tree.some_child(); child >= 0) tree.nodes[tree.at] = tree.nodes[child];
}

void swap_children(TreeEdit& tree) {
    std::swap(tree.nodes[tree.at].left, tree.nodes[tree.at].right);
}

/// Makes a part of this tree, or of a donor, the node's child.
void graft(TreeEdit& tree) {
    const Value donor = tree.edit.donor_for(tree.place);
    const bool takes_own = donor.as_list().empty() || tree.edit.tries();
    const auto first = static_cast<int>(tree.nodes.size());
    for (rules::BinaryNode node : rules::nodes_of(takes_own ? tree.place.value : donor)) {
        for (int* child : {&node.left, &node.right}) *child += *child < 0 ? 0 : first;
        tree.nodes.push_back(node);
    }
    tree.some_child() = first + static_cast<int>(tree.edit.choose(tree.nodes.size() - first));
}

/// Adds a node below the chosen one, and above its child if it has one.
void insert_node(TreeEdit& tree) {
    const auto side = tree.edit.tries() ? &rules::BinaryNode::left : &rules::BinaryNode::right;
    rules::BinaryNode added{tree.edit.pick(tree.nodes).value};
    added.*side = std::exchange(tree.nodes[tree.at].*side, static_cast<int>(tree.nodes.size()));
    tree.nodes.push_back(added);
}

}  // namespace

const std::initializer_list<Move> tree_moves{
    {on_tree<keep_subtree>, 7, Move::Fine},
    {on_tree<cut_children>, 14, Move::Fine},
    {on_tree<lift_child>, 8, Move::Fine},
    {on_tree<swap_children>, 8, Move::Fine},
    {on_tree<graft>, 8},
    {on_tree<insert_node>, 17},
};

}  // namespace judge::generation
