#include "recording/tape.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "support/strings.hpp"

namespace judge {
namespace {

/// A tape's text, from tokens that have `|` between them.
std::string tape_of(std::string_view tokens) {
    return replace_all(tokens, "|", "\x1e") + "\x1e";
}

TEST(Tape, ReadsAStepWithItsValuesAndObjects) {
    const RecordedSteps steps = read_steps(
        tape_of("r7 2 operator new|sseen|:|\"3 a b|[|#1|]5|]0|vat|@4|=|#-1|o4 Node|vval|#9"));
    ASSERT_EQ(steps.size(), 1);
    const RecordedStep& step = steps[0];
    EXPECT_EQ(step.event, RecordedStep::Return);
    EXPECT_EQ(step.line, 7);
    EXPECT_EQ(step.depth, 2);
    EXPECT_EQ(step.function, "operator new");
    ASSERT_EQ(step.variables.size(), 2);
    EXPECT_TRUE(step.variables[0].is_shared);
    const Seen& map = step.variables[0].value;
    ASSERT_EQ(map.items.size(), 2);
    EXPECT_EQ(map.items[0].text, "a b");
    EXPECT_EQ(map.items[0].more, 3);
    EXPECT_EQ(map.items[1].more, 5);
    EXPECT_EQ(step.result.value().text, "-1");
    EXPECT_EQ(step.object(step.variables[1].value.object)->fields.at(0).value.text, "9");
}

TEST(Tape, AnInnerVariableHidesAnOuterOneEvenIfItCannotBeShown) {
    const auto variables = read_steps(tape_of("l1 1 f|sa|#1|sb|#2|va|#3|vb|~")).at(0).variables;
    ASSERT_EQ(variables.size(), 1);
    EXPECT_EQ(variables[0].value.text, "3");
}

TEST(Tape, KeepsTheStepsBeforeWhatMakesNoSense) {
    for (const char* rest :
         {"x", "l2", "l2 0 f", "l2 1 f|va", "l2 1 f|va|[|#1", "l2 1 f|va|:|#1|]0"})
        EXPECT_EQ(read_steps(tape_of("l1 1 f") + tape_of(rest)).size(), 1) << rest;
    std::string deep = "l2 1 f|va";
    for (int level = 0; level < 100'000; ++level) deep += "|[";
    EXPECT_EQ(read_steps(tape_of("l1 1 f") + tape_of(deep)).size(), 1);
}

RC_GTEST_PROP(Tape, HasNoMoreStepsThanTokensThatStartOne, ()) {
    const auto tokens = *rc::gen::container<Strings>(rc::gen::element<std::string>(
        "l1 1 f", "va", "=", "o1 A", "#1", "\"0 a", "[", ":", "]0", "@1", "~", "", "]"));
    RC_ASSERT(std::ssize(read_steps(tape_of(join(tokens, "|")))) <=
              std::ranges::count(tokens, "l1 1 f"));
}

}  // namespace
}  // namespace judge
