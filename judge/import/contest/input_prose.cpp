// Turns "Each of the next m lines contains two integers u and v" into the lines of a format.

#include "import/contest/format.hpp"
#include "import/contest/patterns.hpp"
#include "import/statement/words.hpp"

namespace judge::contest {
namespace {

const std::string count_words = R"(\(?\d*\*?[A-Za-z](?: ?[-+] ?\d)?\)?|\d+|two|three|four)";

std::string count_of(const std::string& words) {
    const Strings numbers{"two", "three", "four"};
    const auto found = std::ranges::find(numbers, words);
    if (found != numbers.end()) return std::to_string(2 + found - numbers.begin());
    return rewritten(words, R"([() ])", "");
}

class ProseReader {
public:
    Format read(const Strings& sentences) {
        format_.blocks.emplace_back();
        for (const std::string& sentence : sentences) read_sentence(sentence);
        if (format_.blocks.back().empty()) format_.blocks.clear();
        return std::move(format_);
    }

private:
    void read_sentence(std::string sentence) {
        // Limits stand in brackets, which may hold one pair more.
        while (const auto limits = take_match(
                   sentence, R"(\(((?:[^()]|\([^()]*\))*?(?:<|>|!=| in )(?:[^()]|\([^()]*\))*)\))"))
            append(format_.claims, split_words(limits->at(1), ';'));
        sentence = importing::single_spaced(sentence);
        if (const auto rows =
                search(sentence, "(?:next|following|are|follow|Then,?|^)(?: the)? ?\\b(" +
                                     count_words + ") (?:lines|rows)\\b"))
            rows_ = count_of(rows->at(1));
        const auto content = search(
            sentence,
            R"(\blines?\b.*?\b(?:contains?|ha(?:s|ve)|consists? of|holds?|there (?:is|are))\b:? (.*))");
        const auto grid = search(sentence, "lines of (" + count_words + ") characters");
        if (grid) return add_string("grid", grid->at(1));
        if (content && read_content(content->at(1))) {
            if (format_.blocks.size() == 1 && search(sentence, "number of (test|input|set|data)"))
                start_cases();
        } else if (const auto letters = match(sentence, "Each character is (.*)");
                   letters && !text_.empty()) {
            format_.claims.push_back("Each character of " + text_ + " is " +
                                     rewritten(letters->at(1), R"( \([a-z ]+\))", ""));
        } else if (is_promise(sentence)) {
            format_.claims.push_back(sentence);
        }
    }

    static bool is_promise(const std::string& sentence) {
        return search(sentence,
                      "(?i)guarantee|assume|constraint|sum of|distinct|different|at most|"
                      "at least|exactly|always|never|\\bno\\b|tree|unique|sorted|order|"
                      "possible|connected|permutation|either")
            .has_value();
    }

    void start_cases() {
        Strings& lines = format_.blocks[0];
        if (lines.size() != 1) return;
        append(lines, Strings{"case_1", ":", "case_" + lines[0]});
        format_.blocks.emplace_back();
    }

    /// `line` has `@` where a row's index goes.
    void add_line(const std::string& line) {
        Strings& lines = format_.blocks.back();
        const std::string rows = std::exchange(rows_, "");
        const auto row = [&](const std::string& index) {
            if (index.empty()) return rewritten(line, R"(_\{@\}|@,)", "");
            return replace_all(line, "@", index);
        };
        // Where each test case is one line, the rows are the cases.
        if (rows.empty() || (lines.empty() && format_.blocks.size() > 1))
            return lines.push_back(row(""));
        append(lines, Strings{row("1"), ":", row(rows)});
    }

    void add_string(const std::string& name, const std::string& length) {
        text_ = rows_.empty() ? name : name + "_i";
        format_.claims.push_back(text_ + " is a string");
        if (!length.empty()) format_.claims.push_back("|" + text_ + "| = " + count_of(length));
        add_line(name + "_{@}");
    }

    bool read_string(const std::string& words) {
        const auto named = search(
            words, R"(^(?:[a-z-]+ ){0,4}?(?:string|word)s?(?: ([A-Za-z])(?:_?\{?i\}?)?\b)?)");
        const auto letters =
            search(words, "^(" + count_words + ") (?:[a-zA-Z]+ ){0,2}(?:characters|letters)");
        if (!named && !letters) return false;
        const auto length = search(words, "of (?:length )?(" + count_words + ")\\b");
        add_string(named && !named->at(1).empty() ? named->at(1)
                   : rows_.empty()                ? "s"
                                                  : "grid",
                   letters  ? letters->at(1)
                   : length ? length->at(1)
                            : "");
        if (const auto alphabet =
                search(words, "consist(?:s|ing)(?: only)? of (.*?)(?: [—–-] .*|: .*)?$"))
            format_.claims.push_back(text_ + " consists of " + alphabet->at(1));
        if (search(words, "binary string"))
            format_.claims.push_back(text_ + " consists of `0` and `1`");
        return true;
    }

    bool read_content(const std::string& words) {
        // What follows a dash or a colon only describes the values.
        const std::string head = rewritten(
            words, R"(( [—–-] |: (?![a-zA-Z]_?\{?1)|, (the|where|denot|repres|descr)).*)", "");
        if (read_string(words)) return true;
        const std::string below = R"(_?\{?(?:i, ?)?([^ ,}]+?)\}?)";
        if (const auto list = search(head, "\\b([A-Za-z])" + below +
                                               R"((?:,? ?\1[^ ,]*(?:,\d\})?)*,? ?\.\.\.,? ?\1)" +
                                               below + "(?=[ .,]|$)")) {
            const std::string& name = list->at(1);
            add_line(
                fmt::format("{0}_{{@,{1}}} ... {0}_{{@,{2}}}", name, list->at(2), list->at(3)));
            if (search(head, "distinct|different"))
                format_.claims.push_back(name + "_i are distinct");
            if (search(words, "permutation")) format_.claims.push_back(name + " is a permutation");
            return true;
        }
        const std::string name = R"([A-Za-z](?:_\{?\w\}?|[i\d])?)";
        const auto names = search(head, "(?:integers?|numbers?|cases|values?|tests):? (" + name +
                                            "(?:(?: ?, ?|,? and | )" + name + "\\b)*)(?![A-Za-z])");
        if (!names) return false;
        Strings fields;
        for (const Strings& each : search_all(rewritten(names->at(1), "\\band\\b", " "), name))
            fields.push_back(rewritten(each[0], R"(^(\w)_?\{?i\}?$)", "$1") + "_{@}");
        add_line(rewritten(join(fields, " "), R"(_\{?(\w)\}?_\{@\})", "_{@,$1}"));
        return true;
    }

    Format format_;
    std::string rows_;  ///< How many times the next line comes, if a sentence has said so.
    std::string text_;  ///< The last string.
};

/// The kinds of query that sentences quote, as `1 x` and `2 l r`. They are numbered from 1.
std::vector<Strings> quoted_kinds(const Strings& sentences) {
    std::vector<Strings> kinds;
    for (const std::string& sentence : sentences) {
        for (const Strings& found : search_all(sentence, R"(`((\d)(?: [A-Za-z](?:_i)?)*)`)")) {
            if (found[2] == std::to_string(kinds.size() + 1)) kinds.push_back({found[1]});
        }
    }
    return kinds.size() > 1 ? kinds : std::vector<Strings>();
}

}  // namespace

Format read_format(const std::vector<InputPiece>& pieces, const Strings& task) {
    Format shown;
    Strings sentences;
    for (const auto& [is_block, lines] : pieces) {
        if (is_block) shown.blocks.push_back(lines);
        if (!is_block) append(sentences, importing::sentences_of(join(lines, "\n")));
    }
    const auto announces_block = [](const std::string& sentence) {
        return search(sentence, "(?i)following formats?|format below|Standard Input").has_value();
    };
    if (shown.blocks.empty() ||
        (!pieces[0].is_block && std::ranges::none_of(sentences, announces_block))) {
        Strings lines;
        for (const InputPiece& piece : pieces) {
            for (const std::string& line : piece.lines)
                append(lines, importing::sentences_in(line));
        }
        return ProseReader().read(lines);
    }
    if (shown.blocks.size() == 1 && search(shown.blocks[0].back(), "(?i)query|event|operation"))
        append(shown.blocks, quoted_kinds(sentences + task));
    shown.claims =
        filtered(sentences, [](const std::string& one) { return contains(one, "guarantee"); });
    return shown;
}

}  // namespace judge::contest
