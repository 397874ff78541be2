#include "import/prose/facts.hpp"

#include <algorithm>
#include <map>

#include "import/prose/clauses.hpp"
#include "import/statement/words.hpp"

namespace judge::importing {
namespace {

/// The words of a sentence. An index beyond either end gives "".
class Sentence {
public:
    explicit Sentence(std::string_view text) : words_(words_of(text)) {}

    size_t size() const { return words_.size(); }
    std::string_view operator[](size_t at) const { return at < size() ? words_[at] : ""; }
    bool is(size_t at, std::string_view pattern) const { return is_phrase((*this)[at], pattern); }
    /// The text of the words from `first` up to `end`.
    std::string text(size_t first, size_t end) const {
        end = std::min(end, size());
        if (first >= end) return "";
        return {words_[first].begin(), words_[end - 1].end()};
    }

private:
    std::vector<std::string_view> words_;
};

/// One or more containers that a sentence names together: "a and b".
struct Mention {
    std::vector<const Parameter*> parameters;
    size_t first = 0;
    size_t end = 0;
};

class FactFinder {
public:
    FactFinder(const Statement& statement, const Signature& signature)
        : statement_(statement), parameters_(all_parameters(signature)) {}

    std::vector<Fact> find(const std::vector<TaskSentence>& task) {
        for (const TaskSentence& sentence : task) {
            if (sentence.text.size() > longest_sentence) continue;
            source_ = sentence.text;
            find_rows(Sentence(source_));
            const std::string stated = replace_all(sentence.stated(), "×", " x ");
            if (!says(stated, "given|there is|there are|you have|we have")) continue;
            const Sentence given(stated);
            for (size_t at = 0; at < given.size(); ++at) {
                const Mention mention = mention_at(given, at);
                if (mention.parameters.empty()) continue;
                find_sizes(given, mention);
                for (const Parameter* parameter : mention.parameters) {
                    find_properties(*parameter, phrase_around(given, mention));
                }
                at = mention.end - 1;
            }
        }
        for (const auto& [name, rows] : rows_) {
            if (rows.size() == 1) facts_.push_back(rows[0]);
        }
        drop_unused_sizes();
        return std::move(facts_);
    }

private:
    const Parameter* parameter_named(std::string_view name) const {
        return find_by(parameters_, name, &Parameter::name);
    }

    /// The table whose name `noun` is the singular of.
    const Parameter* plural_of(std::string_view noun) const {
        const std::string stem(noun.substr(0, noun.size() - 1));
        const Parameter* found =
            parameter_named(noun.ends_with('y') ? stem + "ies" : std::string(noun) + "s");
        return found != nullptr && found->type.depth == 2 ? found : nullptr;
    }

    const Parameter* container_at(const Sentence& sentence, size_t at) const {
        const Parameter* parameter = parameter_named(sentence[at]);
        if (parameter == nullptr || sentence[at + 1] == "[" || sentence[at - 1] == "'")
            return nullptr;
        if (sentence[at] == "a" && !sentence.is(at + 1, "and|of|,|.")) return nullptr;
        return parameter->type.is_container() ? parameter : nullptr;
    }

    Mention mention_at(const Sentence& sentence, size_t first) const {
        Mention mention{{}, first, first};
        for (size_t at = first; const Parameter* parameter = container_at(sentence, at);) {
            mention.parameters.push_back(parameter);
            mention.end = ++at;
            while (sentence.is(at, ",|and")) ++at;
            if (at == mention.end) break;
        }
        return mention;
    }

    bool constraints_say(const std::string& name, std::string_view pattern) const {
        return std::ranges::any_of(statement_.constraints, [&](const std::string& line) {
            const auto is_named = [&](const Parameter& other) {
                return has_word(line, other.name);
            };
            return says(line, pattern) &&
                   (has_word(line, name) || std::ranges::none_of(parameters_, is_named));
        });
    }

    /// Whether a constraint already equates `term` with something.
    bool defines(const std::string& term) const {
        return std::ranges::any_of(statement_.constraints, [&](const std::string& line) {
            const std::string tight = replace_all(line, " ", "");
            return has_word(tight, term + "=") || has_word(tight + ";", "==" + term + ";") ||
                   has_word(tight, "==" + term + "<");
        });
    }

    void add(Fact::Kind kind, const std::string& line) {
        const bool is_new = line.empty() || !contains(facts_, line, &Fact::line);
        if (is_new) facts_.push_back({kind, line, source_});
    }

    /// "edges[i] = [u, v]", or "start = [x, y]" where the constraints use those names.
    void find_rows(const Sentence& sentence) {
        for (size_t at = 0; at < sentence.size(); ++at) {
            const Parameter* parameter = parameter_named(sentence[at]);
            if (parameter == nullptr && sentence[at + 1] == "[")
                parameter = plural_of(sentence[at]);
            if (parameter == nullptr || !parameter->type.is_vector()) continue;
            const bool is_table = parameter->type.depth > 1;
            if (is_table && !is_phrase(sentence.text(at + 1, at + 4), R"(\[(i|j|k)\])")) continue;
            size_t open = at + (is_table ? 4 : 1);
            if (sentence[open] != "=") continue;
            open += sentence[open + 1] == "=" ? 2 : 1;
            if (!sentence.is(open, R"(\[|\()")) continue;
            size_t close = open;
            while (close < sentence.size() && !sentence.is(close, R"(\]|\))")) ++close;
            const std::string fields = single_spaced(sentence.text(open + 1, close));
            const bool is_used = !fields.empty() && !is_digit(fields[0]) &&
                                 has_word(join(statement_.constraints, "\n"), sentence[open + 1]);
            if (contains(fields, "(") || contains(fields, "..") ||
                (!fields.empty() && is_digit(fields[0]) && opens_with(source_, "for example")) ||
                (!is_table && !is_used))
                continue;
            const std::string term =
                parameter->name + sentence.text(at + 1, at + (is_table ? 4 : 1));
            const std::string line = term + " = [" + fields + "]";
            std::vector<Fact>& rows = rows_[parameter->name];
            if (!defines(term) && !contains(rows, line, &Fact::line)) {
                rows.push_back({Fact::Definition, line, source_});
            }
        }
    }

    bool is_size_word(std::string_view word) const {
        if (word.empty() || word == "a" || word == "x") return false;
        const Parameter* parameter = parameter_named(word);
        if (parameter != nullptr) return parameter->type.is_integer();
        return is_digit(word[0]) ? !word.ends_with('D') && !word.ends_with('d')
                                 : (word.size() == 1 && is_word_char(word[0])) ||
                                       is_phrase(word, "row|rows|col|cols");
    }

    /// Passes and returns a size such as "n - 1", or "".
    std::string take_size(const Sentence& sentence, size_t& at) const {
        const size_t first = at;
        if (!is_size_word(sentence[at])) return "";
        for (++at; sentence.is(at, "+|-|*") && is_size_word(sentence[at + 1]);) at += 2;
        return sentence.is(at, R"(or|to|-|\[|^|/|\()") ? "" : sentence.text(first, at);
    }

    void add_size(const Parameter& parameter, const std::string& rows, const std::string& columns) {
        if (rows.empty() || (!parameter.type.is_vector() && !parameter.type.is(Type::String)))
            return;
        for (const auto& [size, term] : {std::pair(rows, parameter.name + ".length"),
                                         std::pair(columns, parameter.name + "[i].length")}) {
            const bool is_known =
                defines(term) || defines(replace_all(term, "[i]", "[0]")) ||
                contains(sizes_, term, [](const auto& other) { return other.second; });
            if (size.empty() || is_known) continue;
            sizes_.emplace_back(size, term);
            add(Fact::Definition, size + " == " + term);
        }
    }

    /// "an m x n grid", "a and b of lengths n and m", "nums of n integers".
    void find_sizes(const Sentence& sentence, const Mention& mention) {
        std::string rows;
        std::string columns;
        for (size_t back = 2; back <= 7 && back < mention.first; ++back) {
            const size_t at = mention.first - back;
            if (sentence.is(at + 1, ",|and|of") || container_at(sentence, at + 2) != nullptr) {
                if (at + 2 != mention.first && sentence[at + 2] != sentence[mention.first]) break;
            }
            if (sentence[at] == "x" && is_size_word(sentence[at - 1]) &&
                is_size_word(sentence[at + 1]) && !sentence.is(at - 2, "+|-|*")) {
                rows = sentence[at - 1];
                columns = sentence[at + 1];
            }
        }
        size_t at = mention.end;
        while (sentence.is(at, ",|both|each|consisting")) ++at;
        Strings sizes;
        if (rows.empty() && sentence.is(at, "of|with|having")) {
            for (++at; sentence.is(at, "the|same|equal|even|odd|a");) ++at;
            const bool is_named = sentence.is(at, "length|lengths|size|sizes|dimensions");
            if (is_named) ++at;
            rows = take_size(sentence, at);
            if (!is_named && (!sentence.is(at,
                                           "integers|elements|numbers|strings|positive|distinct|"
                                           "unique|points|characters") ||
                              sentence.is(at - 1, "0|1")))
                return;
            if (sentence[at] == "x") columns = take_size(sentence, ++at);
            for (sizes = {rows};
                 sizes.size() < mention.parameters.size() && sentence.is(at, ",|and");) {
                while (sentence.is(at, ",|and")) ++at;
                if (const std::string size = take_size(sentence, at); !size.empty())
                    sizes.push_back(size);
            }
        }
        for (size_t i = 0; i < mention.parameters.size(); ++i) {
            add_size(*mention.parameters[i],
                     sizes.size() == mention.parameters.size() ? sizes[i] : rows, columns);
        }
    }

    /// A size such as `n` says nothing unless it is an argument, or another line uses it.
    void drop_unused_sizes() {
        std::string uses = join(statement_.constraints, "\n");
        for (const Fact& fact : facts_) uses += fact.kind == Fact::Property ? "\n" + fact.line : "";
        for (const auto& [size, term] : sizes_) {
            const bool is_unused =
                std::ranges::all_of(size, is_word_char) && !is_digit(size[0]) &&
                parameter_named(size) == nullptr && !has_word(uses, size) &&
                std::ranges::count_if(sizes_, [&, &name = size](const auto& other) {
                    return has_word(other.first, name);
                }) == 1;
            const std::string line = size + " == " + term;
            if (is_unused)
                std::erase_if(facts_, [&](const Fact& fact) { return fact.line == line; });
        }
    }

    /// The words that describe a mention: "a sorted array nums of distinct integers".
    std::string phrase_around(const Sentence& sentence, const Mention& mention) const {
        const auto is_border = [&](size_t at) {
            return sentence.is(at, "given|,|and|where|;|.|:|representing|represents|to") ||
                   parameter_named(sentence[at]) != nullptr;
        };
        // The names may follow their noun after a comma: "two sorted lists, a and b".
        size_t first = mention.first;
        if (sentence[first - 1] == "," && sentence.is(first - 2, "arrays|lists|trees|strings"))
            --first;
        while (first > 0 && (!is_border(first - 1) || sentence[first - 1] == "a")) --first;
        size_t end = mention.end;
        while (end < sentence.size() &&
               (!is_border(end) || sentence[end] == "a" || sentence.is(end + 1, "sorted|which")))
            ++end;
        const std::string phrase = sentence.text(first, end);
        return phrase.substr(0, phrase.find("(not "));
    }

    void find_properties(const Parameter& parameter, const std::string& phrase) {
        // Without such a noun, the argument's name is only a word: "balls of distinct colors".
        if (!says(
                phrase,
                "array|arrays|list|lists|tree|trees|bst|matrix|grid|string|strings|permutation") ||
            says(phrase, "not|may|can|possibly|if|whether")) {
            return;
        }
        const std::string& name = parameter.name;
        const Type& type = parameter.type;
        const bool is_flat = type.depth == 1 ? !type.holds_nodes() : type.is_linked_list();
        if (says(phrase, "sorted") &&
            !constraints_say(name, "sorted|increasing|decreasing|ascending|descending|rotated")) {
            const bool falls = says(
                replace_all(replace_all(phrase, "non-de", "in"), "non-increasing", "decreasing"),
                "decreasing|descending");
            const std::string order = says(phrase, "strictly")
                                          ? (falls ? "strictly decreasing" : "strictly increasing")
                                          : (falls ? "non-increasing" : "non-decreasing");
            add(Fact::Property, is_flat && !says(phrase, "by|rotated")
                                    ? name + " is sorted in " + order + " order."
                                    : "");
        }
        if (says(phrase, "distinct|unique") &&
            !constraints_say(name,
                             "distinct|unique|different|!=|strictly|permutation|duplicate|"
                             "duplicates|repeated")) {
            add(Fact::Property, type.holds_nodes() ? "All Node.val are unique."
                                : is_flat          ? "All the values of " + name + " are unique."
                                                   : "");
        }
        if (type.is_binary_tree() && says(phrase, "search tree|search trees|bst") &&
            !constraints_say(name, "search tree|bst")) {
            add(Fact::Property,
                says(source_, "swapped|mistake") ? "" : name + " is a valid binary search tree.");
        }
        if (says(phrase, "binary string|binary array|binary matrix|binary grid") &&
            !constraints_say(name, "0|binary")) {
            const std::string item = name + (type.depth == 2 ? "[i][j]" : "[i]");
            add(Fact::Property,
                item + (type.base == Type::Int ? " is either 0 or 1." : " is either '0' or '1'."));
        }
    }

    const Statement& statement_;
    std::vector<Parameter> parameters_;
    std::string source_;  ///< The sentence being read.
    std::vector<Fact> facts_;
    std::map<std::string, std::vector<Fact>> rows_;
    std::vector<std::pair<std::string, std::string>> sizes_;  ///< Each with what it measures.
};

}  // namespace

std::vector<Fact> find_facts(const Statement& statement, const std::vector<TaskSentence>& task,
                             const Signature& signature) {
    std::vector<Fact> facts = FactFinder(statement, signature).find(task);
    if (const std::string kinds = row_kinds_line(statement, signature); !kinds.empty())
        facts.push_back({Fact::Definition, kinds});
    return facts;
}

}  // namespace judge::importing
