#pragma once

#include "harness/test_dir.hpp"

namespace judge::test {

/// A workspace with the problem `sums`: a program reads N and then N numbers, and prints their sum.
/// Its reference is plain.cpp.
class Sums : public testing::Test, public TestDir {
protected:
    Sums() {
        write("cases/sums/problem.toml",
              "format = 1\ninput = '''\nN\nA_1 ... A_N\n'''\nreference = 'plain'\n"
              "constraints = ['1 <= N <= 50', '0 <= A[i] <= 10^9']\n");
        write("cases/sums/cases.txt", "Input:\n2\n1 2\nOutput:\n3\n\nInput:\n1\n7\nOutput:\n7\n");
        write("solutions/sums/plain.cpp", in_cpp("cout << sum << endl;"));
    }

    /// `ending` is on line 6, and has `n` and `sum`. `before` is on line 3.
    static std::string in_cpp(const std::string& ending, const std::string& before = "") {
        return "#include <bits/stdc++.h>\nusing namespace std;\n" + before +
               "\nint main() {\nint n; long long sum = 0, x; cin >> n; while (cin >> x) sum += "
               "x;\n" +
               ending + "\n}\n";
    }

    /// The result of a command on a file with this text.
    json judged(const std::string& file, const std::string& text,
                const std::string& command = "run", const Strings& flags = {}) const {
        write(file, text);
        return judge(Strings{command, file, "-p", "sums", "--json"} + flags).result();
    }

    void change_problem(const std::string& from, const std::string& to) const {
        write("cases/sums/problem.toml", replace_all(read("cases/sums/problem.toml"), from, to));
    }
};

}  // namespace judge::test
