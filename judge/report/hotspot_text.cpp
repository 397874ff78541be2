#include "report/sentences.hpp"

namespace judge {
namespace {

std::string hotspot_place_text(const Hotspot& hotspot) {
    if (hotspot.line == 0) return "the call";
    const char* what = hotspot.kind == Hotspot::Loop        ? "the loop"
                       : hotspot.kind == Hotspot::Recursion ? "the recursion"
                                                            : "the code";
    return fmt::format("{} at line {}", what, hotspot.line);
}

}  // namespace

std::string hotspot_status(const Hotspot& hotspot) {
    if (hotspot.line == 0) return "still in one call";
    return fmt::format("still in {}, which seems {}", hotspot_place_text(hotspot),
                       hotspot.pace == Hotspot::Slow ? "slow" : "endless");
}

std::string hotspot_text(const Hotspot& hotspot) {
    const std::string place = hotspot_place_text(hotspot);
    if (hotspot.pace == Hotspot::Endless)
        return place + " never ends: it comes back to the same state";
    if (hotspot.pace == Hotspot::Slow) {
        return hotspot.line == 0 ? ""
                                 : fmt::format("the time goes in {}, which seems only slow", place);
    }
    if (hotspot.stopped_after == Duration())
        return place + " seems endless, as it is so slow on so small an input";
    return fmt::format(
        "{} seems endless: a larger input ran to the limit there, this one was stopped there after "
        "{}, and simpler ones end at once",
        place, time_text(hotspot.stopped_after));
}

}  // namespace judge
