"""Diagnosis, the consultation and the work-up."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeVar, overload

from noso._inputs import Case, Cases, Reading, Step, StrPath, case_fields, checked
from noso._session import Session, handler
from noso.errors import ModelError
from noso.models import Models
from noso.results import Action, Briefing, CheckedClaims, Consultation, FailedCase, Filing, Inspection, ReadFile, Workup

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from noso._tables import Table

    TableT = TypeVar("TableT", bound=Table)


def _finished(consultation: Consultation) -> Consultation:
    if not consultation.finished:
        raise ModelError(consultation.errors[-1], consultation)
    return consultation


class Diagnosis(Session):
    def diagnose(
        self,
        case: Case | Table,
        *,
        top: int = 10,
        explain: str | None = None,
        until: Step = "tests",
        case_id: str | None = None,
        corrections: Sequence[Mapping[str, Any]] | None = None,
        **reading: Unpack[Reading],
    ) -> Briefing:
        """The engine's differential of one case, with its evidence and the next tests. No model is asked.

        `case` is a note, a `Path`, a file's bytes or a dictionary of a case's fields. `explain` adds every term of
        one disease's score, `until` stops after a step, and `case_id` picks the case from a file of several.
        """
        fields = {"top": top, "explain": explain, "until": until, "case_id": case_id, "corrections": corrections}
        return self._call(Briefing, "diagnose", case_fields(case, reading) | fields)

    @overload
    def diagnose_many(
        self,
        cases: Cases,
        *,
        top: int = ...,
        explain: str | None = ...,
        until: Step = ...,
        threads: int | None = ...,
        **reading: Unpack[Reading],
    ) -> list[Briefing | FailedCase]: ...
    @overload
    def diagnose_many(
        self,
        cases: TableT,
        *,
        top: int = ...,
        explain: str | None = ...,
        until: Step = ...,
        threads: int | None = ...,
        **reading: Unpack[Reading],
    ) -> TableT: ...
    def diagnose_many(
        self,
        cases: Cases | Table,
        *,
        top: int = 10,
        explain: str | None = None,
        until: Step = "tests",
        threads: int | None = None,
        **reading: Unpack[Reading],
    ) -> Any:
        """`diagnose` for each case of a file, list or table, in order, on one thread for each core by default.

        A bad case gives a `FailedCase`, or in a table an `error`. Rows that share an id are one case.
        """
        fields = {"top": top, "explain": explain, "until": until, "threads": threads}
        return self._each(Briefing, "diagnose_many", cases, reading, fields)

    def consult(
        self,
        case: Case | Table,
        *,
        models: Models | None = None,
        literature: bool = False,
        save: bool | None = None,
        case_id: str | None = None,
        on_progress: Callable[[Consultation], object] | None = None,
        **reading: Unpack[Reading],
    ) -> Consultation:
        """A team's differential, checked by the engine. It is saved if a model takes part, unless `save` says not.

        With `literature`, PubMed is sent the names of diseases. If a model fails, the `ModelError` has the
        consultation so far as its `partial`.
        """
        fields = case_fields(case, reading) | {"literature": literature, "save": save, "case_id": case_id}
        on = {"state": handler(Consultation, on_progress)}
        return _finished(self._call(Consultation, "consult", fields, models=self._with(models), on=on))

    def resume(
        self,
        run: str,
        news: Case | Table | None = None,
        *,
        models: Models | None = None,
        literature: bool = False,
        case_id: str | None = None,
        on_progress: Callable[[Consultation], object] | None = None,
        **reading: Unpack[Reading],
    ) -> Consultation:
        """Forks a saved consultation with any new results. Its own models go on, unless a provider is named."""
        fields = dict(checked(reading)) if news is None else case_fields(news, reading)
        fields |= {"run": run, "literature": literature, "case_id": case_id}
        on = {"state": handler(Consultation, on_progress)}
        return _finished(self._call(Consultation, "resume_run", fields, models=self._with(models), on=on))

    def verify_claims(
        self,
        case: Case | Table,
        claims: Mapping[str, Any],
        *,
        literature: bool = False,
        case_id: str | None = None,
        **reading: Unpack[Reading],
    ) -> CheckedClaims:
        """Checks anyone's `lab_claims`, `differential` and `citations` against the case and the knowledge base."""
        fields = case_fields(case, reading) | {"claims": claims, "literature": literature, "case_id": case_id}
        return self._call(CheckedClaims, "verify_claims", fields, is_slow=literature)

    def workup(
        self,
        chart: Case | Table,
        *,
        models: Models | None = None,
        max_turns: int = 12,
        max_cost: float = 30,
        tracker: bool = True,
        challenger: bool = True,
        skills: StrPath | None = None,
        grade: bool = False,
        save: bool | None = None,
        case_id: str | None = None,
        decide: Callable[[Workup], str | None] | None = None,
        supply: Callable[[Action], str | None] | None = None,
        on_progress: Callable[[Workup], object] | None = None,
        **reading: Unpack[Reading],
    ) -> Workup:
        """Diagnoses a chart step by step, seeing only what is ordered. `grade` needs the chart's `diagnosis`.

        `decide` takes the orchestrator's part: it answers with a test, "criteria DISEASE" or "diagnose DISEASE;
        MANAGEMENT", or with None to stop. `supply` gives the result of an order that the chart lacks, or None.
        If a model fails, the `ModelError` has the work-up so far as its `partial`.
        """
        fields = case_fields(chart, reading) | {
            "max_turns": max_turns,
            "max_cost": max_cost,
            "tracker": tracker,
            "challenger": challenger,
            "skills": skills,
            "grade": grade,
            "save": save,
            "case_id": case_id,
            "decides": decide is not None,
            "supplies": supply is not None,
        }
        on = {
            "state": handler(Workup, on_progress),
            "decide": handler(Workup, decide),
            "supply": handler(Action, supply),
        }
        done = self._call(Workup, "work_up_chart", fields, models=self._with(models), on=on)
        if not done.finished and decide is None:
            raise ModelError(done.stop_reason, done)
        return done

    def get_filing(
        self, chart: Case | Table, *, case_id: str | None = None, **reading: Unpack[Reading]
    ) -> list[Filing]:
        """Which orders of a work-up give out each entry of the chart."""
        return self._call(list[Filing], "get_filing", case_fields(chart, reading) | {"case_id": case_id})

    def read(self, cases: Cases | Table, *, case_id: str | None = None, **reading: Unpack[Reading]) -> ReadFile:
        """The cases of a file, each with its texts."""
        return self._call(ReadFile, "read", case_fields(cases, reading) | {"case_id": case_id})

    def inspect(self, cases: Cases | Table, **reading: Unpack[Reading]) -> Inspection:
        """How each column and test name will be read, and what will not."""
        return self._call_on(Inspection, "inspect_file", cases, reading)
