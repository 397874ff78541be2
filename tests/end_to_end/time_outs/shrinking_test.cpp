// What `submit` shows of a time-out, and of a failure whose calls are dear.

#include "harness/toy.hpp"

namespace judge::test {
namespace {

TEST(TimeOutShrinking, AProvedLoopGetsItsSmallestInput) {
    const Toy toy(60'000);
    toy.write_mine("while (n >= 937) n |= 1;\nreturn n;");
    const json failure = toy.result_of("submit")["failure"];
    EXPECT_EQ(failure["input"], json{937});
    EXPECT_EQ(failure["hotspot"]["pace"], "endless");
    EXPECT_THAT(failure["message"].get<std::string>(), HasSubstr("more than 60000 ms"));
}

TEST(TimeOutShrinking, ASlowCallKeepsAnInputThatTrulyTimesOut) {
    const Toy toy(300);
    toy.change_problem("<= 1000", "<= 2000000000");
    toy.write_mine("for (volatile long i = 0; i < 9L * n; i = i + 1) {}\nreturn n;");
    const json failure = toy.result_of("submit")["failure"];
    EXPECT_EQ(failure["hotspot"]["pace"], "slow");
    EXPECT_EQ(toy.result_of("run", {"--input", failure["input"][0].dump()})["verdict"], "TLE");
}

TEST(TimeOutShrinking, ALoopThatOnlySeemsEndlessSaysThatItsInputWasCutShort) {
    const Toy toy(400);
    toy.change_problem("<= 1000", "<= 2000000000");
    toy.write("cases/echo/more.txt", "1048576\n");
    toy.write_mine("for (volatile long i = 0; n > 3 && i >= 0; i = i + 1) {}\nreturn n;");
    const json failure = toy.result_of("submit")["failure"];
    EXPECT_EQ(failure["input"], json{4});
    EXPECT_EQ(failure["hotspot"]["pace"], "seems-endless");
    EXPECT_THAT(failure["message"].get<std::string>(), HasSubstr("was stopped there after"));
}

TEST(TimeOutShrinking, AWrongAnswerIsShrunkPastInputsThatNeverEnd) {
    const Toy toy(60'000);
    toy.write("cases/echo/more.txt", "64\n");
    toy.write_mine("while (n == 32 && clock() >= 0) {}\nreturn n >= 40 ? 0 : n;");
    EXPECT_EQ(toy.result_of("submit")["failure"]["input"], json{40});
}

}  // namespace
}  // namespace judge::test
