#pragma once

#include "problem/catalogue.hpp"

// What people have ruled with `settle`. Both of its files are case files in the workspace's folder
// for the problem: settled.txt holds valid inputs, and is read like any other; invalid.inputs holds
// those that are not.
namespace judge {

bool is_settled(const Case& test);

std::vector<Input> ruled_out_inputs(const Catalogue& catalogue, const Problem& problem);

/// Stores a ruling and returns its file. An earlier one on the same input becomes a comment, unless
/// `adds_answer` and both say that it is valid. The caller holds the lock of lock_cases.
fs::path store_ruling(const Catalogue& catalogue, const Problem& problem, const Case& test,
                      bool is_valid, bool adds_answer);

/// Turns the answers of found.txt into comments, so that today's references give them anew.
/// Returns their number. The caller holds the lock of lock_cases.
size_t set_aside_found_answers(const Catalogue& catalogue, const Problem& problem);

/// Turns the cases of found.txt that have one of these inputs into comments. Returns their number.
/// The caller holds the lock of lock_cases.
size_t set_aside_found_inputs(const Catalogue& catalogue, const Problem& problem,
                              const std::vector<Input>& inputs);

/// Taken by whoever changes a file in a workspace's `cases/`.
Descriptor lock_cases(const fs::path& workspace);

}  // namespace judge
