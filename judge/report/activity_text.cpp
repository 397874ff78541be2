#include "report/sentences.hpp"

namespace judge {
namespace {

std::string step_text(const Activity& activity) {
    const auto& [kind, problem, solution, number, total, place, judged, solutions, hotspot] =
        activity;
    switch (kind) {
        case Activity::Building:
            return fmt::format("building {} of {}", number, total);
        case Activity::ComparingReferences:
            return fmt::format("{}: comparing its references, {} of {}", problem, number, total);
        case Activity::RunningCase:
            return number > 0 ? fmt::format("{}: {}, case {}", problem, solution, number)
                              : fmt::format("{}: {}, {}", problem, solution, place);
        case Activity::Searching:
            return fmt::format("{}: {} judged", problem, counted(number, "call"));
        case Activity::Shrinking:
            return fmt::format("{}: shrinking, at {}", solution, counted(number, "element"));
        case Activity::InLongCall:
            return fmt::format("{}: {}", solution, hotspot_status(hotspot));
        case Activity::Screening:
            return fmt::format("judging {}", solution);
        case Activity::MakingInputs:
            return fmt::format("making inputs of size {}", static_cast<int64_t>(number));
        case Activity::Growing:
            return fmt::format("growing {}: size {}", solution, static_cast<int64_t>(number));
        case Activity::SeekingSlowest:
            return fmt::format("seeking the slowest input of {}: {} tried", solution, number);
        case Activity::Ranking:
            return fmt::format("ranking: round {}", number);
        case Activity::Mapping:
            return fmt::format("mapping {}: row {} of {}", solution, number, total);
        case Activity::ComparingMistakes:
            return "comparing with known mistakes";
        case Activity::BuildingForDebugger:
            break;
    }
    return "building for gdb";
}

}  // namespace

std::string activity_text(const Activity& activity) {
    if (activity.solutions == 0) return step_text(activity);
    return fmt::format("{} of {} judged; {}", activity.judged, activity.solutions,
                       step_text(activity));
}

}  // namespace judge
