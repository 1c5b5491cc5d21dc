#!/usr/bin/env python3
"""Measures plan quality: runs `avt optimize` on the questions of bench/games/suite.csv and prints a Markdown table.

    bench/quality.py [GROUP_OR_NAME ...] [--time-limit 1s 5s 15s] [--annealer]

Each run is a whole process with a 512 MB heap. Without names, every group is run.
A percentage is how much worse than the best known value a plan is, so a negative one is a new best.
Progress goes to standard error. `--annealer` needs g++ and PyYAML.
"""
from __future__ import annotations

import argparse
import csv
import json
import math
import os
import re
import shlex
import statistics
import subprocess
import sys
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import Any

BENCH = Path(__file__).resolve().parent
GAMES = BENCH / "games"
GAP = "gap"
ANNEALER = "annealer 5s"
TOLERANCE = 1e-7  # the suite rounds its values
GRACE = 120  # seconds past a time limit after which a run counts as having no plan
SECONDS = {"ms": Fraction(1, 1000), "s": 1, "m": 60, "h": 3600, "d": 86400}
MECHANICS = {"events", "modifiers", "network", "cohorts"}
# The annealer cannot wait for a rule that reads the time, so it gets the same visits as a schedule.
RESTATED = {"ogame-visits": "ogame.yaml --maximize spent --horizon 7d --check-in 6h --stay 899s"}


@dataclass(frozen=True)
class Question:
    name: str
    arguments: str
    best: float

    def behind(self, value: float | None, other: float) -> float:
        """How much worse than `other` a value is, as a share of the best known one."""
        if value is None:
            return math.inf
        share = (value - other if "--until" in self.arguments else other - value) / abs(self.best)
        return share if abs(share) > TOLERANCE else 0.0


def seconds(duration: str) -> Fraction:
    match = re.fullmatch(r"([\d.]+)(ms|s|m|h|d)", duration)
    if not match:
        raise ValueError(f"{duration} is not a duration such as 5s")
    return Fraction(match[1]) * SECONDS[match[2]]


def answer_of(command: list[str | Path], limit: str) -> dict[str, Any]:
    """What a solver prints; empty if it has no plan."""
    try:
        done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False, timeout=float(seconds(limit)) + GRACE,
                              env=os.environ | {"JAVA_OPTS": "-Xmx512m", "LC_ALL": "C.UTF-8"})
    except subprocess.TimeoutExpired:
        print("  timed out", file=sys.stderr)
        return {}
    if done.returncode:
        print(f"  exit {done.returncode}", *done.stderr.splitlines()[-1:], file=sys.stderr)
        return {}
    return json.loads(done.stdout)


def gap_of(answer: dict[str, Any]) -> float | None:
    """The distance from a plan to its bound, as a share of the larger of the two."""
    value, bound = answer.get("value"), answer.get("bound")
    return None if value is None or bound is None else abs(value - bound) / max(abs(value), abs(bound), TOLERANCE)


def annealer_command(question: Question) -> list[str | Path] | None:
    """The question in the annealer's flags, with times in periods; None if it cannot take it."""
    from rules import load_game

    file, *flags = shlex.split(RESTATED.get(question.name, question.arguments))
    game = load_game(GAMES / file)
    if MECHANICS & game.keys() or {"--max-actions", "--require"} & set(flags):
        return None
    for at, flag in enumerate(flags):
        if flag in ("--horizon", "--check-in", "--stay") and flags[at + 1][-1].isalpha():
            flags[at + 1] = str(seconds(flags[at + 1]) / seconds(game["clock"]["period"]))
    return [sys.executable, BENCH / "baseline/anneal.py", GAMES / file, *flags, "--seconds", "5"]


def measure(question: Question, options: argparse.Namespace) -> dict[str, float | None]:
    """The value in each column that applies to the question, and the gap of avt's longest run."""
    file, *flags = shlex.split(question.arguments)
    runs = {f"avt {limit}": ([options.avt, "optimize", GAMES / file, *flags, "--time-limit", limit, "--format", "json"], limit)
            for limit in options.time_limit}
    if options.annealer and (command := annealer_command(question)):
        runs[ANNEALER] = command, "5s"
    values = {}
    for column, (command, limit) in runs.items():
        answer = answer_of(command, limit)
        values[column] = answer.get("value")
        if column != ANNEALER:
            values[GAP] = gap_of(answer)
        print(f"{question.name}, {column}: {cell(question, values[column])}", file=sys.stderr)
    return values


def number(value: float) -> str:
    return f"{value:,.9g}" if value < 1e9 else f"{value:.9g}"


def cell(question: Question, value: float | None) -> str:
    if value is None:
        return "no plan"
    behind = question.behind(value, question.best)
    return number(value) + (f" ({behind:+.2%})" if behind else "")


def summary(column: str, results: dict[Question, dict[str, float | None]]) -> str:
    behind = {question: question.behind(values[column], question.best) for question, values in results.items() if column in values}
    if not behind:
        return f"- {column}: takes none of these questions."
    worst = max(behind, key=behind.get)
    median, most = (f"{share:.2%}" if share < math.inf else "no plan" for share in (statistics.median(behind.values()), behind[worst]))
    line = (f"- {column}: median {median}, worst {most} ({worst.name}); within 1% on {sum(share <= 0.01 for share in behind.values())}"
            f" and at or better than the best known on {sum(share <= 0 for share in behind.values())} of {len(behind)}")
    rivals = [question for question, values in results.items() if values.get(ANNEALER) is not None]
    if rivals and column != ANNEALER:
        lost = [question.name for question in rivals if question.behind(results[question][column], results[question][ANNEALER]) > 0]
        line += f"; behind the annealer on {len(lost)} of {len(rivals)}" + (f" ({', '.join(lost)})" if lost else "")
    return line + "."


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("only", nargs="*", metavar="GROUP_OR_NAME")
    parser.add_argument("--time-limit", nargs="+", default=["5s"], metavar="TIME")
    parser.add_argument("--annealer", action="store_true", help="also give the annealer 5 s on each question that it can take")
    parser.add_argument("--avt", default=BENCH.parent / "avt", help="the launcher to measure; by default this checkout's")
    options = parser.parse_args()
    with (GAMES / "suite.csv").open(encoding="utf-8") as suite:
        rows = list(csv.DictReader(suite))
    if unknown := set(options.only) - {row[key] for row in rows for key in ("group", "name")}:
        parser.error(f"no such group or question: {', '.join(sorted(unknown))}")
    try:
        options.time_limit = sorted(set(options.time_limit), key=seconds)
    except ValueError as error:
        parser.error(f"{error}; put groups and names before --time-limit")
    questions = [Question(row["name"], row["arguments"], float(row["best_known"])) for row in rows
                 if not options.only or {row["group"], row["name"]} & set(options.only)]

    sys.path.insert(0, str(BENCH / "baseline"))
    subprocess.run([options.avt, "--version"], stdout=subprocess.DEVNULL, check=True)  # builds it, if need be
    results = {question: measure(question, options) for question in questions}

    columns = [f"avt {limit}" for limit in options.time_limit] + [ANNEALER] * options.annealer
    print("| question |", " | ".join(columns), f"| best known | gap, {options.time_limit[-1]} |")
    print("|---|" + "--:|" * (len(columns) + 2))
    for question, values in results.items():
        cells = (cell(question, values[column]) if column in values else "n/a" for column in columns)
        gap = "no bound" if values[GAP] is None else f"{values[GAP]:.1%}" if values[GAP] else "proved"
        print(f"| {question.name} |", " | ".join(cells), f"| {number(question.best)} | {gap} |")
    print()
    for column in columns:
        print(summary(column, results))


if __name__ == "__main__":
    main()
