#pragma once

#include "engine/results/activity.hpp"
#include "engine/results/note.hpp"
#include "engine/results/obstacle.hpp"
#include "problem/problem.hpp"

// The words for each of the engine's typed values, which every form of report shares.
namespace judge {

/// A note or a reason for a doubt, in words.
struct Remark {
    std::string_view code;  ///< For programs. docs/json.md lists them, and none may change.
    std::string text;
};

template <class... Args>
Remark remark(std::string_view code, fmt::format_string<Args...> format, Args&&... args) {
    return {code, fmt::format(format, std::forward<Args>(args)...)};
}

Remark remark_of(const Note& note, const Problem& problem);
Remark remark_of(const Reason& reason, const Problem& problem);

template <class Item>
std::vector<Remark> remarks_of(const std::vector<Item>& items, const Problem& problem,
                               std::vector<Remark> earlier = {}) {
    for (const Item& item : items) earlier.push_back(remark_of(item, problem));
    return earlier;
}

/// The sentence of each of some notes or reasons.
template <class Item>
Strings texts_of(const std::vector<Item>& items, const Problem& problem) {
    return mapped(items, [&](const Item& item) { return remark_of(item, problem).text; });
}

/// What the solution did wrong, and what repeating it has shown. It may be empty.
std::string cause_text(const Failure& failure);

/// "the reference itself got RE on n = 4 (ref.cpp:7): ...", with "on n = 4" as `where`.
std::string fault_text(const ReferenceFault& fault, const std::string& where);

/// Starts with the case's file and line.
std::string flaw_text(const ReferenceFlaw& flaw);

std::string obstacle_text(const Obstacle& obstacle, const Problem& problem);

/// Why an answer has no value, or that it is a reference's. It may be empty.
std::string remark_text(const Answer& answer);

/// Where the time of a TLE goes, and whether it would end. It may be empty.
std::string hotspot_text(const Hotspot& hotspot);
/// The same in a few words, for a call that is still running.
std::string hotspot_status(const Hotspot& hotspot);

/// The status line.
std::string activity_text(const Activity& activity);

}  // namespace judge
