#include "cli/report_file.hpp"

#include <algorithm>
#include <fstream>

#include "calling/language.hpp"
#include "practice/progress_file.hpp"
#include "support/error.hpp"
#include "targets/file_names.hpp"
#include "targets/source_tree.hpp"

namespace judge {
namespace {

bool is_earlier_report(const ReportKind& kind, const fs::path& file) {
    std::string start(200, '\0');
    std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
    return contains(start, kind.sign);
}

}  // namespace

void require_report_file(const Catalogue& catalogue, const ReportKind& kind, const fs::path& file,
                         const std::vector<fs::path>& inputs) {
    std::error_code unknown;
    const fs::path real = fs::weakly_canonical(fs::absolute(file), unknown);
    const bool has_extension = contains(kind.extensions, lower(real.extension().native()));
    const auto refuse = [&](std::string_view what) {
        fail("{} would write over {}, which is {}; give the report another name, such as results{}",
             kind.flag, display_path(file), what, kind.extensions[0]);
    };
    if (real.filename() == progress_file) refuse("a workspace's progress");
    if (catalogue.workspace() && lies_in(real, *catalogue.workspace() / history_folder))
        refuse("in a workspace's history");
    if (language_of(real)) refuse("named as a solution");
    if (!has_extension && is_workspace_data(catalogue, real))
        refuse("among a workspace's problems and solutions");
    if (!fs::is_regular_file(real, unknown) || is_earlier_report(kind, real)) return;
    const auto is_it = [&](const fs::path& input) { return fs::equivalent(input, real, unknown); };
    if (std::ranges::any_of(inputs, is_it)) refuse("one of this command's inputs");
    // A shell may have sent the output there, as with /dev/stdout.
    if (!has_extension && fs::file_size(real, unknown) > 0 && !lies_in(file, "/dev"))
        refuse("not an earlier report");
}

void add_report_file(CLI::App& command, const ReportKind& kind, std::optional<fs::path>& file) {
    const bool judges_prose = command.get_name() == "submit";
    const auto store = [=, &file](const std::string& text) {
        const bool is_solution = language_of(text) || (judges_prose && is_prose_file(text));
        std::error_code unknown;
        if (text.empty() || text == "-" || is_solution || fs::is_directory(text, unknown)) {
            fail("{} takes the file to write, such as results{}, not '{}'", kind.flag,
                 kind.extensions[0], text);
        }
        file = text;
    };
    command.add_option_function<std::string>(kind.flag, store, kind.help)->type_name("FILE");
}

}  // namespace judge
