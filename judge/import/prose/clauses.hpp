#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "import/prose/task_sentences.hpp"
#include "types/signature.hpp"

namespace judge::importing {

/// A longer sentence is not prose.
constexpr size_t longest_sentence = 1000;
/// No task defines or counts more sorts of thing.
constexpr size_t most_terms = 30;

constexpr std::string_view input_nouns =
    "input|array|arrays|string|strings|graph|grid|matrix|board|tree|trees|list|lists|network|"
    "intervals|edges|values|elements|integers|numbers|element|value|integer|row|rows|column";
/// Marks a definition, a condition or a step of the task.
constexpr std::string_view unstating_words =
    "if|when|called|considered|defined|said to be|must|should|can|cannot|may|might|could|would|"
    "(has|have|need|needs|ought|required) to|after|afterwards|until|become|becomes|(end|ends) up|"
    "answer|result|resulting|returned|final|output|score|cost of|operation|means|according to|"
    "are also valid";

// The arguments that a rule can be about.
namespace about {
constexpr auto containers = [](const Type& type) { return type.is_container(); };
constexpr auto texts = [](const Type& type) { return type.base == Type::String; };
constexpr auto word_lists = [](const Type& type) { return texts(type) && type.depth == 1; };
constexpr auto tables = [](const Type& type) { return type.depth > 1; };
constexpr auto graphs = [](const Type& type) { return type.is_vector() && type.base == Type::Int; };
constexpr auto binary_trees = [](const Type& type) {
    return type.base->shape == Shape::BinaryTree;
};
}  // namespace about

/// The part of a sentence that describes the input, and neither asks for something nor defines a
/// term.
struct InputClause {
    std::string text;
    std::string sentence;  ///< Where it is from.
    /// Whether its form alone makes it a rule: an item under "The grid has these properties:",
    /// "No row is empty", or "t is s reversed".
    bool is_rule = false;
    /// What it opens with: an argument or its items, or the things that the task counts, as in
    /// "There are n towns".
    enum Subject { Unknown, Argument, Things };
    Subject subject = Unknown;
};

/// The clauses of the task that describe the input, in their order.
std::vector<InputClause> find_input_clauses(const std::vector<TaskSentence>& task,
                                            const std::vector<Parameter>& parameters);

/// "t is s shuffled", "Each row of the grid is sorted", "No two roads cross".
bool is_description(std::string_view clause, const std::vector<Parameter>& parameters);

/// How many of the parameters `text` names.
size_t count_named(std::string_view text, const std::vector<Parameter>& parameters);

/// Whether `text` uses the name of `parameter`, and not the article that is spelled like it.
bool names_parameter(std::string_view text, const Parameter& parameter);

/// The parameters of the entry and of every method.
std::vector<Parameter> all_parameters(const Signature& signature);

}  // namespace judge::importing
