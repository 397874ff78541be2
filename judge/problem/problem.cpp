#include "problem/problem.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "problem/editing.hpp"
#include "problem/keys.hpp"
#include "support/encoding.hpp"
#include "types/hidden.hpp"
#include "types/layout/input_layout.hpp"

namespace judge {
namespace {

constexpr std::string_view problem_keys =
    "format title aliases signature class methods answer constraints not_understood reference "
    "compare tolerance time_limit_ms memory_limit_mb max_elements node copy_of hidden round_trip "
    "iterator max_calls java_lists topic difficulty sets rank hints picked keeps_state tags "
    "correction input strings decimals any_case no_answer";

/// In the order of Comparison::Mode.
const Strings& comparison_names() {
    static const Strings names{"exact", "any-order", "any-order-deep", "float", "checker"};
    return names;
}

Signature as_round_trip(const ProblemTable& table, const Signature& written) {
    const std::vector<Method>& methods = written.methods;
    if (!written.entry.parameters.empty() || methods.size() != 2 ||
        !are_inverses(methods[0], methods[1])) {
        table.refuse("round_trip",
                     "a round trip needs a 'class' without parameters and two 'methods', the "
                     "encoder first, of which each takes what the other returns");
    }
    RoundTrip trip{written.entry.name, methods[1]};
    if (table.has("keeps_state")) trip.keeps_state = table.flag("keeps_state");
    return {.entry = methods[0], .round_trip = std::move(trip)};
}

/// The class and methods that problem.toml gives for a round trip or an iterator.
Signature as_written(const Signature& signature) {
    if (!signature.round_trip) return signature.declared();
    return {{signature.round_trip->class_name}, {signature.entry, signature.round_trip->decoder}};
}

/// Gives each method those of the `java_lists` that name it or its parameters.
void mark_java_lists(const ProblemTable& table, Signature& signature) {
    std::vector<Method*> methods{&signature.entry};
    for (Method& method : signature.methods) methods.push_back(&method);
    for (const std::string& name : table.texts("java_lists")) {
        bool is_known = false;
        for (Method* method : methods) {
            const auto is_it = [&](const Parameter& one) {
                return one.name == name && one.type.is_vector();
            };
            if (!is_it({method->name, method->result}) &&
                std::ranges::none_of(method->parameters, is_it))
                continue;
            method->java_lists.push_back(name);
            is_known = true;
        }
        if (is_known) continue;
        table.refuse(
            "java_lists",
            fmt::format("'{}' is no parameter that is a vector, and no method that returns one",
                        abridge(name, 60)));
    }
}

Signature read_layout(const ProblemTable& table) {
    for (const std::string& key :
         split_words("signature class methods answer node copy_of hidden round_trip iterator "
                     "max_calls java_lists keeps_state")) {
        if (table.has(key)) table.refuse(key, "a problem with 'input' cannot have '" + key + "'");
    }
    const std::string text = table.text("input");
    const Strings strings = table.one_or_more("strings");
    const Strings decimals = table.one_or_more("decimals");
    return program_signature(
        table.at("input", [&] { return InputLayout(text, strings, decimals); }));
}

/// The keys that say what a program reads.
std::string layout_text(const InputLayout& layout) {
    const bool is_literal = !layout.is_blank() && !contains(layout.text(), "'''");
    std::string text = fmt::format(
        "input = {}\n", is_literal ? "'''\n" + layout.text() + "'''" : toml_text(layout.text()));
    const auto put = [&](const char* key, const Strings& names) {
        if (!names.empty())
            text += fmt::format("{} = [{}]\n", key, join(mapped(names, toml_text), ", "));
    };
    put("strings", layout.strings());
    put("decimals", layout.decimals());
    return text;
}

Signature read_signature(const ProblemTable& table) {
    if (table.has("input")) return read_layout(table);
    for (const std::string key : {"strings", "decimals", "any_case", "no_answer"}) {
        if (table.has(key)) table.refuse(key, "'" + key + "' needs an 'input' layout");
    }
    if (table.has("signature") == table.has("class")) {
        table.refuse("class", "give either 'signature', or 'class' with 'methods', or 'input'");
    }
    const std::string key = table.has("class") ? "class" : "signature";
    const std::string declaration = table.text(key);
    const std::string kind = table.text("node");
    const Type::Base node =
        table.has("node") ? table.at("node", [&] { return node_of_kind(kind); }) : nullptr;
    Signature signature{table.at(key, [&] { return parse_method(declaration, node); })};
    for (const std::string& text : table.texts("methods")) {
        const size_t item = signature.methods.size();
        Method method = table.at("methods", [&] { return parse_method(text, node); }, item);
        if (signature.find_method(method.name)) {
            table.refuse("methods", "two methods are named '" + method.name + "'", item);
        }
        signature.methods.push_back(std::move(method));
    }
    if (signature.is_design() != table.has("class")) {
        table.refuse(key, "'class' and 'methods' go together, in place of 'signature'");
    }
    if (signature.node() != node) table.refuse("node", "the signature has no Node*");
    mark_java_lists(table, signature);
    if (table.flag("iterator"))
        signature = table.at("iterator", [&] { return as_iterator(signature); });
    table.at(key, [&] { require_whole_nodes(signature); });
    const Strings hidden = table.one_or_more("hidden");
    table.at(hidden.empty() ? key : "hidden", [&] { set_hidden(signature, hidden); });
    if (signature.hidden && signature.hidden->function != nullptr) {
        signature.hidden->most_calls = table.whole("max_calls", 0, INT32_MAX);
    } else if (table.has("max_calls")) {
        table.refuse("max_calls", "'max_calls' needs a given function in 'hidden'");
    }
    if (table.flag("round_trip")) {
        signature = as_round_trip(table, signature);
    } else if (table.has("keeps_state")) {
        table.refuse("keeps_state", "'keeps_state' needs round_trip = true");
    }
    const std::string answer = table.text("answer", "return");
    table.at(table.has("answer") ? "answer" : key, [&] { set_answer(signature, answer); });
    if (table.has("copy_of")) {
        const std::string original = table.text("copy_of");
        table.at("copy_of", [&] { set_copied(signature, original); });
    }
    return signature;
}

Comparison read_comparison(const ProblemTable& table, const Signature& signature) {
    const Strings& names = comparison_names();
    const std::string name = table.text("compare", names[0]);
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) {
        table.refuse("compare", "unknown comparison '" + name + "'" + suggestion(name, names));
    }
    Comparison comparison{static_cast<Comparison::Mode>(found - names.begin())};
    comparison.tolerance = table.fraction("tolerance", comparison.tolerance);
    if (table.has("tolerance") && comparison.mode != Comparison::Float) {
        table.refuse("tolerance", "'tolerance' needs compare = \"float\"");
    }
    comparison.ignores_case = table.flag("any_case");
    comparison.no_answer = table.text("no_answer", "");
    if (table.has("no_answer") && comparison.mode != Comparison::Checker)
        table.refuse("no_answer", "'no_answer' needs compare = \"checker\"");
    if (signature.layout && comparison.mode == Comparison::AnyOrderDeep)
        table.refuse("compare", "a program's lines can come in any order, but not their words");
    if (signature.result_form() == "chosen" && comparison.mode != Comparison::Exact) {
        table.refuse("compare", "an answer that is a node of the input is compared exactly");
    }
    return comparison;
}

/// One name is written alone, as every release reads that.
std::string references_text(const Strings& names) {
    const Strings texts = mapped(names, toml_text);
    return names.size() == 1 ? texts[0] : "[" + join(texts, ", ") + "]";
}

/// Sets a key to a list of names. A key that is absent stays so for an empty list.
std::string with_names(std::string text, const std::string& key, const Strings& names) {
    if (names.empty() && !has_key(text, key)) return text;
    return with_value(std::move(text), key, references_text(names));
}

}  // namespace

bool Problem::is_picked(size_t index) const {
    return index < references.size() && contains(picked, references[index]);
}

std::optional<int> Problem::rank_in(std::string_view set) const {
    if (ranks.empty()) return std::nullopt;
    const size_t place = std::ranges::find(sets, fold_name(set), fold_name) - sets.begin();
    return ranks[place < ranks.size() ? place : 0];
}

bool Problem::has_alias(std::string_view name) const {
    return contains(aliases, name);
}

Problem parse_problem(std::string_view text, const fs::path& folder, Reading reading) {
    const ProblemTable table(text, display_path(folder / "problem.toml"));
    if (table.whole("format", 1, INT32_MAX) > 1) {
        table.refuse("format", "this format is newer than this judge, which reads format 1");
    }
    table.refuse_keys_outside(problem_keys);
    return problem_from(table, folder, reading);
}

Problem problem_from(const ProblemTable& table, const fs::path& folder, Reading reading) {
    Problem problem{folder.filename(), folder};
    problem.title = table.text("title", problem.slug);
    problem.aliases = table.texts("aliases");
    problem.topic = table.text("topic");
    problem.difficulty = table.text("difficulty");
    problem.tags = table.texts("tags");
    problem.correction_marks = table.words("correction");
    problem.sets = table.one_or_more("sets");
    problem.ranks = table.wholes("rank");
    if (problem.ranks.size() > 1 && problem.ranks.size() != problem.sets.size())
        table.refuse("rank", "'rank' must be one number, or a list with one for each of 'sets'");
    problem.hints = table.texts("hints");
    problem.signature = read_signature(table);
    problem.constraint_lines = table.texts("constraints");
    // Such a line has one meaning, so it is enforced wherever it is listed.
    for (const std::string& line : table.texts("not_understood")) {
        const auto numerals = with_numerals(line, problem.signature);
        const bool is_read = numerals && Constraints(problem.signature, {line}).unread().empty();
        (is_read ? problem.constraint_lines : problem.not_understood).push_back(line);
    }
    if (reading == Reading::Whole) {
        problem.constraints = Constraints(problem.signature, problem.constraint_lines);
    }
    for (const Constraints::Unread& unread : problem.constraints.unread()) {
        const std::string& line = unread.line;
        table.refuse(
            "constraints",
            fmt::format("cannot read the constraint '{}': {} (a line that the judge "
                        "cannot enforce belongs in not_understood)",
                        abridge(line, 200), problem.constraints.explanation(unread)),
            std::ranges::find(problem.constraint_lines, line) - problem.constraint_lines.begin());
    }
    problem.references = table.one_or_more("reference");
    problem.reference_line = table.line_of("reference");
    problem.picked = table.one_or_more("picked");
    problem.comparison = read_comparison(table, problem.signature);
    problem.time_limit_ms = table.whole("time_limit_ms", problem.time_limit_ms, max_time_limit_ms);
    problem.memory_limit_mb =
        table.whole("memory_limit_mb", problem.memory_limit_mb, max_memory_limit_mb);
    problem.max_elements = table.whole("max_elements", problem.max_elements, 20'000'000);
    return problem;
}

Problem read_problem(const fs::path& folder, Reading reading) {
    return parse_problem(read_data(folder / "problem.toml", size_t{4} << 20), folder, reading);
}

std::string problem_text(const Problem& problem) {
    const Signature signature = as_written(problem.signature);
    std::string text;
    const auto put = [&](std::string_view key, const auto& value) {
        text += fmt::format("{} = {}\n", key, value);
    };
    put("format", 1);
    put("title", toml_text(problem.title));
    if (!problem.aliases.empty()) put("aliases", toml_list(problem.aliases));
    if (!problem.topic.empty()) put("topic", toml_text(problem.topic));
    if (!problem.difficulty.empty()) put("difficulty", toml_text(problem.difficulty));
    if (!problem.tags.empty()) put("tags", toml_list(problem.tags));
    if (!problem.sets.empty()) put("sets", toml_list(problem.sets));
    if (problem.ranks.size() == 1) put("rank", problem.ranks[0]);
    if (problem.ranks.size() > 1) put("rank", fmt::format("[{}]", fmt::join(problem.ranks, ", ")));
    if (signature.layout) {
        text += layout_text(*signature.layout);
    } else {
        put(signature.is_design() ? "class" : "signature",
            toml_text(to_cpp(signature.called(), signature.is_design())));
    }
    if (const Type::Base node = signature.node())
        put("node", toml_text(std::string(node->node.kind)));
    if (signature.hidden) put("hidden", toml_list(signature.hidden->lines));
    if (signature.hidden && signature.hidden->most_calls > 0)
        put("max_calls", signature.hidden->most_calls);
    if (signature.copied)
        put("copy_of", toml_text(signature.entry.parameters[*signature.copied].name));
    Strings methods;
    for (const Method& method : signature.methods) methods.push_back(to_cpp(method));
    if (!methods.empty()) put("methods", toml_list(methods));
    Strings java_lists = signature.called().java_lists;
    for (const Method& method : signature.methods) append(java_lists, method.java_lists);
    if (!java_lists.empty()) put("java_lists", toml_list(java_lists));
    if (const auto& trip = problem.signature.round_trip) {
        put("round_trip", true);
        if (trip->keeps_state || trip->decoder.result.is(Type::String))
            put("keeps_state", trip->keeps_state);
    }
    if (problem.signature.iterator) put("iterator", true);
    for (const size_t index : signature.answer_arguments) {
        put("answer", toml_text(signature.entry.parameters[index].name +
                                (signature.answer_is_prefix ? "[:return]" : "")));
    }
    put("constraints", toml_list(problem.constraint_lines));
    if (!problem.not_understood.empty()) put("not_understood", toml_list(problem.not_understood));
    text += comparison_text(problem.comparison);
    if (problem.comparison.ignores_case) put("any_case", true);
    if (!problem.comparison.no_answer.empty())
        put("no_answer", toml_text(problem.comparison.no_answer));
    if (!problem.references.empty()) put("reference", references_text(problem.references));
    if (!problem.picked.empty()) put("picked", references_text(problem.picked));
    put("time_limit_ms", problem.time_limit_ms);
    put("memory_limit_mb", problem.memory_limit_mb);
    if (problem.max_elements != Problem{}.max_elements) put("max_elements", problem.max_elements);
    if (!problem.hints.empty()) put("hints", toml_list(problem.hints));
    if (!problem.correction_marks.empty())
        put("correction", toml_text(join(problem.correction_marks, " ")));
    return text;
}

std::string comparison_text(const Comparison& comparison) {
    return with_comparison("", comparison);
}

std::string with_comparison(std::string text, const Comparison& comparison) {
    const Comparison::Mode mode = comparison.mode;
    if (mode != Comparison::Checker) text = without_key(text, "no_answer");
    text = mode == Comparison::Exact
               ? without_key(text, "compare")
               : with_value(text, "compare", toml_text(comparison_names()[mode]));
    return mode == Comparison::Float ? with_value(text, "tolerance", to_text(comparison.tolerance))
                                     : without_key(text, "tolerance");
}

std::string missing_layout(const Problem& problem) {
    return fmt::format(
        "no inputs can be generated until {} lays them out, in lines like these:\n"
        "  input = '''\n  N\n  A_1 ... A_N\n  '''\n"
        "  constraints = [\"1 <= N <= 100\", \"1 <= A[i] <= 10^9\"]",
        display_path(problem.folder / "problem.toml"));
}

std::string with_references(std::string text, const Problem& problem) {
    return with_names(with_names(std::move(text), "reference", problem.references), "picked",
                      problem.picked);
}

}  // namespace judge
