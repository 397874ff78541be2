// Keeps a reference's answers in the cache.

#include "engine/references/reference.hpp"

#include "types/stored_values.hpp"

namespace judge {
namespace {

void store_expectation(std::string& bytes, const Expectation& expectation) {
    put_number(bytes, expectation.cpu.count());
    put_number(bytes, expectation.answer.has_value());
    if (expectation.answer) return store_value(bytes, *expectation.answer);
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
    if (reader.number<bool>()) expectation.answer = restore_value(reader);
    if (expectation.answer || !reader.number<bool>()) return expectation;
    auto fault = std::make_shared<ReferenceFault>();
    fault->kind = reader.number<ReferenceFault::Kind>();
    fault->reference = restore_value(reader).as_string();
    fault->fault.verdict = reader.number<Verdict>();
    fault->fault.message = restore_value(reader).as_string();
    fault->fault.line = reader.number<int>();
    fault->fault.cause = reader.number<Fault::Cause>();
    expectation.fault = std::move(fault);
    return expectation;
}

}  // namespace

Expectations cached_answers(const std::string& author, const Calling& calling,
                            std::span<const Input> inputs,
                            const std::function<Expectations()>& compute) {
    Strings ingredients{"answers 5", author};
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
