#pragma once

#include "cli/command.hpp"

namespace judge {

/// A sort of report that a flag writes to a file.
struct ReportKind {
    std::string flag;
    Strings extensions;
    std::string sign;  ///< Every such report has it near its start.
    std::string help;
};

inline const ReportKind csv_report{
    "--csv", {".csv"}, "file,author,problem,", "Also write the results as a table"};
inline const ReportKind junit_report{
    "--junit", {".xml"}, "<testsuites name=\"judge\"", "Also write the results as JUnit XML"};
inline const ReportKind html_report{
    "--html", {".html", ".htm"}, "<html", "Also write a page with charts"};

/// Throws an Error if writing the report to `file` would harm a workspace's data, a solution, or
/// one of the command's other `inputs`. Of other files that exist, only an earlier report and one
/// with the report's extension may be replaced.
void require_report_file(const Catalogue& catalogue, const ReportKind& kind, const fs::path& file,
                         const std::vector<fs::path>& inputs);

/// The option that names the file for a report.
void add_report_file(CLI::App& command, const ReportKind& kind, std::optional<fs::path>& file);

}  // namespace judge
