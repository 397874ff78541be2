// Keeps a reference's answers in the cache.

#include "engine/references/reference.hpp"

#include "types/bytes.hpp"

namespace judge {
namespace {

// A design problem's answer has no Type, so values are stored with a tag for their kind.
enum class Tag : uint8_t { Missing, Null, Bool, Int, Double, String, List };

void store_value(std::string& bytes, const Value& value) {
    if (value.is_null()) {
        put_number(bytes, Tag::Null);
    } else if (value.is_bool()) {
        put_number(bytes, Tag::Bool);
        put_number(bytes, value.as_bool());
    } else if (value.is_int()) {
        put_number(bytes, Tag::Int);
        put_number(bytes, value.as_int());
    } else if (value.is_double()) {
        put_number(bytes, Tag::Double);
        put_number(bytes, value.as_double());
    } else if (value.is_string()) {
        put_number(bytes, Tag::String);
        encode_value(bytes, {Type::String}, value);
    } else {
        put_number(bytes, Tag::List);
        put_number(bytes, value.as_list().size());
        for (const Value& item : value.as_list()) store_value(bytes, item);
    }
}

std::optional<Value> restore_value(ByteReader& reader) {
    switch (reader.number<Tag>()) {
        case Tag::Null:
            return Value();
        case Tag::Bool:
            return reader.number<bool>();
        case Tag::Int:
            return reader.number<int64_t>();
        case Tag::Double:
            return reader.number<double>();
        case Tag::String:
            return reader.text();
        case Tag::List: {
            Value::List items(reader.number<size_t>());
            for (Value& item : items) item = restore_value(reader).value();
            return Value(std::move(items));
        }
        default:
            return std::nullopt;
    }
}

void store_expectation(std::string& bytes, const Expectation& expectation) {
    put_number(bytes, expectation.cpu.count());
    if (expectation.answer) {
        store_value(bytes, *expectation.answer);
        return;
    }
    put_number(bytes, Tag::Missing);
    put_number(bytes, expectation.fault != nullptr);
    if (!expectation.fault) return;
    const Fault& fault = expectation.fault->fault;
    put_number(bytes, expectation.fault->kind);
    store_value(bytes, expectation.fault->reference);
    put_number(bytes, fault.verdict);
    store_value(bytes, fault.message);
    put_number(bytes, fault.line);
    put_number(bytes, fault.cause);
}

Expectation restore_expectation(ByteReader& reader) {
    Expectation expectation{.cpu = Duration(reader.number<Duration::rep>())};
    expectation.answer = restore_value(reader);
    if (expectation.answer || !reader.number<bool>()) return expectation;
    auto fault = std::make_shared<ReferenceFault>();
    fault->kind = reader.number<ReferenceFault::Kind>();
    fault->reference = restore_value(reader).value().as_string();
    fault->fault.verdict = reader.number<Verdict>();
    fault->fault.message = restore_value(reader).value().as_string();
    fault->fault.line = reader.number<int>();
    fault->fault.cause = reader.number<Fault::Cause>();
    expectation.fault = std::move(fault);
    return expectation;
}

}  // namespace

Expectations cached_answers(const std::string& author, const Calling& calling,
                            std::span<const Input> inputs,
                            const std::function<Expectations()>& compute) {
    Strings ingredients{"answers 4", author};
    for (const Input& input : inputs) ingredients.push_back(calling.key_of(input));
    std::optional<Expectations> computed;
    const CacheEntry entry = cached(cache_key(ingredients), [&](const fs::path& folder) {
        std::string bytes;
        for (const Expectation& one : computed.emplace(compute())) store_expectation(bytes, one);
        write_file(folder / "answers", bytes);
    });
    if (computed) return std::move(*computed);

    const std::string bytes = read_file(entry.folder / "answers", size_t{4} << 30);
    ByteReader reader(bytes);
    Expectations answers;
    answers.reserve(inputs.size());
    while (answers.size() < inputs.size()) answers.push_back(restore_expectation(reader));
    return answers;
}

}  // namespace judge
