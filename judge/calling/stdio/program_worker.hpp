#pragma once

#include "types/layout/input_layout.hpp"
#include "worker/worker.hpp"

namespace judge {

/// What a runtime sees of a program: one text goes in, and another comes out.
const Signature& text_signature();

/// Runs a program on each input's text, from a fresh state. The program and the layout must outlive
/// it.
std::unique_ptr<Worker> make_program_worker(const Program& program, const InputLayout& layout,
                                            const Limits& limits);

}  // namespace judge
