#pragma once

// The inputs and answers of worker/README.md, as bytes.

#include <string>

#include "types/bytes.hpp"
#include "types/signature.hpp"
#include "worker/worker.hpp"

namespace judge {

void encode_input(std::string& bytes, const Signature& signature, const Input& input);
/// The same, after its number of bytes.
void encode_sized_input(std::string& bytes, const Signature& signature, const Input& input);

// A solution could have overwritten its replies, so these two throw BadBytes or a Fault.

/// The answer to `input`, from a reply of status 0.
Value decode_answer(ByteReader& bytes, const Signature& signature, const Input& input);
Trace decode_trace(ByteReader& bytes);

/// What bad bytes say of the solution.
Fault fault_of(const BadBytes& bad);

/// `fault`, placed in the call of a design problem's `input` that has this number, if one has.
Fault in_call(Fault fault, const Signature& signature, const Input& input, size_t call);

// The wire form of calls whose nodes a runtime remembers: those with hidden arguments, and those
// that return a copy. worker/README.md describes it.

void encode_traced_input(std::string& bytes, const Signature& signature, const Input& input);

/// Throws BadBytes.
Value decode_traced_answer(ByteReader& bytes, const Signature& signature, const Input& input);

// The second half of a round trip, made again in a process that has only the code.

/// The type of Reply::code.
Type code_type(const Signature& round_trip);

/// What a round trip's program is to a worker that only decodes.
Signature decoding_signature(const Signature& round_trip);

/// Has `decoder` decode each code of `batch` whose value came back whole. If one gives anything
/// else even in a fresh state, the batch ends there with a fault.
void require_decoding_alone(Worker& decoder, const Signature& round_trip,
                            std::span<const Input> inputs, const StopCheck& stop, Batch& batch);

}  // namespace judge
