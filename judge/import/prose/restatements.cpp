#include "import/prose/restatements.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "import/prose/clauses.hpp"
#include "import/prose/stock_phrases.hpp"
#include "import/statement/words.hpp"

namespace judge::importing {
namespace {

/// `line` without its full stop, and without words that only open a promise or give an argument.
std::string core_of(std::string_view line) {
    constexpr std::string_view opening =
        "note (that|:)|(it is|it's) guaranteed [that]|[you are] given|[the] (input|tests|test "
        "cases|"
        "testcases) (is|are|will be) (generated|guaranteed) (such|so|in a way) that";
    while (const auto rest = after_opening(line, opening)) line = *rest;
    line = trim(line.substr(0, line.find_last_not_of(".,") + 1));
    return replace_all(line, " guaranteed to be ", " ");
}

/// "preorder is the preorder traversal of the tree", where one other list is named likewise.
void add_traversals(const std::string& core, const std::vector<Parameter>& parameters,
                    Strings& lines) {
    const auto said = captures(core, "@ is the @ traversal of the [same] tree");
    if (said && said->at(0) == said->at(1) && parameters.size() == 2) {
        lines.push_back(fmt::format("{} and {} are traversals of one tree.", parameters[0].name,
                                    parameters[1].name));
    }
}

/// The character that the task says stands for `thing`, in its quotes, or "".
std::string mark_of(const std::string& thing, const Statement& statement) {
    const std::string task = join(statement.task, "\n");
    const std::string noun = lower(thing);
    // A match may run over several such marks.
    const std::string_view before =
        find_phrase(task, "' @ ' (representing|represents|denotes|is) [a|an] " + noun).value_or("");
    const std::string_view after =
        find_phrase(task, fmt::format(R"(({0}|{0}s) \( represented (as|by) ' @ ')", noun))
            .value_or("");
    const std::string_view mark =
        !before.empty() ? before.substr(std::max<size_t>(before.rfind('\''), 2) - 2, 3)
                        : after.substr(std::min(after.find('\''), after.size()), 3);
    return mark.starts_with('\'') && mark.ends_with('\'') ? std::string(mark) : "";
}

/// "grid[0][0] is not a wall", "start is an empty cell".
void add_named_values(const std::string& core, const Statement& statement,
                      const std::vector<Parameter>& parameters, Strings& lines) {
    const auto said = captures(core, "@ (is|will [always] be) [not] (a|an) @");
    if (!said || !std::ranges::all_of(replace_all(said->at(1), " ", ""), is_word_char)) return;
    const std::string mark = mark_of(said->at(1), statement);
    if (mark.empty()) return;
    std::string place = said->at(0);
    if (!contains(place, "["))
        place = fmt::format("{0}[{1}[0]][{1}[1]]", parameters[0].name, place);
    lines.push_back(place + (says(core, "not") ? " != " : " == ") + mark);
}

/// Whether it promises that the task can be done, and nothing more.
bool promises_existence(const std::string& core) {
    // "and b" ends a list of names. More words after it may make another promise.
    const size_t conjunction = core.find(" and ");
    if (conjunction != core.npos && core.find(' ', conjunction + 5) != core.npos) return false;
    return !says(core, "unique|exactly one|only one|bit|bits|exists (in|among|within)") &&
           says(core,
                "(answer|solution|assignment|partitioning) [always] exists|"
                "(is|be|has|have|exists) [always] (a|an|at least one) [valid] (answer|solution)|"
                "(is|it's|makes it) [always] possible|you can [always] (reach|make|finish)|"
                "can [always] be (made|reached|repaired|completed|finished)|"
                "(such an|such a|at least one|a sufficient|a valid) @ exists|there will be a @ "
                "with|eventually");
}

/// The parameter that `name` is a slip for: `num` for `nums`, `id` for `idKey`.
const Parameter* meant_by(std::string_view name, const std::vector<Parameter>& parameters) {
    const auto is_near = [&](const Parameter& parameter) {
        return parameter.name.starts_with(name) || parameter.name + "s" == name;
    };
    if (name.size() < 2 || std::ranges::count_if(parameters, is_near) != 1) return nullptr;
    const Parameter& near = *std::ranges::find_if(parameters, is_near);
    return near.name == name ? nullptr : &near;
}

/// A name is mended only if no line speaks of the mended term: beside `words.length`,
/// `word.length` means something else.
void add_mended_names(const std::string& line, const Statement& statement,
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
        const std::string suffix = line.substr(end, line.find_first_of(" ,<=>)", end) - end);
        const bool is_used = is_notation
                                 ? has_word(listed, meant->name + suffix)
                                 : meant->type.is_container() || has_word(listed, meant->name);
        if (is_used) return;
        mended += line.substr(copied, start - copied) + meant->name;
        copied = end;
    }
    if (copied > 0) lines.push_back(mended + line.substr(copied));
}

}  // namespace

Strings restatements_of(const std::string& line, const Statement& statement,
                        const Signature& signature) {
    const std::vector<Parameter> parameters = all_parameters(signature);
    const std::string core = core_of(line);
    const std::string given = core_of(before_request(line));
    Strings lines;
    add_stock_phrases(core, statement, signature, lines);
    if (given != core) add_stock_phrases(given, statement, signature, lines);
    add_named_values(core, statement, parameters, lines);
    add_traversals(core, parameters, lines);
    // A slip of grammar, where a string's characters are meant.
    if (const auto said = captures(core, "@ is either ' @"); said && !contains(said->at(0), " "))
        lines.push_back(replace_all(core, " is either ", " consists of "));
    add_mended_names(line, statement, parameters, lines);
    if (promises_existence(core)) lines.emplace_back(answer_exists);
    return lines;
}

bool promises_nothing(const std::string& line) {
    // This defines a term.
    const auto term = captures(line, "(a|an) @ is (a|an) @ where @");
    if (term && term->at(0).ends_with(" " + term->at(1))) return true;
    if (opens_with(line, "the graph (may|might) not be connected , (meaning|which means|that is)"))
        return true;
    // What lies outside a grid is no part of the input.
    if (says(line, "edges of the (grid|matrix|map) are [all] surrounded")) return true;
    if (line.find_first_of("0123456789<=>;") != std::string::npos ||
        says(line, "only|at (most|least)|exactly|but|and|no|never|except|unless|if|valid"))
        return false;
    return opens_with(line, "there (can|may|might) be (multiple|duplicate|duplicates|repeated)") ||
           is_phrase(core_of(line),
                     "the graph (may|might) (not be connected|contain (self-loops|cycles))") ||
           says(line, "you have an (infinite|unlimited) (number|supply) of");
}

}  // namespace judge::importing
