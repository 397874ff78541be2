#include "import/paste.hpp"
#include "import/prose/restatements.hpp"

namespace judge::test {
namespace {

std::string line_for(const std::string& sentence, const Strings& methods,
                     const std::string& constructor = "Pile()") {
    Signature signature{parse_method(constructor)};
    for (const std::string& method : methods) signature.methods.push_back(parse_method(method));
    return importing::non_empty_line(sentence, signature).value_or("");
}

TEST(CallStates, ANonEmptyContainerHasHadMoreAddedThanRemoved) {
    for (const char* sentence : {
             "poll and peek are always called on a non-empty heap.",
             "poll() and peek() are never called on an empty queue.",
             "All calls to poll and peek are valid",
             "You may assume there is at least one item in the heap when poll or peek is called.",
         }) {
        EXPECT_EQ(line_for(sentence, {"void offer(int x)", "int poll()", "int peek()"}),
                  "poll, peek are called only after more calls to offer than to poll")
            << sentence;
    }
    EXPECT_EQ(line_for("peek is never called on an empty heap.", {"void add(int x)", "int peek()"}),
              "peek is called only after add");
}

TEST(CallStates, AClassWhoseSizeIsUnclearIsLeftAlone) {
    const std::string sentence = "All calls to poll are valid.";
    EXPECT_EQ(line_for(sentence, {"void offer(int x)", "int poll()", "void clear()"}), "");
    EXPECT_EQ(line_for(sentence, {"void offer(int x)", "int poll(int count)"}), "");
    EXPECT_EQ(line_for(sentence, {"bool offer(int x)", "int poll()"}), "");
    EXPECT_EQ(line_for(sentence, {"void offer(int x)", "int poll()"}, "Pile(int room)"), "");
    EXPECT_EQ(line_for("All calls to poll at night are valid.", {"void add(int x)", "int poll()"}),
              "");
}

TEST(CallStates, ImportEnforcesTheLine) {
    const Problem problem = draft_of(R"(Build Pile, with offer(int x) and poll().
Input
["Pile", "offer", "poll"]
[[], [2], []]
Output
[null, null, 2]
Constraints:
All calls to poll are valid.)",
                                     "struct Pile { void offer(int x) {} int poll() {} };")
                                .problem;
    EXPECT_THAT(problem.not_understood, IsEmpty());
    EXPECT_THAT(problem.constraint_lines, ElementsAre(HasSubstr("more calls to offer")));
}

}  // namespace
}  // namespace judge::test
