import datetime
import json

import noso
import numpy
import pandas
import pyarrow
import pytest


def test_a_frame_is_screened_as_its_file_is(cohort, command):
    people = pandas.read_csv(cohort).set_axis(range(7, 1507))
    frame = noso.screen(people, recentre=True)
    expected = command("screen", cohort, "--recentre")
    assert frame.index.equals(people.index)
    assert frame["error"].isna().all()
    for risk in noso.list_risks():
        assert frame[risk].tolist() == [one["risks"][risk] for one in expected]
    table = noso.screen(pyarrow.table(people.reset_index(drop=True)), recentre=True)
    assert table["risk_details"].to_pylist() == [one["risk_details"] for one in expected]
    albumin = next(drift for drift in noso.survey_drift(people) if drift.test_name == "albumin")
    assert albumin.people > 1000


def test_a_file_is_screened_to_a_file(cohort, command, tmp_path):
    counts = noso.screen_to_file(cohort, tmp_path / "risks.csv", html=tmp_path / "cohort.html")
    assert (tmp_path / "risks.csv").read_text() == command("screen", cohort, format="csv")
    assert (counts.people, counts.failed) == (1500, 0)
    assert "<h1>" in (tmp_path / "cohort.html").read_text()
    with pytest.raises(noso.InputError):
        noso.screen_to_file(b"", tmp_path / "risks.csv")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["cohort.html", "risks.csv"]
    assert (tmp_path / "risks.csv").stat().st_size > 1000


def test_fitted_risks_are_an_overlay(cohort, tmp_path):
    people = pandas.read_csv(cohort)
    people["sick"] = (people["ALP (U/L)"] > people["ALP (U/L)"].quantile(0.8)).astype(int)
    fitted = noso.fit_risks(people[["id", "age", "sex", "ALP (U/L)", "MCV (fL)", "sick"]], {"sick": "own_risk"})
    assert fitted.risks[0].auroc > 0.9
    (tmp_path / "site.yaml").write_text(fitted.yaml)
    assert "own_risk" in noso.Engine(tmp_path / "site.yaml").list_risks()


def test_notes_keep_their_commas_quotes_and_lines():
    notes = ['Assessment: "essential" hypertension,\nstable.', None, "Gout; obesity.\r\n"]
    coded = noso.code_many(pandas.DataFrame({"text": notes}, index=pandas.Index(["total", "b", "=c"], name="id")))
    assert coded["id"].tolist() == coded.index.tolist() == ["total", "b", "=c"]
    assert [[one["code"] for one in codes] for codes in coded["codes"]] == [
        [one.code for one in noso.code(note or "").codes] for note in notes
    ]


def test_a_long_table_with_times_and_mixed_values():
    results = pandas.DataFrame(
        {
            "id": [1, 2, 1, 2, 3, 3],
            "sex": pandas.Categorical(["F", "M", "F", "M", "F", "M"]),
            "collected": pandas.to_datetime(["2024-03-01 08:30"] * 2 + ["2024-03-02 08:30"] * 4),
            "test": ["creatinine", "TSH", "creatinine", "potassium", "sodium", "sodium"],
            "value": [1.234, "<0.01", 2.5, 7.1, 140, 141],
            "unit": ["mg/dL", "mIU/L", "mg/dL", "mmol/L", "mmol/L", "mmol/L"],
        }
    )
    frame = noso.diagnose_many(results, until="patterns")
    assert frame["trends"][0][0]["values"] == [1.234, 2.5]
    assert frame["trends"][0][0]["timestamps"][0].startswith("2024-03-01T08:30")
    assert [lab["comparator"] for lab in frame["analyzed_labs"][1]] == ["<", None]
    assert "two people" in frame["error"][2]


def test_rows_with_lists_are_json_cases():
    cases = [
        {
            "id": "a",
            "age": 30,
            "symptoms": ["pica", "fatigue"],
            "lab_panels": [{"test_name": "Hgb", "value": 8.1, "unit": "g/dL"}],
        },
        {"id": "b", "age": None, "symptoms": ["wheezing"], "lab_panels": []},
    ]
    expected = [{**one, "error": None} for one in json.loads(json.dumps(noso.diagnose_many(cases)))]
    assert noso.diagnose_many(pyarrow.Table.from_pylist(cases)).to_pylist() == expected
    assert noso.diagnose_many(pandas.DataFrame(cases))["p_other"].tolist() == [one["p_other"] for one in expected]


def test_each_row_is_answered_even_if_it_is_blank():
    frame = noso.screen(pandas.DataFrame({"Hemoglobin (g/dL)": [9.0, None, 15.0]}))
    assert frame["id"].tolist() == ["1", "2", "3"]
    assert len(noso.screen(pandas.DataFrame({"Hemoglobin (g/dL)": []}))) == 0


def test_what_is_not_read_is_told():
    people = pandas.DataFrame({"id": ["a"], "X1": [1.234], "Hemoglobin (g/dL)": [9.0]})
    with pytest.warns(noso.NosoWarning, match="columns not read: X1"):
        noso.screen(people)
    assert "creatinine" not in noso.screen(people, map={"X1": "creatinine (mg/dL)"})["missing_analytes"][0]
    with pytest.raises(noso.InputError, match="decimal"):
        noso.screen(people, decimal="comma")


def test_numbers_are_not_misread_on_the_way_in():
    people = pandas.DataFrame({"id": [12345678901234, None], "K (mmol/L)": [7.1, 4.0]})
    assert noso.screen(people)["id"][0] == "12345678901234"
    mixed = pandas.DataFrame(
        {"test": ["ferritin", "K", "Na"], "value": [1.234, "4,5", "140,5"], "unit": ["ng/mL", "mmol/L", "mmol/L"]}
    )
    assert noso.diagnose(mixed).analyzed_labs[0].value == 1.234
    with pytest.raises(noso.InputError, match="'text'"):
        noso.code_many(pandas.Series(["gout"]))


def test_a_point_is_no_thousands_mark_in_categories_or_an_index():
    ferritin = "ferritin (ng/mL)"
    frame = pandas.DataFrame({ferritin: [1.234], "K (mmol/L)": ["4,5"]})
    coded = pyarrow.table(frame.astype({ferritin: "category"}))
    for table in (coded, coded.to_pandas(), coded.to_pandas(types_mapper=pandas.ArrowDtype), frame.set_index(ferritin)):
        assert noso.diagnose(table).analyzed_labs[0].value == 1.234


def test_a_columns_first_cell_does_not_change_the_others():
    times = [datetime.date(2024, 3, 1), datetime.datetime(2024, 3, 2, 8), datetime.datetime(2024, 3, 2, 20)]
    briefing = noso.diagnose(pandas.DataFrame({"id": 2**70, "collected": times, "K (mmol/L)": [4.0, 7.0, 4.1]}))
    assert briefing.id == str(2**70)
    assert [lab.collected_at for lab in briefing.analyzed_labs if lab.latest] == ["2024-03-02T20:00:00"]
    frame = noso.diagnose_many(pandas.DataFrame({"CRP (mg/L)": [4.5, True]}))
    assert [len(labs) for labs in frame["unread_labs"]] == [0, 1]
    frame = noso.diagnose_many(pandas.DataFrame({"symptoms": ["fatigue", ["no fever", "cough"]]}))
    assert frame["patient"][1]["symptoms"] == ["no fever", "cough"]


def test_a_case_takes_the_gaps_and_times_of_pandas_and_numpy():
    def case(time):
        potassium = {"test_name": "K", "value": 4, "unit": "mmol/L"}
        return {"age": pandas.NA, "lab_panels": [{"collected_at": time, "values": [potassium]}]}

    times = [numpy.datetime64("2024-03-01T08:00", "ns"), pandas.NaT]
    assert [noso.diagnose(case(time)).analyzed_labs[0].collected_at for time in times] == ["2024-03-01T08:00:00", None]
    with pytest.raises(TypeError, match="timedelta64"):
        noso.diagnose({"duration_days": numpy.timedelta64(3, "M")})


@pytest.mark.parametrize("name", ["row", "Row#"])
def test_a_map_means_the_callers_column_and_never_the_rows_number(name):
    notes = pandas.DataFrame({name: ["a7", "b9"], "text": ["fever", "cough"]})
    assert noso.diagnose_many(notes, map={name: "id"})["id"].tolist() == ["a7", "b9"]
    with pytest.raises(noso.InputError, match="no column 'row'"):
        noso.diagnose_many(notes[["text"]], map={"row": "id"})
