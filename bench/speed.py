#!/usr/bin/env python3
"""Repeats the figures of docs/performance.md, and prints them as its tables."""

import argparse
import csv
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import inputs


@dataclass(order=True)
class Cost:
    seconds: float
    peak_mib: float


class Timer:
    def __init__(self, noso: str, folder: Path, runs: int) -> None:
        self.noso = noso
        self.folder = folder
        self.runs = runs

    def once(self, command: str, file: str, *flags: str) -> Cost:
        output = "csv" if command == "screen" else "jsonl"
        arguments = [self.noso, command, file, "--format", output, *flags]
        if command == "code":
            arguments += ["--store", "none.sqlite"]  # So that the user's imported releases play no part
        with tempfile.TemporaryFile() as errors:
            start = time.perf_counter()
            process = subprocess.Popen(arguments, cwd=self.folder, stdout=subprocess.DEVNULL, stderr=errors)
            _, process.returncode, usage = os.wait4(process.pid, 0)
            seconds = time.perf_counter() - start
            if process.returncode != 0:
                errors.seek(0)
                sys.exit(f"{' '.join(arguments)} failed:\n{errors.read(2000).decode(errors='replace')}")
        return Cost(seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))

    def cost(self, command: str, file: str, *flags: str, runs: int = 0) -> Cost:
        """Of the median run."""
        costs = sorted(self.once(command, file, *flags) for _ in range(runs or self.runs))
        return costs[len(costs) // 2]

    def start(self, command: str) -> Cost:
        return self.cost(command, "short_note.jsonl" if command == "code" else "panel.jsonl", runs=5 * self.runs)

    def each_ms(self, command: str, file: str, count: int, start: Cost) -> float:
        return 1000 * (self.cost(command, file, "--threads", "1").seconds - start.seconds) / count


def print_row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def print_header(*cells: str) -> None:
    print()
    print_row(*cells)
    print("|---" * len(cells) + "|")


def seconds_to_read(table: Path) -> float:
    start = time.perf_counter()
    with table.open(newline="") as file:
        rows = csv.reader(file)
        next(rows)
        for row in rows:
            list(map(float, row[3:]))
    return time.perf_counter() - start


def measure_cases(timer: Timer) -> None:
    print_header("One thread, JSON out", "Time a case")
    for label, command, file, count in (
        ("`diagnose`, 42 labs", "diagnose", "panels.jsonl", inputs.PANELS),
        ("`diagnose`, a short note", "diagnose", "diagnose_notes.jsonl", inputs.NOTES),
        ("`code`, a short note", "code", "code_notes.jsonl", inputs.NOTES),
    ):
        print_row(label, f"{timer.each_ms(command, file, count, timer.start(command)):.2f} ms")


def measure_start(timer: Timer) -> None:
    print_header("Start to first answer and exit", "Time", "Peak memory")
    for label, cost in (
        ("`diagnose`", timer.start("diagnose")),
        ("`code`", timer.start("code")),
        ("`diagnose --knowledge`", timer.cost("diagnose", "panel.jsonl", "--knowledge", "overlay.yaml")),
    ):
        print_row(label, f"{1000 * cost.seconds:,.0f} ms", f"{cost.peak_mib:.0f} MiB")


def measure_screen(timer: Timer) -> None:
    print_header("`screen`, CSV in and out", "Rows a second", "Peak memory")
    rows = inputs.TABLE_ROWS
    for label, count, cost in (
        ("one thread", rows, timer.cost("screen", "table.csv", "--threads", "1")),
        ("all cores", rows, timer.cost("screen", "table.csv")),
        ("all cores", 10 * rows, timer.cost("screen", "large_table.csv", runs=1)),
    ):
        print_row(f"{count:,} rows, {label}", f"{round(count / cost.seconds, -3):,.0f}", f"{cost.peak_mib:.0f} MiB")
    reading = sorted(seconds_to_read(timer.folder / "table.csv") for _ in range(timer.runs))[timer.runs // 2]
    print_row("Python's `csv` and `float`, only reading", f"{round(rows / reading, -3):,.0f}", "")


def measure_growth(timer: Timer) -> None:
    results = inputs.USUAL_VISITS * inputs.LABS_A_VISIT
    print_header("Usual size", *(f"{scale} times" if scale > 1 else "As it is" for scale in inputs.SCALES))
    for label, command, kind in (
        (f"`diagnose`, a note of {inputs.USUAL_NOTE:,} characters", "diagnose", "note"),
        ("`code`, the same", "code", "note"),
        (f"`diagnose`, {inputs.USUAL_VISITS} dated panels of {inputs.LABS_A_VISIT} labs", "diagnose", "history"),
        (f"`diagnose`, a FHIR bundle of {results} observations", "diagnose", "bundle"),
    ):
        start = timer.start(command)
        cells = []
        for scale in inputs.SCALES:
            each = timer.each_ms(command, f"{kind}_{scale}_batch.jsonl", inputs.SCALES[-1] // scale, start)
            extra = timer.once(command, f"{kind}_{scale}.jsonl", "--threads", "1").peak_mib - start.peak_mib
            cells.append(f"{each:,.{1 if each < 10 else 0}f} ms, +{max(extra, 0):.0f} MiB")
        print_row(label, *cells)


PARTS = {"cases": measure_cases, "start": measure_start, "screen": measure_screen, "growth": measure_growth}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--noso", type=Path, default=inputs.ROOT / "build/noso", help="the program to time")
    parser.add_argument("--only", choices=PARTS, action="append", help="one table; may be repeated")
    parser.add_argument("--runs", type=int, choices=range(1, 100), default=5, metavar="N", help="runs of each figure")
    arguments = parser.parse_args()
    if not arguments.noso.is_file():
        parser.error(f"there is no {arguments.noso}; scripts/build makes it")
    noso = str(arguments.noso.resolve())
    with tempfile.TemporaryDirectory() as folder:
        # In a process of its own, since a child's peak memory is never less than its parent's.
        subprocess.run([sys.executable, inputs.__file__, noso, folder], check=True)
        for part in arguments.only or PARTS:
            PARTS[part](Timer(noso, Path(folder), arguments.runs))


if __name__ == "__main__":
    main()
