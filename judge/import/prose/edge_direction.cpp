#include "import/prose/edge_direction.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "import/prose/clauses.hpp"
#include "import/statement/words.hpp"

namespace judge::importing {
namespace {

constexpr std::string_view superior_words =
    "parent|parents|father|mother|boss|manager|manages|supervisor|supervises|superior|leader|leads|"
    "oversees|commands|mentor|in charge|父节点";
constexpr std::string_view inferior_words =
    "child|children|son|daughter|subordinate|reports|report|answers to|works (for|under)|"
    "(managed|supervised|led) by|子节点";
constexpr std::string_view height_words =
    "above|below|under|beneath|upper|lower|higher|deeper|closer|nearer|farther|further|away|toward|"
    "towards|down|up|downward|downwards|upward|upwards|ancestor|descendant|top-down|bottom-up";

class DirectionReader {
public:
    DirectionReader(const std::vector<Parameter>& parameters, const EdgeList& edges,
                    const std::string& prose, bool is_tree)
        : parameters_(parameters),
          edges_(edges),
          prose_(prose),
          is_tree_(is_tree),
          is_free_(says(prose,
                        "reverse|reversal|reorient|reorienting|were "
                        "(undirected|bi-directional|bidirectional)|ignoring")) {}

    bool gives_direction(std::string_view text) const {
        const auto is_other_table = [&](const Parameter& one) {
            return one.type.depth == 2 && one.name != edges_.name && has_word(text, one.name);
        };
        return ranks_ends(text) &&
               !says(text,
                     "any order|either order|not necessarily|or vice versa|or the other way") &&
               (has_word(text, edges_.name) || std::ranges::none_of(parameters_, is_other_table));
    }

    /// The lines that may say it, the likeliest first. The examples choose among them: with the
    /// root known, only one can hold.
    Strings readings_of(std::string_view text) const {
        const std::string_view meaning = meaning_of_row(text);
        const std::optional<bool> parent_first = is_parent_first(meaning);
        const std::string root = named_root();
        if (!is_tree_ || (root.empty() && !parent_first)) return {};
        // "v is the parent of u".
        const auto place_of = [&](size_t end) {
            const std::string column = fmt::format(R"(\] \[{}\])", end);
            const auto said = find_phrase(
                meaning, edges_.ends.empty() ? column : edges_.ends[end] + "|" + column);
            return said ? said->data() : meaning.data() + meaning.size();
        };
        const bool is_turned = place_of(1) < place_of(0);
        const bool is_down = parent_first.value_or(true) != is_turned;
        const auto with_root = [&](bool points_down, const std::string& node) {
            return fmt::format("{} point {} node {}.", edges_.name,
                               points_down ? "away from" : "toward", node);
        };
        if (!root.empty()) return {with_root(is_down, root), with_root(!is_down, root)};
        // The lowest node is the root until an example shows that another can be.
        return {with_root(is_down, says(prose_, "1 (to|through) n") ? "1" : "0"),
                fmt::format("{} point from {}.", edges_.name,
                            is_down ? "parent to child" : "child to parent")};
    }

private:
    /// What a sentence says of a row after "edges[i] = [u, v]", or all of it.
    std::string_view meaning_of_row(std::string_view text) const {
        const auto row =
            find_phrase(text, lower(edges_.name) + R"( \[(i|j|k)\] = [=] (\[|\() @ , @)");
        if (!row) return text;
        return text.substr(std::min(
            text.find_first_of("])", text.find(',', row->data() - text.data())), text.size()));
    }

    bool names_both_ends(std::string_view text) const {
        return !edges_.ends.empty() && says(text, edges_.ends[0]) && says(text, edges_.ends[1]);
    }

    /// Whether the sentence gives the two ends of an edge different ranks.
    bool ranks_ends(std::string_view text) const {
        const bool has_rank = says(text, superior_words) || says(text, inferior_words) ||
                              (is_tree_ && says(text, height_words));
        if (names_both_ends(meaning_of_row(text))) {
            // Any one-sided wording will do: "u feeds v".
            const std::string words = replace_all(text, edges_.name + "[", "[");
            const bool is_even =
                says(words, two_way_words) ||
                says(words, "between|connects|connecting|connected|joins|joining|links|linking") ||
                says(meaning_of_row(text),
                     fmt::format("{} and [@] {}", edges_.ends[0], edges_.ends[1]));

            return has_rank || (is_tree_ && !is_even && !is_free_);
        }
        const std::string name = lower(edges_.name);
        const bool is_of_rows =
            says(text, fmt::format("{}|{}|edge|edges|pair|pairs|row|entry", name,
                                   name.substr(0, std::max<size_t>(name.size(), 2) - 1)));
        const bool is_of_one_end =
            !edges_.ends.empty() &&
            opens_with(text, fmt::format("[node] ({}|{}) is [always] (the|a|its)", edges_.ends[0],
                                         edges_.ends[1]));
        if (!is_tree_ || !(is_of_rows || is_of_one_end)) return false;
        return says(text, "from ... first ... second") ||
               (has_rank &&
                (is_of_one_end ||
                 says(
                     text,
                     R"(first|second|then|before|from|point|points|directed|order|listed|written|given as|away|toward|towards|\[(0|1)\]|\[ (parent|child|boss|manager))")));
    }

    /// The number or the argument that the prose gives as the root, or "".
    std::string named_root() const {
        for (const std::string_view pattern :
             {"rooted (at|in) [the] [@] X", "root (is|being) [the] [@] X", "root [node|vertex] X",
              "(founder|head|ceo|chief) is [@] X",
              "X (is|as|being) (the|its|their) (root|head|top|ceo|chief)",
              "(from|toward|towards|(closer|nearer) to) node X"}) {
            for (const std::string root : {"0", "1", "root", "n - 1", "n"}) {
                const auto said = find_phrase(prose_, replace_all(pattern, "X", root));
                const bool is_known =
                    root != "root" || contains(parameters_, root, &Parameter::name);
                if (said && is_known && words_of(*said).size() <= 4 + words_of(root).size())
                    return root;
            }
        }
        return "";
    }

    /// Whether the wording puts the parent first, if it tells.
    static std::optional<bool> is_parent_first(std::string_view text) {
        const auto high =
            find_phrase(text, fmt::format("{}|above|away from|down|downward", superior_words));
        const auto low =
            find_phrase(text, fmt::format("{}|below|under|toward|towards|upward", inferior_words));
        if (!high && !low) return std::nullopt;
        return !low || (high && high->data() < low->data());
    }

    const std::vector<Parameter>& parameters_;
    const EdgeList& edges_;
    const std::string& prose_;
    bool is_tree_;
    bool is_free_;  ///< The task is about edges that point either way.
};

}  // namespace

std::optional<Fact> find_edge_direction(const std::vector<TaskSentence>& task,
                                        const std::vector<Parameter>& parameters,
                                        const EdgeList& edges, const std::string& prose,
                                        bool is_tree) {
    const DirectionReader reader(parameters, edges, prose, is_tree);
    for (const TaskSentence& sentence : task) {
        if (sentence.role == TaskSentence::Condition || sentence.text.size() > longest_sentence)
            continue;
        const std::string_view text = before_request(without_links(sentence.text));
        if (!reader.gives_direction(text)) continue;
        const Strings lines = reader.readings_of(text);
        if (lines.empty()) return Fact{Fact::Property, "", sentence.text};
        return Fact{Fact::Property, lines[0], sentence.text, {lines.begin() + 1, lines.end()}};
    }
    return std::nullopt;
}

}  // namespace judge::importing
