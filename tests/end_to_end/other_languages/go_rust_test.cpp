// Go and Rust files, as they are pasted and as people keep them, on built-in problems.

#include "end_to_end/other_languages/one_problem.hpp"

namespace judge::test {
namespace {

struct Pasted {
    std::string name;
    std::string problem;
    std::string text;
    std::string verdict = "AC";
    std::string message;  ///< Or, for AC, a note.
    int line = 0;
};

std::ostream& operator<<(std::ostream& out, const Pasted& file) {
    return out << file.name;
}

std::string nim_in_go(const std::string& body) {
    return "func canWinNim(n int) bool {\n" + body + "\n}\n";
}

std::string nim_in_rust(const std::string& body) {
    return "impl Solution { pub fn can_win_nim(n: i32) -> bool {\n" + body + "\n} }\n";
}

const std::string rust_tree =
    "use std::{cell::RefCell, rc::Rc};\ntype Tree = Option<Rc<RefCell<TreeNode>>>;\n";

const Pasted pasted_files[] = {
    {"GoWithImpliedAndHiddenPackages", "nim-game",
     nim_in_go("list := struct{ Rest int }{n % 4}\nreturn max(slices.Index([]int{1, 2, 3}, "
               "list.Rest), -1) >= 0")},
    {"GoAsAWholeProgramWithTests", "reverse-linked-list", R"(package lists
import ( "fmt"; "testing"
    . "example.com/me/helpers"
    nodes "example.com/me/nodes" )
func reverseList(head *nodes.ListNode) (turned *nodes.ListNode) {
    for ; head != nil; head = head.Next { turned = &nodes.ListNode{Val: head.Val, Next: turned} }
    return }
func sample() *ListNode { return Parse(`[1]\`) }
func TestIt(t *testing.T) { reverseList(sample()) }
func main() { fmt.Println(reverseList(sample())) })",
     "AC", "line 10: remove main"},
    {"GoWithItsOwnNode", "maximum-depth-of-binary-tree",
     R"(type TreeNode struct { Left, Right *TreeNode; Val int }
func (n *TreeNode) depth() int { if n == nil { return 0 }; return 1 + max(n.Left.depth(), n.Right.depth()) }
func maxDepth(root *TreeNode) int { return root.depth() })",
     "AC", "remove your own TreeNode"},
    {"GoWithANumberedName", "nim-game", "func canWinNim1(n int) bool { return n%4 > 0 }", "AC",
     "rename canWinNim1 to canWinNim"},
    {"GoWithGodsOne", "nim-game",
     nim_in_go("set := treeset.NewWithIntComparator(1, 2, 3)\nreturn set.Contains(n % 4)")},
    {"GoWithGodsTwo", "nim-game",
     nim_in_go("tree := redblacktree.New[int, bool]()\ntree.Put(0, true)\n_, loses := tree.Get(n % "
               "4)\nreturn !loses")},
    {"GoWithAPrefix", "remove-element", R"(func removeElement(nums []int, val int) int {
    kept := len(slices.DeleteFunc(nums, func(x int) bool { return x == val }))
    for at := kept; at < len(nums); at++ { nums[at] = math.MaxInt }
    return kept })"},
    {"GoWithACycle", "linked-list-cycle", R"(func hasCycle(head *ListNode) bool {
    for seen := map[*ListNode]bool{}; head != nil; head = head.Next { if seen[head] { return true }; seen[head] = true }
    return false })"},
    {"GoWithASharedCopy", "clone-graph", "func cloneGraph(node *Node) *Node { return node }", "WA",
     "shares a node"},
    {"GoWithAGivenFunction", "guess-number-higher-or-lower",
     "func guess(num int) int { return 0 }\nfunc guessNumber(n int) int { return sort.Search(n, "
     "func(x int) bool { return guess(x) <= 0 }) }",
     "AC", "remove your own guess"},
    {"GoWithARoundTrip", "encode-and-decode-strings", R"(type Codec struct{}
func (*Codec) Encode(strs []string) string { text, _ := json.Marshal(strs); return string(text) }
func (*Codec) Decode(s string) (strs []string) { json.Unmarshal([]byte(s), &strs); return })"},
    {"GoThatPanics", "nim-game", nim_in_go("var none []int\nreturn none[n] > 0"), "RE",
     "index out of range", 3},
    {"GoThatPanicsOnLoading", "nim-game",
     "var none []int\nvar first = none[0]\n" + nim_in_go("return first > 0"), "RE",
     "index out of range", 2},
    {"GoThatRecursesForEver", "nim-game", nim_in_go("return !canWinNim(n)"), "RE", "stack overflow",
     2},
    {"GoThatNeverEnds", "nim-game",
     nim_in_go("rest := n\nfor rest > 0 {\nrest = rest/2 + 1\n}\nreturn true"), "TLE",
     "seems endless", 3},
    {"GoThatHoards", "nim-game", nim_in_go("return bytes.Repeat([]byte{1}, 400<<20)[n%4] > 0"),
     "MLE"},
    {"GoThatOverflows", "nim-game",
     nim_in_go("const step = 1 + 0\nmost := math.MaxInt\nmost += n%4*step\nreturn most > "
               "math.MaxInt-1 && n%4 > 0"),
     "WA", "overflows at line 4"},
    {"GoWithAnUnusedVariable", "nim-game", nim_in_go("unused := 1\nreturn true"), "CE", "unused",
     2},
    {"GoWithOtherTypes", "nim-game", "\nfunc canWinNim(n []int) bool { return true }", "CE",
     "func canWinNim(n int) bool", 2},
    {"GoThatReadsOutside", "nim-game",
     nim_in_go(R"(_, err := os.ReadFile("/etc/passwd"); return err != nil && n%4 > 0)")},

    {"RustAsAWholeProgramWithTests", "reverse-linked-list", R"(#![allow(dead_code)]
use crate::util::{linked, ListNode};
mod helpers;
pub struct Solution {}
impl Solution { pub fn reverse_list(mut head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
    let mut turned = None;
    'all: while let Some(mut node) = head { head = std::mem::replace(&mut node.next, turned); turned = Some(node); }
    turned } }
fn sample() -> Option<Box<ListNode>> { linked(r#"["}"]"#) }
fn main() { Solution::reverse_list(sample()); }
#[cfg(test)] mod tests { use super::*; #[test] fn it() { sample(); } })",
     "AC", "line 10: remove main"},
    {"RustWithItsOwnNode", "maximum-depth-of-binary-tree",
     rust_tree + R"(pub struct TreeNode { pub val: i32, pub left: Tree, pub right: Tree }
fn depth(tree: &Tree) -> i32 { tree.as_ref().map_or(0, |n| 1 + depth(&n.borrow().left).max(depth(&n.borrow().right))) }
impl Solution { pub fn max_depth(root: Tree) -> i32 { depth(&root) } })",
     "AC", "remove your own TreeNode"},
    {"RustWithCrates", "nim-game",
     "use itertools::Itertools;\nuse rand::Rng;\n" +
         nim_in_rust(
             R"(let text = [n % 4, rand::thread_rng().gen_range(0..1)].iter().join(""); !regex::Regex::new("^0+$").unwrap().is_match(&text))")},
    {"RustInPlace", "move-zeroes",
     "impl Solution { pub fn move_zeroes(nums: &mut Vec<i32>) { nums.sort_by_key(|x| *x == 0) } }"},
    {"RustWithChosenNodes", "lowest-common-ancestor-of-a-binary-tree",
     rust_tree + R"(impl Solution {
    pub fn lowest_common_ancestor(root: Tree, p: Tree, q: Tree) -> Tree {
        let node = root?;
        if [&p, &q].iter().any(|each| Rc::ptr_eq(each.as_ref().unwrap(), &node)) { return Some(node); }
        let below = |tree: &Tree| Self::lowest_common_ancestor(tree.clone(), p.clone(), q.clone());
        let (left, right) = (below(&node.borrow().left), below(&node.borrow().right));
        if left.is_some() && right.is_some() { Some(node) } else { left.or(right) } } })"},
    {"RustWithAGivenFunction", "guess-number-higher-or-lower",
     R"(impl Solution { unsafe fn guessNumber(n: i32) -> i32 {
    (0..31).rev().fold(0, |found, bit| if guess(found | 1 << bit) < 0 { found } else { found | 1 << bit }) } })"},
    {"RustWithARoundTrip", "encode-and-decode-strings", R"(struct Codec;
impl Codec { fn new() -> Self { Codec }
    fn encode(&self, strs: Vec<String>) -> String { strs.iter().map(|s| format!("{s}\u{1F600}")).collect() }
    fn decode(&self, s: &str) -> Vec<String> { s.split_terminator('\u{1F600}').map(String::from).collect() } })"},
    {"RustWhereLeetCodeHasNone", "linked-list-cycle",
     "impl Solution { fn has_cycle(head: i32) -> bool { true } }", "SKIP"},
    {"RustThatPanics", "nim-game",
     nim_in_rust("let none: Vec<i32> = vec![];\nnone[n as usize] > 0"), "RE",
     "panic: index out of bounds", 3},
    {"RustThatPanicsInTheLibrary", "nim-game",
     nim_in_rust("let none: Vec<i32> = vec![];\nnone.chunks(none.len()).count() > 0"), "RE",
     "panic: chunk size", 3},
    {"RustThatRecursesForEver", "nim-game",
     nim_in_rust("!std::hint::black_box(Self::can_win_nim(n))"), "RE", "stack overflow"},
    {"RustThatNeverEnds", "nim-game",
     nim_in_rust("let mut rest = n;\nwhile rest > 0 {\nrest = std::hint::black_box(rest / 2 + "
                 "1);\n}\ntrue"),
     "TLE", "never ends", 3},
    {"RustThatWrapsHarmlessly", "nim-game", nim_in_rust("(n + i32::MAX + 1) % 4 != 0")},
    {"RustThatOverflows", "nim-game", nim_in_rust("let big = n % 4 * i32::MAX;\nbig > 0"), "WA",
     "overflows at line 2"},
    {"RustThatDoesNotCompile", "nim-game",
     nim_in_rust("let text = String::new();\ndrop(text);\ntext.is_empty()"), "CE", "moved value",
     4},
    {"RustThatReadsOutside", "nim-game",
     nim_in_rust(R"(std::fs::read("/etc/passwd").is_err() && n % 4 > 0)")},
    {"RustWhoseCompilerReadsOutside", "nim-game",
     nim_in_rust(R"(include_str!("/etc/passwd").is_empty())"), "CE", "Permission denied", 2}};

class PastedFile : public testing::TestWithParam<Pasted> {};

TEST_P(PastedFile, GetsItsVerdict) {
    const Pasted& file = GetParam();
    const TestDir dir;
    const std::string name = file.name.starts_with("Go") ? "a.go" : "a.rs";
    dir.write(name, file.text);
    const std::string limit = file.verdict == "TLE" ? "1000" : "20000";
    const json result =
        dir.judge({"run", name, "-p", file.problem, "--time-limit", limit, "--json"}).result();
    if (file.verdict == "AC") {
        EXPECT_TRUE(accepted(result, file.message.empty() ? Strings() : Strings{file.message}));
    } else if (file.verdict == "SKIP") {
        EXPECT_EQ(result["verdict"], "SKIP");
        EXPECT_THAT(result.dump(), HasSubstr("LeetCode does not offer"));
    } else {
        EXPECT_TRUE(failed(result, file.verdict, file.message, file.line));
    }
}

INSTANTIATE_TEST_SUITE_P(GoAndRust, PastedFile, testing::ValuesIn(pasted_files),
                         [](const auto& each) { return each.param.name; });

class GoAndRust : public OneProblem {};

TEST_F(GoAndRust, EachVersionInAFileIsJudgedWithItsOwnHelper) {
    const std::string go =
        "func add(a, b int) int { return a OP b }\nfunc addTwo(a, b int) int { return add(a, b) "
        "}\n";
    const std::string rust =
        "use std::convert::identity;\nimpl Solution {\n/// Adds.\nfn add_two(a: i32, b: i32) -> "
        "i32 { Self::add(a, b) }\n"
        "/// Helps.\nfn add(a: i32, b: i32) -> i32 { identity(a OP b) } }\n";
    for (const auto& [name, code] : {std::pair("a.go", go), std::pair("a.rs", rust)}) {
        const Ran ran = run(name, replace_all(code, "OP", "+") + replace_all(code, "OP", "-"));
        EXPECT_EQ(ran.result(0)["verdict"], "AC") << ran;
        EXPECT_EQ(ran.result(1)["verdict"], "WA") << ran;
    }
}

TEST_F(GoAndRust, TheJudgesOwnMemoryIsNotChargedToGo) {
    // A new process starts with the peak of the one that it came from, which these cases raise.
    const std::string zeros = "Input: [" + join(Strings(200'000, "0"), ",") + "]\nOutput: 0\n\n";
    define("signature = 'int f(vector<int> a)'", join(Strings(12, zeros), ""));
    const std::string code =
        "func f(a []int) int { for start := time.Now(); time.Since(start) < 1e7; {}; return 0 }";
    EXPECT_EQ(run("a.go", code, {"--memory-limit", "8"}).result()["verdict"], "AC");
}

TEST_F(GoAndRust, AnEndlessRecursionOverflowsThoughThatOutlastsTheLimit) {
    const std::string go = "func addTwo(a, b int) int {\nreturn 1 + addTwo(a, b) }";
    EXPECT_TRUE(
        failed(run("a.go", go, {"--time-limit", "600"}).result(), "RE", "stack overflow", 2));
}

TEST_F(GoAndRust, ACallThatSleepsOnAHugeStackIsStopped) {
    const std::string go = R"(func depth(n int) int { var room [16]int; room[n%16] = 1
        if n == 0 { for start := time.Now(); time.Since(start) < 1e8; {}; time.Sleep(time.Hour) }
        return depth(n - 1) + room[n%16] }
func addTwo(a, b int) int { return depth(300000) })";
    EXPECT_TRUE(failed(run("a.go", go, {"--time-limit", "1000"}).result(), "TLE", "slept"));
}

TEST_F(GoAndRust, WhatASolutionPrintsIsNoReportOfACrash) {
    const std::string start = "func addTwo(a, b int) int { fmt.Println(\"panic: mine\")\n";
    const json slow =
        run("a.go", start + "for a > 0 { a = a/2 + 1 }; return a }", {"--time-limit", "300"})
            .result();
    EXPECT_TRUE(failed(slow, "TLE", "of CPU time", 2));
    const json crashed = run("a.go", start + "return a / (b - b) }").result();
    EXPECT_TRUE(failed(crashed, "RE", "divide by zero", 2));
    for (const json& result : {slow, crashed})
        EXPECT_EQ(result["failure"]["stdout"], "panic: mine\n");
}

TEST_F(GoAndRust, ARecursionMayBeAMillionLevelsDeep) {
    const std::string go = R"(func depth(n int) int { var room [16]int; room[n%16] = 1
        if n == 0 { return 0 }; return depth(n - 1) + room[n%16] }
func addTwo(a, b int) int { return depth(1000000 + a) - 1000000 + b })";
    EXPECT_TRUE(accepted(run("a.go", go, {"--time-limit", "20000"}).result()));
}

TEST_F(GoAndRust, WritingLargeResultsIsNotChargedToADesign) {
    const std::string tree = "[" + join(Strings(3000, "0"), ",") + "]";
    define("class = 'Keeper(TreeNode* root)'\nmethods = ['TreeNode* get()']",
           fmt::format("Input: [\"Keeper\",{}], [[{}],{}]\nOutput: [null,{}]",
                       join(Strings(800, "\"get\""), ","), tree, join(Strings(800, "[]"), ","),
                       join(Strings(800, tree), ",")));
    const std::string go =
        "type Keeper struct{ root *TreeNode }\nfunc Constructor(root *TreeNode) Keeper { return "
        "Keeper{root} }\nfunc (k Keeper) Get() *TreeNode { return k.root }";
    EXPECT_EQ(run("a.go", go, {"--time-limit", "50"}).result()["verdict"], "AC");
}

TEST_F(GoAndRust, AGlobalLeaksBetweenCallsAsOnLeetCode) {
    EXPECT_TRUE(
        leaked(run("a.go", "var sum int\nfunc addTwo(a, b int) int { sum += a + b; return sum }")
                   .result()));
    EXPECT_TRUE(leaked(run("a.rs",
                           "static mut SUM: i32 = 0;\nimpl Solution { fn add_two(a: i32, b: i32) "
                           "-> i32 { unsafe { SUM += a + b; SUM } } }")
                           .result()));
}

TEST_F(GoAndRust, NestedListsRecordsAndGivenObjectsAreAsOnLeetCode) {
    const auto expect_accepted = [&](const std::string& go, const std::string& rust) {
        EXPECT_TRUE(accepted(run("a.go", go).result()));
        EXPECT_TRUE(accepted(run("a.rs", rust).result()));
    };
    define("signature = 'NestedInteger f(vector<NestedInteger>& items)'",
           "Input: [1,[2,[]]]\nOutput: [1,[2,[]]]");
    expect_accepted(
        "func f(items []*NestedInteger) *NestedInteger { var all NestedInteger; for _, x := range "
        "items { all.Add(*x) }; return &all }",
        "use NestedInteger::*;\nimpl Solution { fn f(items: Vec<NestedInteger>) -> NestedInteger { "
        "List(items) } }");
    define("signature = 'vector<Interval> f(vector<Interval> spans)'",
           "Input: [[1,4]]\nOutput: [[4,5]]");
    expect_accepted(
        "func f(spans []*Interval) []*Interval { return []*Interval{{spans[0].End, 5}} }",
        "impl Solution { fn f(spans: Vec<Interval>) -> Vec<Interval> { "
        "vec![Interval::new(spans[0].end, 5)] } }");
    define("signature = 'int f(int x, MountainArray& m)'\nhidden = 'MountainArray knows m'",
           "Input: [1,5,2], 1\nOutput: 8");
    expect_accepted(
        "func f(x int, m *MountainArray) int { return m.get(x) + m.length() }",
        "impl Solution { fn f(x: i32, m: &MountainArray) -> i32 { m.get(x) + m.length() } }");
    define("signature = 'int f(int n)'\nhidden = 'knows knows graph'",
           "Input: [[1,1],[0,1]]\nOutput: 1");
    expect_accepted(
        "func solution(knows func(a, b int) bool) func(n int) int { return func(n int) int { if "
        "knows(0, 1) { return n - 1 }; return -1 } }",
        "impl Solution { fn f(&self, n: i32) -> i32 { if self.knows(0, 1) { n - 1 } else { -1 } } "
        "}");
}

TEST_F(GoAndRust, ANewVariantOfEachShapeCompiles) {
    for (const char* problem : {"lru-cache", "serialize-and-deserialize-binary-tree",
                                "rotate-image", "merge-k-sorted-lists"}) {
        for (const std::string language : {"go", "rust"}) {
            ASSERT_EQ(dir.judge({"new", problem, language, "--lang", language}).status, 0);
            const Ran ran = dir.judge({"run", fmt::format("{}/{}", problem, language), "--json"});
            EXPECT_EQ(ran.result()["verdict"], "WA") << ran;
        }
    }
    const Ran refused = dir.judge({"new", "clone-graph", "mine", "--lang", "rust"});
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err, HasSubstr("LeetCode does not offer clone-graph in Rust"));
}

TEST_F(GoAndRust, AStarterGivesTheNamesOfTheStatement) {
    dir.write("page.txt", R"(Keep a tally.
Tally(int firstCount) starts it, and long addMany(int[] moreCounts) adds and returns the sum.

Example 1:
Input
["Tally","addMany"]
[[1],[[2,3]]]
Output
[null,6]

Constraints:
0 <= firstCount <= 9
1 <= moreCounts.length <= 9
0 <= moreCounts[i] <= 9
)");
    dir.write("go.txt",
              "type Tally struct {\n}\nfunc Constructor(firstCount int) Tally {\n}\nfunc (this "
              "*Tally) AddMany(moreCounts []int) int64 {\n}\n");
    dir.write("rust.txt",
              "struct Tally {\n}\nimpl Tally {\n    fn new(first_count: i32) -> Self {\n    }\n    "
              "fn add_many(&self, more_counts: Vec<i32>) -> i64 {\n    }\n}\n");
    for (const std::string slug : {"go", "rust"}) {
        const Ran ran = dir.judge(
            {"import", slug, "--statement", "page.txt", "--starter", slug + ".txt", "--json"});
        ASSERT_EQ(ran.status, 0) << ran;
        EXPECT_THAT(dir.read("cases/" + slug + "/problem.toml"),
                    testing::AllOf(HasSubstr("Tally(int firstCount)"),
                                   HasSubstr("long long addMany(vector<int>& moreCounts)")));
        EXPECT_EQ(dir.judge({"run", slug + "/first", "--json"}).result()["verdict"], "RE");
    }
}

TEST_F(GoAndRust, AReferenceThatOverflowsBlamesNobody) {
    define("signature = 'int addTwo(int a, int b)'\nconstraints = ['0 <= a, b <= 2 * 10^9']",
           "Input: 2, 4\nOutput: 3");
    dir.write("wraps.rs", "impl Solution { fn add_two(a: i32, b: i32) -> i32 { (a + b) / 2 } }");
    ASSERT_EQ(dir.judge({"reference", "sample", "wraps.rs"}).status, 0);
    dir.write("a.go", "func addTwo(a, b int) int { return (a + b) / 2 }");
    const Ran ran = dir.judge({"submit", "a.go", "-p", "sample", "--json"});
    EXPECT_EQ(ran.result()["verdict"], "UNSURE") << ran;
}

TEST_F(GoAndRust, AnOldGoSaysThatLeetCodeMayAcceptTheFile) {
    const fs::path old = "/usr/lib/go-1.19/bin/go";
    if (!fs::exists(old)) GTEST_SKIP() << "there is no " << old;
    dir.write("a.go", "func addTwo(a, b int) int { return max(a + b, 0) }");
    const Ran ran = dir.run({"env", "JUDGE_GO=" + old.string(), build_root() / "bin/judge", "run",
                             "a.go", "-p", "sample", "--json"});
    EXPECT_THAT(ran.result()["failure"]["message"].get<std::string>(),
                HasSubstr("LeetCode may accept the file"))
        << ran;
}

}  // namespace
}  // namespace judge::test
