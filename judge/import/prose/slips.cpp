#include <algorithm>

#include "constraints/parse/phrase.hpp"
#include "import/prose/restatements.hpp"
#include "import/statement/words.hpp"

namespace judge::importing {
namespace {

/// The parameter that `name` is a slip for: `num` for `nums`, `id` for `idKey`.
const Parameter* meant_by(std::string_view name, const std::vector<Parameter>& parameters) {
    const auto is_near = [&](const Parameter& parameter) {
        return parameter.name.starts_with(name) || parameter.name + "s" == name ||
               lower(parameter.name) == lower(name);
    };
    if (name.size() < 2 || std::ranges::count_if(parameters, is_near) != 1) return nullptr;
    const Parameter& near = *std::ranges::find_if(parameters, is_near);
    return near.name == name ? nullptr : &near;
}

/// What follows a name that ends at `end`: "[i]", ".length".
std::string suffix_at(const std::string& line, size_t end) {
    return line.substr(end, line.find_first_of(" ,<=>)", end) - end);
}

/// A name is mended only if no line speaks of the mended term: beside `words.length`,
/// `word.length` means something else.
void add_near_names(const std::string& line, const Statement& statement,
                    const std::vector<Parameter>& parameters, Strings& lines) {
    const std::string listed = join(statement.constraints, "\n");
    const bool is_notation = line.find_first_of("<=") != std::string::npos;
    std::string mended;
    size_t copied = 0;
    for (const std::string_view word : words_of(line)) {
        const Parameter* meant = meant_by(word, parameters);
        if (meant == nullptr || is_phrase(word, "is|in|of|to|or|an|and|at|be|the|for|all|no|not"))
            continue;
        const auto start = static_cast<size_t>(word.data() - line.data());
        const size_t end = start + word.size();
        const std::string suffix = suffix_at(line, end);
        const bool is_used = is_notation
                                 ? has_word(listed, meant->name + suffix)
                                 : meant->type.is_container() || has_word(listed, meant->name);
        if (is_used) return;
        mended += line.substr(copied, start - copied) + meant->name;
        copied = end;
    }
    if (copied > 0) lines.push_back(mended + line.substr(copied));
}

std::string with_word_replaced(std::string line, std::string_view word, const std::string& meant) {
    for (size_t at = 0; (at = find_word(line, word, at)) != line.npos; at += meant.size())
        line.replace(at, word.size(), meant);
    return line;
}

/// Where there is one string or list, a name that is used as one must mean it, if the task never
/// uses that name. So must `n` mean its length.
void add_only_list(const std::string& line, const Statement& statement,
                   const std::vector<Parameter>& parameters, Strings& lines) {
    const auto is_list = [](const Parameter& one) { return one.type.is_container(); };
    if (std::ranges::count_if(parameters, is_list) != 1) return;
    const Parameter& list = *std::ranges::find_if(parameters, is_list);
    const auto is_stray = [&](std::string_view word) {
        return !contains(parameters, word, &Parameter::name) &&
               !has_word(statement.task_text, word);
    };
    const std::vector<std::string_view> words = words_of(line);
    for (size_t at = 0; at + 2 < words.size(); ++at) {
        const bool is_indexed = words[at + 1] == "[" && words[at].end() == words[at + 1].begin();
        const bool is_measured = words[at + 1] == "." && words[at + 2] == "length";
        if ((is_indexed || is_measured) && is_word_char(words[at][0]) && is_stray(words[at]) &&
            !is_phrase(words[at], "answer|ans|result|output") && !list.type.holds_nodes() &&
            !has_word(line, list.name)) {
            const auto end = static_cast<size_t>(words[at].end() - std::string_view(line).begin());
            if (has_word(join(statement.constraints, "\n"), list.name + suffix_at(line, end)))
                return;
            return lines.push_back(with_word_replaced(line, words[at], list.name));
        }
    }
    const bool is_flat =
        list.type.depth + (list.type.base == Type::String ? 1 : 0) == 1 && !list.type.holds_nodes();
    if (is_flat && has_word(line, "n") && is_stray("n") && contains(line, "<"))
        lines.push_back(with_word_replaced(line, "n", list.name + ".length"));
}

}  // namespace

void add_mended_names(const std::string& line, const Statement& statement,
                      const std::vector<Parameter>& parameters, Strings& lines) {
    add_near_names(line, statement, parameters, lines);
    add_only_list(line, statement, parameters, lines);
}

}  // namespace judge::importing
