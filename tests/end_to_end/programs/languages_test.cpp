// Whole programs in each language, written in the ways that contestants write them.

#include "end_to_end/programs/sums.hpp"

namespace judge::test {
namespace {

struct Written {
    std::string name;
    std::string file;
    std::string text;
    std::string verdict = "AC";
    int line = 0;
    std::string message;
};

std::ostream& operator<<(std::ostream& out, const Written& program) {
    return out << program.name;
}

const std::string java_start = "import java.util.*; import java.io.*;\npublic class Main {\n";
const std::string java_sum =
    "static long total; static long sum(InputStream from) { Scanner in = new Scanner(from); "
    "in.next(); while (in.hasNext()) total += in.nextLong(); in.close(); return total; }\n";

// Most keep the sum in a global, which each input must find at zero.
const Written programs[] = {
    {"CppWithFastStreams", "a.cpp", R"(#include <bits/stdc++.h>
#define int long long
int total, count, next;
signed main() { std::ios::sync_with_stdio(false); std::cin.tie(nullptr);
    std::cin >> count; while (count--) { std::cin >> next; total += next; }
    std::cout << total << std::hex << '\n'; })"},
    {"CppThatExitsAndClosesItsStreams", "a.cpp", R"(#include <cstdio>
#include <cstdlib>
static char buffer[4096]; long long total;
void finish() { printf("%lld\n", total); fclose(stdin); fclose(stdout); exit(0); }
int main() { setvbuf(stdout, buffer, _IOFBF, sizeof buffer); scanf("%*d");
    for (long long x;; total += x) if (scanf("%lld", &x) != 1) finish(); })"},
    {"CppThatWorksOutsideMain", "a.cpp", R"(#include <cstdlib>
#include <string>
#include <unistd.h>
struct Io { char text[4096] = {}; long long total = 0;
    Io() { read(0, text, sizeof text - 1); }
    ~Io() { const std::string out = std::to_string(total); write(1, out.data(), out.size()); } } io;
int main() { char* at = io.text; for (long n = strtol(at, &at, 10); n--;) io.total += strtoll(at, &at, 10); })"},
    {"CppWithThePathsOfItsStreams", "a.cpp", R"(#include <fstream>
int main() { std::ifstream in("/dev/stdin"); long long total = 0, x; in >> x;
    while (in >> x) total += x;
    std::ofstream("/dev/stdout") << total; })"},
    {"CppInMarkdown", "a.cpp",
     "Here's my try:\n```cpp\n#include <cstdio>\nint main() { int sum = 0, x; scanf(\"%d\", &x);\n"
     "while (scanf(\"%d\", &x) == 1) sum += x;\nprintf(\"%d\", sum); }\n```\n",
     "RE", 5, "overflow"},
    {"CppWithANonZeroStatus", "a.cpp", "int main() { return 3; }", "RE", 0, "exit status 3"},
    {"CppWithoutMain", "a.cpp", "class Solution {};", "CE", 0, "no main"},
    {"CppWithASitesLibrary", "a.cpp", "#include <atcoder/all>\nint main() {}", "SKIP"},
    {"C", "a.c", R"(#include <stdio.h>
long long total, class;
main() { scanf("%*d"); while (scanf("%lld", &class) == 1) total += class; printf("%lld", total); })"},
    {"CThatOverflows", "a.c",
     "#include <stdio.h>\nint main(void) { int sum = 0, x; scanf(\"%d\", &x);\n"
     "while (scanf(\"%d\", &x) == 1) sum += x;\nprintf(\"%d\", sum); }",
     "RE", 3, "overflow"},
    {"PythonWithOpen", "a.py", "_, *a = map(int, open(0).read().split())\nprint(sum(a))\nexit()\n"},
    {"PythonWithAThread", "a.py", R"(import sys, threading, pypyjit
pypyjit.set_param("max_unroll_recursion=-1")
def main():
    sys.stdin.buffer.readline()
    sys.stdout.write(str(sum(map(int, sys.stdin.buffer.readline().split()))))
if __name__ == "__main__":
    threading.Thread(target=main).start()
)"},
    {"PythonThatPrintsAtExit", "a.py", R"(import atexit, io, os, sys
sys.stdout = kept = io.StringIO()
atexit.register(lambda: os.write(1, kept.getvalue().encode()))
input()
print(sum(map(int, input().split())))
)"},
    {"PythonThatEndsItsProcess", "a.py",
     "import os\ninput()\nprint(sum(map(int, input().split())), flush=True)\nos._exit(0)\n"},
    {"PythonWithThePathsOfItsStreams", "a.py",
     "_, *a = map(int, open('/dev/stdin').read().split())\n"
     "print(sum(a), file=open('/dev/stdout', 'w'))\n"},
    {"PythonInMarkdown", "a.py",
     "```python\ninput()\nprint(sum(map(int, input().split())))\n```\nThat's all.\n"},
    {"PythonThatReadsTooMuch", "a.py", "input()\ninput()\ninput()\n", "RE", 3, "EOFError"},
    {"PythonWithANonZeroStatus", "a.py", "import sys\nsys.exit(4)\n", "RE", 2, "exit status 4"},
    {"PythonWithItsOwnRecursionLimit", "a.py", "def f(n):\n    return n and f(n - 1)\nf(5000)\n",
     "RE", 2, "RecursionError"},
    {"PythonWithASitesLibrary", "a.py", "import no_such_library\n", "SKIP", 1,
     "install it, or paste"},
    {"Java", "a.java",
     "package contest;\n" + java_start + java_sum +
         "public static void main(String[] a) { System.out.println(sum(System.in)); "
         "try { System.exit(0); } finally { System.out.println(1); } } }"},
    {"JavaWithAThreadAndDescriptors", "a.java",
     java_start + java_sum +
         "public static void main(String[] a) { new Thread(null, () -> { PrintWriter out = new "
         "PrintWriter(new FileOutputStream(FileDescriptor.out)); out.println(sum(new "
         "FileInputStream(FileDescriptor.in))); out.close(); }, \"\", 1 << 26).start(); } }"},
    {"JavaWithThePathsOfItsStreams", "a.java",
     java_start + java_sum +
         "public static void main(String[] a) throws IOException { new PrintStream(\"/dev/stdout\")"
         ".println(sum(new FileInputStream(\"/dev/stdin\"))); } }"},
    {"JavaWithQualifiedNames", "a.java",
     java_start +
         "public static void main(String[] a) { var in = new Scanner(new "
         "FileInputStream(java.io.FileDescriptor.in)); in.next(); long sum = 0; while "
         "(in.hasNext()) sum += in.nextLong();\n"
         "new PrintStream(new FileOutputStream(java.io.FileDescriptor.out)).println(sum);\nif (sum "
         "== 3) java.lang.System.exit(0);\nRuntime.getRuntime().halt(0); } }"},
    {"JavaWithAStaticImportOfExit", "a.java",
     "import static java.lang.System.*;\n" + java_start +
         "public static void main(String[] a) { var words = new Scanner(in); words.next(); long "
         "sum = 0; while (words.hasNext()) sum += words.nextLong();\nout.println(sum); exit(0); } "
         "}"},
    {"JavaThatThrows", "a.java",
     java_start + "public static void main(String[] a) {\nSystem.out.println(a[0]); } }", "RE", 4,
     "ArrayIndexOutOfBounds"},
    {"JavaScript", "a.js", R"(const lines = [];
require('readline').createInterface({ input: process.stdin }).on('line', (line) => lines.push(line))
    .on('close', () => console.log(lines[1].split(' ').reduce((sum, x) => sum + Number(x), 0)));)"},
    {"JavaScriptThatThrows", "a.js", "const a = null;\na.b();\n", "RE", 2, "TypeError"},
    {"TypeScript", "a.ts", R"(import * as fs from 'fs';
const words: string[] = fs.readFileSync('/dev/stdin', 'utf8').trim().split(/\s+/);
console.log(words.slice(1).reduce((sum, x) => sum + Number(x), 0));)"},
    {"Go", "a.go", R"(package main
import "fmt"
func main() { var n, x, sum int; for fmt.Scan(&n); n > 0; n-- { fmt.Scan(&x); sum += x }; fmt.Println(sum) })"},
    {"GoThatPanics", "a.go", "package main\nvar a []int\nfunc main() {\nprintln(a[0])\n}\n", "RE",
     4, "index out of range"},
    {"GoThatDoesNotCompile", "a.go", "package main\nfunc main() {\nnothing()\n}\n", "CE", 3,
     "nothing"},
    {"Rust", "a.rs", R"(use std::io::Read;
fn main() { let mut text = String::new(); std::io::stdin().read_to_string(&mut text).unwrap();
    println!("{}", text.split_whitespace().skip(1).map(|x| x.parse::<i64>().unwrap()).sum::<i64>()); })"},
    {"RustThatPanics", "a.rs",
     "fn main() {\nlet a: Vec<i32> = vec![];\nprintln!(\"{}\", a[0]);\n}\n", "RE", 3,
     "index out of bounds"},
    {"RustThatNeverEnds", "a.rs", "fn main() { loop {} }\n", "TLE"}};

class Programs : public Sums, public testing::WithParamInterface<Written> {};

TEST_P(Programs, GetTheirVerdicts) {
    const Written& program = GetParam();
    const json result = judged(program.file, program.text);
    ASSERT_EQ(result["verdict"], program.verdict) << result;
    if (program.verdict == "AC") EXPECT_GT(result["passed"], 5);
    if (program.line > 0) EXPECT_EQ(result["failure"]["line"], program.line) << result;
    if (!program.message.empty())
        EXPECT_THAT(result["failure"]["message"].get<std::string>(), HasSubstr(program.message));
}

INSTANTIATE_TEST_SUITE_P(Each, Programs, testing::ValuesIn(programs),
                         [](const auto& each) { return each.param.name; });

TEST_F(Sums, WhatAProgramLeaksIsNotChargedToLaterInputs) {
    const json result = judged("a.cpp",
                               in_cpp("memset(kept = new char[8 << 20], n, 8 << 20); cout << sum;",
                                      "char* volatile kept;"),
                               "fuzz", {"--runs", "100", "--no-sanitize", "--memory-limit", "100"});
    EXPECT_EQ(result["verdict"], "AC") << result;
    EXPECT_LT(result["memory_kb"], 80'000);
}

TEST_F(Sums, SlowPythonIsOnlyADoubtUnlessItSeemsEndless) {
    const std::string start = "n = int(input())\nprint(sum(map(int, input().split())))\n";
    const Strings flags{"--time-limit", "100"};
    const json slow =
        judged("a.py", start + "for step in range(n // 40 * 10**9):\n    n += 1\n", "run", flags);
    EXPECT_EQ(slow["doubt"], "version") << slow;
    EXPECT_EQ(judged("a.py", start + "while n > 1:\n    pass\n", "run", flags)["verdict"], "TLE");
}

TEST_F(Sums, AFloodOfOutputIsStopped) {
    EXPECT_EQ(judged("a.cpp", in_cpp("for (;;) cout << string(1 << 16, 'x');"))["verdict"], "OLE");
    EXPECT_EQ(judged("a.js", "for (;;) console.log('x'.repeat(65536));")["verdict"], "OLE");
    EXPECT_EQ(judged("a.py", "while True:\n    print('x' * 65536)\n")["verdict"], "OLE");
    EXPECT_EQ(
        judged("a.java", java_start + "public static void main(String[] a) { for (;;) "
                                      "System.out.println(\"x\".repeat(65536)); } }")["verdict"],
        "OLE");
}

TEST_F(Sums, AProgramCannotReadTheCases) {
    const std::string cases = (path() / "cases/sums/cases.txt").string();
    if (judge({"doctor", "--json"}).document()["confinement"][0]["on"] == false) GTEST_SKIP();
    const json result = judged("a.js", "require('fs').readFileSync('" + cases + "');");
    EXPECT_THAT(result["failure"]["message"].get<std::string>(), HasSubstr("EACCES"));
}

TEST_F(Sums, ALanguageWithoutFunctionsIsRefusedForAFunction) {
    write("a.c", "int main() {}\n");
    const Ran ran = judge({"run", "a.c", "-p", "two-sum"});
    EXPECT_EQ(ran.status, 2);
    EXPECT_THAT(ran.err, HasSubstr("only for problems on standard input"));
}

}  // namespace
}  // namespace judge::test
