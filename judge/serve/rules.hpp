#pragma once

#include "problem/catalogue.hpp"
#include "serve/request.hpp"

// The rules of a workspace's own problem, for the page to edit: its constraints, its comparison and
// its hooks. Both functions throw an Error for a problem that is built in.
namespace judge::serve {

/// `constraints` and `not_understood`, with one on each line, `compare`, `tolerance`, and the
/// `version` of them all. `checker` and `inputs` each list a file for every language of hooks, the
/// one in use first, with its `name`, `language`, `text`, and whether it `is_written`. A file that
/// does not exist has a skeleton's text.
json rules_of(const Catalogue& catalogue, const Problem& problem);

/// `edit` has the first five of those keys, and in `hooks` the text of each file to write, by name.
/// Returns `notes`, or else a `flaw` with its `part`, `line` and `cause`, and then writes nothing.
/// Throws a Refusal with 409 if the rules are no longer at that version.
json save_rules(const Catalogue& catalogue, const Problem& problem, const json& edit);

}  // namespace judge::serve
