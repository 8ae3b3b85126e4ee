import datetime
import inspect
import json
import pickle
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import noso
import pytest
from noso import results

PYTHON = Path(__file__).parents[1]


@pytest.mark.parametrize("name", ["anemia.txt", "kidney_injury.json", "thyroid.hl7", "potassium.fhir.json"])
def test_a_path_its_bytes_and_its_text_give_what_the_command_line_gives(name, examples, command):
    path = examples / name
    expected = command("diagnose", path)
    assert noso.diagnose(path) == noso.diagnose(path.read_bytes()) == noso.diagnose(path.read_text()) == expected


@pytest.mark.parametrize(
    ("call", "arguments"),
    [
        (
            lambda e: noso.diagnose(e / "anemia.txt", top=2, explain="asthma"),
            "diagnose @anemia.txt --top 2 --explain asthma",
        ),
        (lambda e: noso.diagnose_many(e / "cases.jsonl", threads=2), "diagnose @cases.jsonl"),
        (lambda e: noso.consult(e / "anemia.txt"), "diagnose @anemia.txt --consult"),
        (lambda e: noso.workup(e / "chart.json", max_turns=6), "workup @chart.json --max-turns 6"),
        (lambda e: noso.get_filing(e / "chart.json"), "workup @chart.json --filing"),
        (lambda e: noso.inspect(e / "cohort.csv"), "inspect @cohort.csv"),
        (lambda e: noso.screen(e / "cohort.csv"), "screen @cohort.csv"),
        (lambda e: noso.code(e / "discharge.txt", all_mentions=True), "code @discharge.txt --all-mentions"),
        (lambda e: noso.code_many(e / "coding.jsonl"), "code @coding.jsonl"),
        (lambda e: noso.evaluate_diagnose(e / "cases.jsonl"), "eval diagnose @cases.jsonl"),
        (lambda e: noso.evaluate_code(e / "coding.jsonl"), "eval code @coding.jsonl"),
        (lambda e: noso.evaluate_workup(e / "chart.json"), "eval workup @chart.json"),
        (lambda e: noso.lookup_icd_code("E11.22"), "icd show E11.22"),
        (lambda e: noso.search_icd_codes("ankle sprain"), "icd search ankle sprain"),
        (lambda e: noso.validate_icd_codes(["E11.22", "N18.3"]), "icd validate E11.22 N18.3"),
        (lambda e: noso.list_icd_releases(), "icd releases"),
        (lambda e: noso.get_disease("gout"), "kb show gout"),
        (lambda e: noso.search_knowledge("thyroid"), "kb search thyroid"),
        (lambda e: noso.list_diseases(), "kb diseases"),
        (
            lambda e: noso.verify_claims(e / "anemia.txt", json.loads((e / "claims.json").read_text())),
            "verify @anemia.txt --claims @claims.json",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_each_operation_equals_its_command(call, arguments, examples, command):
    words = [examples / word[1:] if word.startswith("@") else word for word in arguments.split()]
    assert call(examples) == command(*words)


def test_single_facts():
    assert noso.identify_lab_test("2823-3").tests[0].test_name == "potassium"
    assert (
        noso.get_reference_range("Hgb", sex="male").reference_low
        > noso.get_reference_range("Hgb", sex="female").reference_low
    )
    assert noso.explain_lab_value("K", 7.1, unit="mmol/L").is_critical
    assert noso.explain_lab_value("Hb", 12.5, 30, "female", unit="g/dL").reference_low == 12
    assert "ferritin" in {lab.test_name for lab in noso.get_disease_lab_pattern("iron deficiency anemia").pattern}
    assert noso.get_illness_script("gout").icd10.startswith("M10")
    assert noso.get_likelihood_ratio("pica", "iron deficiency anemia").lr_positive > 1
    assert (
        "anemia"
        in noso.search_by_findings(["pica", "ferritin 5 ng/mL", "hemoglobin 8 g/dL"]).engine_hypotheses[0].disease
    )
    assert noso.check_diagnostic_criteria("iron deficiency anemia", "pica").disease == "iron_deficiency_anemia"
    assert "E11.2" in json.dumps(noso.get_icd_tree("E11.22"))
    assert noso.read(["a cough", "a rash"]).cases[1].passages[0].text == "a rash"


def test_every_method_is_a_function_of_the_module_and_is_documented():
    methods = {name for name in dir(noso.Engine) if not name.startswith("_")}
    assert methods <= set(noso.__all__)
    manual = (PYTHON.parent / "docs" / "python.md").read_text()
    for name in set(noso.__all__) - {"results"}:
        assert inspect.getdoc(getattr(noso, name)), name
        assert f"`{name}" in manual or f"noso.{name}" in manual, name


def test_the_types_of_results_are_current():
    written = subprocess.run([sys.executable, PYTHON / "write_results.py"], capture_output=True, text=True, check=True)
    assert written.stdout == (PYTHON / "noso" / "results.py").read_text(), "run scripts/test_python --update"


def test_a_public_result_holds_only_public_types():
    internal = {kind.__name__ for kind in noso.Record.__subclasses__()} - set(noso.results.__all__)
    assert "RunName" in internal
    for name in noso.results.__all__:
        for hint in getattr(noso.results, name).__annotations__.values():
            assert internal.isdisjoint(re.findall(r"\w+", hint)), name


def test_a_result_is_typed_and_read_by_key_or_attribute(examples):
    briefing = noso.diagnose(examples / "kidney_injury.json")
    assert isinstance(briefing.engine_hypotheses[0].evidence_for[0], results.Evidence)
    assert briefing.engine_hypotheses[0].name == briefing["engine_hypotheses"][0]["name"]
    assert briefing.trends[0].values == briefing.trends[0]["values"]
    assert json.loads(json.dumps(briefing)) == pickle.loads(pickle.dumps(briefing)) == briefing
    with pytest.raises(AttributeError, match="Briefing has no field 'hypothesis'"):
        _ = briefing.hypothesis


def test_reports_are_the_command_lines_and_keep_text_as_text(examples, command):
    path = examples / "anemia.txt"
    assert noso.diagnose(path).to_markdown() == command("diagnose", path, format="markdown")
    assert "Iron deficiency anemia" in str(noso.diagnose(path))
    shown = noso.diagnose(
        {"text": "fever", "lab_panels": [{"test_name": "<script>x</script>", "value": 1}]}
    )._repr_html_()
    assert "&lt;script&gt;" in shown
    assert not any(markup in shown for markup in ("<script", "<html", "</html", "body {"))
    assert "E11.22" in noso.lookup_icd_code("E11.22")._repr_html_()
    assert noso.get_reference_range("K")._repr_html_() is None


def test_a_bad_case_among_many_fails_alone():
    first, second, third = noso.diagnose_many(["fever and cough", {"nothing": 1}, {"id": "c", "text": "pica"}])
    assert (type(first), type(second), third.id) == (results.Briefing, results.FailedCase, "c")
    assert "no field of a case" in second.error
    assert noso.diagnose_many([]) == []


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: noso.diagnose("examples/anemia.txt"), noso.InputError, "pathlib.Path"),
        (lambda: noso.diagnose(Path("absent.txt")), noso.InputError, "absent.txt: No such file"),
        (lambda: noso.screen(Path("absent.csv")), noso.InputError, "absent.csv: No such file"),
        (lambda: noso.diagnose("fever", top=0), noso.InputError, "top: expected 1"),
        (lambda: noso.diagnose("fever", units="metric"), noso.InputError, "units"),
        (lambda: noso.diagnose("fever", unit="si"), TypeError, "'unit'"),
        (lambda: noso.diagnose_many([Path("anemia.txt")]), TypeError, "notes and cases"),
        (lambda: noso.diagnose(42), TypeError, "not a int"),
        (lambda: noso.explain_lab_value("K", float("nan")), noso.InputError, "finite"),
        (lambda: noso.get_disease("goutt"), noso.NotFound, '^[^"].*gout'),
        (lambda: noso.get_run("abcd"), noso.NotFound, "no run"),
        (lambda: noso.Engine("absent"), noso.InputError, "absent"),
    ],
)
def test_bad_input_raises_with_its_cause(call, error, message):
    with pytest.raises(error, match=message):
        call()


def test_dates_numpy_numbers_and_broken_text_are_taken():
    import numpy

    value = {"test_name": "K", "value": numpy.float32(7.5), "unit": "mmol/L"}
    case = {"age": numpy.int64(70), "lab_panels": [{"collected_at": datetime.date(2024, 3, 1), "values": [value]}]}
    assert noso.diagnose(case).critical_labs[0].collected_at.startswith("2024-03-01")
    assert noso.diagnose("fever \udc80 and cough").findings[1].text == "cough"


def test_overlays_change_one_engine_only(examples, command):
    assert noso.Engine(examples / "site").list_diseases() == command("kb", "diseases", "--knowledge", examples / "site")
    assert noso.list_diseases() == command("kb", "diseases")


def test_a_faulty_overlay_is_checked(tmp_path):
    (tmp_path / "bad.yaml").write_text("format: 1\ndiseases:\n  made_up:\n    name: Made up\n")
    assert any("made_up" in json.dumps(fault) for fault in noso.check_knowledge(tmp_path).faults)


def test_threads_share_an_engine(examples):
    cases = [json.loads(line) for line in (examples / "cases.jsonl").read_text().splitlines()]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(noso.diagnose, cases)) == noso.diagnose_many(cases)


def test_a_saved_coding_is_rewound_scored_and_deleted(engine):
    batches = []
    coding = engine.code("Chronic kidney disease stage 3.", save=True, on_batch=batches.append)
    assert batches == list(coding.batch_data.values())
    fork = engine.rewind(coding.run, selections={"N18.3|children": ["N18.32"]})
    assert ([code.code for code in fork.codes], fork.forked_from) == (["N18.32"], coding.run)
    assert engine.score_traversal(fork.run, "N18.32").cases[0].expected[0].match == "exact"
    stored = engine.get_run(fork.run)
    assert (stored.run, stored.kind, stored.traversal.codes) == (fork.run, "code", fork.codes)
    assert engine.delete_run(coding.run) == coding.run
    assert [run.run for run in engine.list_runs()] == [fork.run]


def test_a_saved_consultation_goes_on_with_new_results(engine, examples):
    states = []
    first = engine.consult(examples / "anemia.txt", save=True, on_progress=states.append)
    second = engine.resume(first.run, "Ferritin 4 ng/mL.")
    assert states[-1] == first
    assert second.forked_from == first.run
    assert "ferritin" in {lab.test_name for lab in second.abnormal_labs}


def test_a_caller_may_take_both_parts_of_a_workup(examples):
    lines = iter(["ferritin", "diagnose appendicitis; appendectomy"])
    done = noso.workup(
        examples / "chart.json",
        challenger=False,
        grade=True,
        decide=lambda _: next(lines),
        supply=lambda _: "ferritin 21 ng/mL",
    )
    assert "21" in done.actions[0].result
    assert "appendicitis" in done.diagnosis.lower()
    assert done.grades


def test_a_callbacks_exception_reaches_the_caller(examples):
    with pytest.raises(ZeroDivisionError):
        noso.workup(examples / "chart.json", on_progress=lambda _: 1 / 0)


def test_learning_from_cases(engine, examples, command, tmp_path):
    made = engine.generate_cases("gout", per_disease=2, healthy=1)
    assert made == command("eval", "generate", "gout", "--per-disease", "2", "--healthy", "1", format=None)
    assert engine.fit_weights(made, rounds=0)["sharpness"] > 0
    assert engine.evaluate_diagnose(made, against=engine.evaluate_diagnose(made)).comparison[0].difference.value == 0
    cases = examples / "cases.jsonl"
    assert engine.improve(cases, cycles=1) == command(
        "improve", cases, "--cycles", "1", "--output", tmp_path / "new.yaml"
    )

    charts = [json.loads(line) for line in (examples / "charts.jsonl").read_text().splitlines()]
    tree = engine.evolve(charts[:3], held_out=charts[3:5], episodes=1)
    assert (len(tree.nodes), tree.held_out_cases) == (2, 2)
    engine.export_skills(tree, tmp_path / "skills")
    assert engine.workup(charts[0], skills=tmp_path / "skills").finished


def test_an_imported_release_is_used_at_once(engine, tmp_path):
    (tmp_path / "tabular.xml").write_text(
        "<ICD10CM.tabular><version>2020</version><chapter><name>9</name><desc>Circulation (I00-I99)</desc>"
        '<section id="I10-I16"><desc>Hypertension (I10-I16)</desc><diag><name>I10</name><desc>An older title</desc>'
        "</diag></section></chapter></ICD10CM.tabular>"
    )
    day = datetime.date(2020, 1, 1)
    assert engine.lookup_icd_code("I10", date=day).title != "An older title"
    assert engine.import_icd_release(tmp_path / "tabular.xml").billable_codes == 1
    assert engine.lookup_icd_code("I10", date=day).title == "An older title"


def test_the_module_runs_the_command(examples, command):
    def run(*arguments):
        return subprocess.run([sys.executable, "-m", "noso", *arguments], capture_output=True, text=True)

    assert json.loads(run("code", examples / "discharge.txt", "--format", "json").stdout) == command(
        "code", examples / "discharge.txt"
    )
    assert run("diagnose", "absent.txt").returncode == 2
    assert run("--version").stdout == f"noso {noso.__version__}\n"


def test_importing_needs_no_optional_library():
    check = "import sys, noso; noso.diagnose('fever'); assert not {'pandas', 'pyarrow', 'pyspark'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", check], check=True)
