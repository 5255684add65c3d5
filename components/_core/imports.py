"""Importing Haystack without torch, which takes seconds to import and is not needed for a converted model."""

import importlib
import sys
from types import ModuleType
from typing import Any


class _TorchOnDemand(ModuleType):
    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return getattr(importlib.import_module("torch"), name)


def import_haystack() -> None:
    """Haystack imports torch wherever it is installed, only to name devices. It gets the real one when it does that."""
    if "torch" in sys.modules or "haystack" in sys.modules:
        return
    sys.modules["torch"] = _TorchOnDemand("torch")
    try:
        importlib.import_module("haystack")
    finally:
        del sys.modules["torch"]
