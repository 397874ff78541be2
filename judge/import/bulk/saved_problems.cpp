#include "import/bulk/saved_problems.hpp"

#include <algorithm>
#include <map>

#include "calling/language.hpp"
#include "import/statement/page.hpp"
#include "import/statement/statement.hpp"
#include "import/statement/words.hpp"
#include "source/pasted/pasted.hpp"
#include "support/encoding.hpp"
#include "support/error.hpp"
#include "types/cursor.hpp"

namespace judge::importing {
namespace {

/// What a folder's statement is called, the best first: doocs/leetcode's README.md is Chinese.
constexpr std::string_view statement_names[] = {"readme_en.md", "question.md", "readme.md"};

std::string text_if_readable(const fs::path& file) {
    try {
        return read_text(file, max_statement_bytes);
    } catch (const Error&) {
        return "";
    }
}

/// The slug in the title's link, or in a link that has a line to itself above the examples. Any
/// other link may be to another problem.
std::string linked_slug(std::string_view text) {
    for (std::string_view line : split(text.substr(0, text.find("</h2>")), '\n')) {
        if (contains_any(line, {"Input", "输入"}) && !contains(line, "/problems/")) break;
        const size_t site = line.find("https://leetcode");
        const size_t path = line.find("/problems/", site);
        if (path == line.npos) continue;
        const bool is_alone = line.find_first_not_of(" \t*/#") == site;
        Cursor cursor(line);
        if (!is_alone && !cursor.take_any({"<h1", "<h2", "# [", "[link]: "})) continue;
        line.remove_prefix(line.find('/', path + 1) + 1);
        const auto ends_slug = [](char letter) { return !is_word_char(letter) && letter != '-'; };
        return {line.begin(), std::ranges::find_if(line, ends_slug)};
    }
    return "";
}

struct NumberedName {
    std::string number;
    std::string words;
};

/// "464" and the rest for "0464-can-i-win", "0464.Can I Win", "[464]Can I Win" or "P464_CanIWin".
NumberedName read_name(std::string_view name) {
    const size_t start = name.find_first_of("0123456789");
    const size_t end = name.find_first_not_of("0123456789", start);
    if (end == name.npos || !contains(".-_ ]", name.substr(end, 1)) ||
        (start > 0 && !is_phrase(name.substr(0, start), R"(\[|p|q|lc|_)")))
        return {"", std::string(name)};
    const size_t first = std::min(name.find_first_not_of('0', start), end);
    return {std::string(name.substr(first, end - first)), std::string(trim(name.substr(end + 1)))};
}

/// "Can I Win" for "CanIWin" and "can_i_win".
std::string spaced_name(std::string_view name) {
    if (contains(name, " ")) return std::string(name);
    const auto is_upper = [&](size_t at) { return name[at] >= 'A' && name[at] <= 'Z'; };
    const auto is_lower = [&](size_t at) {
        return at < name.size() && name[at] >= 'a' && name[at] <= 'z';
    };
    std::string spaced;
    for (size_t at = 0; at < name.size(); ++at) {
        if (at > 0 && is_upper(at) && (is_lower(at - 1) || is_lower(at + 1))) spaced += ' ';
        spaced += name[at] == '_' ? ' ' : name[at];
    }
    return spaced;
}

/// A title in Chinese gives no slug, so its number stands in.
std::string slug_of(const NumberedName& name) {
    if (!name.number.empty() && (name.words.empty() || has_chinese(name.words))) return name.number;
    std::string slug;
    for (const char letter : lower(name.words)) {
        if (is_word_char(letter)) slug += letter;
        if ((letter == ' ' || letter == '-') && !slug.ends_with('-')) slug += '-';
    }
    return slug.empty() ? name.words : slug;
}

/// The statement that is named `stem` in `folder`, or "".
fs::path statement_named(const fs::path& folder, const std::string& stem) {
    for (const char* extension : {".md", ".html"}) {
        fs::path file = folder / (stem + extension);
        std::error_code ignored;
        if (fs::is_regular_file(file, ignored) && has_example(text_if_readable(file))) return file;
    }
    return {};
}

class ProblemFinder {
public:
    void add_folder(const fs::path& folder, const std::vector<fs::path>& files) {
        SavedProblem* shared = problem_of_folder(folder, files);
        for (const fs::path& file : files) {
            if (!function_language_of(file) || file.extension() == ".h" ||
                file.extension() == ".hpp")
                continue;
            SavedProblem* own = problem_of_file(file, shared != nullptr);
            if (own || shared) (own ? own : shared)->solutions.push_back(file);
        }
    }

    std::vector<SavedProblem> problems() const {
        return mapped(by_slug_, [](const auto& entry) { return entry.second; });
    }

private:
    SavedProblem* problem_of_folder(const fs::path& folder, const std::vector<fs::path>& files) {
        for (const std::string_view name : statement_names) {
            const auto file = std::ranges::find_if(files, [&](const fs::path& each) {
                return lower(each.filename().native()) == name;
            });
            if (file == files.end()) continue;
            const std::string text = text_if_readable(*file);
            // A repository's own README may link to problems, but has no example.
            const bool is_statement = has_example(text) || text.starts_with("<h2><a") ||
                                      contains(text, "<!-- description:start -->");
            if (is_statement) return &add(read_name(folder.filename().native()), text, *file);
        }
        // leetcode-export names the statement like its folder.
        const fs::path own = statement_named(files[0].parent_path(), folder.filename());
        if (own.empty()) return nullptr;
        return &add(read_name(folder.filename().native()), text_if_readable(own), own);
    }

    /// A solution may have its own statement: in a file of the same name, or in a plug-in's
    /// comment.
    SavedProblem* problem_of_file(const fs::path& file, bool folder_has_statement) {
        const std::string text = text_if_readable(file);
        const bool is_vscode = contains(text, "@lc app=");
        const bool is_marked = is_vscode || marked_code(text).has_value();
        if (folder_has_statement && !is_marked) return nullptr;
        const std::string stem = file.stem();
        fs::path statement = statement_named(file.parent_path(), stem);
        if (statement.empty())
            statement = statement_named(file.parent_path() / "doc/content", stem);
        const bool is_beside = !statement.empty();
        if (!is_beside && is_marked && has_example(text)) statement = file;
        const bool is_own = is_beside || (is_vscode && !statement.empty());
        if (!is_own && (folder_has_statement || !is_marked)) return nullptr;

        const bool is_nameless = is_phrase(stem, "solution|main|index");
        NumberedName name =
            read_name(is_nameless ? fs::absolute(file).parent_path().filename().native() : stem);
        const bool is_jetbrains = contains(text, "leetcode submit region begin");
        if (is_jetbrains) name.words = spaced_name(name.words);
        const bool links_here = !linked_slug(text).empty() || !is_beside;
        SavedProblem& problem =
            add(name, links_here ? text : text_if_readable(statement), statement);
        if (is_jetbrains && problem.number.empty()) problem.number = name.number;
        return &problem;
    }

    SavedProblem& add(const NumberedName& name, const std::string& text,
                      const fs::path& statement) {
        std::string slug = linked_slug(text);
        if (slug.empty()) slug = slug_of(name);
        SavedProblem& problem = by_slug_[slug];
        problem.slug = slug;
        if (problem.statement.empty()) problem.statement = statement;
        return problem;
    }

    std::map<std::string, SavedProblem> by_slug_;
};

}  // namespace

std::vector<SavedProblem> saved_problems(const std::vector<fs::path>& files) {
    std::map<fs::path, std::vector<fs::path>> folders;
    for (const fs::path& file : files) {
        folders[fs::absolute(file).lexically_normal().parent_path()].push_back(file);
    }
    ProblemFinder finder;
    for (const auto& [folder, held] : folders) finder.add_folder(folder, held);
    return finder.problems();
}

bool was_rejected(const fs::path& solution) {
    return says(solution.stem().native(),
                "- (wrong answer|(time|memory|output) limit exceeded|(runtime|compile) error) -");
}

}  // namespace judge::importing
