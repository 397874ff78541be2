#include "generate/moves/shrink_tree.hpp"

#include <rapidcheck/shrinkable/Create.h>
#include <rapidcheck/shrinkable/Transform.h>

#include <numeric>

#include "generate/moves/moves.hpp"

namespace judge::generation {
namespace {

/// A node of the shrink tree, with the move and the choices that led to it. Its children start
/// there and wrap around, so that those that have just been refused come last.
struct ShrinkNode {
    Input input;
    size_t move = 0;
    std::vector<size_t> path;
};

/// What all nodes of one tree share.
struct ShrinkContext {
    std::shared_ptr<const InputEditor> editor;
    bool keeps_tentative = false;
    std::function<bool()> out_of_time;
};

/// The children of a node, as a RapidCheck sequence.
class Children {
public:
    Children(std::shared_ptr<const ShrinkContext> context, const ShrinkNode& parent)
        : context_(std::move(context)),
          edit_{.editor = *context_->editor, .input = parent.input, .path = parent.path},
          limit_(edit_.editor.complexity_of(parent.input)),
          move_(parent.move),
          last_move_(parent.move + shrinking_moves().size() - (parent.path.empty() ? 1 : 0)) {}

    rc::Maybe<ShrinkNode> operator()() {
        while (move_ <= last_move_ && !context_->out_of_time()) {
            const size_t current = move_;
            const Move& move = shrinking_moves()[current % shrinking_moves().size()];
            Made child = child_by(move);
            // A halving is tried again at once. Other moves are not, since one could lower a
            // large number by one at a time.
            const bool repeats = child && move.stage == Move::Halving;
            const std::vector<size_t> again = repeats ? path_to_repeat() : std::vector<size_t>();
            if (!edit_.advance()) ++move_;
            if (repeats) return ShrinkNode{std::move(*child), current, again};
            if (child) return ShrinkNode{std::move(*child), move_, edit_.path};
        }
        return rc::Nothing;
    }

private:
    Made child_by(const Move& move) {
        if (move.stage == Move::Fine && edit_.places().is_large) return std::nullopt;
        edit_.kept = edit_.rankable = -1;
        Made made = move.make(edit_);
        if (!made || made == edit_.input) return std::nullopt;
        made = valid_form(edit_, std::move(*made), context_->keeps_tentative);
        if (made && !(edit_.editor.complexity_of(*made) < limit_)) made.reset();
        return made;
    }

    /// The first choice of a halving is the size of the pieces. If those are few, all come again.
    std::vector<size_t> path_to_repeat() const {
        const size_t pieces = std::accumulate(edit_.counts.begin() + 1, edit_.counts.end(),
                                              size_t{1}, std::multiplies());
        return pieces <= 16 ? std::vector{edit_.path[0]} : edit_.path;
    }

    std::shared_ptr<const ShrinkContext> context_;
    Edit edit_;
    Complexity limit_;
    size_t move_;  ///< It counts on when it wraps around.
    size_t last_move_;
};

}  // namespace

rc::Shrinkable<Input> shrink_tree(std::shared_ptr<const InputEditor> editor, const Input& input,
                                  std::function<bool()> out_of_time) {
    if (!editor->layout.contradiction.empty()) return rc::shrinkable::just(input);
    const bool keeps_tentative = !rules::broken_rule(editor->layout.model, input, true);
    const auto context = std::make_shared<const ShrinkContext>(
        ShrinkContext{std::move(editor), keeps_tentative, std::move(out_of_time)});
    return rc::shrinkable::map(
        rc::shrinkable::shrinkRecur(
            ShrinkNode{input},
            [context](const ShrinkNode& parent) { return rc::makeSeq<Children>(context, parent); }),
        [](const ShrinkNode& node) { return node.input; });
}

}  // namespace judge::generation
