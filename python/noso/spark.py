"""`screen`, `diagnose` and `code` over a Spark DataFrame, through Arrow batches.

The frame needs a column of ids. The result has the columns that a pandas table would get, and a bad row has its
cause in `error`. noso, and any `knowledge` under the same paths, must be on every worker.
"""

from __future__ import annotations

import contextlib
import datetime
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pyarrow as pa
import pyarrow.compute as pc
from pyspark.sql import DataFrame, functions
from pyspark.sql.pandas.types import from_arrow_schema

from noso import _tables
from noso._coding import Day
from noso._inputs import File, Reading, Setting, Step, StrPath, as_file, as_list, checked, settle_decimal, to_json
from noso._record import Record
from noso.engine import Engine
from noso.errors import InputError
from noso.models import Models
from noso.results import Briefing, Coding, DriftCounts, Screening, TableShape

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["code", "diagnose", "screen"]

# As many rows as the reader settles a table's units, decimal mark and dates by.
_SAMPLE_ROWS = 1000


@cache
def _engine(knowledge: tuple[str, ...], store: str | None) -> Engine:
    """One for each worker process."""
    return Engine(knowledge, store=store)


@dataclass(frozen=True)
class _Plan:
    """What a worker is sent."""

    knowledge: tuple[str, ...]
    store: str | None
    reading: Reading
    id_column: str = "id"
    # The frame's first rows lead each batch, so that all batches are read alike. None if rows are JSON cases.
    sample: pa.Table | None = None
    joins_rows: bool = False
    fields: dict[str, Any] = field(default_factory=dict)
    models: Models | None = None

    @property
    def engine(self) -> Engine:
        return _engine(self.knowledge, self.store)

    def call(self, kind: Any, operation: str, rows: pa.Table, **on: Callable[[bytes], object]) -> Any:
        fields = {**self.reading, **self.fields, "threads": 1}
        if self.sample is None:
            file = as_file(rows, {})
        else:
            file = File("table.csv", _tables.to_csv(pa.concat_tables([self.sample.cast(rows.schema), rows])))
            fields["sample_rows"] = _SAMPLE_ROWS
        return self.engine._call(kind, operation, fields, files=[file], models=self.models, on=on)

    def _last_patient(self, rows: pa.Table) -> int:
        """Where the rows of the last row's patient start."""
        ids = rows[self.id_column]
        return int(pc.index(ids, ids[-1]).as_py()) if self.joins_rows and ids[-1].is_valid else len(rows) - 1

    def portions(self, batches: Iterable[pa.RecordBatch]) -> Iterator[pa.Table]:
        """The batches, cut between patients."""
        held = None
        for batch in batches:
            rows = pa.Table.from_batches([batch])
            held = rows if held is None else pa.concat_tables([held, rows])
            end = self._last_patient(held) if self.joins_rows and len(held) > 0 else len(held)
            if end > 0:
                yield held[:end]
                held = held[end:]
        if held is not None and len(held) > 0:
            yield held

    def isolating(
        self, rows: pa.Table, work: Callable[[pa.Table], object], fail: Callable[[pa.Table, InputError], object]
    ) -> None:
        """Does the work, and where some cell spoils all of the rows, halves them until its patient stands alone."""
        try:
            work(rows)
        except InputError as error:
            cut = self._last_patient(rows[: len(rows) // 2 + 1]) or self._last_patient(rows)
            if cut == 0:
                fail(rows, error)
                return
            self.isolating(rows[:cut], work, fail)
            self.isolating(rows[cut:], work, fail)


def _prepare(
    frame: DataFrame, knowledge: StrPath | Iterable[StrPath], store: StrPath | None, reading: Reading, joins_wide: bool
) -> tuple[DataFrame, _Plan, pa.Table]:
    """The frame with each patient's rows together, how to read it, and its first rows."""
    overlays = tuple(str(Path(path).absolute()) for path in as_list(knowledge))
    plan = _Plan(overlays, None if store is None else str(Path(store).absolute()), checked(reading))
    first = frame.limit(_SAMPLE_ROWS).toArrow()
    if _tables.is_nested(first.schema):
        if "id" not in frame.columns:
            raise InputError("the frame needs a column 'id'")
        return frame, plan, _from_first_readable(first)
    settle_decimal(first, reading)
    first = _readable(first)
    shape = plan.engine._call_on(TableShape, "table_shape", first, reading)
    headers = [name for name in frame.columns if name.strip() == shape.id_column]
    if not headers:
        raise InputError("the frame needs a column of ids; name it with map={COLUMN: 'id'}")
    blank = pa.table([pa.nulls(_SAMPLE_ROWS - len(first), one.type) for one in first.schema], names=first.column_names)
    sample = pa.concat_tables([first.cast(blank.schema), blank])
    plan = replace(plan, id_column=headers[0], sample=sample, joins_rows=shape.is_long or joins_wide)
    if plan.joins_rows:
        patient = frame[frame.columns.index(plan.id_column)]
        numbered = frame.withColumn("_noso_row", functions.monotonically_increasing_id())
        frame = numbered.repartition(patient).sortWithinPartitions(patient, "_noso_row").drop("_noso_row")
    return frame, plan, first


def _from_first_readable(cases: pa.Table) -> pa.Table:
    """The call is tried on the first row, whose own fault must not pass for the caller's."""
    for start in range(len(cases)):
        with contextlib.suppress(InputError):
            _tables.nested_cases(cases[start : start + 1])
            return cases[start:]
    return cases


def _readable(sample: pa.Table) -> pa.Table:
    """Without the rows with a NUL or a huge cell, which would spoil every batch that they led."""
    for name in sample.column_names:
        if pa.types.is_string(sample[name].type) or pa.types.is_large_string(sample[name].type):
            is_huge = pc.greater(pc.binary_length(sample[name]), 1_000_000)
            is_bad = pc.or_(pc.match_substring(sample[name], "\0"), is_huge)
            sample = sample.filter(pc.invert(is_bad.fill_null(False)))
    return sample


def _run(frame: DataFrame, plan: _Plan, first: pa.Table, kind: type[Record], operation: str) -> DataFrame:
    risks = plan.engine.list_risks() if kind is Screening else []
    # A wrong option, or a table with nothing to read, must fail once and here, and not in every row.
    if len(first) > 0:
        plan.call(object, operation, first[:1])

    def answer(batches: Iterable[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
        for rows in plan.portions(batches):
            yield from _answers(plan, rows, _tables.Collector(kind, risks), operation).to_batches()

    schema = _tables.Collector(kind, risks).table().schema
    return frame.mapInArrow(answer, from_arrow_schema(schema))


def _answers(plan: _Plan, rows: pa.Table, results: _tables.Collector, operation: str) -> pa.Table:
    def work(some: pa.Table) -> None:
        lines: list[bytes] = []
        plan.call(object, operation, some, lines=lines.append)
        for part in lines:
            results.add(part)

    def fail(some: pa.Table, error: InputError) -> None:
        name = some[plan.id_column].cast(pa.string())[0].as_py()
        results.add(to_json({"id": name, "error": str(error)}).encode() + b"\n")

    plan.isolating(rows, work, fail)
    table = results.table()
    if plan.sample is not None or len(table) != len(rows):
        return table
    # A JSON case with no id, or too large for it to be read, was named by its place in the batch.
    is_unnamed = pc.or_(table["error"].is_valid(), rows[plan.id_column].is_null())
    if not pc.any(is_unnamed).as_py():
        return table
    ids = pc.if_else(is_unnamed, rows[plan.id_column].cast(pa.string()), table["id"])
    return table.set_column(table.column_names.index("id"), "id", ids)


def _recentring(frame: DataFrame, plan: _Plan, first: pa.Table) -> list[list[str]]:
    """Histograms add up, so their sums give the middle of the whole cohort exactly."""
    schema = pa.schema([("places", pa.int64()), ("people", pa.int64())])

    def count(batches: Iterable[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
        found: list[DriftCounts] = []
        for rows in plan.portions(batches):
            plan.isolating(
                rows, lambda some: found.append(plan.call(DriftCounts, "count_drift", some)), lambda *_: None
            )
            while found:
                yield pa.record_batch(dict(found.pop()), schema)

    parts = frame.mapInArrow(count, from_arrow_schema(schema))
    sums = parts.groupBy("places").agg(functions.sum("people").alias("people")).toArrow().to_pydict()
    factors: list[list[str]] = replace(plan, fields=sums).call(list[list[str]], "recentring_from", first[:1])
    return factors


def screen(
    people: DataFrame,
    *,
    recentre: bool = False,
    knowledge: StrPath | Iterable[StrPath] = (),
    **reading: Unpack[Reading],
) -> DataFrame:
    """Each person's risks. `recentre` first makes a pass over the whole frame, at once, to find its middle."""
    people, plan, first = _prepare(people, knowledge, None, reading, joins_wide=False)
    if recentre:
        plan = replace(plan, fields={"recentring": _recentring(people, plan, first)})
    return _run(people, plan, first, Screening, "screen_many")


def diagnose(
    cases: DataFrame,
    *,
    top: int = 10,
    explain: str | None = None,
    until: Step = "tests",
    knowledge: StrPath | Iterable[StrPath] = (),
    **reading: Unpack[Reading],
) -> DataFrame:
    """The engine's differential of each case. Rows that share an id are one case."""
    cases, plan, first = _prepare(cases, knowledge, None, reading, joins_wide=True)
    plan = replace(plan, fields={"top": top, "explain": explain, "until": until})
    return _run(cases, plan, first, Briefing, "diagnose_many")


def code(
    notes: DataFrame,
    *,
    setting: Setting | None = None,
    all_mentions: bool = False,
    date: Day = None,
    knowledge: StrPath | Iterable[StrPath] = (),
    store: StrPath | None = None,
    **reading: Unpack[Reading],
) -> DataFrame:
    """The ICD-10-CM codes of each note, by the rules. Rows that share an id are one case.

    `date` is the day of service, and `store` holds imported releases.
    """
    notes, plan, first = _prepare(notes, knowledge, store, reading, joins_wide=True)
    # Workers must not disagree about today.
    fields = {"setting": setting, "all_mentions": all_mentions, "date": date or datetime.date.today()}
    return _run(notes, replace(plan, fields=fields, models=Models("none")), first, Coding, "code_many")
