#include "calling/function/wire/wire.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "harness/test_dir.hpp"
#include "harness/values.hpp"

namespace judge::test {
namespace {

Value answer_in(std::string_view reply, const Signature& signature, const Input& input) {
    ByteReader bytes(reply);
    try {
        return decode_answer(bytes, signature, input);
    } catch (const BadBytes& bad) {
        throw fault_of(bad);
    }
}

Method pick_method(const std::string& name) {
    Method method{name, *rc::gen::oneOf(any_type(), rc::gen::just(Type{})), {}};
    for (int left = *rc::gen::inRange(0, 4); left > 0; --left) {
        method.parameters.push_back({fmt::format("p{}", left), *any_type()});
    }
    return method;
}

Value::List pick_arguments(const Method& method) {
    Value::List arguments;
    for (const Parameter& parameter : method.parameters) {
        arguments.push_back(*any_value(parameter.type));
    }
    return arguments;
}

Value::List read_arguments(ByteReader& bytes, const Method& method) {
    Value::List arguments;
    for (const Parameter& parameter : method.parameters) {
        arguments.push_back(bytes.value(parameter.type));
    }
    return arguments;
}

/// A design problem with one input, and a reply to it.
struct DesignExchange {
    DesignExchange() {
        for (size_t call = *rc::gen::inRange(0, 6); call > 0; --call) {
            called.push_back(*rc::gen::inRange<uint32_t>(0, 2));
            const Method& method = signature.methods[called.back()];
            names.emplace_back(method.name);
            arguments.emplace_back(pick_arguments(method));
            results.push_back(method.result.is(Type::Void) ? Value() : *any_value(method.result));
            encode_value(reply, method.result, results.back());
        }
    }

    Signature signature{pick_method("Class"), {pick_method("first"), pick_method("second")}};
    std::vector<uint32_t> called;
    Value::List names{"Class"};
    Value::List arguments{Value(pick_arguments(signature.entry))};
    Value::List results{Value()};
    std::string reply;
};

Fault fault_in(const std::string& reply, const Signature& signature) {
    try {
        answer_in(reply, signature, {});
    } catch (const Fault& fault) {
        return fault;
    }
    return {Verdict::AC};
}

}  // namespace

RC_GTEST_PROP(Wire, AnInputIsItsArgumentsInOrder, ()) {
    const Signature signature{pick_method("solve")};
    const Input input = pick_arguments(signature.entry);
    std::string bytes;
    encode_input(bytes, signature, input);
    ByteReader reader(bytes);
    RC_ASSERT(read_arguments(reader, signature.entry) == input);
    RC_ASSERT(reader.rest().empty());
}

RC_GTEST_PROP(Wire, ADesignInputNumbersItsMethods, ()) {
    const DesignExchange design;
    std::string bytes;
    encode_input(bytes, design.signature, {design.names, design.arguments});
    ByteReader reader(bytes);
    RC_ASSERT(reader.number<uint32_t>() == design.called.size());
    Value::List arguments{Value(read_arguments(reader, design.signature.entry))};
    for (const uint32_t index : design.called) {
        RC_ASSERT(reader.number<uint32_t>() == index);
        arguments.emplace_back(read_arguments(reader, design.signature.methods[index]));
    }
    RC_ASSERT(arguments == design.arguments);
    RC_ASSERT(reader.rest().empty());
}

RC_GTEST_PROP(Wire, ADesignAnswerHasAResultForEachCall, ()) {
    const DesignExchange design;
    RC_ASSERT(answer_in(design.reply, design.signature, {design.names, design.arguments}) ==
              Value(design.results));
}

RC_GTEST_PROP(Wire, APrefixAnswerIsAsLongAsTheResultSays, ()) {
    Signature signature{parse_method("int keep(vector<int>& nums)")};
    set_answer(signature, "nums[:return]");
    const Value nums = *any_value({Type::Int, 1});
    const Value::List& items = nums.as_list();
    const int kept = *rc::gen::inRange(-2, 7);
    std::string reply;
    encode_value(reply, {Type::Int}, kept);
    encode_value(reply, {Type::Int, 1}, nums);
    if (kept < 0 || kept > std::ssize(items)) {
        RC_ASSERT(fault_in(reply, signature).verdict == Verdict::WA);
    } else {
        RC_ASSERT(answer_in(reply, signature, {}) ==
                  Value(Value::List(items.begin(), items.begin() + kept)));
    }
}

TEST(Wire, EachKindOfBadReplyHasItsVerdict) {
    const auto verdict_of = [](const char* declaration, std::initializer_list<uint32_t> words) {
        std::string reply;
        for (const uint32_t word : words) put_number(reply, word);
        return fault_in(reply, {parse_method(declaration)}).verdict;
    };
    EXPECT_EQ(verdict_of("vector<int> f()", {2, 7}), Verdict::RE);
    EXPECT_EQ(verdict_of("vector<int> f()", {ByteReader::most_items + 1}), Verdict::OLE);
    EXPECT_EQ(verdict_of("ListNode* f()", {2, 7, 1}), Verdict::WA);
}

}  // namespace judge::test
