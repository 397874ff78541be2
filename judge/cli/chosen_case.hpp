#pragma once

#include "cli/command.hpp"

// How `debug` and `trace` choose one solution and one case. `verb` is the command's name.
namespace judge::cli {

struct ChosenCase {
    Solution solution;
    Case test;
    std::string origin;  ///< Which case it is: "case 3", "its last failure".
};

/// The job, which may hold several attempts, but of one file only. Throws an Error otherwise.
const Job& job_of_one_file(const std::vector<Job>& jobs, std::string_view verb);

/// Takes the case that `choice` names, else the solution's last failure, else the first case that
/// it fails. Throws an Error that says what to do if there is none, or if the job has no solution
/// that can be built.
ChosenCase choose_case(Session& session, const Job& job, const CaseChoice& choice,
                       std::string_view verb);

/// The solution, the case's origin, its input and its expected answer.
std::string chosen_case_text(const ChosenCase& chosen, const Problem& problem, const Pen& pen);

[[noreturn]] void fail_unbuilt(const Solution& solution, const Fault& fault);

}  // namespace judge::cli
