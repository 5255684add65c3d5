"""The one family of errors. Every message names what is wrong and how to mend it."""

from collections.abc import Iterator

__all__ = ["CraigError", "InputError", "JudgeError", "QuestionError", "ServiceError", "causes", "own_error"]


class CraigError(Exception):
    """Base of the errors that this package raises on purpose."""


class InputError(CraigError, ValueError):
    """A file, question or setting that the user has to correct."""


class QuestionError(InputError):
    """What the asker has to correct. It tells nothing of the machine, so a server may pass it on."""


class ServiceError(CraigError):
    """A model or server failed, or could not be reached."""


class JudgeError(ServiceError):
    """A judge or a metric has no usable result. The score ends as `failed`, with these fields in its evidence."""

    def __init__(
        self, message: str, *, cause: str = "error", step: str | None = None, raw_reply: str | None = None
    ) -> None:
        """
        :param cause: A short code. `unavailable` and `rejected` blame a server, and five such rows in a row stop a run.
        :param step: By default the judge's method that raised the error.
        :param raw_reply: What the model last replied.
        """
        super().__init__(message)
        self.cause, self.step, self.raw_reply = cause, step, raw_reply


def causes(error: BaseException | None) -> Iterator[BaseException]:
    """The error and what caused it, outermost first."""
    while error is not None:
        yield error
        error = error.__cause__


def own_error(error: BaseException) -> CraigError | None:
    """Our error inside the ones that Haystack wraps around it."""
    return next((cause for cause in causes(error) if isinstance(cause, CraigError)), None)
