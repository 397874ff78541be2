#include <map>

#include "harness/test_dir.hpp"

namespace judge::test {
namespace {

TEST(GivenFunctions, AnIndexOutsideTheSecretIsNamedInEveryLanguage) {
    const TestDir dir;
    dir.make_workspace();
    dir.write("cases/p/problem.toml",
              "signature = 'int f(int x, MountainArray& m)'\nhidden = 'MountainArray knows m'");
    dir.write("cases/p/cases.txt", "Input: [1,5,2], 1\nOutput: 5\n\nInput: [1,5,2], -1\nOutput: 0");
    for (const auto& [file, code] : std::map<std::string, std::string>{
             {"a.cpp", "struct Solution { int f(int x, MountainArray& m) { return m.get(x); } };"},
             {"a.java", "class Solution { int f(int x, MountainArray m) { return m.get(x); } }"},
             {"a.py", "class Solution:\n def f(self, x, m): return m.get(x)\n"},
             {"a.js", "var f = (x, m) => m.get(x);"},
             {"a.ts", "function f(x: number, m: MountainArray): number { return m.get(x); }"}}) {
        dir.write(file, code);
        const Ran ran = dir.judge({"run", file, "-p", "p", "--cases", "cases/p/cases.txt"});
        EXPECT_THAT(ran.out, HasSubstr("get(-1) on a MountainArray of length 3")) << ran;
    }
}

}  // namespace
}  // namespace judge::test
