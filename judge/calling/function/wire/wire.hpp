#pragma once

// The inputs and answers of worker/README.md, as bytes.

#include <string>
#include <string_view>
#include <type_traits>

#include "types/bytes.hpp"
#include "types/signature.hpp"
#include "worker/worker.hpp"

namespace judge {

void encode_input(std::string& bytes, const Signature& signature, const Input& input);
/// The same, after its number of bytes.
void encode_sized_input(std::string& bytes, const Signature& signature, const Input& input);

/// Reads bytes that a solution could have overwritten: whatever is not valid throws a Fault.
class WireReader {
public:
    explicit WireReader(std::string_view bytes) : rest_(bytes) {}

    template <class Number>
    Number number() {
        return read([](ByteReader& bytes) { return bytes.number<Number>(); });
    }
    std::string text() {
        return read([](ByteReader& bytes) { return bytes.text(); });
    }
    Value value(const Type& type) {
        return read([&](ByteReader& bytes) { return bytes.value(type); });
    }
    /// The answer to `input`, from a reply of status 0.
    Value answer(const Signature& signature, const Input& input);
    Trace trace();

    static Fault fault_of(const BadBytes& bad);

private:
    /// Each read has a ByteReader of its own, so the limit on items holds for each answer.
    template <class Read>
    std::invoke_result_t<Read, ByteReader&> read(const Read& read_from) {
        try {
            ByteReader bytes(rest_);
            auto result = read_from(bytes);
            rest_ = bytes.rest();
            return result;
        } catch (const BadBytes& bad) {
            throw fault_of(bad);
        }
    }

    std::string_view rest_;
};

/// `fault`, placed in the call of a design problem's `input` that has this number, if one has.
Fault in_call(Fault fault, const Signature& signature, const Input& input, size_t call);

/// What WireReader throws for bytes that no runtime wrote.
Fault overwritten_reply();

/// The fault of an answer that is more than the judge reads.
Fault oversized_answer();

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
