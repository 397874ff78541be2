#include "import/contest/rules.hpp"

#include <cmath>

#include "generate/generator.hpp"
#include "import/contest/claims.hpp"
#include "import/contest/patterns.hpp"
#include "support/error.hpp"

namespace judge::contest {
namespace {

/// A claim of the statement, and what it comes to.
struct Rule {
    std::string claim;
    Strings lines;
    /// It is only suggested by a word of the task, so it is dropped if a sample breaks it.
    bool is_guess = false;
};

/// The list of pairs that is as long as a tree's edges, or else the first.
std::optional<InputLayout> with_edges(const InputLayout& layout) {
    const auto& fields = layout.fields();
    for (const std::string_view ending : {"-1", ""}) {
        for (size_t at = 0; at + 1 < fields.size(); ++at) {
            const auto& ranges = fields[at].ranges;
            if (ranges.size() != 1 || ranges != fields[at + 1].ranges ||
                !ranges[0].second.ends_with(ending))
                continue;
            if (auto changed = with_named_row(layout, fields[at].name, edge_row)) return changed;
        }
    }
    return std::nullopt;
}

/// Makes rows of the lists whose pairs must differ, as those are then drawn a pair at a time.
std::optional<InputLayout> with_pairs(const InputLayout& layout, const Strings& lines) {
    std::optional<InputLayout> changed;
    size_t count = 0;
    for (const std::string& line : lines) {
        const auto pair =
            match(line, R"((?:the unordered pairs )?\((\w+)\[i\], \w+\[i\].*\) are distinct)");
        const std::string name = count == 0 ? "row" : fmt::format("row{}", count + 1);
        auto next =
            pair ? with_named_row(changed.value_or(layout), pair->at(1), name) : std::nullopt;
        if (!next) continue;
        changed = std::move(next);
        ++count;
    }
    return changed;
}

/// "There is at least one empty cell", with the letter that the task gives such cells.
std::string with_cell_letter(const std::string& claim, const Strings& task,
                             const InputLayout& layout) {
    const auto parts = match(
        claim,
        R"((?:There is|The (?:given )?grid (?:has|contains)) (at least|exactly) one (?:(\w+) (?:cell|square)|(?:cell|square)(?: that| is| already| painted)+ (\w+))\.?)");
    const auto* grid = find_by(layout.fields(), true, [&](const InputLayout::Field& field) {
        return field.is_glued || contains(layout.strings(), field.name);
    });
    if (!parts || grid == nullptr) return claim;
    Strings letters;
    for (const std::string& sentence : task) {
        for (const std::string& clause : split_words(
                 rewritten(sentence, "[,;]? and (?=[^`]*`)|; |, (?=.*` .*`)", "\n"), '\n')) {
            const auto quoted = search_all(clause, "`(.)`");
            if (quoted.size() != 1 || !search(clause, "\\b" + parts->at(2) + parts->at(3) + "\\b"))
                continue;
            if (search(clause, R"(\b(not?|non|otherwise|unless|else|other|except)\b)"))
                return claim;
            add_once(letters, quoted[0][1]);
        }
    }
    return letters.size() == 1
               ? fmt::format("{} contains {} one `{}`", grid->name, parts->at(1), letters[0])
               : claim;
}

/// What the task says of its graph and its lists, which the constraints often do not repeat.
std::vector<Rule> guesses_from(const Strings& task, const InputLayout& layout) {
    std::vector<Rule> guesses;
    const auto guess = [&](const std::string& claim) {
        if (!contains(guesses, claim, &Rule::claim)) guesses.push_back({claim, {}, true});
    };
    const bool has_tree_size = std::ranges::any_of(layout.fields(), [](const auto& field) {
        return field.ranges.size() == 1 && field.ranges[0].second.ends_with("-1");
    });
    for (const std::string& sentence : task) {
        if (has_tree_size && search(sentence, "\\btrees?\\b")) guess("The graph is a tree");
        if (search(sentence, "(?i)\\b(given|there is|we have|consider)\\b.* graph")) {
            if (search(sentence, "\\bsimple\\b")) guess("The graph is simple");
            if (search(sentence, "\\bconnected\\b")) guess("The graph is connected");
        }
        for (const InputLayout::Field& field : layout.fields()) {
            if (field.ranges.size() != 1 || !contains_any(sentence, {"permutation", "distinct"}))
                continue;
            if (search(sentence, "permutations?( of [^A-Za-z]*\\w\\)?[:,]?)? \\(?" + field.name +
                                     "(?![A-Za-z])"))
                guess(field.name + " is a permutation");
            if (search(sentence, "distinct (\\w+ ){0,2}\\(?" + field.name +
                                     "(?![A-Za-z])|elements of " + field.name + " are distinct"))
                guess(field.name + " are distinct");
        }
    }
    return guesses;
}

/// A guarantee about the input, and not about the answer that any valid input has.
bool is_promise_in_task(const std::string& sentence) {
    return search(sentence,
                  "(?i)is guaranteed|are guaranteed|not given as|may assume|can assume") &&
           !search(sentence,
                   "(?i)that the (answer|score)s? |under the constraints|from the "
                   "constraints|constraints (of this problem "
                   ")?guarantee");
}

/// The word that stands for no answer, if a sample shows it and it cannot be an answer too.
std::string denial_of(const Sections& sections) {
    const Strings outputs = mapped(sections.samples, [](const Sample& sample) {
        return std::string(trim(sample.output.value_or("")));
    });
    const bool may_be_negative =
        std::ranges::any_of(outputs,
                            [](const std::string& output) {
                                return output != "-1" && match(output, R"(-?\d+)");
                            }) &&
        std::ranges::any_of(sections.constraints, [](const std::string& claim) {
            return search(claim, R"((^|[ (])- ?\d|\|)").has_value();
        });
    for (const std::string& sentence : sections.output) {
        const auto word = search(
            sentence,
            R"((?i)\b(?:print|output) (?:just |only )?[`"]?(-1|No|Impossible)[`"]?(?=[.,;]| instead| in |$))");
        if (word && contains(outputs, word->at(1)) && (word->at(1) != "-1" || !may_be_negative))
            return word->at(1);
    }
    return "";
}

class RuleSetter {
public:
    RuleSetter(Problem& problem, const std::vector<Sample>& samples)
        : problem_(problem),
          formulas_(*problem.signature.layout),
          inputs_(mapped(samples,
                         [&](const Sample& one) { return formulas_.layout().read(one.input); })) {}

    void set(std::vector<Rule> rules) {
        // The bounds come first, as a line about a graph is read in their light.
        std::vector<Rule> pending;
        for (Rule& rule : rules) {
            if (!add(rule)) pending.push_back(std::move(rule));
        }
        for (Rule& rule : pending) {
            if (!add(rule) && !rule.is_guess) add_once(problem_.not_understood, rule.claim);
        }
        while (!can_generate(lines_of(kept_)) && !kept_.empty()) drop_obstacle();
        problem_.constraint_lines = lines_of(kept_);
        problem_.constraints = Constraints(problem_.signature, problem_.constraint_lines);
    }

private:
    static Strings lines_of(const std::vector<Rule>& rules) {
        Strings lines;
        for (const Rule& rule : rules) {
            for (const std::string& line : rule.lines) add_once(lines, line);
        }
        return lines;
    }

    bool add(Rule& rule) {
        try {
            rule.lines = restate(rule.claim, formulas_);
        } catch (const NotUnderstood&) {
            return false;
        }
        const Constraints constraints(problem_.signature, lines_of(kept_) + rule.lines);
        const auto is_allowed = [&](const Input& input) { return constraints.allows(input); };
        if (!constraints.unread().empty() || !std::ranges::all_of(inputs_, is_allowed))
            return false;
        kept_.push_back(rule);
        return true;
    }

    bool can_generate(const Strings& lines) const {
        try {
            const Generator generator(problem_.signature, {problem_.signature, lines},
                                      problem_.max_elements);
            for (const int size : {4, 30}) generator.sample(1, size, 4);
            return true;
        } catch (const Error&) {
            return false;
        }
    }

    /// Gives up the last rule without which inputs can be made, or else simply the last.
    void drop_obstacle() {
        size_t chosen = kept_.size() - 1;
        for (size_t at = kept_.size(); at-- > 0;) {
            std::vector<Rule> others = kept_;
            others.erase(others.begin() + at);
            if (kept_[at].lines.empty() || !can_generate(lines_of(others))) continue;
            chosen = at;
            break;
        }
        add_once(problem_.not_understood, kept_[chosen].claim);
        kept_.erase(kept_.begin() + chosen);
    }

    Problem& problem_;
    Formulas formulas_;
    std::vector<Input> inputs_;
    std::vector<Rule> kept_;
};

}  // namespace

void set_rules(Problem& problem, InputLayout layout, const Strings& claims,
               const Sections& sections) {
    const Strings& task = sections.task;
    std::vector<Rule> rules = mapped(claims, [&](const std::string& claim) {
        return Rule{with_cell_letter(claim, task, layout)};
    });
    for (const std::string& promise : filtered(task, is_promise_in_task))
        rules.push_back({promise});
    append(rules, guesses_from(task, layout));
    const auto is_of_graph = [&](const Rule& rule) {
        try {
            const Strings lines = restate(rule.claim, Formulas(layout));
            return std::ranges::any_of(lines, [](const std::string& line) {
                return line.starts_with(edge_row) || line.starts_with("the graph");
            });
        } catch (const NotUnderstood&) {
            return false;
        }
    };
    if (std::ranges::any_of(rules, is_of_graph)) layout = with_edges(layout).value_or(layout);
    const auto with_rules = [&, blank = problem](InputLayout chosen) {
        Problem made = blank;
        made.signature = program_signature(std::move(chosen));
        RuleSetter(made, sections.samples).set(rules);
        return made;
    };
    problem = with_rules(layout);
    if (auto paired = with_pairs(layout, problem.constraint_lines)) {
        Problem other = with_rules(std::move(*paired));
        if (other.not_understood.size() <= problem.not_understood.size())
            problem = std::move(other);
    }
}

Comparison comparison_of(const Sections& sections, Strings& notes) {
    const auto said = [&](const Strings& sentences, const std::string& pattern) -> Groups {
        for (const std::string& sentence : sentences) {
            if (Groups found = search(sentence, pattern)) return found;
        }
        return std::nullopt;
    };
    const Strings rules = sections.output + sections.task;
    const Strings all = rules + sections.explanations;
    Comparison comparison;
    comparison.ignores_case = said(rules,
                                   "(?i)in any (letter )?case|case[- ]insensitive|in (either "
                                   ")?(upper|lower) ?(case)? or (upper|lower)")
                                  .has_value();
    if (comparison.ignores_case) notes.emplace_back("letters may be printed in either case");
    if (const auto error = said(
            all,
            R"((?i)(?:error|difference|precision).*?(?:10\^?[{(]? ?- ?(\d{1,2})|1e-(\d{1,2})|0\.(0*1)\b))")) {
        comparison.mode = Comparison::Float;
        const std::string power = error->at(1) + error->at(2);
        comparison.tolerance =
            std::pow(10.0, power.empty() ? -std::ssize(error->at(3)) : -std::stoi(power));
        notes.push_back(fmt::format("numbers may be off by {}", comparison.tolerance));
    }
    const std::string several =
        "(?i)(multiple|several|many|more than one) (\\w+ ){0,3}?.*(any|one) of them|"
        "(print|output|printing|find|construct|show) (any|one such|one of them|an example|one "
        "possible|one way|one example)|"
        "any (of them|one|valid|such \\w+) .*(accepted|correct|will do)|(print|output).*any order|"
        "(multiple|several) (\\w+ )?(solutions|answers)|^construct an? ";
    const bool asks_for_one =
        said(rules, "(?i)\\b(print|output|find) such an? |^find an? .* (satisf|such that)") &&
        !said(rules + sections.constraints, "(?i)\\bunique|exactly one such|only one such");
    const bool is_open =
        asks_for_one || said(rules, several) || said(sections.output, "any order") ||
        (comparison.mode != Comparison::Float &&
         said(sections.explanations,
              "(?i)(also|other \\w+.*) (be )?(accepted|considered "
              "correct|correct|valid (answer|output))|are (some |many )?other (valid|correct)"));
    if (!is_open) return comparison;
    notes.emplace_back(
        "several answers may be right, so it needs a checker; until you write one, "
        "an answer that differs from the expected one is only a doubt");
    const std::string denial = denial_of(sections);
    if (!denial.empty())
        notes.push_back("a program must print " + denial + " exactly when the reference does");
    return {
        .mode = Comparison::Checker, .ignores_case = comparison.ignores_case, .no_answer = denial};
}

}  // namespace judge::contest
