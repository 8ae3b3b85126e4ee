"""Measuring accuracy on labelled cases, and learning from them."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any

from noso._coding import Day
from noso._inputs import Cases, Reading, Setting, StrPath, as_list
from noso._session import Session, handler
from noso.errors import ModelError
from noso.models import Models
from noso.results import CodeRun, Evolution, Improvement, Run, SyntheticCase, WorkupRun

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from noso._tables import Table


class Evaluation(Session):
    def evaluate_diagnose(
        self,
        cases: Cases | Table,
        *,
        perturb: bool = False,
        against: Mapping[str, Any] | None = None,
        models: Models | None = None,
        literature: bool = False,
        repeats: int = 1,
        threads: int | None = None,
        **reading: Unpack[Reading],
    ) -> Run:
        """Scores the differential against each case's `diagnosis` or `expected_healthy`.

        `perturb` also measures robustness. `against` is an earlier result to compare with, case by case.
        """
        fields = {
            "perturb": perturb,
            "against": None if against is None else json.dumps(against),
            "literature": literature,
            "repeats": repeats,
            "threads": threads,
        }
        return self._call_on(Run, "evaluate_diagnose", cases, reading, fields, models=self._with(models))

    def evaluate_code(
        self,
        cases: Cases | Table,
        *,
        setting: Setting | None = None,
        all_mentions: bool = False,
        date: Day = None,
        models: Models | None = None,
        zero_shot: bool = False,
        system_prompt: str | None = None,
        raw: bool = False,
        repeats: int | None = None,
        threads: int | None = None,
        **reading: Unpack[Reading],
    ) -> CodeRun:
        """Scores coding against each case's `codes`. `raw` scores the answer before the verifier."""
        fields = {
            "setting": setting,
            "all_mentions": all_mentions,
            "date": date,
            "zero_shot": zero_shot,
            "system_prompt": system_prompt,
            "raw": raw,
            "repeats": repeats,
            "threads": threads,
        }
        return self._call_on(CodeRun, "evaluate_code", cases, reading, fields, models=self._with(models))

    def evaluate_workup(
        self,
        charts: Cases | Table,
        *,
        models: Models | None = None,
        max_turns: int = 12,
        max_cost: float = 30,
        tracker: bool = True,
        challenger: bool = True,
        skills: StrPath | None = None,
        threads: int | None = None,
        **reading: Unpack[Reading],
    ) -> WorkupRun:
        """Scores the work-up of each chart, and grades each action. A path may be a MIMIC-IV-Ext-CDM folder."""
        fields = {
            "max_turns": max_turns,
            "max_cost": max_cost,
            "tracker": tracker,
            "challenger": challenger,
            "skills": skills,
            "threads": threads,
        }
        return self._call_on(WorkupRun, "evaluate_workup", charts, reading, fields, models=self._with(models))

    def evolve(
        self,
        charts: Cases | Table,
        *,
        held_out: Cases | Table | None = None,
        held_out_share: float = 0.3,
        episodes: int = 10,
        exploration: float = 1,
        resume: str | None = None,
        models: Models | None = None,
        max_turns: int = 12,
        max_cost: float = 30,
        tracker: bool = True,
        challenger: bool = True,
        skills: StrPath | None = None,
        save: bool = True,
        threads: int | None = None,
        on_progress: Callable[[Evolution], object] | None = None,
        **reading: Unpack[Reading],
    ) -> Evolution:
        """Evolves the work-up's skills from its grades, and reports on cases that it did not choose by.

        Those are `held_out`, or else a share of the charts. `resume` is the run of a saved tree to add to.
        """
        fields = {
            "held_out_share": held_out_share,
            "episodes": episodes,
            "exploration": exploration,
            "resume": resume,
            "max_turns": max_turns,
            "max_cost": max_cost,
            "tracker": tracker,
            "challenger": challenger,
            "skills": skills,
            "save": save,
            "threads": threads,
        }
        on = {"state": handler(Evolution, on_progress)}
        return self._call_on(
            Evolution, "evolve", charts, reading, fields, held_out=held_out, models=self._with(models), on=on
        )

    def export_skills(self, evolution: Evolution, folder: StrPath) -> None:
        """Writes the best skills of an evolution, for the `skills` of a work-up."""
        self._call(bool, "export_skills", {"skills": evolution.nodes[evolution.best].skills, "folder": folder})

    def improve(
        self,
        cases: Cases | Table,
        *,
        held_out: Cases | Table | None = None,
        held_out_share: float = 0.3,
        cycles: int = 20,
        least_cases: int = 2,
        models: Models | None = None,
        threads: int | None = None,
        on_progress: Callable[[Improvement], object] | None = None,
        **reading: Unpack[Reading],
    ) -> Improvement:
        """Corrects the knowledge from the cases that it misses. The result's `overlay` is YAML to review.

        If a model fails, the `ModelError` has what was accepted until then as its `partial`.
        """
        fields = {"held_out_share": held_out_share, "cycles": cycles, "least_cases": least_cases, "threads": threads}
        on = {"state": handler(Improvement, on_progress)}
        result = self._call_on(
            Improvement, "improve", cases, reading, fields, held_out=held_out, models=self._with(models), on=on
        )
        if result.failed:
            raise ModelError(result.stop_reason, result)
        return result

    def fit_weights(
        self, cases: Cases | Table, *, rounds: int = 4, threads: int | None = None, **reading: Unpack[Reading]
    ) -> dict[str, float]:
        """The global weights that best fit labelled cases, for the `weights` of an overlay."""
        return self._call_on(dict[str, float], "fit_weights", cases, reading, {"rounds": rounds, "threads": threads})

    def generate_cases(
        self, diseases: str | Iterable[str] = (), *, per_disease: int = 1, healthy: int = 10, seed: int = 1
    ) -> list[SyntheticCase]:
        """Synthetic cases of these diseases, or of all. They come from the knowledge, so they cannot show accuracy."""
        fields = {"diseases": as_list(diseases), "per_disease": per_disease, "healthy": healthy, "seed": seed}
        return self._call(list[SyntheticCase], "generate", fields, is_slow=True)
