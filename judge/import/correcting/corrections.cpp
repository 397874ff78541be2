#include "import/correcting/corrections.hpp"

#include "problem/keys.hpp"
#include "support/hash.hpp"

namespace judge::importing {
namespace {

constexpr std::string_view correction_keys =
    "number title signature class methods answer node copy_of hidden max_calls round_trip "
    "keeps_state iterator java_lists settles asks rest compare tolerance checker inputs cases "
    "examples time_limit_ms memory_limit_mb constraints not_understood max_elements refused";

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
    if (!cases.empty()) files[correction_cases] = cases_text(cases, problem.signature);
    return files;
}

Strings Correction::marks() const {
    Strings parts = problem.constraint_lines + problem.not_understood;
    parts.push_back(comparison_text(problem.comparison));
    parts.push_back(cases_text(examples, problem.signature));
    for (const auto& [name, text] : files()) parts.push_back(text);
    return mapped(parts, mark_of);
}

std::string mark_of(std::string_view text) {
    if (text.ends_with('.')) text.remove_suffix(1);
    return hash_hex(text).substr(0, 6);
}

std::string cases_text(const std::vector<Case>& cases, const Signature& signature) {
    return join(mapped(cases, [&](const Case& test) { return case_text(test, signature); }), "\n");
}

Correction Corrections::Entry::read() const {
    // The blank lines keep the line numbers of errors true.
    const ProblemTable table(std::string(line, '\n') + keys, display_path(file));
    table.refuse_keys_outside(correction_keys);
    Correction correction{problem_from(table, slug, Reading::Whole),
                          number,
                          {table.words("settles"), table.words("asks"), table.words("rest")},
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
    correction.refusal = table.text("refused");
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
            if (entry.*key == name) add_once(found, &entry);
        }
    };
    add(&Entry::title, plain_title(title));
    add(&Entry::slug, slug);
    add(&Entry::number, number);
    add(&Entry::number, slug);
    return found;
}

std::vector<const Corrections::Entry*> Corrections::with_method(std::string_view name) const {
    const std::string declared = fmt::format(" {}(", name);
    std::vector<const Entry*> found;
    for (const Entry& entry : entries_) {
        if (contains(entry.keys, declared)) found.push_back(&entry);
    }
    return found;
}

}  // namespace judge::importing
