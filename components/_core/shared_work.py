"""Results that the variants of a graph share, as in a sweep, so that each is computed once."""

from collections.abc import Awaitable, Callable, MutableMapping
from dataclasses import dataclass
from typing import Any, TypeVar, cast

from .digest import digest
from .usage import Meter

T = TypeVar("T")
Store = MutableMapping[str, Any]  # it must keep copies, as one that pickles does


@dataclass(frozen=True)
class SharedWork:
    """A step's results in a store. Without a store, the step simply runs.

    With a `meter`, a result that is found is charged the seconds that it once took, so that variants compare fairly.
    """

    store: Store | None = None
    settings: Any = None  # all that the results depend on, besides their inputs

    def _key(self, inputs: Any) -> str:
        return digest([self.settings, [inputs]], 32)

    async def once_async(self, inputs: Any, compute: Callable[[], Awaitable[T]]) -> T:
        if self.store is None:
            return await compute()
        if (result := self.store.get(key := self._key(inputs))) is None:
            result = self.store[key] = await compute()
        return cast("T", result)

    def once(self, inputs: Any, compute: Callable[[], T], meter: Meter) -> T:
        return self.once_each([inputs], lambda _: [compute()], meter)[0]

    def once_each(self, inputs: list[Any], compute: Callable[[list[Any]], list[T]], meter: Meter) -> list[T]:
        """For a step that takes a batch, and whose result for one input does not depend on the others."""
        if self.store is None:
            return compute(inputs)
        keys = list(map(self._key, inputs))
        found = {key: kept for key in keys if (kept := self.store.get(key))}
        meter.add_seconds(sum(seconds for _, seconds in found.values()))
        if new := {key: one for key, one in zip(keys, inputs, strict=True) if key not in found}:
            before, results = meter.seconds, compute(list(new.values()))
            seconds = (meter.seconds - before) / len(new)
            for key, result in zip(new, results, strict=True):
                found[key] = self.store[key] = result, seconds
        return [found[key][0] for key in keys]
