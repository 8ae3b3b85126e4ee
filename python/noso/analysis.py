"""The steps of the diagnostic pipeline, one function each. All use the default engine, and none asks a model.

A lab is a dictionary with `test_name`, `value` and `unit`, or a `LabValue`. One that cannot be read safely is left
out, with a `NosoWarning`. The results of `analyze_panel` remember the age and sex that it was given.
"""

import datetime
from collections.abc import Iterable, Mapping, Sequence
from enum import Enum
from typing import Any, TypeAlias

from noso._inputs import Case, Sex, Step
from noso._session import warn
from noso.engine import default_engine
from noso.errors import InputError
from noso.results import (
    Briefing,
    Hypothesis,
    LabPatternMatch,
    LabTrend,
    LabValue,
    MappedFinding,
    RatioResult,
    RecommendedTest,
    UnreadLab,
)

Labs: TypeAlias = Iterable[Mapping[str, Any]]


class Severity(str, Enum):
    """Each member equals the `severity` of a `LabValue` that has its name."""

    NORMAL = "normal"
    BORDERLINE = "borderline"
    MILD = "mild"
    MODERATE = "moderate"
    SEVERE = "severe"
    CRITICAL = "critical"


def _as_given(lab: Mapping[str, Any]) -> Mapping[str, Any]:
    if "value_as_given" not in lab:
        return lab
    value = lab["value_as_given"] if lab["value"] is None else lab["value"]
    fields = {name: lab[name] for name in ("test_name", "unit", "reference_low", "reference_high", "collected_at")}
    return fields | {"value": f"{lab['comparator']}{value}" if lab["comparator"] else value}


def _case_of(labs: Labs, age: float | None = None, sex: Sex | None = None) -> dict[str, Any]:
    measured = [lab for lab in labs if not lab.get("derived")]
    people = {getattr(lab, "_person", (None, None)) for lab in measured}
    if age is None and sex is None and len(people) == 1:
        age, sex = people.pop()
    return {"age": age, "sex": sex, "lab_panels": [{"values": [_as_given(lab) for lab in measured]}]}


def _why_unread(lab: UnreadLab) -> str:
    alarm = "; it may be critical" if lab.may_be_critical else ""
    return f"{lab.name_as_given} {lab.value_as_given} was not read: {lab.reason}{alarm}"


def _briefing(case: Case, until: Step) -> Briefing:
    briefing = default_engine.diagnose(case, until=until)
    warn([*map(_why_unread, briefing.unread_labs), *briefing.preprocessing_warnings])
    return briefing


def _measured(briefing: Briefing) -> list[LabValue]:
    labs = [lab for lab in briefing.analyzed_labs + briefing.vitals if not lab.derived]
    for lab in labs:
        # Later steps are given the labs alone, and derive such values as eGFR from them.
        vars(lab)["_person"] = (briefing.patient.age, briefing.patient.sex)
    return labs


def run_phase1_pipeline(patient: Case) -> Briefing:
    """Every deterministic step in one call: `diagnose`, with hypotheses that `suggest_tests` can take."""
    briefing = default_engine.diagnose(patient)
    for hypothesis in briefing.engine_hypotheses:
        vars(hypothesis)["_tests"] = (hypothesis.posterior_probability, briefing.engine_recommended_tests)
    return briefing


def preprocess_patient_labs(patient: Mapping[str, Any]) -> dict[str, Any]:
    """The patient, with each result of `lab_panels` under its test's key and in its conventional unit."""
    if "lab_panels" not in patient:
        raise InputError("the patient has no 'lab_panels'")
    labs_alone = {name: patient.get(name) for name in ("age", "sex", "pregnant", "lab_panels")}
    panels: dict[str | None, list[Mapping[str, Any]]] = {}
    for lab in _measured(_briefing(labs_alone, "labs")):
        panels.setdefault(lab.collected_at, []).append(_as_given(lab))
    return {**patient, "lab_panels": [{"collected_at": time, "values": labs} for time, labs in panels.items()]}


def normalize_test_name(test_name: str) -> str:
    """The key of the test that a name, abbreviation or LOINC code means. Raises KeyError if there is none."""
    return default_engine.get_reference_range(test_name).test_name


def lookup_reference_range(
    test_name: str, age: float | None = None, sex: Sex | None = None
) -> tuple[float | None, float | None]:
    """(low, high) in the conventional unit, with None for an open side. Raises KeyError for an unknown test."""
    found = default_engine.get_reference_range(test_name, age=age, sex=sex)
    return found.reference_low, found.reference_high


def compute_z_score(value: float, ref_low: float | None, ref_high: float | None) -> float:
    """The distance from the middle of the range, which is taken to span four standard deviations."""
    return default_engine._call(float, "z_score", {"value": value, "ref_low": ref_low, "ref_high": ref_high})


def classify_severity(z_score: float) -> Severity:
    """Borderline from 2 standard deviations, mild from 2.5, moderate from 3, severe from 4 and critical from 5."""
    return Severity(default_engine._call(str, "severity", {"z_score": z_score}))


def is_critical(test_name: str, value: float) -> bool:
    """Whether a value, in the test's conventional unit, is beyond an adult's critical limits."""
    test = default_engine.get_reference_range(test_name)
    return default_engine.explain_lab_value(test.test_name, value, unit=test.unit).is_critical


def analyze_single_lab(
    test_name: str, value: float | str, unit: str, age: float | None = None, sex: Sex | None = None
) -> LabValue:
    """One result with its range, z-score and severity. Raises InputError if it cannot be read safely."""
    case = _case_of([{"test_name": test_name, "value": value, "unit": unit}], age, sex)
    briefing = default_engine.diagnose(case, until="labs")
    if not _measured(briefing):
        raise InputError("; ".join(map(_why_unread, briefing.unread_labs)) or f"{test_name} has no value")
    warn(briefing.preprocessing_warnings)
    return _measured(briefing)[0]


def analyze_panel(labs: Labs, age: float | None = None, sex: Sex | None = None) -> list[LabValue]:
    """Each result with its range, z-score and severity. Vital signs come last."""
    return _measured(_briefing(_case_of(labs, age, sex), "labs"))


def compute_rate_of_change(
    values: Sequence[float], timestamps: Sequence[datetime.datetime | str]
) -> tuple[float, float]:
    """The least-squares slope in units an hour, and the Mann-Kendall p-value. A time is a datetime or ISO 8601."""
    if len(values) != len(timestamps):
        raise InputError("each value needs its time")
    times = [datetime.datetime.fromisoformat(time) if isinstance(time, str) else time for time in timestamps]
    series = sorted(((time - times[0]).total_seconds() / 3600, x) for time, x in zip(times, values, strict=True))
    fields = {"hours": [hours for hours, _ in series], "values": [x for _, x in series]}
    slope, p_value = default_engine._call(list[float], "rate_of_change", fields)
    return slope, p_value


def analyze_trends(lab_history: Iterable[Mapping[str, Any]]) -> list[LabTrend]:
    """A trend for each test that was measured at two times or more. A panel has `collected_at` and `values`."""
    panels = [{**panel, "values": [_as_given(lab) for lab in panel["values"]]} for panel in lab_history]
    return _briefing({"lab_panels": panels}, "patterns").trends


def _analyzed(trend: Mapping[str, Any]) -> LabTrend:
    if isinstance(trend, LabTrend) and "trend_direction" in trend:
        return trend
    test = {"test_name": trend["test_name"], "unit": trend.get("unit")}
    series = zip(trend["timestamps"], trend["values"], strict=True)
    found = analyze_trends({"collected_at": time, "values": [test | {"value": x}]} for time, x in series)
    if not found:
        raise InputError(f"{trend['test_name']}: a trend needs readable values at two times or more")
    return found[0]


def detect_change_points(trend: Mapping[str, Any]) -> list[int]:
    """The indexes, oldest first, at which the level shifts. A trend has `test_name`, `values` and `timestamps`."""
    return _analyzed(trend).change_points


def detect_trend(trend: Mapping[str, Any]) -> str:
    """Whether a trend is "increasing", "decreasing" or "stable"."""
    return _analyzed(trend).trend_direction


def match_known_patterns(lab_values: Labs) -> list[LabPatternMatch]:
    """The diseases whose signature the results resemble, closest first."""
    return _briefing(_case_of(lab_values), "patterns").known_patterns


def detect_collectively_abnormal(
    lab_values: Labs, threshold: float = 0.05, *, age: float | None = None, sex: Sex | None = None
) -> list[LabPatternMatch]:
    """Patterns among results that are each in range. `threshold` bounds the adjusted p-value, and is at most 0.05."""
    if threshold > 0.05:
        raise InputError("threshold: expected 0.05 or less")
    found = _briefing(_case_of(lab_values, age, sex), "patterns").collectively_abnormal
    return [match for match in found if (match.p_value or 0) <= threshold]


def compute_ratios(lab_values: Labs) -> list[RatioResult]:
    """The diagnostic ratios, such as BUN to creatinine, that the results allow."""
    return _briefing(_case_of(lab_values), "patterns").diagnostic_ratios


def run_full_pattern_analysis(
    lab_values: Labs,
    lab_trends: Iterable[Mapping[str, Any]] | None = None,
    *,
    age: float | None = None,
    sex: Sex | None = None,
) -> dict[str, Any]:
    """`known_patterns`, `collectively_abnormal`, `diagnostic_ratios` and `trend_analyses`."""
    briefing = _briefing(_case_of(lab_values, age, sex), "patterns")
    return {
        "known_patterns": briefing.known_patterns,
        "collectively_abnormal": briefing.collectively_abnormal,
        "diagnostic_ratios": briefing.diagnostic_ratios,
        "trend_analyses": briefing.trends if lab_trends is None else [_analyzed(trend) for trend in lab_trends],
    }


def map_labs_to_findings(lab_values: Labs, *, age: float | None = None, sex: Sex | None = None) -> list[MappedFinding]:
    """The findings that follow from the results. One that a more exact finding implies is left out."""
    briefing = _briefing(_case_of(lab_values, age, sex), "findings")
    return briefing.mapped_findings + briefing.fallback_findings


def lookup_lr(finding: str, disease: str) -> tuple[float, float]:
    """(LR+, LR-), with 1 where the knowledge base has nothing to say. Raises KeyError for an unknown name."""
    found = default_engine.get_likelihood_ratio(finding, disease)
    return (
        1.0 if found.lr_positive is None else found.lr_positive,
        1.0 if found.lr_negative is None else found.lr_negative,
    )


def suggest_tests(hypotheses: Iterable[Hypothesis], max_tests: int = 5) -> list[RecommendedTest]:
    """Of the five best tests for a case, those that bear on these hypotheses, best first.

    A test's worth depends on all that the case has shown, so the hypotheses must be unchanged ones of a single
    `run_phase1_pipeline`.
    """
    tests: list[RecommendedTest] | None = None
    names = set()
    for hypothesis in hypotheses:
        probability, own = getattr(hypothesis, "_tests", (None, None))
        if own is None or probability != hypothesis.posterior_probability or (tests is not None and own is not tests):
            raise InputError("the hypotheses must be unchanged ones of a single run_phase1_pipeline")
        tests = own
        names |= {hypothesis.disease, hypothesis.name}
    return [test for test in tests or [] if names.intersection(test.hypotheses_affected)][:max_tests]
