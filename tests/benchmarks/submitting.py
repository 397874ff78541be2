"""`submit` of an edited, right file, beside compiling that file."""

import random
import re
import time
from pathlib import Path
from statistics import median

from measuring import PRELUDE, ROOT, Options, Row, detail, ms, run
from variants import accepted_variants, reference_of


def given_nodes(source: str) -> str:
    """The node classes that LeetCode defines."""
    text = "".join(f'#include "{ROOT}/judge/calling/function/runtimes/cpp/{kind}_node.hpp"\n'
                   for kind in ("list", "tree"))
    if re.search(r"\bNode\b", source):
        is_random = "->random" in source
        links = "Node *next{}, *random{}" if is_random else "std::vector<Node*> neighbors"
        text += "#include <vector>\n"
        text += f"struct Node {{ int val; {links}; Node(int value = 0) : val(value) {{}} }};\n"
    return text


def measure(judge: str, variant: Path) -> tuple[float, float]:
    source = variant.read_text()
    submit = [judge, "submit", "mine.cpp", "-p", variant.parent.name, "--no-save"]
    Path("mine.cpp").write_text(source)
    run(*submit)
    edited = f"{source}long edited() {{ return {time.time_ns()}; }}\n"
    Path("mine.cpp").write_text(edited)
    Path("whole.cpp").write_text(PRELUDE + given_nodes(source) + edited)
    return run(*submit).seconds, run("g++", "-std=c++20", "-O2", "-c", "whole.cpp").seconds


def edited_submit(options: Options) -> list[Row]:
    by_problem: dict[str, Path] = {}
    for variant in accepted_variants():
        problem = variant.parent.name
        if problem not in by_problem or variant == reference_of(problem):
            by_problem[problem] = variant
    problems = options.chosen(by_problem)
    count = min(options.sample or (9 if options.quick else len(problems)), len(problems))
    times = []
    for problem in sorted(random.Random(options.seed).sample(problems, count)):
        times.append(measure(options.judge, by_problem[problem]))
        detail(f"{problem:60}{ms(times[-1][0]):>12} beside {ms(times[-1][1])}")
    submitting = median(ours for ours, _ in times)
    compiling = median(theirs for _, theirs in times)
    return [Row(f"submit, median of {count}", f"{ms(submitting)} beside {ms(compiling)}",
                compiling / submitting, 1)]
