"""What noso raises, and warns of."""

from typing import Any


class NosoError(Exception):
    """The base of noso's exceptions."""


class InputError(NosoError, ValueError):
    """The request cannot be carried out. The message names the place and the cause."""


class NotFound(InputError, KeyError):
    """A test, disease, code or run of that name does not exist."""

    def __str__(self) -> str:
        # KeyError would put the message in quotes.
        return Exception.__str__(self)


class ModelError(NosoError):
    """A language model gave no usable answer. `partial` is the result so far, where there is one."""

    def __init__(self, message: str, partial: Any = None) -> None:
        super().__init__(message)
        self.partial = partial


class Cancelled(NosoError):
    """The run was stopped through a `Cancellation`."""


class NosoWarning(UserWarning):
    """Some of the input was not read, or something was assumed."""
