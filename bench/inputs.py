#!/usr/bin/env python3
"""Writes the inputs that speed.py times: inputs.py NOSO FOLDER. Every run writes the same ones."""

import json
import math
import random
import re
import subprocess
import sys
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from itertools import cycle, islice
from pathlib import Path
from typing import Any

Record = dict[str, Any]

ROOT = Path(__file__).resolve().parent.parent
PANELS = 2_000
NOTES = 1_000
TABLE_ROWS = 50_000
SCALES = (1, 10, 100)
USUAL_NOTE = 2_000  # characters
USUAL_VISITS = 10
LABS_A_VISIT = 20


def cholesky(lower_triangle: list[list[float]]) -> list[list[float]]:
    factor: list[list[float]] = []
    for given in lower_triangle:
        row: list[float] = []
        for above, cell in zip(factor, given, strict=False):
            row.append((cell - sum(a * b for a, b in zip(row, above, strict=False))) / above[-1])
        row.append(math.sqrt(max(given[-1] - sum(a * a for a in row), 0.01)))
        factor.append(row)
    return factor


def at_score(quantiles: list[float], score: float) -> float:
    """The quantiles are evenly spaced from -3 to 3."""
    place = (min(max(score, -3), 2.999) + 3) / 6 * (len(quantiles) - 1)
    below = int(place)
    return quantiles[below] + (place - below) * (quantiles[below + 1] - quantiles[below])


class Population:
    """Draws people whose 42 routine labs have the distributions and correlations of the screening survey."""

    def __init__(self, noso: str) -> None:
        text = (ROOT / "knowledge/screening/survey.yaml").read_text()

        def lists(pattern: str, within: str) -> list[list[float]]:
            return [json.loads(found) for found in re.findall(pattern + r" (\[.*\])", within)]

        self.analytes: list[str] = re.findall(r"(\w+):\n +centres:", text)
        self.quantiles = {sex: lists(rf" {sex}:", text) for sex in ("male", "female")}
        self.ages = lists(" ages:", text)[0]
        self.factor = cholesky(lists(" -", text[text.index("correlations:") : text.index("well_means:")]))
        self.random = random.Random(1)
        self.units = self.ask_units(noso)

    def ask_units(self, noso: str) -> list[str]:
        medians = zip(self.analytes, self.quantiles["male"], strict=True)
        case = {"lab_panels": [{"test_name": name, "value": at_score(values, 0)} for name, values in medians]}
        command = [noso, "diagnose", "-", "--units", "us", "--until", "labs", "--format", "json"]
        answer = subprocess.run(command, input=json.dumps(case), capture_output=True, text=True, check=True)
        units = {lab["test_name"]: lab["unit"] for lab in json.loads(answer.stdout)["analyzed_labs"]}
        return [units[name] for name in self.analytes]

    def person(self) -> Record:
        sex = self.random.choice(("male", "female"))
        noise = [self.random.gauss(0, 1) for _ in self.factor]
        *scores, age = (sum(a * b for a, b in zip(row, noise, strict=False)) for row in self.factor)
        values = [
            {"test_name": name, "value": float(f"{at_score(quantiles, score):.3g}"), "unit": unit}
            for name, unit, quantiles, score in zip(self.analytes, self.units, self.quantiles[sex], scores, strict=True)
        ]
        return {"age": round(at_score(self.ages, age)), "sex": sex, "lab_panels": [{"values": values}]}

    def history(self, visits: int) -> Record:
        """One person's labs every few days, wandering about their own levels."""
        person = self.person()
        usual = self.random.sample(person["lab_panels"][0]["values"], LABS_A_VISIT)
        person["lab_panels"] = [
            {
                "collected_at": (datetime(2015, 1, 1, 8) + timedelta(days=3 * visit)).isoformat(),
                "values": [{**lab, "value": round(lab["value"] * self.random.gauss(1, 0.02), 2)} for lab in usual],
            }
            for visit in range(visits)
        ]
        return person


def bundle(history: Record, patient: str) -> Record:
    observations = [
        {
            "resourceType": "Observation",
            "id": f"{patient}-{visit}-{number}",
            "status": "final",
            "subject": {"reference": f"Patient/{patient}"},
            "code": {"text": lab["test_name"]},
            "effectiveDateTime": panel["collected_at"] + "Z",
            "valueQuantity": {"value": lab["value"], "unit": lab["unit"]},
        }
        for visit, panel in enumerate(history["lab_panels"])
        for number, lab in enumerate(panel["values"])
    ]
    person = {"resourceType": "Patient", "id": patient, "gender": history["sex"], "birthDate": "1960-01-01"}
    return {"resourceType": "Bundle", "type": "collection", "entry": [{"resource": r} for r in [person, *observations]]}


def example_texts(name: str) -> list[str]:
    cases = map(json.loads, (ROOT / "examples" / name).read_text().splitlines())
    return [case["text"] for case in cases if "text" in case]


def note(texts: Iterator[str], length: int) -> Record:
    """Different patients' notes end to end, so that a longer one also says more."""
    text = ""
    while len(text) < length:
        text += next(texts) + "\n"
    return {"text": text[:length]}


def write_cases(path: Path, cases: Iterable[Record]) -> None:
    path.write_text("".join(json.dumps(case) + "\n" for case in cases))


def write_table(path: Path, people: list[Record], rows: int) -> None:
    header = ",".join(f"{lab['test_name']} ({lab['unit']})" for lab in people[0]["lab_panels"][0]["values"])
    lines = [
        ",".join(map(str, [person["age"], person["sex"], *(lab["value"] for lab in person["lab_panels"][0]["values"])]))
        for person in people
    ]
    with path.open("w") as file:
        file.write(f"id,age,sex,{header}\n")
        file.writelines(f"{number},{line}\n" for number, line in enumerate(islice(cycle(lines), rows)))


def write_all(noso: str, folder: Path) -> None:
    population = Population(noso)
    people = [population.person() for _ in range(PANELS)]
    write_cases(folder / "panel.jsonl", people[:1])
    write_cases(folder / "panels.jsonl", people)
    write_table(folder / "table.csv", people, TABLE_ROWS)
    write_table(folder / "large_table.csv", people, 10 * TABLE_ROWS)

    short = {"diagnose": example_texts("cases.jsonl") + example_texts("everyday.jsonl")}
    short["code"] = example_texts("coding.jsonl")
    for command, texts in short.items():
        write_cases(folder / f"{command}_notes.jsonl", ({"text": text} for text in islice(cycle(texts), NOTES)))
    write_cases(folder / "short_note.jsonl", [{"text": short["code"][0]}])
    (folder / "overlay.yaml").write_text("format: 1\nfindings:\n  fever: {wordings: [burning up]}\n")

    # A batch holds as much at each scale, so that a short run's start-up does not drown its figure.
    all_texts = cycle(short["diagnose"] + short["code"])
    for scale in SCALES:
        count = SCALES[-1] // scale
        histories = [population.history(USUAL_VISITS * scale) for _ in range(count)]
        batches = {
            "note": [note(all_texts, USUAL_NOTE * scale) for _ in range(count)],
            "history": histories,
            "bundle": [bundle(history, f"p{number}") for number, history in enumerate(histories)],
        }
        for kind, cases in batches.items():
            write_cases(folder / f"{kind}_{scale}.jsonl", cases[:1])
            write_cases(folder / f"{kind}_{scale}_batch.jsonl", cases)


if __name__ == "__main__":
    write_all(sys.argv[1], Path(sys.argv[2]))
