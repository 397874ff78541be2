#pragma once

#include "engine/references/disputes.hpp"
#include "report/results.hpp"

namespace judge {

/// What a solution is called in a report: a variant by its name, any other file by its path.
std::string shown_name(const Solution& solution);

/// A case's earlier calls, input and expected answer, with small trees and grids drawn.
std::string case_fields(const Case& test, const Problem& problem, const Pen& pen);

/// What went wrong and where, the input and the answers, and the command that repeats it.
std::string failure_text(const Failure& failure, const Result& result, const Problem& problem,
                         const ReportContext& context, const Pen& pen);

/// How one call ended: with its `actual` answer, or else with its fault if that has a message.
std::string ending_fields(const Failure& ending, const Solution& solution, const Problem& problem,
                          const Pen& pen);

/// An input on which the references differ, their answers, and the command that settles it.
std::string dispute_text(const Dispute& dispute, const Problem& problem,
                         const ReportContext& context, const Pen& pen);

/// A call that passed.
std::string call_text(const ShownCall& call, const Problem& problem, const Pen& pen);

}  // namespace judge
