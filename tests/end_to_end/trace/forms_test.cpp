// Each language's less usual forms, in fixtures/.

#include "end_to_end/trace/trace_json.hpp"

namespace judge::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsSupersetOf;

json trace_of_fixture(const std::string& name, const Strings& flags = {}) {
    const Toy toy;
    toy.write(name, read_file(source_root() / "tests/end_to_end/trace/fixtures" / name));
    json trace = trace_of(toy, Strings{name, "-p", "echo", "--input", "5"} + flags);
    EXPECT_EQ(trace["actual"], 5) << trace["fault"];
    return trace;
}

std::map<std::string, std::string> last_variables(const json& trace) {
    return trace["steps"].back()["variables"];
}

TEST(Forms, OfCpp) {
    const json trace = trace_of_fixture("forms.cpp");
    const std::map<std::string, std::string> wanted{{"calls", "2"},
                                                    {"table", "[0,3,0]"},
                                                    {"names", R"({"a": (1,true)})"},
                                                    {"grid", "[[0,1,2],[1,2,3]]"},
                                                    {"block", "[4,5]"},
                                                    {"points", "[Point(x=1, y=2),Point(x=2, y=1)]"},
                                                    {"heap", "[1]"},
                                                    {"flags", "[true,false]"},
                                                    {"owned", "Local(letter='q')"},
                                                    {"gone", "invalid"},
                                                    {"unset", "invalid"},
                                                    {"rows", "0"}};
    EXPECT_THAT(last_variables(trace), IsSupersetOf(wanted));
    EXPECT_THAT(history_of(trace, "left"), ElementsAre("1", "0", "1"));
    EXPECT_THAT(each_step(trace, "result"), Contains("[5,10]"));
    EXPECT_THAT(each_step(trace, "function"), IsSupersetOf({"count", "half", "same", "later"}));
}

TEST(Forms, OfJava) {
    const json trace = trace_of_fixture("forms.java");
    const std::map<std::string, std::string> wanted{{"calls", "3"},
                                                    {"names", R"({"a": [7]})"},
                                                    {"n", "5"},
                                                    {"judge", "0"},
                                                    {"grid", "[[0,1,2],[1,2,3]]"},
                                                    {"points", "[Point(x=1, y=2),Point(x=2, y=1)]"},
                                                    {"word", R"("yesq!")"}};
    EXPECT_EQ(last_variables(trace), wanted);
    EXPECT_THAT(each_step(trace, "function"), IsSupersetOf({"compare", "lambda", "letter"}));
}

TEST(Forms, OfPython) {
    const json trace = trace_of_fixture("forms.py");
    const std::map<std::string, std::string> wanted{{"SQUARES", "[0,1,4]"},
                                                    {"self.shared", "0"},
                                                    {"self.seen", R"({"a": 2, "b": 1})"},
                                                    {"points", "[Point(x=1, y=2),Point(x=2, y=1)]"},
                                                    {"queue", "[(1,None)]"},
                                                    {"total", "2"}};
    EXPECT_THAT(last_variables(trace), IsSupersetOf(wanted));
    EXPECT_THAT(last_variables(trace)["long"], testing::EndsWith(",127,...]"));
    EXPECT_EQ(trace["steps"][0]["function"], "solve");
    EXPECT_THAT(each_step(trace, "depth"), Contains(4));
    EXPECT_THAT(each_step(trace, "function"), Not(Contains("<lambda>")));
}

TEST(Forms, CppThatCannotShowItsVariablesStillShowsItsLines) {
    const Toy toy;
    toy.write_mine("int FIRST = n;\nreturn second;", "#define FIRST first = 0, second");
    const json trace = trace_of(toy, {"mine.cpp", "-p", "echo", "--input", "5"});
    EXPECT_EQ(each_step(trace, "line"), json({3, 4, 5, 5}));
    EXPECT_EQ(trace["actual"], 5);
    EXPECT_THAT(trace["notes"].dump(), HasSubstr("only its lines"));
}

}  // namespace
}  // namespace judge::test
