// Conditionals, macros and includes of a C++ file.

#include <sys/stat.h>

#include "source/cpp/helpers.hpp"

namespace judge::test::cpp {
namespace {

bool is_live(const std::string& directives) {
    return !attempts_in(directives + "\n" + solution + "#endif\n").empty();
}

class CppHeaders : public testing::Test, public TestDir {
protected:
    /// Parses `text` and a solution after it, as a file four folders deep.
    Attempt scan(const std::string& text) const { return scan_alone(text + solution); }

    Attempt scan_alone(const std::string& text) const {
        return the_only(cpp_language().attempts({write("a/b/c/d/mine.cpp", text), text},
                                                {parse_method("int addUp(int a, int b)")}));
    }
};

}  // namespace

TEST(CppDirectives, LiveBranchesAreRead) {
    for (const char* directives :
         {"#if 1", "# if /* on */ true", "#ifndef LOCAL", "#ifdef ONLINE_JUDGE", "#if 0\n#else",
          "#if 0\nit's {\n#if 1\n#else\n#endif\n#elif 2 > 1", "#define V 2\n#if V == 2",
          "#define A B\n#define B 0x10\n#if (A >> 2) * 3 - 2 == 1'0 && !defined C",
          "#if __cplusplus >= 201703L and not defined(_MSC_VER)", "#if 0 ? 0 : -1 < 0b1",
          "#if __has_include(<bits/stdc++.h>)", "#if 0\n#elifndef X", "#if 0 || \\\n 1"}) {
        EXPECT_TRUE(is_live(directives)) << directives;
    }
}

TEST(CppDirectives, DeadBranchesAreNot) {
    for (const char* directives :
         {"#if 0", "#if false", "#ifdef _WIN32", "#ifndef ONLINE_JUDGE", "#if 1\n#else",
          "#if 1\n#elif 1", "#if 0\n#if 1\n#endif", "#define X\n#undef X\n#ifdef X",
          "#if 0\n#define X\n#endif\n#ifdef X", "#if 1 / 0", "#if", "#if LOCAL",
          "#if __has_include(\"debug.h\")"}) {
        EXPECT_FALSE(is_live(directives)) << directives;
    }
}

TEST(CppDirectives, MacrosAreListed) {
    const Attempt attempt =
        attempt_in("#define len(x) x\n #  define value 1\n// #define no\n" + solution);
    EXPECT_THAT(attempt.macros, ElementsAre("len", "value"));
    EXPECT_THAT(attempt.notes, IsEmpty());
}

TEST(CppDirectives, RedefiningIntIsNotedUnlessItIsUndone) {
    const std::string text = "#define int long long\n" + solution;
    EXPECT_THAT(attempt_in(text).notes, ElementsAre(HasSubstr("#undef int")));
    EXPECT_THAT(attempt_in(text + "#undef int\n").notes, IsEmpty());
}

TEST(CppDirectives, WebBlanksBecomeSpacesOutsideLiteralsAndComments) {
    const Attempt attempt =
        attempt_in("// \u00A0\n#define\u3000A \"\u00A0\"\n\u200Bint\u00A0x;\n" + solution);
    EXPECT_EQ(attempt.code, "// \u00A0\n#define A \"\u00A0\"\n int x;\n" + solution);
    EXPECT_THAT(attempt.notes, ElementsAre(HasSubstr("line 2: replace the non-breaking")));
}

TEST(CppDirectives, StandardIncludesGoAndOtherSystemOnesStay) {
    const Attempt attempt = attempt_in(
        "#include <vector>\n#include<bits/stdc++.h>\n#include \"map\"\n#include <immintrin.h>\n"
        "#include <ext/pb_ds/assoc_container.hpp>\n#include \"stdio.h\"\n" +
        solution);
    EXPECT_THAT(lines_kept(attempt), ElementsAre(4, 5, 6, 7));
    EXPECT_THAT(attempt.notes, IsEmpty());
}

TEST(CppDirectives, IncludesThatCannotBeHadAreSkippedWithANote) {
    const Attempt attempt = attempt_in(
        "#include <Windows.h>\n#include \"stdafx.h\"\n#ifdef LOCAL\n#include \"x.h\"\n#endif\n" +
        solution);
    EXPECT_THAT(lines_kept(attempt), ElementsAre(3, 4, 5, 6));
    EXPECT_THAT(attempt.notes, ElementsAre("line 1: #include <Windows.h> was skipped because it "
                                           "does not exist on Linux; remove it before submitting",
                                           "line 2: #include \"stdafx.h\" was skipped because it "
                                           "was not found; remove it before submitting"));
}

TEST_F(CppHeaders, AreInlinedBetweenLineDirectives) {
    write("a/b/c/d/x.h", "int x;");
    const Attempt attempt = scan("\n#include \"x.h\"\n");
    EXPECT_THAT(attempt.code,
                HasSubstr("\n#line 1 \"x.h\"\nint x;\n\n#line 2 \"solution\"\n\n" + solution));
    EXPECT_EQ(attempt.line, 3);
    EXPECT_THAT(attempt.notes, ElementsAre(HasSubstr("line 2: replace #include \"x.h\"")));
}

TEST_F(CppHeaders, AreFoundNearby) {
    write("a/up.h", "int up;");
    write("a/b/include/lib/angled.hpp", "#include \"beside.h\"\nint angled;");
    write("a/b/include/lib/beside.h", "int beside;");
    write("a/b/c/other/back.h", "int back;");
    const std::string code =
        scan("#include \"up.h\"\n#include <lib/angled.hpp>\n#include \"..\\other\\back.h\"\n").code;
    for (const char* part : {"int up;", "int angled;", "int beside;", "int back;"}) {
        EXPECT_THAT(code, HasSubstr(part));
    }
}

TEST_F(CppHeaders, GuardedOnesAreInlinedOnce) {
    write("a/b/c/d/x.h", "#pragma once\n#include \"y.h\"\nint x;");
    write("a/b/c/d/y.h",
          "#ifndef Y\n#define Y\n#include \"x.h\"\n#include \"y.h\"\nint y;\n#endif");
    const Attempt attempt = scan("#include \"x.h\"\n#include \"y.h\"\n#include \"./x.h\"\n");
    for (const char* part : {"int x;", "int y;"}) {
        EXPECT_THAT(attempt.code, HasSubstr(part));
        EXPECT_EQ(attempt.code.find(part), attempt.code.rfind(part));
    }
    EXPECT_THAT(attempt.notes, Not(Contains(HasSubstr("skipped"))));
}

TEST_F(CppHeaders, OtherFilesAreNeverRead) {
    write("far.h", "secret");
    write("a/b/c/d/cases/found.txt", "secret");
    const fs::path absolute = write("a/b/c/d/absolute.h", "secret");
    fs::create_symlink("cases/found.txt", path() / "a/b/c/d/alias.h");
    fs::create_symlink(path() / "far.h", path() / "a/b/c/d/out.h");
    fs::create_directory(path() / "a/b/c/d/folder.h");
    ASSERT_EQ(mkfifo((path() / "a/b/c/d/pipe.h").c_str(), 0600), 0);
    for (const std::string& name :
         Strings{"far.h", "../../../../far.h", "cases/found.txt", absolute, "alias.h", "out.h",
                 "folder.h", "pipe.h", "mine.cpp"}) {
        const Attempt attempt = scan("#include \"" + name + "\"\n");
        EXPECT_THAT(lines_kept(attempt), ElementsAre(2)) << name;
        EXPECT_THAT(attempt.notes, ElementsAre(HasSubstr("was skipped"))) << name;
    }
}

TEST_F(CppHeaders, SizeDepthAndNumberAreLimited) {
    write("a/b/c/d/big.h", std::string(3 << 20, ' '));
    EXPECT_THAT(scan("#include \"big.h\"\n").notes, ElementsAre(HasSubstr("too large")));
    for (int i = 0; i < 20; ++i) {
        const std::string line = fmt::format("#include \"{}.h\"\n", i + 1);
        write(fmt::format("a/b/c/d/{}.h", i), line + line);
    }
    const Attempt attempt = scan("#include \"0.h\"\n");
    EXPECT_THAT(attempt.notes, Contains(HasSubstr("nest too deep")));
    EXPECT_LT(attempt.code.size(), 200'000u);
}

TEST_F(CppHeaders, TheirUnusedFunctionsGo) {
    write("a/b/c/d/x.h", "int used() {}\nint idle() {}\n");
    const Attempt attempt = scan("#include \"x.h\"\nint y = used();\n");
    EXPECT_THAT(attempt.code, HasSubstr("int used()"));
    EXPECT_THAT(attempt.code, Not(HasSubstr("idle")));
}

TEST_F(CppHeaders, MayHoldTheClassOrTheWholeSolution) {
    write("a/b/c/d/class.h", "struct Solution { int addUp(int, int); };");
    write("a/b/c/d/whole.h", solution);
    EXPECT_EQ(scan_alone("#include \"class.h\"\n\nint Solution::addUp(int, int) {}").line, 3);
    EXPECT_EQ(scan_alone("#include \"whole.h\"\nint main() { Solution().addUp(1, 2); }").line, 1);
    EXPECT_EQ(
        scan_alone("#include \"whole.h\"\nstruct Solution2 { int addUp(int, int) {} };").class_name,
        "Solution2");
}

}  // namespace judge::test::cpp
