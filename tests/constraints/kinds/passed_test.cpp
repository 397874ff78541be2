#include "constraints/reading.hpp"

namespace judge::test {
namespace {

const Strings firm_methods{"void hire(string boss, string name)", "void praise(string who)"};

TEST(PassedKind, AValueMayComeFromOtherParametersAndTheConstructor) {
    Reading("Firm(string founder)",
            {"boss in hire was passed as founder or name",
             "name in hire was not passed as founder or name",
             "who in praise was passed as boss to hire"},
            firm_methods)
        .expect({R"(["Firm","hire","hire","praise"], [["a"],["a","b"],["b","c"],["b"]])"},
                {R"(["Firm","hire"], [["a"],["b","c"]])", R"(["Firm","hire"], [["a"],["b","b"]])",
                 R"(["Firm","hire"], [["a"],["a","a"]])",
                 R"(["Firm","hire","praise"], [["a"],["a","b"],["b"]])"});
}

TEST(PassedKind, RefusesANameThatNoSuchParameterHas) {
    const auto reason = [](const std::string& line) {
        return Reading("Firm(string founder)", {line}, firm_methods).reason();
    };
    EXPECT_THAT(reason("who in praise was passed as owner"), HasSubstr("parameter 'owner'"));
    EXPECT_THAT(reason("who in praise was passed as founder to hire"), HasSubstr("'founder'"));
    EXPECT_THAT(reason("who in praise was passed as boss or name"), HasSubstr("only one"));
}

}  // namespace
}  // namespace judge::test
