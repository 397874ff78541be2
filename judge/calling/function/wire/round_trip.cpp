#include "calling/function/wire/wire.hpp"
#include "support/encoding.hpp"
#include "support/error.hpp"

namespace judge {
namespace {

/// A decoder may count on the encoder to put a static cursor back, and so be right only when it is
/// fresh. That is no fault, and this keeps it from costing a reset for every input of a batch.
constexpr int most_decoder_resets = 4;

Fault uncarried_value(const Signature& signature, const Value& code, const Batch& alone) {
    const Fault fault = alone.fault.value_or(Fault{});
    const std::string& encoder = signature.entry.name;
    const std::string& decoder = signature.round_trip->decoder.name;
    const std::string text =
        abridge(to_text(code.as_list().empty() ? Value() : code.as_list()[0]), 60);
    return {
        Verdict::WA,
        fmt::format("what {0} returns{2} does not carry the value: {1} gets it back only in the "
                    "process where {0} ran\nin a fresh process, {1} {3}",
                    encoder, decoder, is_valid_utf8(text) ? ", " + text + "," : "",
                    alone.fault ? "failed: " + fault.message
                                : "returned " + abridge(to_text(alone.replies.at(0).answer), 60)),
        fault.line};
}

}  // namespace

Type code_type(const Signature& round_trip) {
    const Type& code = round_trip.entry.result;
    return {code.base, code.depth + 1};
}

Signature decoding_signature(const Signature& round_trip) {
    Method decoder = round_trip.round_trip.value().decoder;
    decoder.parameters = {{"trip", {Type::Unsigned}}, {"code", code_type(round_trip)}};
    return {std::move(decoder)};
}

void require_decoding_alone(Worker& decoder, const Signature& round_trip,
                            std::span<const Input> inputs, const StopCheck& stop, Batch& batch) {
    std::vector<size_t> places;
    std::vector<Input> codes;
    for (size_t place = 0; place < batch.replies.size(); ++place) {
        Reply& reply = batch.replies[place];
        if (reply.answer != inputs[place][0]) continue;
        places.push_back(place);
        codes.push_back(
            {static_cast<int64_t>(kit_runtime::Trip::DecodeOnly), std::move(reply.code)});
    }
    // The calls that were made are finished, unless all is to stop at once.
    const StopCheck abandon = [&] { return stop && stop() == Stop::Now ? Stop::Now : Stop::No; };
    size_t next = 0;
    for (int resets = 0; next < codes.size() && resets <= most_decoder_resets; ++resets) {
        if (resets > 0) decoder.reset();
        const Batch decoded = decoder.run(std::span(codes).subspan(next), abandon);
        size_t right = 0;
        for (; right < decoded.replies.size(); ++right, ++next) {
            if (decoded.replies[right].answer != inputs[places[next]][0]) break;
        }
        if (next == codes.size()) return;
        const bool is_abandoned = right == decoded.replies.size() && !decoded.fault;
        if (!is_abandoned && (resets == 0 || right > 0)) continue;

        // A later call's fault says nothing of this one.
        const Batch alone =
            decoded.replies.empty() ? decoded : Batch{.replies = {decoded.replies[0]}};
        batch.fault_cpu = batch.replies[places[next]].cpu;
        batch.replies.resize(places[next]);
        batch.fault.reset();
        if (!is_abandoned) batch.fault = uncarried_value(round_trip, codes[next][1], alone);
        return;
    }
}

}  // namespace judge
