"""What a history of 100,000 submissions costs, beside an empty one. The times are CPU times."""

import json
import resource
import time
from pathlib import Path

from measuring import Options, Row, in_turns, last_json, ms, run

SUBMISSIONS = 100_000
RECORDS = 5_000
SOLUTION = "class Solution:\n    def containsDuplicate(self, a): return False\n"


def write_history(slugs: list[str]) -> None:
    """Half of it is about one problem. Records repeat, but each is read as if it were new."""
    folder = Path("long/.history/contains-duplicate")
    folder.mkdir(parents=True)
    with open("long/progress.jsonl", "w") as lines:
        for number in range(SUBMISSIONS):
            slug = slugs[number // 2 % len(slugs)] if number % 2 else folder.name
            record = f"{number // 2 % RECORDS:032x}"
            line = {"format": 1, "time": time.strftime("%FT%TZ", time.gmtime(16e8 + number * 900)),
                    "problem": slug, "file": f"solutions/{slug}/mine.py", "solution": "mine.py",
                    "language": "python", "verdict": "WA" if number % 3 else "AC", "record": record}
            print(json.dumps(line, separators=(",", ":")), file=lines)
            if number < 2 * RECORDS:
                source = SOLUTION + f"# a comment of attempt {number}\n" * 30
                (folder / f"{record}.json").write_text(
                    json.dumps({"format": 1, "source": source, "failure": None}))


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def long_history(options: Options) -> list[Row]:
    for workspace in ("empty", "long"):
        run(options.judge, "init", workspace)
    run(options.judge, "-C", "empty", "list", "--json")
    write_history([problem["problem"] for problem in last_json()["problems"]])
    Path("mine.py").write_text(SOLUTION)
    megabytes: list[float] = []

    def cost(workspace: str, *words: str) -> float:
        before = cpu_seconds()
        peak = run(options.judge, "-C", workspace, *words, statuses=(0, 1)).megabytes
        if workspace == "long" and words[0] != "submit":
            megabytes.append(peak)
        return cpu_seconds() - before

    def row(what: str, most_added_ms: float, *words: str) -> Row:
        empty, long = in_turns(options.rounds(5), lambda: cost("empty", *words),
                               lambda: cost("long", *words))
        return Row(f"ms added to {what}", f"{ms(long)} beside {ms(empty)}", (long - empty) * 1000,
                   most_added_ms, True)

    rows = [row("submit", 100, "submit", "mine.py"),
            row("show", 100, "show", "two-sum"),
            row("history", 300, "history", "contains-duplicate"),
            row("next --review", 500, "next", "--review"),
            row("history --json", 3000, "history", "contains-duplicate", "--json")]
    return [*rows, Row("MB with a long history", f"{max(megabytes):.0f} MB", max(megabytes), 40,
                       True)]
