// What the prose says of a graph as a whole: that it is a tree, connected or acyclic.

#include <fmt/format.h>

#include <algorithm>

#include "import/prose/clauses.hpp"
#include "import/prose/edge_direction.hpp"
#include "import/prose/facts.hpp"
#include "import/statement/words.hpp"

namespace judge::importing {
namespace {

constexpr std::string_view one_way_words =
    "directed|unidirectional|one-way|one direction|strongly|有向|单向";
constexpr std::string_view reaching_words =
    "reach|reaches|reached|reachable|accessible|(get|go|goes|travel|walk|drive|sail|ride|fly|move|"
    "send|pass) [@] (to|from|between)|travel|visit|visited|path|paths|route|routes|way|chain|"
    "sequence of|series of|connected|interconnected|connect|connects|linked|links|joined|join|"
    "joins|ties|communicate|talk";
/// Said of two nodes, whichever they are.
constexpr std::string_view all_pairs_words =
    "(any|every|each|all) [@] (other|others|another|rest)|(any|every|each|all) (two|2|pair|pairs)|"
    "one another|one [@] to another|everywhere|anywhere|from "
    "(any|every|each|all)|(any|every|each|all) [@] from|"
    "all [@] together|whichever|no matter (which|where)";
constexpr std::string_view one_piece_words =
    "(a|one|single|are|is) [@] connected (graph|network|component|undirected|directed|weighted|"
    "simple|whole|system|map|region|group|,|and)|is [fully|strongly] connected (.|,)|"
    "(graph|network|map|system|country|they) (is|are) [fully|all|strongly] connected|"
    "(are all|all [@] are) (connected|interconnected|linked) (.|,|together)|"
    "(one|single|same) (piece|component|network)|连通图";
/// Said of all the nodes from one of them.
constexpr std::string_view spanning_words =
    "(reach|reaches|connect|connects|visit|tour|link|join|span|spans) (all|every|the "
    "(whole|entire))|"
    "all @ single (group|whole)";
constexpr std::string_view apart_words =
    "isolated|cut off|unreachable|stranded|disconnected|out of reach|separate "
    "(parts|groups|pieces)|"
    "separated from|split into";
std::optional<EdgeList> find_edge_list(const std::vector<Parameter>& parameters,
                                       const std::string& text) {
    std::vector<EdgeList> lists;
    for (const auto& [name, type] : parameters) {
        if (type.depth != 2 || type.base != Type::Int) continue;
        EdgeList list{name};
        if (const auto row = find_phrase(text, lower(name) + R"( \[(i|j|k)\] = [=] (\[|\())")) {
            const auto words =
                words_of(std::string_view(row->end(), text.data() + text.size()).substr(0, 80));
            if (words.size() > 2 && words[1] == "," && is_word_char(words[0][0]) &&
                is_word_char(words[2][0]))
                list.ends = {lower(words[0]), lower(words[2])};
        }
        if (name == "edges") return list;
        // The two ends of an edge are alike, so that one line bounds both.
        const bool has_like_ends =
            !list.ends.empty() &&
            says(text, fmt::format(R"(<= {0} , {1}|{0} != {1}|<= {2} \[i\] \[@\] (<|,))",
                                   list.ends[0], list.ends[1], lower(name)));
        if (has_like_ends && !contains(lower(name), "quer")) lists.push_back(list);
    }
    return lists.size() == 1 ? std::optional(lists[0]) : std::nullopt;
}

/// The part of a sentence that neither asks for a property of the graph nor supposes it.
std::string_view claim_of(const TaskSentence& sentence) {
    if (sentence.role == TaskSentence::Condition || sentence.text.size() > longest_sentence)
        return {};
    std::string_view text = before_definition(without_links(sentence.text));
    // "You can get from any town to any other" asks for nothing.
    if (!says(text, "(you|we) (can|may)")) text = before_request(text);
    if (says(
            text,
            "(plan|plans|hopes|wishes|tries|like|aims|decided|asked|has|have|is|are) to|"
            "whether|if|when|whenever|unless|until|must|should|want|wants|need|needs|after|make|"
            "would|"
            "return|necessarily|not guaranteed|not always|might|may (not|be)|"
            "(can|could) be (disconnected|isolated)|not (all|every)|is the (sum|number|total)|?") ||
        opens_with(text, "some"))
        return {};
    return text;
}

class GraphReader {
public:
    GraphReader(const std::vector<TaskSentence>& task, const std::vector<Parameter>& parameters,
                const Strings& known_lines)
        : task_(task), parameters_(parameters), known_(join(known_lines, "\n")) {
        for (const TaskSentence& sentence : task) {
            if (sentence.text.size() <= longest_sentence) prose_ += sentence.text + "\n";
        }
        edges_ = find_edge_list(parameters, prose_ + known_);
        is_tree_ = says(known_, "tree|trees");
        is_one_way_ = says(prose_, one_way_words);
        is_two_way_ = edges_ && !is_one_way_ && joins_both_ways();
        may_fail_ = says(prose_, "-1|impossible");
    }

    std::vector<Fact> find() {
        for (const TaskSentence& sentence : task_) read_tree(sentence);
        for (const TaskSentence& sentence : task_) {
            read_reach(sentence);
            read_cycles(sentence);
        }
        if (!edges_) return std::move(facts_);
        if (auto fact = find_edge_direction(task_, parameters_, *edges_, prose_, is_tree_))
            facts_.push_back(std::move(*fact));
        return std::move(facts_);
    }

private:
    void add(const std::string& line, const TaskSentence& sentence) {
        facts_.push_back({Fact::Property, line, sentence.text});
    }

    /// Without such words, a row may be a step in one direction.
    bool joins_both_ways() const {
        return says(prose_, two_way_words) ||
               (!edges_->ends.empty() &&
                says(prose_, fmt::format("{} and {}|{} and @ {}", edges_->ends[0], edges_->ends[1],
                                         edges_->ends[0], edges_->ends[1])));
    }

    void read_tree(const TaskSentence& sentence) {
        const std::string_view claim = claim_of(sentence);
        if (!edges_ || is_tree_ ||
            says(claim, "spanning|binary|forest|trees|not|extra|additional|added"))
            return;
        const bool is_said =
            says(claim,
                 "(form|forms|forming|make up|is|as|into) (a|an|one) [@] tree|"
                 "(rooted|undirected) tree|tree (rooted|structure|with n|of n)") ||
            (edges_->name == "edges" && is_introduction(claim) && says(claim, "tree")) ||
            (is_two_way_ &&
             says(claim,
                  "(exactly one|only one|a unique|a single) [simple] "
                  "(path|route|way)") &&
             says(claim, all_pairs_words));
        if (!is_said) return;
        is_tree_ = true;
        const std::string& name = edges_->name;
        // Without its number of edges, the tree could leave nodes out.
        const bool has_size =
            says(known_, fmt::format("{0} . length =|= {0} . length", lower(name)));
        add(name + " represents a valid tree." + (has_size ? "" : "\n" + name + ".length == n - 1"),
            sentence);
    }

    void read_reach(const TaskSentence& sentence) {
        const std::string_view claim = claim_of(sentence);
        const bool says_no_part =
            says(claim, fmt::format("no|none|never|nobody|not|cannot ... {}", apart_words));
        const bool says_hub = opens_with(claim, "each|every|all|any|everyone|everybody") &&
                              says(claim,
                                   "reach|reaches|reached|reachable|get to|route|path|way "
                                   "to|connected to ... capital|root|hub|centre|center|0|1");
        const bool says_all_pairs = says_hub || (edges_ && says(claim, spanning_words)) ||
                                    (says(claim, reaching_words) && says(claim, all_pairs_words));
        const bool says_whole = says(claim, one_piece_words);
        // With no list of edges, these words are mostly about the task's own moves.
        const bool is_of_graph = edges_ || says_whole || says_no_part ||
                                 says(claim, "reach|reachable|reached ... other|others|another");
        const bool is_kept =
            edges_ &&
            says(sentence.text,
                 "stay|stays|remain|remains|still|keep|keeping ... connected|reach|reachable") &&
            !may_fail_;
        if (!is_kept && (!is_of_graph || !(says_no_part || says_all_pairs || says_whole))) return;
        if (!says_no_part && !is_kept &&
            says(replace_all(lower(claim), "no matter", ""), "no|not|at most|cannot|more than"))
            return;
        const bool is_any_way = !says_all_pairs || !is_one_way_;
        if (is_any_way &&
            (is_tree_ || is_connected_ || says(known_, "connected|reach|reachable|连通")))
            return add_known(sentence);
        // These make it another claim: a complete graph, a distance, or a move of the task.
        const bool says_more =
            says(
                claim,
                "exactly (one|two) "
                "(path|route|way)|unique|only|within|cost|costs|pay|teleport|jump|operation|second|"
                "seconds|build|add|strongly|adjacent|neighbouring|neighboring|same "
                "(colour|color|value|type|time)|isolated") ||
            (says(claim, "direct|directly") && !says(claim, "or|indirectly|perhaps|possibly"));
        const bool is_sure =
            edges_ && !is_kept && !says_more && (is_two_way_ || (says_whole && !says_all_pairs));
        is_connected_ = is_connected_ || is_sure;
        add(is_sure ? edges_->name + " forms a connected graph." : "", sentence);
    }

    void read_cycles(const TaskSentence& sentence) {
        const std::string_view claim = claim_of(sentence);
        const bool is_said =
            says(claim, "acyclic|dag|无环") ||
            (edges_ &&
             says(claim,
                  "no|not|never|without|free|cannot|nobody|impossible ... cycle|cycles|circular|"
                  "cyclic|circuit|back (to|at)|in a (loop|circle)"));
        if (!is_said) return;
        if (is_tree_ || is_acyclic_ || says(known_, "acyclic|dag|cycle|cycles|无环"))
            return add_known(sentence);
        const bool has_direction =
            says(claim, "dag") || (is_one_way_ && !says(claim, two_way_words));
        const bool is_sure =
            edges_ && has_direction && !says(claim, "negative|odd|even|length|weight");
        is_acyclic_ = is_sure;
        add(is_sure ? edges_->name + " forms a DAG." : "", sentence);
    }

    /// Marks a sentence whose claim another line enforces.
    void add_known(const TaskSentence& sentence) {
        facts_.push_back({Fact::Definition, "", sentence.text});
    }

    const std::vector<TaskSentence>& task_;
    const std::vector<Parameter>& parameters_;
    std::string known_;
    std::string prose_;
    std::optional<EdgeList> edges_;
    bool is_one_way_ = false;
    bool is_two_way_ = false;
    bool may_fail_ = false;  ///< The task has an answer for where it cannot be done.
    bool is_tree_ = false;
    bool is_connected_ = false;
    bool is_acyclic_ = false;
    std::vector<Fact> facts_;
};

}  // namespace

std::vector<Fact> find_graph_facts(const std::vector<TaskSentence>& task,
                                   const Signature& signature, const Strings& known_lines) {
    const std::vector<Parameter> parameters = all_parameters(signature);
    if (std::ranges::none_of(parameters, about::graphs, &Parameter::type) ||
        std::ranges::any_of(parameters, about::binary_trees, &Parameter::type))
        return {};
    return GraphReader(task, parameters, known_lines).find();
}

}  // namespace judge::importing
