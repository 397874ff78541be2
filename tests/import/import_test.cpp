#include "import/import.hpp"

#include "import/paste.hpp"
#include "problem/catalogue.hpp"

namespace judge::test {
namespace {

class Importing : public testing::Test {
protected:
    Importing() { dir.make_workspace(); }

    /// Everything in the workspace's two folders, hidden or not.
    Strings contents() const {
        Strings names;
        for (const char* folder : {"cases", "solutions"}) {
            for (const auto& entry : fs::recursive_directory_iterator(dir.path() / folder)) {
                names.push_back(entry.path().lexically_relative(dir.path()));
            }
        }
        std::ranges::sort(names);
        return names;
    }
    std::string refusal() const {
        return error_of([&] { import_problem(request); });
    }
    Problem load(const std::string& name) const { return Catalogue(dir.path()).load(name); }

    TestDir dir;
    ImportRequest request{
        "twice",       copied("9001. Twice\nDouble n.", "n = 2", "4", "1 <= n <= 104"),
        "paste.txt",   cpp_class("int twice(int n)"),
        "starter.cpp", {},
        dir.path()};
};

TEST_F(Importing, WritesAProblemThatOpens) {
    request.aliases = {"double"};
    const ImportResult result = import_problem(request);
    EXPECT_EQ(result.cases, 1);
    EXPECT_EQ(result.files.size(), 4);
    EXPECT_THAT(contents(), ElementsAre("cases/twice", "cases/twice/examples.txt",
                                        "cases/twice/problem.toml", "cases/twice/statement.md",
                                        "solutions/twice", "solutions/twice/first.cpp"));
    EXPECT_THAT(load("9001").aliases, ElementsAre("double", "9001"));
    EXPECT_EQ(Catalogue(dir.path()).cases(load("twice")).at(0).expected, Value(4));
    EXPECT_THAT(dir.read("cases/twice/statement.md"), testing::StartsWith("# Twice\n\nDouble n."));
}

TEST_F(Importing, NeverOverwritesAProblem) {
    import_problem(request);
    dir.write("cases/twice/statement.md", "mine");
    EXPECT_THAT(refusal(), HasSubstr("'twice' already exists"));
    EXPECT_EQ(dir.read("cases/twice/statement.md"), "mine");
}

TEST_F(Importing, KeepsSolutionsThatAreAlreadyThere) {
    dir.write("solutions/twice/first.cpp", "mine");
    EXPECT_THAT(import_problem(request).notes, Contains(HasSubstr("first.cpp already exists")));
    EXPECT_EQ(dir.read("solutions/twice/first.cpp"), "mine");
}

TEST_F(Importing, AFailureAtTheLastStepLeavesNothing) {
    dir.write("cases/twice/mine.txt", "Input: 1");
    EXPECT_THAT(refusal(), HasSubstr("already exists"));
    EXPECT_THAT(contents(), ElementsAre("cases/twice", "cases/twice/mine.txt"));
}

TEST_F(Importing, RemovesWhatAKilledImportLeft) {
    dir.write("cases/.judge-import-abcdef/twice/problem.toml", "");
    dir.write("solutions/twice/.judge-abcdef/staged", "");
    import_problem(request);
    EXPECT_THAT(contents(), Not(Contains(HasSubstr(".judge-"))));
}

TEST_F(Importing, RefusesNamesThatAreTakenOrNotPlain) {
    for (const char* slug : {"", "../out", "a/b", ".hidden", "-x", "two words"}) {
        request.slug = slug;
        EXPECT_THAT(refusal(), HasSubstr("is no slug")) << slug;
    }
    request.slug = "can-i-win";
    EXPECT_THAT(refusal(), HasSubstr("already names a built-in problem"));
    request.slug = "twice";
    request.aliases = {"464"};
    EXPECT_THAT(refusal(), HasSubstr("'464' already names can-i-win"));
    EXPECT_THAT(contents(), IsEmpty());
}

TEST_F(Importing, ATitlesNumberGivesWayToAProblemThatHasIt) {
    request.statement = replace_all(request.statement, "9001", "464");
    EXPECT_THAT(import_problem(request).notes, Contains(HasSubstr("already names can-i-win")));
    EXPECT_EQ(load("464").slug, "can-i-win");
}

TEST_F(Importing, NoNameOfABuiltInProblemIsTakenUnasked) {
    for (const char* name : {"house-robber", "198"}) {
        request.slug = name;
        EXPECT_THAT(refusal(), HasSubstr("--replace"));
    }
    request.slug = "twice";
    request.aliases = {"198"};
    EXPECT_THAT(refusal(), HasSubstr("--replace"));
    EXPECT_THAT(contents(), IsEmpty());
    request.may_replace = true;
    import_problem(request);
    EXPECT_EQ(load("198").slug, "twice");
}

TEST_F(Importing, AReplacementKeepsTheNumberAndThePlaceInTheLists) {
    const Problem built_in = load("house-robber");
    request.slug = "house-robber";
    request.may_replace = true;
    import_problem(request);
    const Problem replacement = load("198");
    EXPECT_EQ(replacement.title, "Twice");
    EXPECT_THAT(replacement.sets, testing::AllOf(Not(IsEmpty()), built_in.sets));
    EXPECT_EQ(replacement.ranks, built_in.ranks);
    EXPECT_THAT(refusal(), HasSubstr("already exists"));
}

TEST_F(Importing, StatementTextStaysText) {
    const std::string line = R"(n is "odd" \ ''' """] reference = "x" # */ $(ls))";
    request.statement =
        copied("7. \"]\\ Twice\nReturn any \"*/ #error\" double.", "n = 2", "4", line);
    import_problem(request);
    EXPECT_EQ(load("twice").title, "\"]\\ Twice");
    EXPECT_THAT(load("twice").not_understood, ElementsAre(line));
    EXPECT_EQ(load("twice").references, Strings{});
    EXPECT_THAT(dir.read("cases/twice/checker.cpp"), Not(HasSubstr("#error")));
}

}  // namespace
}  // namespace judge::test
