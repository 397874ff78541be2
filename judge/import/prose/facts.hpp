#pragma once

#include <string>
#include <vector>

#include "import/prose/task_sentences.hpp"
#include "import/statement/statement.hpp"
#include "types/signature.hpp"

namespace judge::importing {

/// Something that the prose says of the input and the constraints do not.
struct Fact {
    enum Kind {
        Definition,  ///< Gives a name or a size: "n == nums.length". Harmless to leave out.
        Property,    ///< Sorted, distinct, a search tree. An input that lacks it is invalid.
    };

    Kind kind = Definition;
    std::string line;      ///< In the notation of constraints; empty if that cannot say it.
    std::string sentence;  ///< Where it is from.
    Strings other_lines;   ///< Further readings, to try in turn if an example breaks `line`.
};

/// What the sentences that introduce the arguments say of them.
std::vector<Fact> find_facts(const Statement& statement, const std::vector<TaskSentence>& task,
                             const Signature& signature);

/// `queries[i] = [1, l, r] or [2, x]`, gathered from wherever the statement shows a kind of row.
/// Empty if it shows fewer than two, or if it is unclear which argument has them.
std::string row_kinds_line(const Statement& statement, const Signature& signature);

/// What the prose says of a whole graph. A claim that one of `known_lines` enforces already gives a
/// Definition with no line.
std::vector<Fact> find_graph_facts(const std::vector<TaskSentence>& task,
                                   const Signature& signature, const Strings& known_lines);

/// The rules of the input that the prose states and none of `known_lines` does: an order, counts,
/// a format, one argument made from another, a list of properties, a term that the task defines.
/// The sentences of `graph_facts` are searched only for what else they say.
std::vector<Fact> find_rules(const std::vector<TaskSentence>& task, const Signature& signature,
                             const Strings& known_lines, const std::vector<Fact>& graph_facts);

/// The sentences of the task that promise something about the input or the answer.
Strings find_promises(const std::vector<TaskSentence>& task, const Signature& signature);

/// `promise` without an opening such as "It is guaranteed that".
std::string without_promise_words(const std::string& promise);

}  // namespace judge::importing
