#include "calling/function/wire/wire.hpp"

#include "support/error.hpp"

namespace judge {
namespace {

size_t count_integers(const Value& value) {
    if (!value.is_list()) return 1;
    size_t count = 0;
    for (const Value& item : value.as_list()) count += count_integers(item);
    return count;
}

/// The constructor, `hasNext` and `next` for each integer of `input`, and a last `hasNext`.
Input iterator_calls(const Signature& design, const Input& input) {
    const Value ask = "hasNext";
    const Value take = "next";
    Value::List names{design.entry.name, ask};
    for (size_t left = count_integers(input); left > 0; --left)
        names.insert(names.end(), {take, ask});
    Value::List arguments(names.size(), Value::List());
    arguments[0] = input;
    return {std::move(names), std::move(arguments)};
}

/// What was yielded before `hasNext` was false. Throws a Fault if it never was.
Value yielded_values(const Value& results) {
    const Value::List& all = results.as_list();
    Value::List values;
    for (size_t at = 1; all[at].as_bool(); at += 2) {
        if (at + 1 == all.size()) {
            throw Fault{Verdict::WA,
                        fmt::format("hasNext is still true after {}, when no integer is left",
                                    counted(values.size(), "call") + " to next")};
        }
        values.push_back(all[at + 1]);
    }
    return values;
}

void encode_secret_input(std::string& bytes, const Method& entry, const Hidden& hidden,
                         const Input& input) {
    const int depth = hidden.function->secret_depth;
    for (int level = depth; level < 2; ++level)
        put_number<uint32_t>(bytes, 1);  // A table of one row.
    encode_value(bytes, {Type::Int, depth}, input.at(hidden.structure));
    if (hidden.function->passes_length) {
        encode_value(bytes, hidden.method.parameters[0].type,
                     input[hidden.structure].as_list().size());
    }
    for (size_t index = 0; index < entry.parameters.size(); ++index) {
        if (index != hidden.structure)
            encode_value(bytes, entry.parameters[index].type, input.at(index));
    }
}

/// Throws a Fault if the function was called too often.
Value decode_counted_answer(ByteReader& bytes, const Hidden& hidden) {
    Value result = bytes.value(hidden.method.result);
    const auto calls = bytes.number<int64_t>();
    if (hidden.most_calls > 0 && calls > hidden.most_calls) {
        const GivenFunction& function = *hidden.function;
        std::string name(function.name);
        if (function.is_object()) name += fmt::format(".{}", function.methods[0].name);
        throw Fault{Verdict::WA,
                    fmt::format("it made {} to {}, and the limit is {}", counted(calls, "call"),
                                name, with_commas(hidden.most_calls))};
    }
    return result;
}

void put_arguments(std::string& bytes, const Method& method, const Value::List& arguments) {
    for (size_t i = 0; i < method.parameters.size(); ++i) {
        encode_value(bytes, method.parameters[i].type, arguments.at(i));
    }
}

const Method& method_called(const Signature& signature, const Value& name) {
    const Method* method = signature.find_method(name.as_string());
    if (!method) fail("{} has no method '{}'", signature.entry.name, name.as_string());
    return *method;
}

}  // namespace

void encode_input(std::string& bytes, const Signature& signature, const Input& input) {
    if (signature.traces_nodes()) return encode_traced_input(bytes, signature, input);
    if (signature.hidden)
        return encode_secret_input(bytes, signature.entry, *signature.hidden, input);
    if (const auto& design = signature.iterator)
        return encode_input(bytes, *design, iterator_calls(*design, input));
    if (const auto& trip = signature.round_trip) {
        using kit_runtime::Trip;
        put_number(bytes, trip->keeps_state ? Trip::OneObject : Trip::TwoObjects);
    }
    if (!signature.is_design()) return put_arguments(bytes, signature.entry, input);
    const Value::List& names = input.at(0).as_list();
    const Value::List& arguments = input.at(1).as_list();
    put_number<uint32_t>(bytes, names.size() - 1);
    put_arguments(bytes, signature.entry, arguments.at(0).as_list());
    for (size_t call = 1; call < names.size(); ++call) {
        const Method& method = method_called(signature, names[call]);
        put_number<uint32_t>(bytes, &method - signature.methods.data());
        put_arguments(bytes, method, arguments.at(call).as_list());
    }
}

void encode_sized_input(std::string& bytes, const Signature& signature, const Input& input) {
    std::string own;
    encode_input(own, signature, input);
    put_number<uint32_t>(bytes, own.size());
    bytes += own;
}

Value decode_answer(ByteReader& bytes, const Signature& signature, const Input& input) {
    if (signature.traces_nodes()) return decode_traced_answer(bytes, signature, input);
    if (signature.hidden) return decode_counted_answer(bytes, *signature.hidden);
    if (const auto& design = signature.iterator) {
        try {
            return yielded_values(decode_answer(bytes, *design, iterator_calls(*design, input)));
        } catch (Fault& fault) {
            fault.call = 0;  // The input lists no calls.
            throw;
        }
    }
    if (signature.is_design()) {
        const Value::List& names = input.at(0).as_list();
        Value::List results(names.size());
        for (size_t call = 1; call < names.size(); ++call) {
            const Method& method = method_called(signature, names[call]);
            try {
                results[call] = bytes.value(method.result);
            } catch (const BadBytes& bad) {
                throw in_call(fault_of(bad), signature, input, call + 1);
            }
        }
        return results;
    }
    Value result = bytes.value(signature.result_type());
    if (signature.answer_arguments.empty()) return result;

    Value::List arguments;
    for (const size_t index : signature.answer_arguments) {
        arguments.push_back(bytes.value(signature.entry.parameters[index].type));
    }
    if (arguments.size() > 1) return arguments;
    if (!signature.answer_is_prefix) return arguments[0];
    const Value::List& items = arguments[0].as_list();
    if (result.as_int() < 0 || result.as_int() > std::ssize(items)) {
        throw Fault{Verdict::WA,
                    fmt::format("it returned {}, but {} has {}", result.as_int(),
                                signature.entry.parameters[signature.answer_arguments[0]].name,
                                counted(items.size(), "element"))};
    }
    return Value::List(items.begin(), items.begin() + result.as_int());
}

Trace decode_trace(ByteReader& bytes) {
    const auto count = [&] {
        const auto items = bytes.number<uint32_t>();
        if (items > 1 << 20) throw BadBytes{};
        return items;
    };
    Trace trace{.cost = bytes.number<uint32_t>(), .steps = bytes.number<uint32_t>()};
    trace.features.resize(count());
    for (uint32_t& feature : trace.features) feature = bytes.number<uint32_t>();
    trace.operands.resize(count());
    for (auto& [left, right] : trace.operands) {
        left = bytes.number<int64_t>();
        right = bytes.number<int64_t>();
    }
    return trace;
}

Fault in_call(Fault fault, const Signature& signature, const Input& input, size_t call) {
    if (!signature.is_design() || call == 0 || call > input[0].as_list().size()) return fault;
    fault.call = call;
    if (fault.verdict == Verdict::WA)
        fault.message +=
            fmt::format(" (call {}, {})", call, input[0].as_list()[call - 1].as_string());
    return fault;
}

Fault fault_of(const BadBytes& bad) {
    if (bad.cause == BadBytes::Garbled)
        return {Verdict::RE, "it overwrote memory that is not its own"};
    if (bad.cause == BadBytes::NoAnswer) return {Verdict::WA, "it returned " + bad.found};
    return {Verdict::OLE, fmt::format("its answer has more than {}, or takes more than {} MB",
                                      counted(ByteReader::most_items, "item"),
                                      kit_runtime::most_answer_bytes >> 20)};
}

}  // namespace judge
