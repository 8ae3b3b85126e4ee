"""Coding as awaitable calls. Cancelling the task stops the run. A key is never stored, cached or shown."""

import threading
from collections.abc import Mapping
from contextvars import ContextVar
from dataclasses import replace
from typing import Literal

from noso.cancellation import run_async
from noso.engine import Engine, default_engine
from noso.errors import InputError
from noso.models import Models, Provider
from noso.results import Coding


class _LastRun:
    """The run that `retry_node` means when it is told of none. It must never be another patient's."""

    def __init__(self) -> None:
        self._of_task: ContextVar[str | None] = ContextVar("noso_last_run", default=None)
        self._of_process: str | None = None
        self._lock = threading.Lock()
        self._under_way = 0
        self._overlapped = False

    def start(self) -> None:
        self._of_task.set("")
        with self._lock:
            self._overlapped = self._under_way > 0
            self._under_way += 1
            self._of_process = None

    def end(self, run: str | None) -> None:
        self._of_task.set(run or "")
        with self._lock:
            self._under_way -= 1
            self._of_process = None if self._overlapped else run

    def get(self) -> str:
        own = self._of_task.get()
        run = self._of_process if own is None else own
        if not run:
            raise InputError("it is not clear which traversal is meant; give its result's 'run' as run=")
        return run


_last_run = _LastRun()


async def _code(engine: Engine | None, note: str, models: Models, zero_shot: bool, system_prompt: str | None) -> Coding:
    run = None
    _last_run.start()
    try:
        coding = await run_async(
            (engine or default_engine).code,
            {"text": note},
            models=models,
            zero_shot=zero_shot,
            system_prompt=system_prompt,
            save=True,
        )
        run = coding.run
        return coding
    finally:
        _last_run.end(run)


def _models(engine: Engine | None, **given: object) -> Models:
    own = vars((engine or default_engine)._models)
    if given["provider"] not in (None, own["provider"]):
        # The engine's model, address and key are another provider's.
        own = own | dict.fromkeys(("model", "base_url", "api_key", "roles"))
    return Models(**own | {name: value for name, value in given.items() if value is not None})


async def run_traversal(
    clinical_note: str,
    provider: Provider | None = None,
    api_key: str | None = None,
    selector: Literal["llm", "rules"] | None = None,
    *,
    model: str | None = None,
    base_url: str | None = None,
    temperature: float | None = None,
    system_prompt: str | None = None,
    engine: Engine | None = None,
) -> Coding:
    """Codes a note by walking down the tabular list, and saves the run, note included, for `retry_node`.

    `final_nodes` is where the walk ended, `batch_data` each decision, and `codes` the verified answer. By default a
    model selects if one is set up, and else the rules do.
    """
    if selector not in (None, "llm", "rules"):
        raise InputError("selector: expected 'llm' or 'rules'")
    models = _models(
        engine, provider=provider, model=model, base_url=base_url, api_key=api_key, temperature=temperature
    )
    if selector == "llm" and not (engine or default_engine)._call(bool, "codes_with_model", models=models):
        raise InputError("selector='llm' needs a provider")
    return await _code(engine, clinical_note, Models("none") if selector == "rules" else models, False, system_prompt)


async def run_zero_shot(
    clinical_note: str,
    provider: Provider | None = None,
    api_key: str | None = None,
    *,
    model: str | None = None,
    base_url: str | None = None,
    temperature: float | None = None,
    system_prompt: str | None = None,
    engine: Engine | None = None,
) -> tuple[list[str], str, bool]:
    """Asks a model for all codes at once. Gives those that pass the verifier, its reasoning, and if it was cached."""
    models = _models(
        engine, provider=provider, model=model, base_url=base_url, api_key=api_key, temperature=temperature
    )
    coding = await _code(engine, clinical_note, models, True, system_prompt)
    reasoning = "\n".join(batch.reasoning for batch in coding.batch_data.values())
    return [assigned.code for assigned in coding.codes], reasoning, coding.cached


async def retry_node(
    batch_id: str,
    feedback_map: Mapping[str, str] | None = None,
    *,
    run: str | None = None,
    api_key: str | None = None,
    engine: Engine | None = None,
) -> Coding:
    """Forks a traversal, and has its own model decide again `batch_id` and each batch of `feedback_map`.

    `run` is by default this task's last traversal or fork. A key must be given again, since none was kept.
    """
    forked = run or _last_run.get()
    feedback = dict(feedback_map or {})
    if batch_id not in feedback:
        feedback[batch_id] = "Decide this step again."
    chosen = engine or default_engine

    def fork_it() -> Coding:
        original = chosen.get_run(forked).traversal
        provider = original.model.partition(":")[0] if original and original.model else "none"
        models = replace(_models(chosen, provider=provider, api_key=api_key), provider=None, model=None, base_url=None)
        return chosen.rewind(forked, feedback_map=feedback, models=models)

    saved = None
    _last_run.start()
    try:
        fork = await run_async(fork_it)
        saved = fork.run
        return fork
    finally:
        _last_run.end(saved or forked)
