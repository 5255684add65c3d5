"""Stable names for settings and texts."""

import hashlib
import json


def digest(value: object, length: int = 16) -> str:
    """A hash of anything JSON can hold, the same in every process."""
    return hashlib.sha256(json.dumps(value, sort_keys=True, default=str).encode()).hexdigest()[:length]
