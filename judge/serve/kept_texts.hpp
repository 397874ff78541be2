#pragma once

#include "problem/catalogue.hpp"
#include "serve/request.hpp"

// Texts of variants that gave way to another. Each is a file of .serve/kept/PROBLEM/ in the
// workspace, and stays there until the user discards it.
namespace judge::serve {

/// The folder in which the server keeps files of its own.
fs::path server_folder(const Catalogue& catalogue);

struct KeptText {
    std::string name;  ///< The variant's file name.
    std::string text;
    /// "unsaved": it never reached the file. "overwritten": the user chose another over it.
    /// "replaced": another tab or editor went on from it. "deleted": the user deleted its file.
    std::string reason;
};

/// The same for the same name and text.
std::string id_of(const KeptText& kept);

/// Returns false if it was kept already.
bool keep_text(const Catalogue& catalogue, const Problem& problem, const KeptText& kept);

/// Newest first, each with `id`, `time` and the members of KeptText; or, for a file that cannot be
/// read, `id` and `error`.
json kept_texts(const Catalogue& catalogue, const Problem& problem);

void discard_text(const Catalogue& catalogue, const Problem& problem, const std::string& id);

}  // namespace judge::serve
