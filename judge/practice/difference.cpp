#include "practice/difference.hpp"

#include "sandbox/child.hpp"
#include "support/error.hpp"
#include "worker/cache.hpp"

namespace judge {

std::string difference(const std::string& before, const std::string& after) {
    const std::optional<fs::path> program = find_program("diff");
    if (!program) fail("comparing needs the program 'diff', which is in the package diffutils");
    const TempDir folder = scratch_folder();
    for (const auto& [name, text] : {std::pair("before", &before), {"after", &after}})
        write_file(folder.path() / name, text->ends_with('\n') ? *text : *text + "\n");
    ChildProgram diff({*program, "-a", "-u", "before", "after"}, folder.path());
    if (const int status = diff.wait(); status > 1)
        fail("{} ended with status {}", program->string(), status);
    const std::string output = diff.output();
    const size_t names_end = output.find("\n@@");
    return names_end == std::string::npos ? "" : output.substr(names_end + 1);
}

}  // namespace judge
