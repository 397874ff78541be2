#include "workspace/restore.hpp"

#include "practice/history.hpp"
#include "workspace/scaffold.hpp"

namespace judge {

fs::path restore_submission(const Catalogue& catalogue, const Problem& problem,
                            const Submission& entry, std::string name) {
    Record record = read_record(catalogue, problem, entry);
    if (name.empty()) {
        const std::vector<fs::path> known = variant_files(catalogue, problem);
        name = fmt::format("submission_{}", entry.id);
        for (int copy = 2; !files_called(known, name).empty(); ++copy)
            name = fmt::format("submission_{}_{}", entry.id, copy);
    }
    const std::string language =
        entry.language.empty() ? language_of_code(record.source).name : entry.language;
    return start_variant(catalogue, problem,
                         {.name = name, .language = language, .text = std::move(record.source)});
}

}  // namespace judge
