#!/usr/bin/env python3
"""Refits the built-in risk models on the NHANES cycles of 2005 to 2013. docs/screening.md describes the files."""

import argparse
import csv
import gzip
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CYCLES = (2005, 2007, 2009, 2011, 2013)
# The survey's column: what it means, and the risk's name.
LABELS = {
    "test_iron_deficiency": ("ferritin under 15 ng/mL", "iron_deficiency"),
    "test_diabetes": ("HbA1c of 6.5% or more", "diabetes"),
    "test_undiagnosed_diabetes": ("HbA1c of 6.5% or more among those who report no diabetes", "undiagnosed_diabetes"),
    "test_albuminuria": ("urine albumin to creatinine of 30 mg/g or more", "albuminuria"),
    "self_kidney_disease": ("reports weak or failing kidneys", "kidney_disease"),
    "test_hepatitis_c": ("hepatitis C RNA detected", "hepatitis_c"),
    "test_inflammation": ("CRP over 10 mg/L", "inflammation"),
    "test_b12_deficiency": ("vitamin B12 under 200 pg/mL", "vitamin_b12_deficiency"),
    "test_tsh_high": ("TSH over 4.5 mIU/L", "high_tsh"),
    "test_tsh_low": ("TSH under 0.4 mIU/L", "low_tsh"),
}


def read_table(path: Path) -> list[dict[str, str]]:
    with gzip.open(path, "rt", encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def adults(folder: Path, cycle: int) -> Iterator[dict[str, str]]:
    """Those who are not pregnant and have the whole routine panel."""
    labels = {row.pop("id"): row for row in read_table(folder / f"{cycle}-labels.csv.gz")}
    for person in read_table(folder / f"{cycle}-routine.csv.gz"):
        results = {header: value for header, value in person.items() if " (" in header}
        if float(person["age"]) < 20 or person["pregnant"] == "1" or not all(results.values()):
            continue
        own = labels[person["id"]]
        yield {
            **{column: person[column] for column in ("id", "age", "sex")},
            "cycle": str(cycle),
            "well": "0" if "1" in own.values() else "1",
            **{meaning: own[column] for column, (meaning, _) in LABELS.items()},
            **results,
        }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="with YEAR-routine.csv.gz and YEAR-labels.csv.gz")
    parser.add_argument("--cycles", type=int, nargs="+", default=CYCLES)
    parser.add_argument("--output", type=Path, default=ROOT / "knowledge/screening/survey.yaml")
    arguments = parser.parse_args()
    people = [person for cycle in arguments.cycles for person in adults(arguments.folder, cycle)]
    cycles = ", ".join(map(str, arguments.cycles))
    with tempfile.TemporaryDirectory() as folder:
        table = Path(folder) / "survey.csv"
        with table.open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, list(people[0]))
            writer.writeheader()
            writer.writerows(people)
        command = [str(ROOT / "build/noso"), "fit", str(table), "--output", str(arguments.output)]
        command += ["--name", "us_adults", "--well", "well", "--batch", "cycle"]
        command += ["--description", f"{len(people)} adults in the CDC's NHANES, cycles {cycles}, unweighted"]
        command += [f"--label={meaning}={name}" for meaning, name in LABELS.values()]
        subprocess.run(command, check=True)


if __name__ == "__main__":
    main()
