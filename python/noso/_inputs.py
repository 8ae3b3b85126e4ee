"""What callers give, as the files and JSON that the engine reads."""

from __future__ import annotations

import base64
import json
import os
import re
from collections.abc import Iterable, Mapping
from decimal import Decimal
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeAlias, TypedDict

from noso import _tables
from noso.errors import InputError

StrPath: TypeAlias = str | os.PathLike[str]
#: A note or another file's content, the path of a file, or a case's fields.
Case: TypeAlias = str | bytes | os.PathLike[str] | Mapping[str, Any]
#: A file with any number of cases, or notes and cases one by one.
Cases: TypeAlias = Case | list[Any] | tuple[Any, ...]
Step: TypeAlias = Literal["read", "labs", "patterns", "findings", "differential", "tests"]
Setting: TypeAlias = Literal["inpatient", "outpatient"]
Sex: TypeAlias = Literal["male", "female", "other"]

if TYPE_CHECKING:
    from noso._tables import Table


class Reading(TypedDict, total=False):
    """Settles what the input leaves open, as the flags of the same names do."""

    units: Literal["us", "si"] | None
    map: Mapping[str, str] | None
    sheet: str | None
    date_order: Literal["day_first", "month_first"] | None
    decimal: Literal["point", "comma"] | None


class File(NamedTuple):
    name: str
    content: bytes | None  # None if the name is a path to read


# The least and the most of each number that the command line bounds too.
_BOUNDS = {
    "top": (1, 10_000),
    "threads": (1, 1024),
    "max_turns": (1, 200),
    "max_cost": (0, 1e6),
    "repeats": (1, 100),
    "episodes": (0, 10_000),
    "exploration": (0, 100),
    "held_out_share": (0.01, 0.99),
    "cycles": (1, 10_000),
    "least_cases": (1, 10_000),
    "rounds": (0, 100),
    "per_disease": (0, 1000),
    "healthy": (0, 100_000),
    "temperature": (0, 2),
    "max_tokens": (1, 1_000_000),
    "timeout": (0.01, 86_400),
    "retries": (0, 100),
    "concurrency": (1, 256),
}
_FILE_NAME = re.compile(r"[^\n]{0,250}[^\s.]\.(txt|md|jsonl?|ndjson|hl7|csv|tsv|xlsx|gz)", re.IGNORECASE)


def _plain(value: Any) -> Any:
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if isinstance(value, Decimal):
        return float(value)
    if type(value).__name__ in ("NAType", "NaTType"):  # The gaps of pandas
        return None
    # NumPy would give these as bare counts of their unit.
    dtype = str(getattr(value, "dtype", ""))
    if dtype == "datetime64[ns]":
        return value.astype("datetime64[us]").tolist()
    if dtype.startswith("timedelta64"):
        raise TypeError("a timedelta64 cannot be given to noso; give a number")
    for conversion in ("isoformat", "tolist", "model_dump"):  # Dates, NumPy and pydantic
        if hasattr(value, conversion):
            return getattr(value, conversion)()
    raise TypeError(f"a {type(value).__name__} cannot be given to noso")


def to_json(value: Any) -> str:
    return json.dumps(value, default=_plain)


def to_request(fields: Mapping[str, Any]) -> str:
    """JSON of the fields that are set."""
    given = {name: value for name, value in fields.items() if value is not None}
    for name in given.keys() & _BOUNDS.keys():
        least, most = _BOUNDS[name]
        if not least <= given[name] <= most:
            raise InputError(f"{name}: expected {least:g} to {most:g}")
    return to_json(given)


def as_list(items: StrPath | Iterable[StrPath]) -> list[str]:
    return [os.fspath(item) for item in ([items] if isinstance(items, str | os.PathLike) else items)]


def _note(text: str) -> str:
    # As a note it would be answered, with nothing found.
    if _FILE_NAME.fullmatch(text) and (" " not in text or Path(text).exists()):
        raise InputError(f"a str is read as a note; for a file, give pathlib.Path({text!r})")
    return text


def _is_case(value: object) -> bool:
    return isinstance(value, Mapping) or hasattr(value, "model_dump")


def _line(case: object) -> str:
    if not isinstance(case, str) and not _is_case(case):
        raise TypeError(f"a list holds notes and cases, not a {type(case).__name__}")
    return to_json({"text": _note(case)} if isinstance(case, str) else case) + "\n"


def checked(reading: Reading) -> Reading:
    for name in reading.keys() - Reading.__annotations__.keys():
        raise TypeError(f"unexpected keyword argument '{name}'")
    return reading


def as_file(cases: Cases | Table, reading: Reading) -> File:
    """For a table, this may also settle some of `reading`."""
    checked(reading)
    if isinstance(cases, os.PathLike):
        return File(str(Path(cases)), None)
    if isinstance(cases, bytes):
        return File("input", cases)
    if isinstance(cases, str):
        return File("input", (_note(cases) if cases.strip() else '{"text": ""}').encode(errors="replace"))
    if _tables.is_table(cases):
        return _table_file(_tables.in_memory(cases), reading)
    if isinstance(cases, list | tuple):
        return File("input", "".join(map(_line, cases)).encode())
    if _is_case(cases):
        return File("input", to_json(cases).encode())
    raise TypeError(f"expected a note, a path, a case, a list of cases or a table, not a {type(cases).__name__}")


def _table_file(given: Table, reading: Reading) -> File:
    cases = _tables.nested_cases(given)
    if cases is not None:
        return File("table", to_json(cases).encode())
    settle_decimal(given, reading)
    return File("table.csv", _tables.to_csv(_tables.to_arrow(given)))


def settle_decimal(table: Table, reading: Reading) -> None:
    """Numbers are written with points, and 1.234 must not then pass for a thousand."""
    if not _tables.has_fractions(table):
        return
    if reading.get("decimal") == "comma":
        raise InputError("decimal='comma' is for a table of text, and this one has columns of numbers")
    reading["decimal"] = "point"


def case_fields(case: Cases | Table, reading: Reading) -> dict[str, Any]:
    """A request's fields for one case."""
    name, content = as_file(case, reading)
    if content is None:
        try:
            content = Path(name).read_bytes()
        except OSError as error:
            raise InputError(f"{name}: {error.strerror}") from None
    return {"file": {"name": name, "base64": base64.b64encode(content).decode()}, **reading}
