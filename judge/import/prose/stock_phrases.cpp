#include <fmt/format.h>

#include "import/prose/clauses.hpp"
#include "import/prose/restatements.hpp"
#include "import/statement/words.hpp"

namespace judge::importing {
namespace {

/// A wording that statements share, and the constraint that it means. What only one statement says
/// belongs in its correction.
struct StockPhrase {
    /// What `{}` in the line stands for: the arguments that the wording names, or if it names
    /// none, the only one of this type.
    enum Subject { Texts, List, Table, Any };

    Subject subject;
    /// The whole sentence, in which `IT` is a mention of those arguments, and `AT_MOST` stands
    /// before an upper bound.
    std::string_view wording;
    /// `$1` is what the wording's first `@` took.
    std::string_view line;
    /// If any, what the statement must say too.
    std::string_view context;
};

constexpr std::string_view at_most_words = "((does|will) not exceed|is at most|<=)";

constexpr std::string_view balanced_wording =
    "[parentheses expression] IT (is|are) [a] (vps|(valid|balanced) parentheses "
    "[string|strings|sequence|expression])|[a] (valid|balanced) parentheses string IT";

constexpr StockPhrase stock_phrases[] = {
    // Strings with a form.
    // Other characters are allowed only where an example has one.
    {StockPhrase::Texts, balanced_wording, R"re({} matches "(\((?R)\))*")re"},
    {StockPhrase::Texts, balanced_wording, R"re({} matches "([^()]|\((?R)\))*")re"},
    {StockPhrase::Texts,
     "IT (is|are) [a] valid roman (numeral|numerals) [in the range \\[ 1 , 3999 \\]]",
     R"re({} matches "M{0,3}(C[MD]|D?C{0,3})(X[CL]|L?X{0,3})(I[XV]|V?I{0,3})")re"},
    {StockPhrase::Texts, "IT (is|are) [a] valid ipv4 (address|addresses)",
     R"re({} matches "<0-255>(\.<0-255>){3}")re"},
    {StockPhrase::Texts,
     "IT (is|are|follow|follows) [a valid time|valid times] [in] [the] [format] [\"] hh : mm [\"] "
     "[format]",
     R"re({} matches "<00-23>:<00-59>")re"},
    {StockPhrase::Texts,
     "(IT|[the] [given] (date|dates)) (is|are|represents) [a] [valid] [calendar] (date|dates) "
     "between (the years|jan 1st ,|january 1st ,) @ and [dec 31st ,|december 31st ,] @",
     R"re({} matches "<$1-$2>-((0[13578]|1[02])-<01-31>|(0[469]|11)-<01-30>|02-<01-28>)|)re"
     R"re((19(7[26]|8[048]|9[26])|2000|20(0[48]|1[26]))-02-29")re",
     "yyyy - mm - dd"},
    {StockPhrase::Texts,
     "IT (does not (contain|have) [any]|has no) leading zeros and represents a positive integer",
     R"re({} matches "[1-9]\d*")re"},
    {StockPhrase::Texts,
     "[a] IT [that] consists of [some] words separated by (a single space|single spaces)",
     "Words in {} are separated by one space."},
    {StockPhrase::Texts, "there is (only|exactly) one space between (2|two|any two) words",
     "Words in {} are separated by one space."},
    // Lists and tables.
    {StockPhrase::List, "each IT (name|value) is unique", "All the values of {} are unique."},
    {StockPhrase::Table, "there (is|exists) a unique path between (each|every|any) pair of @",
     "{} forms a tree.", "n - 1"},
    {StockPhrase::List, "IT is a permutation", "{} is a permutation of 1 to {}.length"},
    {StockPhrase::List, "IT is a permutation", "{} is a permutation of 0 to {}.length - 1"},
    {StockPhrase::Table, "there is at least one (query|operation) of type @",
     "count({}[i][0] == $1) >= 1", R"(IT \[ i \] = [=] \[ (0|1) ,)"},
    {StockPhrase::List,
     "not all [the] (elements|values) (of|in) IT are (equal|the same)|"
     "[the] (elements|values) (of|in) IT are not all (equal|the same)",
     "{} has at least 2 distinct values."},
    {StockPhrase::List,
     "[all] (adjacent|consecutive) (elements|values) (of|in) IT are (different|distinct)",
     "{}[i] != {}[i + 1]"},
    {StockPhrase::List, "IT (does not contain [any]|contains no|has no) (0|zero|zeros|zeroes)",
     "{}[i] != 0"},
    {StockPhrase::Table, "IT is a square (matrix|grid)", "{}[i].length == {}.length"},
    {StockPhrase::Table, "all [the] rows have (the same|equal) length",
     "{}[i].length == {}[0].length"},
    {StockPhrase::Texts, "IT does not (start|begin) with ' @ '", "{}[0] != '$1'"},
    {StockPhrase::Texts, "IT (contains|has) at least one @", "count({}[i] is a $1) >= 1"},
    // Totals.
    {StockPhrase::List, "the product of [all] [the] [(elements|values) (in|of)] IT AT_MOST @",
     "product({}) <= $1"},
    {StockPhrase::List,
     "the (total length|[total] number of characters|sum of [the] lengths) (of|in|across) [all] "
     "[the] [(strings|words) (in|of)] IT AT_MOST @",
     "sum({}[i].length) <= $1"},
    {StockPhrase::Table, "the [total] sum of @ (over|across) all IT AT_MOST @", "sum($1) <= $2"},
    {StockPhrase::Table, "the total number of cells AT_MOST @", "{}.length * {}[0].length <= $1"},
    {StockPhrase::Any, "the number of (distinct|unique|different) @ in @ AT_MOST @",
     "$2 has at most $3 distinct $1"},
    // Graphs.
    {StockPhrase::Any, "the [given|input] graph is simple",
     "There are no self-loops or repeated edges."},
    {StockPhrase::Any,
     "each edge appears at most once|no edge (appears more than once|is repeated)",
     "There are no repeated edges."},
    {StockPhrase::Table,
     "IT (describe|describes|represent|represents|form|forms) a [valid] tree rooted at [node] 0",
     "{} forms a tree.", "undirected"},
    // Calls.
    {StockPhrase::Any,
     "(all [the] calls|calls|queries) [(to|for) @] (are|will be) [being] made [to the system] in "
     "(non-decreasing|chronological) order [of timestamp]|"
     "(every|each) timestamp (is|will be) passed in non-decreasing order [\\( chronological order "
     "\\)]",
     "timestamp is non-decreasing"},
    // Numbers.
    {StockPhrase::Any, "the (output|result) @", "The answer $1"},
    {StockPhrase::Any, "the (answer|result) will [be] in the range of a 32-bit [signed] integer",
     "The answer fits in a 32-bit integer."},
    {StockPhrase::Any, "@ divides @", "$2 is divisible by $1"},
    // Slips, and other words for what a constraint line can say.
    {StockPhrase::Any, R"(@ is the range \[ @)", "$1 is in the range [$2"},
    {StockPhrase::Any, "there are at most @ (unique|distinct|different) values in @",
     "$2 has at most $1 distinct values."},
    {StockPhrase::Any,
     "@ contains pairwise distinct [lowercase english] (values|elements|integers|numbers|strings|"
     "letters|characters)",
     "All the values of $1 are unique."},
    {StockPhrase::Any, "all the values @ are unique|each value @ is unique", "All $1 are unique."},
    {StockPhrase::Any, "@ (is a value|are values|is an integer) (in|from) [the array] @",
     "$1 exists in $2"},
    {StockPhrase::Any, "@ (appears|occurs) in @ at least once", "$1 exists in $2"},
    {StockPhrase::Any, "no @ (exist|exists|are present)", "There are no $1."},
    {StockPhrase::Any, R"(all [the] \( @ \) (pairs|tuples) are (unique|distinct))",
     "($1) are distinct"},
    {StockPhrase::Any, "the @ graph has no cycles", "$1 forms a DAG."},
    {StockPhrase::Table,
     "the [given|input] graph [IT] ((has|contains|is guaranteed to have) no cycles|is acyclic)",
     "{} forms a DAG.", "directed graph|directed weighted graph|directed edge|directed edges"},
    {StockPhrase::Table,
     "the [given|input] graph [IT] ((has|contains|is guaranteed to have) no cycles|is acyclic)",
     "{} forms a forest.", "undirected|bidirectional|bi-directional"},
    {StockPhrase::Table,
     "the [given|input] graph [IT] ((has|contains|is guaranteed to have) no cycles|is acyclic)",
     "{} forms a forest.", "IT . length == n - 1"},
    {StockPhrase::Any, "(you|one) can (reach|get to) (any|every) @ from (any|every) other @",
     "The graph is connected.", "undirected|bidirectional|bi-directional"},
    {StockPhrase::Any,
     "there is at most one (edge|road|link) between (any|every|each) (two|pair of) @",
     "There are no repeated edges.", "undirected|bidirectional|bi-directional"},
    {StockPhrase::Any,
     "there (is|exists) (at least one|a) path between (any|every|each) (two|pair of) "
     "(nodes|vertices|cities)",
     "The graph is connected.", "undirected|bidirectional|bi-directional"},
    {StockPhrase::Any, "if the edges were bi-directional , the graph would be a tree",
     "edges forms a tree."},
};

bool is_stock_subject(StockPhrase::Subject subject, const Type& type) {
    switch (subject) {
        case StockPhrase::Texts:
            return type.is(Type::String);
        case StockPhrase::List:
            return type.depth == 1;
        case StockPhrase::Table:
            return type.depth == 2;
        case StockPhrase::Any:
            break;
    }
    return true;
}

Strings names_for(StockPhrase::Subject subject, const std::string& line,
                  const std::vector<Parameter>& parameters) {
    Strings all;
    Strings named;
    for (const Parameter& parameter : parameters) {
        if (!is_stock_subject(subject, parameter.type)) continue;
        all.push_back(parameter.name);
        if (names_parameter(line, parameter)) named.push_back(parameter.name);
    }
    // Several strings that are all dates need not be named.
    return named.empty() && (all.size() == 1 || says(line, "dates")) ? all : named;
}

}  // namespace

void add_stock_phrases(const std::string& sentence, const Statement& statement,
                       const Signature& signature, Strings& lines) {
    // With several sorts of bracket, balance means more than the stock pattern says.
    if (says(sentence, "parentheses|vps") &&
        contains_any(statement.text, {"'['", "'{'", "()[]", "(){}"}))
        return;
    const std::vector<Parameter> parameters = all_parameters(signature);
    for (const auto& [subject, wording, line, context] : stock_phrases) {
        const Strings names = names_for(subject, sentence, parameters);
        if (names.empty() && subject != StockPhrase::Any) continue;
        const std::string mention =
            "[the] [given|input] [string|strings|array] " + lower(join(names, " [,] [and] "));
        const auto said = captures(
            sentence, replace_all(replace_all(wording, "IT", mention), "AT_MOST", at_most_words));
        if (!said ||
            (!context.empty() && !says(statement.text, replace_all(context, "IT", mention))))
            continue;
        std::string meant = replace_all(line, "{}", join(names, " and "));
        for (size_t at = 0; at < said->size(); ++at)
            meant = replace_all(meant, fmt::format("${}", at + 1), said->at(at));
        lines.push_back(std::move(meant));
    }
}

}  // namespace judge::importing
