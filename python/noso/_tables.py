"""pandas and Arrow tables, converted a whole column at a time. Neither library is imported until a table is given."""

from __future__ import annotations

import contextlib
import json
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, get_args, get_origin, get_type_hints

from noso._record import Record, is_record, without_none
from noso.errors import InputError

if TYPE_CHECKING:
    import pandas
    import pyarrow

    Table: TypeAlias = pandas.DataFrame | pyarrow.Table


def _arrow() -> Any:
    try:
        import pyarrow
        import pyarrow.compute
        import pyarrow.csv
        import pyarrow.json
    except ImportError as error:
        raise ImportError("tables need pyarrow: pip install 'noso[arrow]'") from error
    return pyarrow


def _is_pandas(value: object) -> bool:
    return "pandas" in sys.modules and isinstance(value, sys.modules["pandas"].DataFrame)


def is_table(value: object) -> bool:
    return _is_pandas(value) or hasattr(value, "__arrow_c_stream__")


def in_memory(table: Table) -> Table:
    """An Arrow stream can be read only once."""
    if _is_pandas(table):
        return table
    try:
        return _arrow().table(table)
    except _arrow().ArrowInvalid as error:
        raise InputError(
            f"expected a table; give a lone column of notes as one with the header 'text' ({error})"
        ) from None


def _with_named_index(frame: pandas.DataFrame) -> pandas.DataFrame:
    named = [name for name in frame.index.names if name is not None and name not in frame.columns]
    return frame.reset_index(level=named) if named else frame


def _kind_of(cells: pandas.Series | pandas.Index) -> str:
    return str(sys.modules["pandas"].api.types.infer_dtype(cells))


def _arrow_column(column: pandas.Series) -> pyarrow.Array:
    pa = _arrow()
    # Arrow would go by the first cell: after a date, a time loses its hour, and after a number, True is 1.
    if column.dtype != object or _kind_of(column) not in ("date", "mixed", "mixed-integer"):
        with contextlib.suppress(pa.ArrowInvalid, pa.ArrowTypeError, OverflowError):
            return pa.array(column, from_pandas=True)
    return pa.array(column.astype("string"), from_pandas=True)


def to_arrow(table: Table) -> pyarrow.Table:
    pa = _arrow()
    if not _is_pandas(table):
        return table
    frame = _with_named_index(table)
    return pa.table([_arrow_column(column) for _, column in frame.items()], names=[str(name) for name in frame])


def is_nested(schema: pyarrow.Schema) -> bool:
    return any(_arrow().types.is_nested(field.type) for field in schema)


def _holds_containers(column: pandas.Series) -> bool:
    if column.dtype != object and not hasattr(column.dtype, "pyarrow_dtype"):
        return False
    is_mixed = column.dtype == object and _kind_of(column).startswith("mixed")
    return any(map(sys.modules["pandas"].api.types.is_list_like, column if is_mixed else column.dropna().head(1)))


def nested_cases(table: Table) -> Any:
    """A table with lists or structs has a JSON case in each row. None for any other."""
    if _is_pandas(table):
        if not any(_holds_containers(column) for _, column in table.items()):
            return None
        return json.loads(_with_named_index(table).to_json(orient="records", date_format="iso", double_precision=15))
    try:
        return table.to_pylist(maps_as_pydicts="strict") if is_nested(table.schema) else None
    except (ValueError, OverflowError, KeyError) as error:  # Broken UTF-8, a year past 9999, a key given twice
        raise InputError(f"the table cannot be read: {error}") from None


def _is_fraction(kind: pyarrow.DataType) -> bool:
    types = _arrow().types
    plain = kind.value_type if types.is_dictionary(kind) else kind
    return bool(types.is_floating(plain) or types.is_decimal(plain))


def has_fractions(table: Table) -> bool:
    if _is_pandas(table):
        columns = [column for _, column in _with_named_index(table).items()]
        if any(_is_fraction(one.dtype.pyarrow_dtype) for one in columns if hasattr(one.dtype, "pyarrow_dtype")):
            return True
        kinds = {_kind_of(getattr(column.dtype, "categories", column)) for column in columns}
        return bool(kinds & {"floating", "decimal", "mixed", "mixed-integer", "mixed-integer-float"})
    return any(_is_fraction(field.type) for field in table.schema)


def _whole(column: pyarrow.ChunkedArray) -> pyarrow.ChunkedArray:
    """pandas makes floats of whole numbers beside a gap, and an id must not become 1.2e+13."""
    pa = _arrow()
    try:
        return column.cast(pa.int64()) if pa.types.is_float64(column.type) else column
    except pa.ArrowInvalid:
        return column


def to_csv(table: pyarrow.Table) -> bytes:
    pa = _arrow()
    # With its number first, no row can be taken for a blank line, a total or a second header.
    numbers = pa.compute.cumulative_sum(pa.repeat(1, table.num_rows))
    # The reader ignores this header, whatever marks follow it, and `map` must not take it for one of the caller's.
    header = "row#"
    while header in (name.strip().lower() for name in table.column_names):
        header += "#"
    numbered = pa.table([numbers, *map(_whole, table.columns)], names=[header, *table.column_names])
    sink = pa.BufferOutputStream()
    try:
        pa.csv.write_csv(numbered, sink)
    except (pa.ArrowInvalid, pa.ArrowNotImplementedError) as error:
        raise InputError(f"the table cannot be read: {error}") from None
    return bytes(sink.getvalue())


def _arrow_type(annotation: Any, keys: Sequence[str]) -> pyarrow.DataType | None:
    pa = _arrow()
    annotation = without_none(annotation)
    origin = get_origin(annotation)
    if origin is Literal:
        return pa.string()
    if origin is list:
        return pa.list_(_arrow_type(get_args(annotation)[0], keys))
    if origin is dict:
        # A column cannot have keys that vary from row to row.
        return pa.struct([(key, _arrow_type(get_args(annotation)[1], keys)) for key in keys]) if keys else None
    if is_record(annotation):
        fields = ((name, _arrow_type(hint, keys)) for name, hint in get_type_hints(annotation).items())
        return pa.struct([(name, kind) for name, kind in fields if kind is not None])
    return {str: pa.string(), float: pa.float64(), int: pa.int64(), bool: pa.bool_()}[annotation]


class Collector:
    """Gathers results, given as JSON Lines, into a table with a column for each field and one for an error."""

    def __init__(self, kind: type[Record], risks: Sequence[str] = ()) -> None:
        pa = _arrow()
        self._schema = pa.schema(_arrow_type(kind, risks)).append(pa.field("error", pa.string()))
        self._parts = [self._schema.empty_table()]

    def add(self, lines: bytes) -> None:
        pa = _arrow()
        self._parts.append(
            pa.json.read_json(
                pa.BufferReader(lines),
                pa.json.ReadOptions(use_threads=False, block_size=len(lines) + 1),
                pa.json.ParseOptions(explicit_schema=self._schema, unexpected_field_behavior="ignore"),
            )
        )

    def table(self) -> pyarrow.Table:
        table = _arrow().concat_tables(self._parts)
        if "risks" not in table.column_names:
            return table
        risks = table["risks"]
        table = table.drop_columns("risks")
        for place, (field, column) in enumerate(zip(risks.type, risks.flatten(), strict=True), start=1):
            table = table.add_column(place, field.name, column)
        return table


def like(given: Table, results: pyarrow.Table) -> Table:
    """The results as the kind of table that was given, and with its index if each row gave one."""
    if not _is_pandas(given):
        return results
    dtype = sys.modules["pandas"].ArrowDtype
    frame = results.to_pandas(types_mapper=lambda kind: dtype(kind) if _arrow().types.is_nested(kind) else None)
    if len(frame) == len(given):
        frame.index = given.index
    return frame
