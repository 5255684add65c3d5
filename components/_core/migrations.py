"""Opening the graphs that earlier releases saved, alone or inside a run."""

from typing import Any

# By class. Dropping one must change nothing: it had no effect in the last release that took it.
REMOVED_SETTINGS = {"haystack_integrations.components.craig.judges.builtin.BuiltinJudge": {"question_model"}}


def migrated(stored: Any) -> Any:
    """A copy of a graph or of one of its parts, as today's components take it."""
    if isinstance(stored, list):
        return list(map(migrated, stored))
    if not isinstance(stored, dict):
        return stored
    part = {key: migrated(value) for key, value in stored.items()}
    if isinstance(settings := part.get("init_parameters"), dict):
        for name in REMOVED_SETTINGS.get(str(part.get("type")), ()):
            settings.pop(name, None)
    return part


def without_removed(settings: dict[str, Any], cls: type) -> dict[str, Any]:
    """For one class, which may be a user's that inherits our constructor."""
    owner = next(base for base in cls.__mro__ if "__init__" in vars(base))
    removed = REMOVED_SETTINGS.get(f"{owner.__module__}.{owner.__name__}", ())
    return {name: value for name, value in settings.items() if name not in removed}
