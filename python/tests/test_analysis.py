import datetime
import json

import noso
import pytest

IRON_DEFICIENCY = [
    {"test_name": "Hgb", "value": 82, "unit": "g/L"},
    {"test_name": "MCV", "value": 68, "unit": "fL"},
    {"test_name": "ferritin", "value": "<5", "unit": "ng/mL"},
    {"test_name": "BUN", "value": 30, "unit": "mg/dL"},
    {"test_name": "creatinine", "value": 1.0, "unit": "mg/dL"},
]


def iteration(**probabilities):
    return {"hypotheses": [{"disease": name, "posterior_probability": p} for name, p in probabilities.items()]}


def test_the_pipeline_is_the_command_lines(examples, command):
    path = examples / "kidney_injury.json"
    assert noso.run_phase1_pipeline(json.loads(path.read_text())) == command("diagnose", path)


def test_names_ranges_and_scores():
    assert noso.normalize_test_name("WBC") == "white_blood_cells"
    low, high = noso.lookup_reference_range("hemoglobin", 30, "female")
    assert 11 < low < high < 17
    with pytest.raises(KeyError):
        noso.lookup_reference_range("no such test")
    assert noso.compute_z_score(6.5, 3.5, 5.0) == 6
    with pytest.raises(noso.InputError):
        noso.compute_z_score(1, 5, 5)
    assert [noso.classify_severity(z) for z in (1.9, -2.7, 3.5, 4.5, -6)] == [
        "normal",
        "mild",
        "moderate",
        "severe",
        noso.Severity.CRITICAL,
    ]
    assert (noso.is_critical("K", 7.1), noso.is_critical("K", 5.3)) == (True, False)


def test_a_panel_is_converted_and_what_is_not_read_is_told():
    labs = noso.analyze_panel(IRON_DEFICIENCY, 35, "female")
    assert [(lab.test_name, lab.value, lab.flag) for lab in labs[:1]] == [("hemoglobin", 8.2, "low")]
    assert len(labs) == len(IRON_DEFICIENCY)
    assert noso.analyze_single_lab("Hgb", 82, "g/L", 35, "female") == labs[0]
    with pytest.warns(noso.NosoWarning, match="potassium 7.1 was not read") as caught:
        assert noso.analyze_panel([{"test_name": "potassium", "value": 7.1, "unit": "furlongs"}]) == []
    assert caught[0].filename == __file__
    with pytest.raises(noso.InputError, match="furlongs"):
        noso.analyze_single_lab("potassium", 7.1, "furlongs")
    patient = noso.preprocess_patient_labs({"age": 35, "lab_panels": [{"values": IRON_DEFICIENCY}]})
    assert [patient["lab_panels"][0]["values"][0][key] for key in ("test_name", "value", "unit")] == [
        "hemoglobin",
        8.2,
        "g/dL",
    ]


def test_analysed_labs_go_on_to_patterns_and_findings():
    labs = noso.analyze_panel(IRON_DEFICIENCY, 35, "female")
    whole = noso.diagnose({"age": 35, "sex": "female", "lab_panels": [{"values": IRON_DEFICIENCY}]})
    analysis = noso.run_full_pattern_analysis(labs)
    assert analysis["known_patterns"] == noso.match_known_patterns(labs) == whole.known_patterns
    assert "iron_deficiency_anemia" in {match.disease for match in analysis["known_patterns"]}
    assert 30 in [ratio.value for ratio in noso.compute_ratios(labs)]
    assert {one.finding for one in noso.map_labs_to_findings(labs, age=35, sex="female")} == {
        one.finding for one in whole.mapped_findings + whole.fallback_findings
    }


def test_results_in_range_are_abnormal_together():
    values = {"calcium": 10.2, "phosphorus": 2.6, "PTH": 64, "chloride": 106, "alkaline phosphatase": 115}
    labs = [
        {"test_name": name, "value": value, "unit": noso.get_reference_range(name).unit}
        for name, value in values.items()
    ]
    assert "hyperparathyroidism" in noso.detect_collectively_abnormal(labs)[0].disease
    assert noso.detect_collectively_abnormal(labs, 1e-30) == []


def test_a_rising_creatinine():
    times = [datetime.datetime(2024, 3, day) for day in range(1, 7)]
    values = [1.0, 1.01, 1.02, 3.0, 3.01, 3.02]
    panels = [
        {"collected_at": time, "values": [{"test_name": "creatinine", "value": value, "unit": "mg/dL"}]}
        for time, value in zip(times, values, strict=True)
    ]
    trend = next(one for one in noso.analyze_trends(panels) if one.test_name == "creatinine")
    bare = {"test_name": "creatinine", "unit": "mg/dL", "values": values, "timestamps": times}
    assert noso.detect_trend(trend) == noso.detect_trend(bare) == "increasing"
    assert noso.detect_change_points(bare) == [3]
    assert noso.compute_rate_of_change([3, 2, 1], times[2::-1])[0] == pytest.approx(1 / 24, rel=1e-4)
    assert noso.run_full_pattern_analysis([], [bare])["trend_analyses"] == [trend]


def test_tests_are_suggested_only_for_the_engines_own_hypotheses(examples):
    briefing = noso.run_phase1_pipeline(examples / "anemia.txt")
    assert noso.suggest_tests(briefing.engine_hypotheses, 2) == briefing.engine_recommended_tests[:2]
    assert noso.current_entropy(briefing.engine_hypotheses) == pytest.approx(briefing.engine_entropy, abs=1e-3)
    briefing.engine_hypotheses[0]["posterior_probability"] = 0.1
    with pytest.raises(noso.InputError, match="unchanged"):
        noso.suggest_tests(briefing.engine_hypotheses)
    assert noso.lookup_lr("pica", "iron_deficiency_anemia")[0] > 1


def test_a_wrong_reading_is_caught_and_an_unsourced_ratio_is_capped():
    labs = noso.analyze_panel(IRON_DEFICIENCY, 35, "female")
    claims = [{"test_name": "hemoglobin", "llm_interpretation": "low"}, {"claim": "The MCV is high"}]
    evidence = [{"finding": "pica", "likelihood_ratio": 25, "relevant_diseases": ["iron_deficiency_anemia"]}]
    assert [check.consistent for check in noso.verify_lab_claims(claims, labs)] == [True, False]
    assert [(check.lr_value, check.capped) for check in noso.verify_lr_sources(evidence)] == [(3, True)]
    result = noso.run_verification(claims, evidence, labs)
    assert (result.inconsistencies_found, result.overall_consistent, len(result.lr_source_checks)) == (1, False, 1)


def test_convergence():
    settled = [iteration(gout=0.6, sepsis=0.3), iteration(sepsis=0.05, gout=0.9)]
    overturned = [iteration(gout=0.9), iteration(gout=0.25, sepsis=0.28)]
    assert noso.should_converge(settled[-1]["hypotheses"], settled)[0]
    assert noso.should_converge(settled[-1]["hypotheses"], settled[:1])[0]
    assert not noso.should_converge(settled[-1]["hypotheses"], settled[1:])[0]
    assert [noso.check_hypothesis_stability(one) for one in (settled, overturned, [])] == [True, False, False]
    assert [noso.should_widen_search(one[-1]["hypotheses"], one) for one in (settled, overturned)] == [False, True]
    assert [noso.check_diminishing_returns(one) for one in (settled, [settled[0]] * 2)] == [False, True]
    assert noso.check_probability_concentration(settled[-1]["hypotheses"])
    even = noso.compute_convergence_metrics(iteration(gout=0.5, sepsis=0.5)["hypotheses"], [])
    assert (even.entropy, even.gini, even.hhi, even.top_prob) == (1, 0, 0.5, 0.5)


def test_a_lone_relevant_disease_is_not_read_letter_by_letter():
    evidence = [{"finding": "fever", "likelihood_ratio": 9, "relevant_diseases": "gout"}]
    assert [check.disease for check in noso.verification.verify_lr_sources(evidence)] == ["gout"]
