#pragma once

// What the two parts of the recorder share: frames.cpp says what to write, and step_writer.cpp how.

#include "record.hpp"
#include "tape_header.hpp"

namespace kit_runtime::record {

/// Maps the tape on first use.
TapeHeader& tape();

void start_step(char mark, unsigned line, size_t depth, const char* function);
/// The mark of the fields that follow.
void mark_fields(char mark);
/// Starts a variable, whose value is to follow.
void put_name(char mark, const char* name);
/// False where AddressSanitizer knows that the memory is freed or out of scope.
bool is_alive(const void* place, size_t bytes = 1);
/// Adds the objects, and puts the step on the tape.
void finish_step();

}  // namespace kit_runtime::record
