// Handed-in work includes and imports only its own author's files.

#include "calling/language.hpp"
#include "harness/test_dir.hpp"
#include "source/parsed_source.hpp"

namespace judge::test::reach {
namespace {

using testing::Contains;

const auto names_the_cause = Contains(HasSubstr("only its own author's files"));

class Reach : public testing::Test, public TestDir {
protected:
    Attempt attempt(const std::string& file, const std::string& text, const fs::path& reach) const {
        return language_of(file)
            ->attempts({write(file, text), text, reach}, {parse_method("int one()")})
            .at(0);
    }
};

TEST_F(Reach, AHeaderMustLieInTheAuthorsFolder) {
    const auto including = [&](const std::string& name) {
        return attempt("class/ann/week/a.cpp",
                       "#include " + name + "\nstruct Solution { int one() { return f(); } };",
                       path() / "class/ann");
    };
    write("class/ann/own.hpp", "int f() { return 111; }");
    write("class/anna/work.hpp", "int f() { return 222; }");
    write("class/include/key.hpp", "int f() { return 222; }");
    write("class/ann/relay.hpp", "#include \"../anna/work.hpp\"");
    fs::create_symlink("../anna/work.hpp", path() / "class/ann/link.hpp");
    fs::create_symlink("../anna", path() / "class/ann/door");

    EXPECT_THAT(including("\"../own.hpp\"").code, HasSubstr("111"));
    for (const char* name : {"\"../../anna/work.hpp\"", "<anna/work.hpp>", "\"key.hpp\"",
                             "\"relay.hpp\"", "\"link.hpp\"", "\"door/work.hpp\""}) {
        const Attempt found = including(name);
        EXPECT_THAT(found.code, Not(HasSubstr("222"))) << name;
        EXPECT_THAT(found.notes, names_the_cause) << name;
        EXPECT_THAT(found.omissions, names_the_cause) << name;
    }
}

TEST_F(Reach, AFileInAFlatFolderHasNoNeighbours) {
    write("class/bob.py", "def f(): return 1");
    write("class/bob.js", "exports.f = () => 1;");
    write("class/Bob.java", "class Bob { static int f() { return 1; } }");
    for (const auto& [file, text] :
         {std::pair("class/ann.py", "import bob\nclass Solution:\n def one(self): return bob.f()"),
          {"class/ann.js", "const bob = require('./bob');\nfunction one() { return bob.f(); }"},
          {"class/ann.ts", "import { f } from './bob';\nfunction one() { return f(); }"},
          {"class/Ann.java", "class Solution { int one() { return Bob.f(); } }"},
          {"class/Amy.java", "int one() { return Bob.f(); }"}}) {
        const Attempt alone = attempt(file, text, path() / file);
        EXPECT_EQ(alone.neighbours.size(), 0) << file;
        EXPECT_THAT(alone.notes, names_the_cause) << file;
        for (const fs::path& reach : {path() / "class", fs::path()}) {
            const Attempt helped = attempt(file, text, reach);
            EXPECT_EQ(helped.neighbours.size(), 1) << file;
            EXPECT_THAT(helped.notes, Not(names_the_cause)) << file;
        }
    }
}

TEST_F(Reach, OwnWorkThatOnlyIncludesASolutionIsToldSo) {
    write("work/reference.cpp", "struct Solution { int one() { return 1; } };");
    EXPECT_THAT(attempt("work/a.cpp", "// one\n#include \"reference.cpp\"\n", {}).notes,
                Contains(HasSubstr("line 2: the file has no solution of its own")));
}

}  // namespace
}  // namespace judge::test::reach
