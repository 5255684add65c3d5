"""The components' errors, which the workbench exports too, and raising them without Haystack's wrapping."""

import contextlib
from collections.abc import Iterator

from haystack_integrations.components.craig.errors import CraigError, InputError, ServiceError, own_error

__all__ = ["CraigError", "InputError", "ServiceError", "unwrapped"]


@contextlib.contextmanager
def unwrapped() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        raise (own_error(error) or error) from None
