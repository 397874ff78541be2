// Writes a random match of a pattern. Each node shares the length that it is given among its parts.

#include <algorithm>
#include <array>

#include "constraints/pattern/pattern.hpp"
#include "support/strings.hpp"

namespace judge::rules {
namespace {

using Node = Pattern::Node;

/// Below this many nodes, each gets its shortest match.
constexpr int max_depth = 1200;

MatchLengths lengths_of(const Node& node, const std::vector<MatchLengths>& known,
                        const Letters& alphabet) {
    if (node.kind == Node::Recursion) return {known.back().least, endless};
    if (node.kind == Node::Letter)
        return (node.letters & alphabet).any() ? MatchLengths{1, 1} : MatchLengths{};
    MatchLengths all = node.kind == Node::Choice ? MatchLengths{} : MatchLengths{0, 0};
    for (const size_t id : node.parts) {
        const auto [least, most] = known[id];
        if (node.kind == Node::Sequence) all = {all.least + least, all.most + most};
        if (node.kind == Node::Repeat) all = {least * node.least, most * node.most};
        if (node.kind == Node::Choice) all = {std::min(all.least, least), std::max(all.most, most)};
    }
    if (all.least >= endless) return {};
    return {all.least, std::min(all.most, endless)};
}

class Writer {
public:
    Writer(const Pattern& pattern, const Letters& alphabet, Prng& random)
        : nodes_(pattern.nodes),
          alphabet_(alphabet),
          lengths_(match_lengths(pattern, alphabet)),
          random_(random) {}

    std::optional<std::string> whole(size_t length) {
        if (lengths_.back().least == endless) return std::nullopt;
        write(nodes_.size() - 1, length, 0);
        return std::move(text_);
    }

private:
    /// Returns how long a match it wrote.
    size_t write(size_t id, size_t length, int depth) {
        const Node& node = nodes_[id];
        const size_t start = text_.size();
        length = std::clamp(depth > max_depth ? 0 : length, lengths_[id].least, lengths_[id].most);
        if (node.kind == Node::Letter) write_letter(id);
        if (node.kind == Node::Recursion) write(nodes_.size() - 1, length, depth + 1);
        if (node.kind == Node::Choice) write(choose(node, length), length, depth + 1);
        if (node.kind == Node::Sequence) write_sequence(id, length, depth + 1);
        if (node.kind == Node::Repeat) write_repeat(node, length, depth + 1);
        return text_.size() - start;
    }

    /// One of the first or last few of `count` things.
    size_t pick(size_t count) {
        const size_t at = random_.below(std::min(count, variety_));
        return prefers_last_ ? count - 1 - at : at;
    }

    void write_letter(size_t id) {
        std::string& letters = letters_[id];
        if (letters.empty()) {
            const Letters allowed = nodes_[id].letters & alphabet_;
            for (char code = ' '; code <= '~'; ++code) {
                if (allowed[code]) letters += code;
            }
        }
        text_ += letters[pick(letters.size())];
    }

    /// One of the parts whose lengths come nearest, from below if any does.
    size_t choose(const Node& choice, size_t length) {
        std::vector<size_t> nearest;
        size_t best = 0;
        for (const size_t part : choice.parts) {
            if (lengths_[part].least > length) continue;
            const size_t reach = std::min(length, lengths_[part].most);
            if (reach > best) nearest.clear();
            best = std::max(best, reach);
            if (reach == best) nearest.push_back(part);
        }
        return nearest[pick(nearest.size())];
    }

    void write_sequence(size_t id, size_t length, int depth) {
        const auto slack_of = [&](size_t part) {
            return lengths_[part].most - lengths_[part].least;
        };
        size_t spare = length - lengths_[id].least;
        size_t later_slack = 0;
        for (const size_t part : nodes_[id].parts) later_slack += slack_of(part);
        for (const size_t part : nodes_[id].parts) {
            later_slack -= slack_of(part);
            const size_t fewest = spare - std::min(spare, later_slack);
            const size_t extra = fewest + random_.below(spare - fewest + 1);
            spare -= write(part, lengths_[part].least + extra, depth) - lengths_[part].least;
        }
    }

    void write_repeat(const Node& repeat, size_t length, int depth) {
        const MatchLengths each = lengths_[repeat.parts[0]];
        const size_t shortest = std::max<size_t>(each.least, 1);
        for (size_t count = 0; count < repeat.most; ++count) {
            if (count >= repeat.least && length < shortest) return;
            const size_t owed = repeat.least - std::min(repeat.least, count + 1);
            const size_t room = length - owed * each.least;
            const size_t turns = repeat.most - count;
            size_t share = shortest + random_.below(std::min(stride_, room + 1));
            share = std::max(share, (length + turns - 1) / turns);
            if (nests_ || share + (owed == 0 ? shortest : 0) > room) share = room;
            const size_t written = write(repeat.parts[0], share, depth);
            if (written == 0 && count >= repeat.least) return;
            length -= written;
        }
    }

    const std::vector<Node>& nodes_;
    const Letters& alphabet_;
    std::vector<MatchLengths> lengths_;
    Strings letters_ = Strings(nodes_.size());  ///< By node, once it has been written.
    Prng& random_;
    size_t variety_ = random_.pick(std::array<size_t, 6>{1, 2, 3, 256, 256, 256});
    bool prefers_last_ = random_.one_in(2);
    /// How much the lengths of a Repeat's turns vary.
    size_t stride_ = random_.pick(std::array<size_t, 5>{2, 4, 4, 12, endless});
    bool nests_ = random_.one_in(4);  ///< Each turn takes all the length that it can.
    std::string text_;
};

}  // namespace

std::vector<MatchLengths> match_lengths(const Pattern& pattern, const Letters& alphabet) {
    std::vector<MatchLengths> lengths(pattern.nodes.size());
    // The first pass finds the shortest whole match, which has no recursion in it.
    for (int pass = 0; pass < 2; ++pass) {
        for (size_t id = 0; id < lengths.size(); ++id)
            lengths[id] = lengths_of(pattern.nodes[id], lengths, alphabet);
    }
    return lengths;
}

std::optional<std::string> random_match(const Pattern& pattern, const Letters& alphabet,
                                        size_t length, Prng& random) {
    return Writer(pattern, alphabet, random).whole(length);
}

}  // namespace judge::rules
