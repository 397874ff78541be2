#include "solution/solution.hpp"

#include <algorithm>

#include "calling/calling.hpp"
#include "source/lexer.hpp"
#include "support/encoding.hpp"
#include "support/error.hpp"

namespace judge {
namespace {

/// The tokens of the code. Where indentation makes blocks, each statement's depth comes before it.
Strings bare_code(const Solution& solution) {
    const std::string& code = solution.attempt ? solution.attempt->code : solution.source.text;
    const parsing::Syntax& syntax = solution.language->syntax;
    Strings words;
    std::vector<size_t> indents;
    int brackets = 0;
    for (const parsing::Token& token : parsing::tokenize(code, syntax)) {
        if (syntax.has_indented_blocks && token.starts_line && brackets == 0) {
            const size_t indent = parsing::indent_of(token, code).size();
            while (!indents.empty() && indents.back() >= indent) indents.pop_back();
            indents.push_back(indent);
            words.emplace_back(indents.size(), '\n');
        }
        brackets += parsing::nesting(token);
        words.push_back(token.text);
    }
    return words;
}

constexpr size_t most_source_bytes = size_t{8} << 20;

Strings stems_of(const std::vector<fs::path>& files) {
    return mapped(files, [](const fs::path& file) { return file.stem().string(); });
}

/// A header beside the variants is theirs to include, and is not one of them.
bool is_variant_file(const fs::path& file) {
    const std::string extension = lower(file.extension().native());
    return language_of(file) && extension != ".h" && extension != ".hpp" && !fs::is_directory(file);
}

/// The shortest name of the variant that `file` is, if it is one.
std::optional<std::string> variant_name(const Catalogue& catalogue, const Problem& problem,
                                        const fs::path& file) {
    const std::vector<fs::path> files = variant_files(catalogue, problem);
    const std::vector<fs::path> same = files_called(files, file.filename());
    std::error_code unknown;
    if (same.empty() || !fs::equivalent(same[0], file, unknown)) return std::nullopt;
    return files_called(files, file.stem()) == same ? file.stem() : file.filename();
}

}  // namespace

bool Solution::is_in_file(const fs::path& file) const {
    std::error_code unknown;
    return source.path == file || fs::equivalent(source.path, file, unknown);
}

bool Solution::is_same_as(const Solution& other) const {
    return is_in_file(other.source.path) && label == other.label;
}

Source read_source(const fs::path& file) {
    Source source{file, read_text(file, most_source_bytes)};
    if (language_of(file)) return source;
    fail_at(display_path(file), 0,
            fmt::format("the judge knows {} by their extensions", language_list(true)));
}

bool is_prose_file(const fs::path& file) {
    const std::string extension = lower(file.extension().native());
    return extension == ".md" || extension == ".txt";
}

std::vector<Code> read_code(const fs::path& file) {
    if (!is_prose_file(file)) return {{language_of(file), read_source(file)}};
    std::vector<Code> found;
    for (ProseCode& code : code_in_prose(read_text(file, most_source_bytes))) {
        found.push_back({code.language, {file, std::move(code.text)}});
    }
    if (found.empty()) found.push_back({&cpp_language(), {file, ""}});
    return found;
}

std::vector<Solution> load_solutions(const Catalogue& catalogue, const Problem& problem,
                                     const fs::path& file, const fs::path& reach) {
    const std::string shown = display_path(file);
    Solution whole{.name = file.filename(), .is_handed_in = !reach.empty()};
    if (const auto name = variant_name(catalogue, problem, file)) {
        whole.is_variant = true;
        whole.target = problem.slug + "/" + *name;
    } else {
        whole.target = shown.starts_with('-') ? "./" + shown : shown;
    }

    std::vector<Solution> solutions;
    for (Code& code : read_code(file)) {
        whole.language = code.language;
        whole.source = std::move(code.source);
        whole.source.reach = reach;
        try {
            whole.header = parse_header(whole.source.text, shown);
            whole.within = within_constraints(whole.header, problem.constraints, shown);
        } catch (const Error&) {
            // A student's comment that only looks like a header must not cost them their mark.
            if (!whole.is_handed_in) throw;
            whole.header = {};
        }
        for (Attempt& attempt : calling_for(problem)->attempts(*whole.language, whole.source)) {
            solutions.emplace_back(whole).attempt = std::move(attempt);
        }
    }
    if (solutions.empty()) return {std::move(whole)};
    const bool is_mixed = solutions.front().language != solutions.back().language;
    for (Solution& solution : solutions) {
        Strings parts{is_mixed ? solution.language->name : "", solution.attempt->label};
        std::erase(parts, "");
        solution.label = join(parts, ":");
        if (!parts.empty()) solution.name += ":" + solution.label;
    }
    return solutions;
}

std::vector<fs::path> variant_files(const Catalogue& catalogue, const Problem& problem) {
    return filtered(catalogue.solution_files(problem), [&](const fs::path& file) {
        return is_variant_file(file) && (problem.signature.layout || function_language_of(file));
    });
}

fs::path variant_file(const Catalogue& catalogue, const Problem& problem, const std::string& name) {
    const std::vector<fs::path> files = variant_files(catalogue, problem);
    const std::vector<fs::path> matches = files_called(files, name);
    if (matches.empty()) {
        fail("{} has no variant '{}'{}", problem.slug, name, suggestion(name, stems_of(files)));
    }
    if (matches.size() == 1) return matches[0];
    Strings names;
    for (const fs::path& file : matches) names.push_back(problem.slug / file.filename());
    fail("{}/{} could be {}; name one of them", problem.slug, name, join(names, " or "));
}

std::vector<fs::path> files_called(const std::vector<fs::path>& files, const std::string& name) {
    std::vector<fs::path> matches;
    for (const fs::path& file : files) {
        if (file.filename() == name) return {file};
        if (file.stem() == name) matches.push_back(file);
    }
    return matches;
}

std::vector<fs::path> files_of_reference(const Catalogue& catalogue, const Problem& problem,
                                         const std::string& name) {
    // A workspace's variant of the same name must not become the measure of a built-in problem.
    const std::vector<fs::path> home = list_folder(Catalogue::home_solutions(problem));
    std::vector<fs::path> files = files_called(filtered(home, is_variant_file), name);
    if (files.size() < 2) return files;
    const auto built_in = std::ranges::find_if(
        files, [&](const fs::path& file) { return catalogue.is_built_in_variant(file); });
    return built_in == files.end() ? files : std::vector{*built_in};
}

std::vector<std::vector<fs::path>> reference_choices(const Catalogue& catalogue,
                                                     const Problem& problem) {
    std::vector<std::vector<fs::path>> choices;
    for (const std::string& name : problem.references) {
        if (!choices.emplace_back(files_of_reference(catalogue, problem, name)).empty()) continue;
        fail_at(display_path(problem.folder / "problem.toml"), problem.reference_line,
                fmt::format("the reference '{}' is not a variant of {}{}", name, problem.slug,
                            suggestion(name, stems_of(variant_files(catalogue, problem)))));
    }
    return choices;
}

std::vector<fs::path> reference_files(const Catalogue& catalogue, const Problem& problem) {
    return mapped(reference_choices(catalogue, problem),
                  [](const auto& files) { return files[0]; });
}

std::vector<VariantEntry> list_variants(const Catalogue& catalogue, const Problem& problem) {
    const std::vector<fs::path> references = reference_files(catalogue, problem);
    std::vector<VariantEntry> entries;
    for (const fs::path& file : variant_files(catalogue, problem)) {
        entries.push_back({file, language_of(file)->name,
                           parse_header(read_source(file).text, display_path(file)),
                           contains(references, file)});
    }
    return entries;
}

bool is_copy(const Solution& one, const Solution& other) {
    return one.language == other.language && one.label == other.label &&
           bare_code(one) == bare_code(other);
}

}  // namespace judge
