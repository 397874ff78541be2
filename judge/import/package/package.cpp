#include "import/package/package.hpp"

#include "calling/stdio/validator.hpp"
#include "import/contest/contest.hpp"
#include "import/package/settings.hpp"
#include "support/encoding.hpp"
#include "support/error.hpp"

namespace judge::importing {
namespace {

/// The files at any depth, in order. A link may lead only to another file of the package.
std::vector<fs::path> package_files(const fs::path& package, const fs::path& folder) {
    const std::string home = (fs::canonical(package) / "").string();
    std::vector<fs::path> files;
    std::error_code missing;
    for (const auto& entry : fs::recursive_directory_iterator(folder, missing)) {
        if (!entry.is_regular_file() || entry.path().filename().native().starts_with('.')) continue;
        if (!fs::canonical(entry.path()).native().starts_with(home))
            fail_at(display_path(entry.path()), 0, "it is a link that leads out of the package");
        files.push_back(entry.path());
    }
    std::ranges::sort(files);
    return files;
}

/// The programs in the first of these folders that the package has.
std::vector<fs::path> programs_in(const fs::path& package,
                                  std::initializer_list<const char*> folders) {
    for (const char* name : folders) {
        if (fs::is_directory(package / name)) return list_folder(package / name);
    }
    return {};
}

void add_statement(Draft& draft, const fs::path& package) {
    for (const char* name :
         {"statement/problem.en.md", "statement/problem.en.tex", "problem_statement/problem.en.md",
          "problem_statement/problem.en.tex", "problem_statement/problem.tex"}) {
        if (!fs::is_regular_file(fs::symlink_status(package / name))) continue;
        const std::string text = read_text(package / name, size_t{1} << 20);
        std::string& title = draft.problem.title;
        if (title.empty()) title = text_between(text, "\\problemname{", "}").value_or("");
        draft.statement = text;
        break;
    }
    if (draft.problem.title.empty()) draft.problem.title = draft.problem.slug;
    draft.statement.insert(0, "# " + draft.problem.title + "\n\n");
}

void add_data(Draft& draft, const fs::path& package) {
    for (const char* group : {"sample", "secret"}) {
        for (const fs::path& file : package_files(package, package / "data" / group)) {
            if (file.extension() == ".in" || file.extension() == ".ans")
                draft.files[file.lexically_relative(package)] = read_file(file);
        }
    }
    if (draft.files.empty()) fail_at(display_path(package), 0, "data/ holds no file NAME.in");
}

void add_checker(Draft& draft, const fs::path& package, const PackageSettings& settings) {
    draft.problem.comparison = settings.comparison();
    std::vector<fs::path> programs =
        programs_in(package, {"output_validator", "output_validators"});
    if (programs.empty() && settings.has_custom_validation) {
        draft.problem.comparison = {Comparison::Checker};
        draft.notes.emplace_back(
            "it needs an output validator and has none, so an answer that differs from the "
            "expected one is only a doubt");
    }
    if (programs.empty() ||
        (fs::is_directory(package / "output_validators") && !settings.has_custom_validation))
        return;
    const fs::path folder = fs::is_directory(programs[0]) ? programs[0] : programs[0].parent_path();
    if (!Validator(folder).is_runnable())
        fail_at(display_path(folder), 0,
                "the judge can run an output validator only in C++ or Python");
    const fs::path home = output_validator_folder;
    for (const fs::path& file : package_files(package, folder)) {
        if (language_of(file)) draft.files[home / file.filename()] = read_file(file);
    }
    if (!settings.validator_flags.empty())
        draft.files[home / validator_flags_file] = join(settings.validator_flags, " ") + "\n";
    draft.problem.comparison = {Comparison::Checker};
}

/// Notes the first input that a validator does not accept. A validator that fails costs nothing.
void validate_inputs(Draft& draft, const fs::path& package) {
    const TempDir scratch = scratch_folder();
    for (const fs::path& program :
         programs_in(package, {"input_validators", "input_format_validators"})) {
        const std::string name = program.filename();
        if (!fs::is_directory(program) && !language_of(program) && program.extension() != ".ctd" &&
            program.extension() != ".viva")
            continue;
        Validator validator(program);
        if (!validator.is_runnable()) {
            draft.notes.push_back(fmt::format(
                "the input validator {} is not in C++ or Python, and was not run", name));
            continue;
        }
        try {
            for (const auto& [file, text] : draft.files) {
                if (!file.ends_with(".in") ||
                    validator.run({}, scratch.path(), text).exit.value().status ==
                        validator_accepts)
                    continue;
                draft.notes.push_back(
                    fmt::format("the input validator {} does not accept {}", name, file));
                break;
            }
        } catch (const FileError& error) {
            draft.notes.push_back(
                fmt::format("the input validator {} failed: {}", name, error.cause));
        }
    }
}

void add_submissions(Draft& draft, const fs::path& package) {
    constexpr std::pair<const char*, const char*> labels[] = {{"accepted", "AC"},
                                                              {"wrong_answer", "WA"},
                                                              {"time_limit_exceeded", "TLE"},
                                                              {"run_time_error", "RE"}};
    size_t left_out = 0;
    for (const fs::path& folder : list_folder(package / "submissions")) {
        const auto* label = find_by(labels, folder.filename().string(),
                                    &std::pair<const char*, const char*>::first);
        for (const fs::path& file : list_folder(folder)) {
            const Language* language =
                fs::is_regular_file(fs::symlink_status(file)) ? language_of(file) : nullptr;
            left_out += label && language ? 0 : 1;
            if (!label || !language) continue;
            std::string name = fmt::format("{}_{}", lower(label->second),
                                           contest::slug_of_title(file.stem().string()));
            while (draft.solutions.contains(name + language->extensions[0])) name += "_";
            const bool is_right = label == labels;
            draft.solutions[name + language->extensions[0]] =
                (is_right ? ""
                          : fmt::format("{} expect: {}\n", language->comment(), label->second)) +
                read_text(file);
        }
    }
    if (left_out > 0) {
        draft.notes.push_back(
            fmt::format("left out {}, for a language or a label that the judge lacks, or for "
                        "having several files",
                        counted(left_out, "submission")));
    }
}

}  // namespace

std::vector<fs::path> packages_in(const fs::path& folder) {
    if (fs::exists(folder / "problem.yaml")) return {folder};
    std::vector<fs::path> packages;
    for (const fs::path& inner : list_folder(folder)) {
        if (fs::is_directory(fs::symlink_status(inner))) append(packages, packages_in(inner));
    }
    return packages;
}

Draft draft_package(const fs::path& package, const std::string& slug) {
    const PackageSettings settings = read_package_settings(package);
    if (settings.is_interactive) fail_at(display_path(package), 0, contest::interactive_refusal);
    Draft draft = contest::blank_draft(slug, settings.title);
    draft.statement.clear();
    add_statement(draft, package);
    add_data(draft, package);
    validate_inputs(draft, package);
    add_checker(draft, package, settings);
    add_submissions(draft, package);
    Problem& problem = draft.problem;
    problem.memory_limit_mb = settings.memory_limit_mb;
    problem.time_limit_ms = settings.time_limit_ms.value_or(1000);
    if (!settings.time_limit_ms)
        draft.notes.emplace_back(
            "the package gives no time limit, so it is 1 s; change time_limit_ms if need be");
    if (settings.is_scored)
        draft.notes.emplace_back("it is scored, but here a solution must pass every case");
    return draft;
}

}  // namespace judge::importing
