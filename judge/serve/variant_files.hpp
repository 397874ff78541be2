#pragma once

#include "problem/catalogue.hpp"
#include "serve/request.hpp"

// The files of solutions/PROBLEM/, for the editor. A file's version is a hash of its bytes, or ""
// if it does not exist.
namespace judge::serve {

/// Throws an Error unless `slug` is a problem's slug or alias.
Problem problem_named(const Catalogue& catalogue, const std::string& slug);

/// Throws a Refusal if the file is a link that leads out of the workspace.
void require_inside(const Catalogue& catalogue, const fs::path& file);

/// The variant called `name`, or where it would be. Throws an Error if that is no plain file name
/// of a known language, or leads out of the workspace to anything but a built-in variant.
fs::path variant_path(const Catalogue& catalogue, const Problem& problem, const std::string& name);

/// Each variant's `name`, its `language`, and whether it is `built_in`, a `reference` or the
/// user's `own`.
json variants_of(const Catalogue& catalogue, const Problem& problem);

/// Its `text` and `version`, and in `locked` why it cannot be saved, or "".
json open_variant(const Catalogue& catalogue, const Problem& problem, const std::string& name);

std::string version_of_file(const fs::path& file);

/// Returns the new version. Throws a Refusal with 409 if the file is no longer at `version`, and
/// with 403 if it is locked. Unless `keep_as` is empty, the old text is kept for that reason.
std::string save_variant(const Catalogue& catalogue, const Problem& problem,
                         const std::string& name, const std::string& text,
                         const std::string& version, const std::string& keep_as);

/// Returns the file's new name. `wanted` is as `judge new` takes it, and no file is replaced.
/// Throws a Refusal with 403 if the file is locked, as does the next.
std::string rename_variant(const Catalogue& catalogue, const Problem& problem,
                           const std::string& name, const std::string& wanted);

/// Makes it a kept text, and returns that text's `id`.
std::string delete_variant(const Catalogue& catalogue, const Problem& problem,
                           const std::string& name);

}  // namespace judge::serve
