#include "import/correcting/corrections.hpp"

#include <algorithm>

#include "import/statement/words.hpp"
#include "problem/keys.hpp"

namespace judge::importing {
namespace {

const Strings& correction_keys() {
    static const Strings keys{
        "number",      "title",          "signature",   "class",         "methods",
        "answer",      "node",           "copy_of",     "hidden",        "max_calls",
        "round_trip",  "keeps_state",    "iterator",    "java_lists",    "settles",
        "asks",        "rest",           "compare",     "tolerance",     "checker",
        "inputs",      "cases",          "examples",    "time_limit_ms", "memory_limit_mb",
        "constraints", "not_understood", "max_elements"};
    return keys;
}

/// Only the letters and digits, as tools change a title's punctuation.
std::string plain_title(std::string_view title) {
    std::string plain = fold_name(title);
    std::erase_if(plain, [](char letter) { return !is_word_char(letter); });
    return plain;
}

/// Every correction opens with its heading, its number and its title, a line each. So they are
/// told apart without parsing a megabyte of TOML for each import.
void add_entries(const fs::path& file, std::vector<Corrections::Entry>& entries) {
    constexpr std::string_view number_key = "number = ";
    constexpr std::string_view title_key = "title = ";
    const std::string text = read_file(file);
    const std::vector<std::string_view> lines = split(text, '\n');
    const size_t known = entries.size();
    for (size_t at = 0; at < lines.size(); ++at) {
        const std::string_view line = lines[at];
        if (line.starts_with('[') && at + 2 < lines.size() &&
            lines[at + 1].starts_with(number_key) && lines[at + 2].starts_with(title_key)) {
            entries.push_back({std::string(line.substr(1, line.find(']') - 1)),
                               std::string(trim(lines[at + 1].substr(number_key.size()))),
                               plain_title(lines[at + 2].substr(title_key.size())), file, at + 1});
        } else if (entries.size() > known) {
            entries.back().keys.append(line).push_back('\n');
        }
    }
}

Strings fingerprints_at(const ProblemTable& table, std::string_view key) {
    const std::string text = table.text(key);
    const std::vector<std::string_view> words = words_of(text);
    return {words.begin(), words.end()};
}

std::vector<Case> cases_at(const ProblemTable& table, const std::string& key,
                           const Signature& signature) {
    if (!table.has(key)) return {};
    const std::string text = table.text(key);
    return table.at(key, [&] { return parse_cases(text, signature, key); });
}

}  // namespace

Files Correction::files() const {
    Files files;
    if (!checker.empty()) files["checker.py"] = checker;
    if (!inputs.empty()) files["inputs.py"] = inputs;
    Strings texts;
    for (const Case& test : cases) texts.push_back(case_text(test, problem.signature));
    if (!texts.empty()) files[correction_cases] = join(texts, "\n");
    return files;
}

Correction Corrections::Entry::read() const {
    // The blank lines keep the line numbers of errors true.
    const ProblemTable table(std::string(line, '\n') + keys, display_path(file));
    table.refuse_keys_outside(correction_keys());
    Correction correction{problem_from(table, slug, Reading::Whole),
                          number,
                          {fingerprints_at(table, "settles"), fingerprints_at(table, "asks"),
                           fingerprints_at(table, "rest")},
                          table.text("checker"),
                          table.text("inputs")};
    Problem& problem = correction.problem;
    if (table.has("checker")) {
        if (table.has("compare")) table.refuse("compare", "a 'checker' needs no 'compare'");
        problem.comparison.mode = Comparison::Checker;
    } else if (problem.comparison.mode == Comparison::Checker) {
        table.refuse("compare", "write the 'checker' in place of this key");
    }
    correction.cases = cases_at(table, "cases", problem.signature);
    correction.examples = cases_at(table, "examples", problem.signature);
    return correction;
}

Corrections::Corrections(const fs::path& folder) {
    for (const fs::path& file : list_folder(folder)) {
        if (file.extension() == ".toml") add_entries(file, entries_);
    }
}

const Corrections& Corrections::installed() {
    static const Corrections corrections(data_folder() / "corrections");
    return corrections;
}

std::vector<const Corrections::Entry*> Corrections::named(const std::string& title,
                                                          const std::string& slug,
                                                          const std::string& number) const {
    std::vector<const Entry*> found;
    const auto add = [&](std::string Entry::* key, const std::string& name) {
        for (const Entry& entry : entries_) {
            if (entry.*key == name && std::ranges::count(found, &entry) == 0)
                found.push_back(&entry);
        }
    };
    add(&Entry::title, plain_title(title));
    add(&Entry::slug, slug);
    add(&Entry::number, number);
    add(&Entry::number, slug);
    return found;
}

}  // namespace judge::importing
