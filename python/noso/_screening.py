"""Risks from routine labs."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO, Literal, TypeVar, overload

from noso._inputs import Cases, Reading, StrPath
from noso._session import Handler, Session
from noso.errors import InputError
from noso.results import CohortCounts, Drift, FailedCase, FittedRisks, Screening

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from noso._tables import Table

    TableT = TypeVar("TableT", bound=Table)


@contextmanager
def _replacing(path: StrPath) -> Iterator[BinaryIO]:
    """Writes beside the file and then renames, so that a failure leaves what was there."""
    draft = Path(f"{os.fspath(path)}.{os.urandom(4).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            yield file
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


class Cohorts(Session):
    def list_risks(self) -> list[str]:
        """The names of the risks that `screen` gives."""
        return self._call(list[str], "list_risks")

    @overload
    def screen(
        self, people: Cases, *, recentre: bool = ..., threads: int | None = ..., **reading: Unpack[Reading]
    ) -> list[Screening | FailedCase]: ...
    @overload
    def screen(
        self, people: TableT, *, recentre: bool = ..., threads: int | None = ..., **reading: Unpack[Reading]
    ) -> TableT: ...
    def screen(
        self, people: Cases | Table, *, recentre: bool = False, threads: int | None = None, **reading: Unpack[Reading]
    ) -> Any:
        """Each person's risks from routine labs. A table gives a table, with a column for each risk and an `error`.

        `recentre` first aligns the middle of each analyte with the reference. It is only for a large, mostly well
        cohort.
        """
        fields = {"recentre": recentre, "threads": threads}
        return self._each(Screening, "screen_many", people, reading, fields, risks=self.list_risks())

    def screen_to_file(
        self,
        people: Cases | Table,
        output: StrPath,
        *,
        format: Literal["csv", "jsonl"] = "csv",
        html: StrPath | None = None,
        recentre: bool = False,
        threads: int | None = None,
        **reading: Unpack[Reading],
    ) -> CohortCounts:
        """As `screen`, but from a file of any length in flat memory. `html` is a page to write about the cohort."""
        if format not in ("csv", "jsonl"):
            raise InputError("format: expected 'csv' or 'jsonl'")
        fields = {"csv": format == "csv", "report": html is not None, "recentre": recentre, "threads": threads}
        page = bytearray()
        with _replacing(output) as file:
            on: dict[str, Handler] = {"lines": file.write, "report": page.extend}
            counts = self._call_on(CohortCounts, "screen_many", people, reading, fields, on=on)
        if html is not None:
            with _replacing(html) as file:
                file.write(page)
        return counts

    def survey_drift(
        self, people: Cases | Table, *, threads: int | None = None, **reading: Unpack[Reading]
    ) -> list[Drift]:
        """How far the middle of each analyte lies from the reference population's."""
        return self._call_on(list[Drift], "survey_drift", people, reading, {"threads": threads})

    def fit_risks(
        self,
        people: Cases | Table,
        labels: Mapping[str, str],
        *,
        name: str = "site",
        description: str | None = None,
        well: str | None = None,
        batch: str | None = None,
        threads: int | None = None,
        **reading: Unpack[Reading],
    ) -> FittedRisks:
        """Trains risk models. `labels` maps each column of 1, 0 or blank to the name of its risk.

        `well` is a column with 1 for well people, and `batch` one of analysers or periods to align. Write the
        result's `yaml` to a file, and give that to `Engine`.
        """
        if not labels:
            raise InputError("labels: name at least one column")
        fields = {
            "labels": labels,
            "name": name,
            "description": description,
            "well": well,
            "batch": batch,
            "threads": threads,
        }
        return self._call_on(FittedRisks, "fit_risks", people, reading, fields)
