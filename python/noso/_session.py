"""Calls into the engine, with their events, warnings and cancellation."""

from __future__ import annotations

import json
import os
import sys
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence, Sized
from typing import TYPE_CHECKING, Any, TypeVar

from noso import _native, _tables
from noso._inputs import Cases, File, Reading, StrPath, as_file, as_list, to_request
from noso._record import Record, typed
from noso.cancellation import _current_flag, _interruptibly
from noso.errors import NosoWarning
from noso.models import Models
from noso.results import FailedCase

if TYPE_CHECKING:
    from noso._tables import Table

T = TypeVar("T")
Handler = Callable[[bytes], object]

_MOST_WARNINGS = 20


def handler(kind: type[T], callback: Callable[[T], object] | None) -> Handler | None:
    return None if callback is None else lambda text: callback(typed(kind, json.loads(text)))


def warn(messages: Sequence[str]) -> None:
    """At the line of the caller's own code."""
    level, frame = 1, sys._getframe()
    while frame.f_back and frame.f_globals.get("__package__") == __package__:
        level, frame = level + 1, frame.f_back
    for message in messages[:_MOST_WARNINGS]:
        warnings.warn(message, NosoWarning, stacklevel=level)
    if len(messages) > _MOST_WARNINGS:
        warnings.warn(f"and {len(messages) - _MOST_WARNINGS} more", NosoWarning, stacklevel=level)


class Session:
    def __init__(
        self,
        knowledge: StrPath | Iterable[StrPath] = (),
        *,
        store: StrPath | None = None,
        models: Models | None = None,
        config: StrPath | None = None,
    ) -> None:
        self._knowledge = as_list(knowledge)
        self._paths = (os.fspath(store or ""), os.fspath(config or ""))
        self._models = models or Models()
        self._opened: _native.Session | None = None
        # Importing noso makes the default engine, and must not fail on the user's settings file.
        if self._knowledge or store or config:
            self._open()

    def _open(self) -> _native.Session:
        self._opened = _native.Session(self._knowledge, *self._paths)
        return self._opened

    def _with(self, models: Models | None) -> Models:
        return models or self._models

    def _call(
        self,
        kind: type[T],
        operation: str,
        fields: Mapping[str, Any] | None = None,
        *,
        files: Sequence[File] = (),
        models: Models | None = None,
        on: Mapping[str, Handler | None] | None = None,
        is_slow: bool = False,
    ) -> T:
        flag = _current_flag()
        warned: dict[str, None] = {}
        failures: list[BaseException] = []

        def listen(event: str, text: bytes) -> str | None:
            if event == "warning":
                warned[text.decode(errors="replace")] = None
            handle = on.get(event) if on else None
            try:
                answer = handle(text) if handle and not failures else None
            except BaseException as failure:
                failures.append(failure)
                flag.cancel()
                return None
            return answer.encode(errors="replace").decode() if isinstance(answer, str) else None

        def work() -> bytes:
            chosen = to_request(vars(models)) if models else ""
            session = self._opened or self._open()
            return session.call(operation, to_request(fields or {}), chosen, files, listen, flag)

        try:
            result = _interruptibly(work, flag) if is_slow or files or models else work()
        finally:
            # A callback's own exception says more than that the run was then cancelled.
            if failures:
                raise failures[0] from None
        warn(list(warned))
        return typed(kind, json.loads(result))

    def _call_on(
        self,
        kind: type[T],
        operation: str,
        cases: Cases | Table,
        reading: Reading,
        fields: Mapping[str, Any] | None = None,
        *,
        held_out: Cases | Table | None = None,
        models: Models | None = None,
        on: Mapping[str, Handler | None] | None = None,
    ) -> T:
        files = [as_file(given, reading) for given in (cases, held_out) if given is not None]
        return self._call(kind, operation, {**reading, **(fields or {})}, files=files, models=models, on=on)

    def _each(
        self,
        kind: type[Record],
        operation: str,
        cases: Cases | Table,
        reading: Reading,
        fields: Mapping[str, Any],
        *,
        models: Models | None = None,
        risks: Sequence[str] = (),
    ) -> Any:
        """A result or a failure for each case: a table for a table, and else a list."""

        def run(given: Cases | Table, add: Handler) -> None:
            if not isinstance(given, Sized) or isinstance(given, str | bytes | Mapping) or len(given) > 0:
                self._call_on(object, operation, given, reading, fields, models=models, on={"lines": add})

        if _tables.is_table(cases):
            table = _tables.in_memory(cases)
            collector = _tables.Collector(kind, risks)
            run(table, collector.add)
            return _tables.like(table, collector.table())
        results: list[Record] = []
        run(
            cases,
            lambda lines: results.extend(
                typed(FailedCase if "error" in one else kind, one) for one in map(json.loads, lines.splitlines())
            ),
        )
        return results
