#pragma once

#include "engine/results/failure.hpp"

/// What keeps the engine from judging. report/cause_text.cpp words each as an Error's message.
namespace judge::obstacle {

struct NoCases {
    std::optional<fs::path> file;  ///< If they were to come from one.
};
struct NoSuchCase {
    size_t number = 0;
    size_t cases = 0;
};
/// The problem's comparison does not accept the case's own answer.
struct RejectedAnswer {
    Case test;
};
struct UnbuiltReference {
    fs::path file;
    Fault refusal;
};
struct TooManyToSweep {
    size_t most = 0;
    std::string domain_size;
};
struct FlawedReference {
    ReferenceFlaw flaw;
};
struct NoTrustedAnswers {};
struct LeakingReference {
    fs::path file;
    Failure failure;
};

}  // namespace judge::obstacle

namespace judge {

using Obstacle =
    std::variant<obstacle::NoCases, obstacle::NoSuchCase, obstacle::RejectedAnswer,
                 obstacle::UnbuiltReference, obstacle::TooManyToSweep, obstacle::FlawedReference,
                 obstacle::LeakingReference, obstacle::NoTrustedAnswers>;

}  // namespace judge
