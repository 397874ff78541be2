// The parts of a recorded build that an ordinary one lacks.

#include "calling/function/drivers/cpp/recorder.hpp"

#include "calling/function/drivers/cpp/cpp.hpp"

namespace judge::cpp {
namespace {

const SourceFiles& recorder_files() {
    static const SourceFiles files = runtime_sources("recording/cpp");
    return files;
}

}  // namespace

std::string recorded_unit(const std::string& unit, Recorded what) {
    return recorder_files().at("record.hpp") + instrumented_cpp(unit, solution_file, what);
}

Strings recorded_flags(Flavour flavour) {
    // An unset variable must hold what it holds in the build that gave the wrong answer.
    if (flavour != BuildOptions::Checked || !compiler().fills_locals) return {};
    return local_variable_flags(BuildOptions::Optimised) + Strings{"-Xclang", "-fno-validate-pch"};
}

CacheEntry recorder_object() {
    return building::cached_build(
        {"recorder", compiler().key}, recorder_files(), [](const fs::path& folder) {
            write_file(folder / "unit.cpp",
                       "#include \"frames.cpp\"\n#include \"step_writer.cpp\"\n");
            build_part("the recorder",
                       {"-std=gnu++20", "-O1", "-fPIC", "-w", "-c", "unit.cpp", "-o", "recorder.o"},
                       folder, {});
        });
}

}  // namespace judge::cpp
