"""A trace of a shrunk input, beside a run of that input."""

import time
from pathlib import Path

from measuring import Options, Row, in_turns, last_json, ms, run

INPUT = "coins = [3,2], amount = 4"
BRACED = """class Solution {
public%s int coinChange(%s coins, int amount) {
    %s
    best[0] = 0;
    for (int total = 1; total <= amount; total++) {
        best[total] = amount + 1;
        for (int coin : coins)
            if (coin <= total && best[total - coin] + 1 < best[total])
                best[total] = best[total - coin] + 1;
    }
    return best[amount] > amount ? -1 : best[amount];
}
};
// """
SOLUTIONS = {
    "mine.cpp": BRACED % (":", "vector<int>&", "vector<int> best(amount + 1);"),
    "mine.java": BRACED % ("", "int[]", "int[] best = new int[amount + 1];"),
    "mine.py": """class Solution:
    def coinChange(self, coins, amount):
        best = [0] + [amount + 1] * amount
        for total in range(1, amount + 1):
            for coin in coins:
                if coin <= total:
                    best[total] = min(best[total], best[total - coin] + 1)
        return -1 if best[amount] > amount else best[amount]
# """,
}


def trace_beside_run(options: Options, file: str) -> list[Row]:
    def judge(command: str) -> float:
        arguments = [command, file, "-p", "coin-change", "--json", "--input", INPUT]
        return run(options.judge, *arguments).seconds

    def edit_and_run() -> float:
        Path(file).write_text(f"{SOLUTIONS[file]}{time.time_ns()}\n")
        return judge("run")

    def trace() -> float:
        seconds = judge("trace")
        assert last_json()["steps"][-1]["result"] == "2"
        return seconds

    edited, first, again, second = in_turns(
        options.rounds(7), edit_and_run, trace, lambda: judge("run"), trace)
    return [Row(f"trace of {file}, {when}", f"{ms(traced)} beside {ms(ran)}", traced / ran, 2, True)
            for when, traced, ran in [("edited", first, edited), ("unchanged", second, again)]]


def traces(options: Options) -> list[Row]:
    return [row for file in options.chosen(SOLUTIONS) for row in trace_beside_run(options, file)]
