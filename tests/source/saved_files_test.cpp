// Files as editors' plug-ins and exporters save them, and the limits on their size.

#include <fmt/format.h>

#include "calling/language.hpp"
#include "harness/test_dir.hpp"
#include "source/parsed_source.hpp"
#include "source/pasted/pasted.hpp"

namespace judge::test::saved_files {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// A solution on one line, or in Python two; and a helper whose name ends in `@`.
struct Sample {
    std::string file;
    std::string solution;
    std::string helper;

    const Language& language() const { return *language_of(file); }
    std::vector<Attempt> attempts(const std::string& text) const {
        return language().attempts({file, text}, {parse_method("int addTwo(int a, int b)")});
    }
    std::string helpers(int count) const {
        std::string text;
        for (int at = 0; at < count; ++at) text += replace_all(helper, "@", std::to_string(at));
        return text;
    }
};

const std::vector<Sample> samples{
    {"a.py", "class Solution:\n    def addTwo(self, a, b): return a + b\n", "def f@(): pass\n"},
    {"a.cpp", "struct Solution { int addTwo(int a, int b) { return a + b; } };\n",
     "void f@() {}\n"},
    {"a.java", "class Solution { int addTwo(int a, int b) { return a + b; } }\n", "class C@ {}\n"},
    {"a.js", "function addTwo(a, b) { return a + b; }\n", "function f@() {}\n"},
    {"a.ts", "function addTwo(a: number, b: number) { return a + b; }\n", "function f@() {}\n"}};
const Sample& python = samples[0];
const Sample& java = samples[2];

TEST(SubmitMarks, OnlyTheMarkedPartIsJudgedAtItsOwnLines) {
    for (const Sample& sample : samples) {
        for (const auto& [opening, closing] :
             {std::pair(" @lc code=start", " @lc code=end"),
              {" @lc code=begin", " @lc code=end"},
              {"leetcode submit region begin(keep)", " leetcode submit region end(keep)"},
              {" @leet start", " @leet end"},
              {" @leetup=code", " @leetup=code"}}) {
            const std::string text =
                fmt::format("stray {{ words\n  {0}{1}\n{2}{0}{3}\n{2}", sample.language().comment(),
                            opening, sample.solution, closing);
            const std::vector<Attempt> found = sample.attempts(text);
            ASSERT_EQ(found.size(), 1) << text;
            EXPECT_THAT(found[0].code, testing::StartsWith("\n\n" + sample.solution));
            EXPECT_THAT(found[0].notes, IsEmpty()) << text;
            EXPECT_THAT(found[0].omissions, ElementsAre(HasSubstr("must work alone")));
            EXPECT_EQ(submitted_code(text), sample.solution);
        }
    }
}

TEST(SubmitMarks, CountOnlyInPairsAndAsCommentsOfTheirOwn) {
    for (const char* text :
         {"# @lc code=start\nx\n", "# @lc code=end\nx\n# @lc code=start\n",
          "# # @lc code=start\n# x\n# # @lc code=end\n", "a = '# @leet start'\nb = '# @leet end'\n",
          "// @leet imports start\nx\n// @leet imports end\n",
          "//leetcode submit region begin\nx\n} //leetcode submit region end\n"}) {
        EXPECT_EQ(submitted_code(text), text);
    }
}

TEST(SubmitMarks, OfSeveralPartsEachPlugInSendsItsOwnChoice) {
    const auto twice = [](const std::string& opening, const std::string& closing) {
        return fmt::format("# {0}\none\n# {1}\nout\n# {0}\ntwo\n# {1}\n", opening, closing);
    };
    EXPECT_EQ(submitted_code(twice("@lc code=start", "@lc code=end")), "one\n");
    EXPECT_EQ(submitted_code(twice("@leet start", "@leet end")), "two\n");
    EXPECT_EQ(submitted_code(twice("leetcode submit region begin", "leetcode submit region end")),
              "one\n\n\n\ntwo\n");

    const std::string part = "# @lc code=start\n" + python.solution + "# @lc code=end\n";
    EXPECT_THAT(python.attempts(part + part).at(0).notes,
                ElementsAre(HasSubstr("line 5: this marked part was not judged")));
    const Source post{"post.md", part + part};
    EXPECT_EQ(python.language().parse(post)->declarations.size(), 2);
}

TEST(SubmitMarks, ABodyThatGoesOnAfterTheEndMarkIsNoted) {
    const std::string start = "# @leet start\n" + python.solution + "# @leet end\n";
    EXPECT_THAT(python.attempts(start + "\n    def more(self): pass\n").at(0).notes,
                ElementsAre(HasSubstr("line 6: the marked part does not work alone")));
    EXPECT_THAT(python.attempts(start + "if True:\n    pass\n").at(0).notes, IsEmpty());
    EXPECT_THAT(python.attempts(start + "    # Only words.\n").at(0).omissions, IsEmpty());
}

TEST(SubmitMarks, AJavaClassLosesTheModifierThatItsWrapperNeeded) {
    const Attempt attempt =
        java.attempts("// @lc code=start\nstatic " + java.solution + "// @lc code=end\n").at(0);
    EXPECT_THAT(attempt.code, Not(HasSubstr("static")));
    EXPECT_THAT(attempt.notes, ElementsAre(HasSubstr("line 2: remove `static`")));
}

TEST(ExportedLinks, NeverReachTheCompiler) {
    for (const Sample& sample : samples) {
        for (const char* form :
             {"// @", "# @", "#@", "-- @", "@", "/* @ */", "/*\n * It's at @\n */", "<!-- @ -->",
              "Link: @", "[Add Two](@)", "// Add Two\n\n// @"}) {
            const std::string header = replace_all(form, "@", "https://leetcode.com/problems/add");
            const std::string code = header + "\n\n" + sample.solution + sample.helpers(1);
            const auto file = sample.language().parse({sample.file, code});
            EXPECT_EQ(file->tokens[0].begin, header.size() + 2) << sample.file << code;
            EXPECT_EQ(file->declarations.size(), 2) << sample.file << code;
            EXPECT_EQ(file->notes.empty(), file->source.text == code) << sample.file << code;
        }
    }
}

TEST(ExportedLinks, CodeThatHoldsAnAddressStays) {
    for (const auto& [file, line] : {std::pair("a.py", "import re  # https://example.org"),
                                     {"a.py", "print('https://example.org')"},
                                     {"a.py", "'''\n// https://example.org\n'''"},
                                     {"a.cpp", "# define N 5  // https://example.org"},
                                     {"a.js", "const home = `https://example.org`;"}}) {
        EXPECT_EQ(language_of(file)->parse({file, line})->source.text, line);
    }
}

/// `start` and words after it, up to the editor's margin.
std::string full_line(const std::string& start, const std::string& end = " ") {
    return start + std::string(90 - start.size() - end.size(), 'a') + end;
}

TEST(WrappedLines, AreJoinedWhereTheBreakIsAnError) {
    for (const auto& [file, line, rest] : {std::tuple("a.py", full_line("if ", " == "), "b: pass"),
                                           {"a.py", full_line("x = ", "[1]"), ".real"},
                                           {"a.py", full_line("x = 'so "), "on'"},
                                           {"a.py", full_line("# (so "), "in the last place)"},
                                           {"a.cpp", full_line("int n;  // so "), "far."},
                                           {"a.cpp", full_line("// so "), "for each item."},
                                           {"a.java", full_line("// so "), "0 as -1"},
                                           {"a.js", full_line("// so "), "again"}}) {
        const auto parsed = language_of(file)->parse({file, line + "\n    " + rest + "\nz\n"});
        EXPECT_EQ(parsed->source.text, line + rest + "\n\nz\n");
        EXPECT_THAT(parsed->notes, ElementsAre(HasSubstr("line 1: join")));
    }
    const std::string line = full_line("# so ");
    const std::string more = full_line("    and then some more ");
    EXPECT_EQ(python.language().parse({"", line + "\n" + more + "\n    words\nz"})->source.text,
              line + more.substr(4) + "words\n\n\nz");
}

TEST(WrappedLines, CodeBelowALongLineStaysCode) {
    for (const auto& [file, line, next] :
         {std::tuple("a.py", full_line("if ", ": "), "run()"),
          {"a.py", full_line("if x:  # so "), "return a if b else c"},
          {"a.py", full_line("while x:  # so "), "pass"},
          {"a.py", full_line("if x:  # so "), "total += 1"},
          {"a.py", full_line("x = [  # so "), "a for a in b]"},
          {"a.py", full_line("x = (", " + "), "b)"},
          {"a.py", full_line("x = ", " + \\"), "b"},
          {"a.py", full_line("x = '''so "), "far'''"},
          {"a.py", "x = 1", "y = 2"},
          {"a.cpp", full_line("// so "), "Tree root;"},
          {"a.java", full_line("// so "), "Tree root = forest."},
          {"a.cpp", full_line("int t[] = {  // so "), "1, 2, 3"},
          {"a.java", full_line("// so "), "ListNode reverse(ListNode head)"},
          {"a.js", full_line("if (x)  // so "), "count++"}}) {
        const std::string text = line + "\n    " + next + "\n";
        EXPECT_EQ(language_of(file)->parse({file, text})->source.text, text);
    }
}

TEST(OldPython, ADivisionThatMayHaveRoundedDownIsNoted) {
    const auto notes = [](const std::string& base, const std::string& sign) {
        return python
            .attempts(fmt::format("class Solution{}:\n def addTwo(self, a, b):\n  return a {} b",
                                  base, sign))
            .at(0)
            .notes;
    };
    EXPECT_THAT(notes("(object)", "/"), ElementsAre(HasSubstr("line 3: the judge runs Python 3")));
    EXPECT_THAT(notes("(object)", "//"), IsEmpty());
    EXPECT_THAT(notes("", "/"), IsEmpty());
}

TEST(JavaImports, ThoseThatLeetCodeLacksAreAskedFor) {
    const auto notes = [](const std::string& text) {
        return java.attempts(text + java.solution).at(0).notes;
    };
    const std::string user = "class Big {\n BigInteger n; }\n";
    EXPECT_THAT(notes(user), ElementsAre(HasSubstr("line 2: add `import java.math.BigInteger;`")));
    EXPECT_THAT(notes("import java.math.BigDecimal;" + user), testing::SizeIs(1));
    EXPECT_THAT(notes("import java.math.*;" + user), IsEmpty());
    EXPECT_THAT(notes("import java.math.BigInteger;" + user), IsEmpty());
    EXPECT_THAT(notes("class Big { java.math.BigInteger n; }"), IsEmpty());
    EXPECT_THAT(notes("class Shape { Pattern one; record Pattern() {} }"), IsEmpty());
}

TEST(LargeFiles, AreJudgedOrRefusedWithTheLimit) {
    for (const Sample& sample : samples) {
        const auto refusal = [&](const std::string& text) {
            return error_of([&] { sample.attempts(text + sample.solution); });
        };
        EXPECT_EQ(sample.attempts(sample.helpers(700) + sample.solution).size(), 1) << sample.file;
        EXPECT_THAT(refusal(sample.helpers(10'000)), HasSubstr("fewer than 10,000 declarations"));
        std::string attempts;
        for (int count = 0; count < 100; ++count) attempts += sample.solution;
        EXPECT_THAT(refusal(attempts), HasSubstr("more than 100 attempts")) << sample.file;
    }
}

}  // namespace
}  // namespace judge::test::saved_files
