// Loops that look as if their state repeats, and yet end. None of them may be called endless.

#include "harness/toy.hpp"

namespace judge::test {
namespace {

json on_five(const Toy& toy, const std::string& file) {
    return toy.judge({"run", file, "-p", "echo", "--json", "--input", "5"}).result();
}

TEST(Proof, CppLoopsWithHiddenProgressAreAccepted) {
    const Toy toy(20'000);
    for (const char* body : {
             // Only memory changes, and the registers hardly do.
             "static volatile long turns; for (turns = 0; turns < 100000000; turns = turns + 1) {}",
             "auto* turns = new atomic<int>(0); while (turns->fetch_add(1) != 20000000) {}",
             // Only a floating-point register changes.
             "double sum = n; while (sum < 1e8) sum += 1.25; if (sum < 0) return 0;",
             // Only the world outside changes.
             "for (time_t end = time(nullptr) + 1; time(nullptr) < end;) {}",
             ("static atomic<bool> done; thread other([] { usleep(150000); done = true; });"
              "while (!done) {} other.join();"),
         }) {
        toy.write_mine(std::string(body) + " return n;");
        EXPECT_EQ(on_five(toy, "mine.cpp")["verdict"], "AC") << body;
    }
}

TEST(Proof, CppLoopsThatRepeatAreProved) {
    const Toy toy(60'000);
    for (const char* body : {
             "while (n > 0) {}",
             "queue<int> all({n, 1}); while (all.front() > 0) swap(all.front(), all.back());",
             "map<int, int> next{{5, 6}, {6, 5}}; while (next.count(n)) n = next[n];",
         }) {
        toy.write_mine(std::string(body) + "\nreturn n;");
        const json failure = on_five(toy, "mine.cpp")["failure"];
        EXPECT_EQ(failure["hotspot"]["pace"], "endless") << body;
        EXPECT_EQ(failure["line"], 4) << body;
    }
}

json python_on_five(const std::string& before, const std::string& body) {
    const Toy toy(20'000);
    toy.write("mine.py",
              fmt::format("{}\nclass Solution:\n def solve(self, n):\n  {}\n  return n\n", before,
                          replace_all(body, "\n", "\n  ")));
    return on_five(toy, "mine.py");
}

TEST(Proof, PythonLoopsWithHiddenProgressAreAccepted) {
    for (const auto& [before, body] : std::vector<std::pair<std::string, std::string>>{
             {"", "left = repeat(1, 3000000)\nwhile next(left, 0): pass"},
             {"", "for _ in repeat(0, 2000000):\n while n < 0: pass"},
             {"", "while True:\n for _ in repeat(0, 5000000): pass\n break"},
             {"", "while sum(0 for _ in repeat(0, 3000000)): pass"},
             {"", "box = [[0]]\nwhile box[0][0] < 1000000: box[0][0] += 1"},
             {"", "self.turns = 0\nwhile self.turns < 1000000: self.turns += 1"},
             {"turns = 0\ndef more():\n global turns\n turns += 1\n return turns < 1000000",
              "while more(): pass"},
             {"def more(turns=[0]):\n turns[0] += 1\n return turns[0] < 1000000",
              "while more(): pass"},
             {"",
              "k = 0\ndef more():\n nonlocal k\n k += 1\n return k < 1000000\nwhile more(): pass"},
             {"class Box: turns = 0", "while Box.turns < 500000: Box.turns += 1"},
             {"import time", "end = time.time() + 0.2\nwhile time.time() < end: pass"},
             {"import random", "while random.random() > 3e-7: pass"},
             {"from threading import Timer",
              "busy = [1]\nTimer(0.2, busy.clear).start()\nwhile busy: pass"},
         }) {
        EXPECT_EQ(python_on_five(before, body)["verdict"], "AC") << body;
    }
}

TEST(Proof, PythonLoopsThatRepeatAreProved) {
    for (const auto& [before, body] : std::vector<std::pair<std::string, std::string>>{
             {"", "at = ListNode(1, ListNode(2)); at.next.next = at\nwhile at: at = at.next"},
             {"def fits(k): return sum(math.ceil(x / k) for x in (3, 4)) < 3",
              "low, high = 3, 4\nwhile low < high:\n if not fits((low + high) // 2): low = 3"},
             {"", "queue = deque([1, 2, 3])\nwhile queue:\n queue.append(queue.popleft())"},
         }) {
        const json failure = python_on_five(before, body)["failure"];
        EXPECT_EQ(failure["hotspot"]["pace"], "endless") << body;
        EXPECT_EQ(failure["line"], 5) << body;
    }
}

}  // namespace
}  // namespace judge::test
