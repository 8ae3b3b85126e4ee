import json
import os
import sys
import time

import noso
import noso.spark
import pandas
import pyarrow.csv
import pytest
from pyspark.sql import SparkSession


@pytest.fixture(scope="module")
def spark(tmp_path_factory):
    folder = tmp_path_factory.mktemp("spark")
    os.environ.update(SPARK_LOCAL_IP="127.0.0.1", SPARK_LOCAL_HOSTNAME="localhost", PYSPARK_PYTHON=sys.executable)
    settings = {
        "spark.driver.host": "127.0.0.1",
        "spark.driver.bindAddress": "127.0.0.1",
        "spark.driver.extraJavaOptions": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC",
        "spark.ui.enabled": "false",
        "spark.ui.showConsoleProgress": "false",
        "spark.sql.adaptive.enabled": "false",
        "spark.sql.shuffle.partitions": "2",
        "spark.sql.warehouse.dir": str(folder),
    }
    session = SparkSession.builder.master("local[2]").config(map=settings).getOrCreate()
    yield session
    session.stop()


def rows_of(frame):
    return sorted(frame.toArrow().to_pylist(), key=lambda row: row["id"])


def as_rows(results, leave_out=()):
    """The command line's results, in the columns of a table."""
    rows = [{name: value for name, value in one.items() if name not in leave_out} for one in results]
    return sorted(({**row.pop("risks", {}), **row, "error": None} for row in rows), key=lambda row: row["id"])


def in_batches_of(spark, rows):
    spark.conf.set("spark.sql.execution.arrow.maxRecordsPerBatch", rows)


@pytest.mark.parametrize("flags", [[], ["--recentre"]])
def test_screening_does_not_depend_on_how_the_cohort_is_cut(spark, cohort, command, flags):
    # No batch has the 200 people that recentring needs, and the last has too few to settle the unit of glucose.
    in_batches_of(spark, 148)
    people = spark.createDataFrame(pyarrow.csv.read_csv(cohort)).repartition(2)
    assert rows_of(noso.spark.screen(people, recentre=bool(flags))) == as_rows(command("screen", cohort, *flags))


def test_two_processes_share_the_work_and_each_loads_the_knowledge_once(spark, cohort, tmp_path, monkeypatch):
    def watched(*arguments):
        # This runs in a worker, whose module is not patched.
        table = noso.spark._answers(*arguments)
        with (tmp_path / str(os.getpid())).open("a") as log:
            print(noso.spark._engine.cache_info().misses, file=log)
        while len(list(tmp_path.iterdir())) < 2:
            time.sleep(0.01)
        return table

    monkeypatch.setattr(noso.spark, "_answers", watched)
    in_batches_of(spark, 250)
    assert noso.spark.screen(spark.createDataFrame(pyarrow.csv.read_csv(cohort)).repartition(2)).count() == 1500
    logs = {int(log.name): log.read_text().split() for log in tmp_path.iterdir()}
    assert len(logs.keys() - {os.getpid()}) == 2
    assert all(len(loads) >= 3 and set(loads) == {"1"} for loads in logs.values())


def test_a_patients_rows_are_joined_across_batches_and_partitions(spark, cohort, command, tmp_path):
    in_batches_of(spark, 7)
    people = pandas.read_csv(cohort).head(8).rename(columns={"Glucose": "Glucose (mg/dL)"})
    people.melt(["id", "age", "sex"], var_name="test").to_csv(tmp_path / "long.csv", index=False, float_format="%g")
    results = spark.createDataFrame(pyarrow.csv.read_csv(tmp_path / "long.csv"))
    assert rows_of(noso.spark.diagnose(results)) == as_rows(command("diagnose", tmp_path / "long.csv"))


def test_json_cases(spark, command, tmp_path):
    cases = [{"id": f"c{age}", "age": age, "symptoms": ["chest pain", "dyspnea"]} for age in range(20, 80, 10)]
    (tmp_path / "cases.json").write_text(json.dumps(cases))
    frame = spark.createDataFrame(pyarrow.Table.from_pylist(cases))
    assert rows_of(noso.spark.diagnose(frame, top=3)) == as_rows(
        command("diagnose", tmp_path / "cases.json", "--top", "3")
    )


def test_a_bad_row_has_an_error_and_the_others_their_codes(spark, examples, command, tmp_path):
    in_batches_of(spark, 5)
    lines = (examples / "coding.jsonl").read_text().splitlines()
    notes = pandas.DataFrame(map(json.loads, lines))[["id", "text"]]
    notes.to_csv(tmp_path / "notes.csv", index=False)
    spoilt = pandas.concat([pandas.DataFrame({"id": ["~bad"], "text": ["a NUL \0 within"]}), notes], ignore_index=True)
    *good, bad = rows_of(noso.spark.code(spark.createDataFrame(pyarrow.table(spoilt))))
    assert good == as_rows(command("code", tmp_path / "notes.csv"), leave_out=("batch_data", "feedback_map"))
    assert (bad["id"], bad["codes"]) == ("~bad", None)
    assert "not text" in bad["error"]


def test_a_mistake_in_the_call_fails_at_once(spark):
    notes = spark.createDataFrame(pyarrow.table({"id": ["a"], "text": ["gout"]}))
    with pytest.raises(noso.InputError, match="ids"):
        noso.spark.code(notes.drop("id"))
    with pytest.raises(noso.NotFound):
        noso.spark.diagnose(notes, explain="no such disease")


def test_a_json_case_that_python_cannot_hold_fails_alone():
    texts = pyarrow.array([b"cough \xff", b"fever", b"rash"]).view(pyarrow.string())
    times = pyarrow.array([0, 0, 2**62], pyarrow.timestamp("us"))
    cases = pyarrow.table({"id": ["a", "b", "c"], "text": texts, "seen": times, "symptoms": [["fatigue"]] * 3})
    assert noso.spark._from_first_readable(cases)["id"].to_pylist() == ["b", "c"]
    results = noso._tables.Collector(noso.results.Briefing)
    table = noso.spark._answers(noso.spark._Plan((), None, {}), cases, results, "diagnose_many")
    assert table["id"].to_pylist() == ["a", "b", "c"]
    assert table["error"].is_valid().to_pylist() == [True, False, True]


def test_a_json_case_is_never_named_by_its_place_in_a_batch():
    texts = ["x " * 9_000_000, "fever", "rash"]
    cases = pyarrow.table({"id": [70, 80, None], "text": texts, "symptoms": [["fatigue"]] * 3})
    results = noso._tables.Collector(noso.results.Briefing)
    table = noso.spark._answers(noso.spark._Plan((), None, {}), cases, results, "diagnose_many")
    assert table["id"].to_pylist() == ["70", "80", None]
    assert "16 MB" in table["error"][0].as_py()
