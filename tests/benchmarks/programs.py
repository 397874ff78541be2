"""Programs on standard input, beside a shell loop with a generator, and beside a pipe."""

import random
from pathlib import Path

from measuring import PRELUDE, Options, Row, in_turns, last_json, ms, run

PROBLEM = """format = 1
input = '''
N
A_1 ... A_N
'''
constraints = ["1 <= N <= {most}", "0 <= A[i] <= 10^9"]
reference = "brute"
"""
GENERATOR = """import random, sys
random.seed(sys.argv[1])
count = random.randint(1, 10)
print(count)
print(*(random.randint(0, 10**9) for _ in range(count)))
"""
PROGRAMS = {
    "cpp": PRELUDE + """int main() { ios::sync_with_stdio(false); long long count, item, sum = 0;
        for (cin >> count; count--; sum += item) cin >> item;
        cout << sum << endl; }""",
    "py": "input()\nprint(sum(map(int, input().split())))\n",
    "java": """import java.io.*;
        public class Main { public static void main(String[] words) throws IOException {
        var in = new BufferedReader(new InputStreamReader(System.in)); in.readLine(); long sum = 0;
        for (String item : in.readLine().split(" ")) sum += Long.parseLong(item);
        System.out.println(sum); } }"""}
COMMANDS = {"cpp": "./mine", "py": "/usr/bin/python3 mine.py", "java": "java Main"}


def write_problem(extension: str, most: int) -> None:
    """The reference is the same program as the one that is judged."""
    for folder in ("cases/sums", "solutions/sums"):
        Path(folder).mkdir(parents=True, exist_ok=True)
    for old in Path("solutions/sums").iterdir():
        old.unlink()
    Path("cases/sums/problem.toml").write_text(PROBLEM.format(most=most))
    Path("cases/sums/cases.txt").write_text("Input:\n2\n1 2\nOutput:\n3\n")
    for file in (f"mine.{extension}", f"solutions/sums/brute.{extension}"):
        Path(file).write_text(PROGRAMS[extension])


def small_inputs(options: Options, extension: str) -> Row:
    write_problem(extension, 10)
    turns, program = options.rounds(20), COMMANDS[extension]
    loop = (f"for seed in $(seq {turns}); do /usr/bin/python3 generator.py $seed > in.txt; "
            f"{program} < in.txt > a.txt; {program} < in.txt > b.txt; cmp a.txt b.txt; done")

    def fuzzing_rate() -> float:
        seconds = run(options.judge, "fuzz", f"mine.{extension}", "-p", "sums", "-j", "1", "--json",
                      "--seconds", str(options.seconds or 4)).seconds
        return float(last_json()["results"][0]["passed"]) / seconds

    ours, theirs = in_turns(1, fuzzing_rate, lambda: turns / run("bash", "-ec", loop).seconds)
    return Row(f"small inputs, .{extension}", f"{ours:,.0f} against {theirs:,.0f} a second",
               ours / theirs, 20)


def large_input(options: Options, extension: str) -> Row:
    write_problem(extension, 10**6)
    items = random.Random(options.seed).choices(range(10**9), k=10**6)
    Path("large").mkdir(exist_ok=True)
    Path("large/1.in").write_text(f"{len(items)}\n{' '.join(map(str, items))}\n")
    Path("large/1.out").write_text(f"{sum(items)}\n")
    ours, theirs = in_turns(
        options.rounds(5),
        lambda: run(options.judge, "run", f"mine.{extension}", "-p", "sums", "--cases", "large",
                    "--no-sanitize").seconds,
        lambda: run("bash", "-ec", f"cat large/1.in | {COMMANDS[extension]}").seconds)
    return Row(f"10 MB, .{extension}", f"{ms(ours)} against {ms(theirs)}", ours / theirs, 1.2, True)


def memory_growth(options: Options) -> Row:
    write_problem("cpp", 10)
    # The first run compiles, and a compiler's peak counts as the judge's.
    _, few, many = (run(options.judge, "fuzz", "mine.cpp", "-p", "sums", "--runs", str(runs),
                        "--seconds", "600", "--no-sanitize").megabytes
                    for runs in (5_000, 5_000, 50_000))
    return Row("memory, 10 times the inputs", f"{few:.0f} MB, then {many:.0f} MB", many / few,
               1.2, True)


def programs(options: Options) -> list[Row]:
    Path("generator.py").write_text(GENERATOR)
    Path("Main.java").write_text(PROGRAMS["java"])
    Path("mine.cpp").write_text(PROGRAMS["cpp"])
    run("javac", "Main.java")
    run("g++", "-O2", "mine.cpp", "-o", "mine")
    # A child starts with this script's own peak, so memory is measured while that is small.
    return [memory_growth(options)] + [
        measure(options, extension) for measure in (small_inputs, large_input)
        for extension in options.chosen(PROGRAMS)]
