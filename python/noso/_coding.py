"""ICD-10-CM: coding notes, and looking into the code set."""

from __future__ import annotations

import datetime
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar, overload

from noso._inputs import Case, Cases, Reading, Setting, StrPath, as_list, case_fields
from noso._session import Session, handler
from noso.models import Models
from noso.results import (
    CodeDescription,
    CodeHit,
    CodeRun,
    CodeTree,
    CodeValidation,
    Coding,
    CodingBatch,
    FailedCase,
    ImportedRelease,
    Release,
)

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from noso._tables import Table

    TableT = TypeVar("TableT", bound=Table)

Day: TypeAlias = str | datetime.date | None


class Coder(Session):
    def code(
        self,
        note: Case | Table,
        *,
        setting: Setting | None = None,
        all_mentions: bool = False,
        date: Day = None,
        models: Models | None = None,
        zero_shot: bool = False,
        system_prompt: str | None = None,
        save: bool | None = None,
        case_id: str | None = None,
        on_batch: Callable[[CodingBatch], object] | None = None,
        **reading: Unpack[Reading],
    ) -> Coding:
        """The ICD-10-CM codes of one note, in sequence and with evidence. Rules choose them, unless a model does.

        `date` is the day of service, which picks the release. `all_mentions` codes every condition that the patient
        has or had. `zero_shot` asks the model for all codes in one call. A run is saved if a model takes part, or
        with `save`; `rewind` then takes its `run`.
        """
        fields = case_fields(note, reading) | {
            "setting": setting,
            "all_mentions": all_mentions,
            "date": date,
            "zero_shot": zero_shot,
            "system_prompt": system_prompt,
            "save": save,
            "case_id": case_id,
        }
        return self._call(
            Coding, "code", fields, models=self._with(models), on={"step": handler(CodingBatch, on_batch)}
        )

    @overload
    def code_many(
        self,
        notes: Cases,
        *,
        setting: Setting | None = ...,
        all_mentions: bool = ...,
        date: Day = ...,
        models: Models | None = ...,
        zero_shot: bool = ...,
        system_prompt: str | None = ...,
        save: bool | None = ...,
        threads: int | None = ...,
        **reading: Unpack[Reading],
    ) -> list[Coding | FailedCase]: ...
    @overload
    def code_many(
        self,
        notes: TableT,
        *,
        setting: Setting | None = ...,
        all_mentions: bool = ...,
        date: Day = ...,
        models: Models | None = ...,
        zero_shot: bool = ...,
        system_prompt: str | None = ...,
        save: bool | None = ...,
        threads: int | None = ...,
        **reading: Unpack[Reading],
    ) -> TableT: ...
    def code_many(
        self,
        notes: Cases | Table,
        *,
        setting: Setting | None = None,
        all_mentions: bool = False,
        date: Day = None,
        models: Models | None = None,
        zero_shot: bool = False,
        system_prompt: str | None = None,
        save: bool | None = None,
        threads: int | None = None,
        **reading: Unpack[Reading],
    ) -> Any:
        """`code` for each note of a file, list or table, in order. A table has no column for `batch_data`.

        A bad case, or one that the model fails on, gives a `FailedCase`, or in a table an `error`.
        """
        fields = {
            "setting": setting,
            "all_mentions": all_mentions,
            "date": date,
            "zero_shot": zero_shot,
            "system_prompt": system_prompt,
            "save": save,
            "threads": threads,
        }
        return self._each(Coding, "code_many", notes, reading, fields, models=self._with(models))

    def rewind(
        self,
        run: str,
        *,
        selections: Mapping[str, Sequence[str]] | None = None,
        feedback_map: Mapping[str, str] | None = None,
        models: Models | None = None,
    ) -> Coding:
        """Forks a saved coding. Each batch in `selections` gets those codes; each in `feedback_map` is decided again.

        Unless a provider is named, the run's own model decides.
        """
        chosen = {batch: as_list(codes) for batch, codes in (selections or {}).items()}
        fields = {"run": run, "selections": chosen, "feedback_map": feedback_map}
        return self._call(Coding, "rewind_run", fields, models=self._with(models))

    def score_traversal(self, run: str, expected_codes: str | Iterable[str]) -> CodeRun:
        """Scores a saved coding against the codes that were expected."""
        return self._call(CodeRun, "score_traversal", {"id": run, "expected_codes": as_list(expected_codes)})

    def lookup_icd_code(self, code: str, *, date: Day = None) -> CodeDescription:
        """A code with its title, ancestors, children and inherited notes."""
        return self._call(CodeDescription, "lookup_icd_code", {"code": code, "date": date})

    def search_icd_codes(self, query: str, *, limit: int = 20, date: Day = None) -> list[CodeHit]:
        """Finds codes by the words of a title or synonym."""
        return self._call(list[CodeHit], "search_icd_codes", {"query": query, "limit": limit, "date": date})

    def validate_icd_codes(self, codes: str | Iterable[str], *, date: Day = None) -> CodeValidation:
        """Checks codes, in their sequence, for billability, Excludes1 and missing companions."""
        return self._call(CodeValidation, "validate_icd_codes", {"codes": as_list(codes), "date": date})

    def get_icd_tree(self, codes: str | Iterable[str], *, date: Day = None) -> CodeTree:
        """The paths to some codes, and the notes that join them."""
        return self._call(CodeTree, "get_icd_tree", {"codes": as_list(codes), "date": date})

    def list_icd_releases(self) -> list[Release]:
        """The releases at hand, oldest first."""
        return self._call(list[Release], "list_icd_releases")

    def import_icd_release(self, files: StrPath | Iterable[StrPath], *, effective: Day = None) -> ImportedRelease:
        """Adds a release to the store from CDC's zip, or its XML files. `effective` is its first day."""
        return self._add_release("import_icd_release", {"files": as_list(files), "effective": effective})

    def update_icd_release(self, *, url: str | None = None, date: Day = None) -> ImportedRelease:
        """Downloads the release in force on `date` from CDC, or from a mirror at `url`, and adds it to the store."""
        return self._add_release("update_icd_release", {"url": url, "date": date})

    def _add_release(self, operation: str, fields: Mapping[str, Any]) -> ImportedRelease:
        added = self._call(ImportedRelease, operation, fields, is_slow=True)
        self._open()  # The session remembers each day's release
        return added
