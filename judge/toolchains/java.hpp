#pragma once

#include "toolchains/building.hpp"

namespace judge::java {

extern const Toolchain toolchain;

/// What the user's file is compiled as. No class can have this name, so no neighbour's file has it.
constexpr std::string_view solution_file = "the-solution.java";

/// On the user's first line, so that every line keeps its number. Classes of the file's own hide
/// those that are imported on demand.
constexpr std::string_view implicit_imports =
    "import java.io.*; import java.math.*; import java.util.*; import java.util.concurrent.*; "
    "import java.util.concurrent.atomic.*; import java.util.function.*; import java.util.regex.*; "
    "import java.util.stream.*; import javafx.util.*; import judge.nodes.*; ";

/// The JDK at JAVA_HOME if that is set, else the one whose javac is on PATH. Its path is its home.
const building::Tool& jdk();

Command jvm(const Strings& arguments, const std::vector<fs::path>& readable = {});

/// Compiles `sources` from the folder that it runs in to `classes` there. `flags` are for its JVM.
Command javac(const Strings& flags, Strings options, const SourceFiles& sources);

/// Runs a `javac` command on the user's `source`. Throws BuildFailure if the code is at fault.
void compile(const Command& command, const fs::path& folder, const Source& source);

/// javac's errors, under the name of the user's file and without the implicit imports. Nothing if
/// the code did not cause them.
std::optional<Fault> compile_error(const std::string& output, const Source& source);

/// LeetCode runs this JDK, with its previews enabled.
constexpr int leetcode_version = 21;

/// A line to add to javac's `errors` if one comes from a part of Java that LeetCode has and JDK
/// `major` lacks. Otherwise "".
std::string missing_feature(std::string_view errors, int major);

}  // namespace judge::java
