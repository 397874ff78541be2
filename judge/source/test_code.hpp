#pragma once

// For a language whose top level runs when a file is loaded: the code there that only tests.

#include <functional>
#include <span>

#include "source/parsed_source.hpp"
#include "source/pruner.hpp"

namespace judge::parsing {

/// A top-level statement with its blocks.
struct TopLevelStatement : TokenRange, Part {
    /// The names that it reads or writes, without attributes.
    Words mentions;
    /// The names that it gives a value when it runs.
    Words assigns;
    /// Whether it only defines functions, classes or types, so that none of its code runs at once.
    bool is_definition = false;
    /// Whether it stays whatever it uses, as an import does.
    bool always_stays = false;
    /// Whether it is meant to run only when the file is run as a program.
    bool is_main_guard = false;
    bool reads_input = false;
};
using TopLevelStatements = std::span<const TopLevelStatement>;

/// The index of the statement that makes a declaration.
size_t statement_of(TopLevelStatements statements, const Declaration& declaration);

/// `names`, and all that they lead to by `links`.
Words reachable_names(Words names, const std::map<std::string_view, Words>& links);

/// `names`, and those of the definitions that lead to one of them or read input.
Words with_callers(TopLevelStatements statements, Words names);

/// What tells one attempt's set-up from its tests.
struct TestSigns {
    /// The global names that the attempt reads. What assigns one stays, unless it reads input.
    Words needed;
    /// The solutions and their callers. A statement that mentions one is a test if it `may_call`.
    Words triggers;
    std::function<bool(const TopLevelStatement&)> may_call;
    /// The names that only tests use. A test adds those that it assigns.
    Words of_tests;
    /// The statements that fill the attempt's tables, and stay even if they call it.
    std::set<const TopLevelStatement*> set_up;
};

/// Adds to `dropped` the statements that try a solution out or read input, and all that depend on
/// them. Returns those that it took for tests.
Indices drop_tests(Marks& dropped, TopLevelStatements statements, TestSigns signs);

/// Notes tests that were dropped, of which `first` is the first.
void note_tests(Strings& notes, const ParsedSource& file, const TopLevelStatement& first);

}  // namespace judge::parsing
