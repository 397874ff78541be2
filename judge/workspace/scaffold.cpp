#include "workspace/scaffold.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "calling/calling.hpp"
#include "support/error.hpp"

namespace judge {
namespace {

/// Several classes are called Node, so a starter says which fields this one has.
std::string given_comment(const Language& language, const Signature& signature) {
    if (const GivenFunction* function = signature.given_function())
        return fmt::format("{} {}.\n", language.comment(), function->description);
    if (signature.uses(Type::Nested)) {
        return language.comment() +
               " A NestedInteger has isInteger(), getInteger(), getList(), setInteger(value) and "
               "add(item).\n";
    }
    std::string text;
    for (const Type::Base record : record_types()) {
        if (!signature.uses(record)) continue;
        Strings fields;
        for (const auto& [name, is_list] : record->fields)
            fields.push_back(std::string(name) + (is_list ? " (a list)" : ""));
        text += fmt::format("{} Each {} has the fields {}.\n", language.comment(), record->name,
                            join(fields, ", "));
    }
    for (const Type::Base base : given_node_types(signature)) {
        if (!signature.uses(base)) continue;
        for (const std::string& line : language.calling.node_definition(base->node))
            text += fmt::format("{} {}\n", language.comment(), line);
    }
    return text;
}

void require_variant_name(const std::string& name) {
    const auto is_allowed = [](char letter) {
        return is_word_char(letter) || letter == '-' || (letter & 0x80) != 0;
    };
    if (name.empty() || name.size() > 200 || name[0] == '-' ||
        !std::ranges::all_of(name, is_allowed)) {
        fail("'{}' cannot name a variant: use letters, digits, '_' and '-'", abridge(name, 80));
    }
}

/// Of the files that share a reference's stem, the first by name would be taken for it.
void require_no_takeover(const Catalogue& catalogue, const Problem& problem, const fs::path& file,
                         const fs::path& namesake) {
    const bool is_named = contains(problem.references, file.stem().string());
    if (is_named && file.filename() < namesake.filename() && !catalogue.is_built_in(problem.slug) &&
        !catalogue.is_built_in_variant(namesake)) {
        fail("'{}' names the reference, {}; choose another name", file.stem().string(),
             namesake.filename().string());
    }
}

std::string blank_variant(const Language& language, const Problem& problem) {
    const std::string starter = calling_for(problem)->starter(language);
    return fmt::format("{0} idea:\n{0} time:\n{0} space:\n\n{1}", language.comment(),
                       given_comment(language, problem.signature) + starter);
}

}  // namespace

bool init_workspace(const fs::path& folder) {
    const bool is_new =
        !fs::is_directory(folder / "cases") || !fs::is_directory(folder / "solutions");
    for (const char* name : {"cases", "solutions"}) {
        if (fs::exists(folder / name) && !fs::is_directory(folder / name)) {
            fail("{} is a file, where the workspace needs a folder", display_path(folder / name));
        }
    }
    make_folders(folder / "cases");
    make_folders(folder / "solutions");
    return is_new;
}

fs::path start_variant(const Catalogue& catalogue, const Problem& problem,
                       const NewVariant& wanted) {
    const fs::path folder = catalogue.require_workspace() / "solutions" / problem.slug;
    std::optional<Source> model;
    if (!wanted.from.empty()) {
        const std::string prefix = problem.slug + "/";
        model = read_source(
            variant_file(catalogue, problem,
                         wanted.from.substr(wanted.from.starts_with(prefix) ? prefix.size() : 0)));
    }

    const Language* language = nullptr;
    for (const Language* asked :
         {language_of(wanted.name), model ? language_of(model->path) : nullptr,
          wanted.language.empty() ? nullptr : &language_called(wanted.language)}) {
        if (language && asked && asked != language) {
            fail("a variant cannot be both {} and {}", language->name, asked->name);
        }
        if (asked) language = asked;
    }
    if (!language) language = &cpp_language();
    const std::string stem =
        language_of(wanted.name) ? wanted.name.substr(0, wanted.name.rfind('.')) : wanted.name;
    require_variant_name(stem);

    const fs::path file = folder / (stem + language->extensions.front());
    for (const fs::path& known : variant_files(catalogue, problem)) {
        if (known.stem() != stem) continue;
        if (language_of(known) == language)
            fail("{} already exists; choose another name", display_path(known));
        require_no_takeover(catalogue, problem, file, known);
    }
    const std::string text =
        model
            ? without_expectation(model->text, parse_header(model->text, display_path(model->path)))
            : blank_variant(*language, problem);
    make_folders(folder);
    create_file(file, wanted.text.value_or(text));
    return file;
}

std::optional<std::string> equip_editors(const fs::path& workspace) {
    std::optional<std::string> warning;
    for (const Language* language : function_languages()) {
        if (auto failure = language->calling.equip_editor(workspace)) warning = std::move(failure);
    }
    return warning;
}

}  // namespace judge
