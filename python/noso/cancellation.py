"""Stopping a run: by Ctrl-C, from another thread, or through asyncio."""

import contextlib
import threading
from collections.abc import Callable
from contextvars import ContextVar
from typing import ParamSpec, TypeVar

from noso import _native

P = ParamSpec("P")
T = TypeVar("T")

_current: ContextVar[_native.Flag | None] = ContextVar("noso_cancellation", default=None)


class Cancellation:
    """Lets one thread stop the calls that others make through `run`. They then raise `Cancelled`."""

    def __init__(self) -> None:
        self._flag = _native.Flag()

    def cancel(self) -> None:
        self._flag.cancel()

    def run(self, function: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Calls `function`, and puts each of noso's operations within it under this cancellation."""
        token = _current.set(self._flag)
        try:
            return function(*args, **kwargs)
        finally:
            _current.reset(token)


async def run_async(function: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    """Awaits any operation, as in `await run_async(noso.consult, case)`. Cancelling the task stops the run."""
    import asyncio  # Slow to import, and the command needs none of it

    cancellation = Cancellation()
    try:
        return await asyncio.to_thread(lambda: cancellation.run(function, *args, **kwargs))
    except asyncio.CancelledError:
        cancellation.cancel()
        raise


def _current_flag() -> _native.Flag:
    return _current.get() or _native.Flag()


def _interruptibly(work: Callable[[], T], flag: _native.Flag) -> T:
    """Python handles Ctrl-C only in its main thread and between bytecodes, so that thread must merely wait."""
    if threading.current_thread() is not threading.main_thread():
        return work()
    results: list[T] = []
    failures: list[BaseException] = []
    done = threading.Event()

    def serve() -> None:
        try:
            results.append(work())
        except BaseException as failure:
            failures.append(failure)
        finally:
            done.set()

    try:
        threading.Thread(target=serve, name="noso").start()
        done.wait()
    except BaseException:
        flag.cancel()
        # Work that cannot stop at once ends in the background.
        with contextlib.suppress(KeyboardInterrupt):
            done.wait(2)
        raise
    if failures:
        raise failures.pop()
    return results[0]
