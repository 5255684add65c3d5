"""Sparing a start the seconds that torch and ragas take to import. The default graph runs code of neither."""

import importlib.util
import sys
from pathlib import Path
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


def import_ragas_result() -> None:
    """Load the one small module of ragas that our sockets' types name, and not the package around it.

    A later import of ragas takes that module over, but does not list it among its attributes. So this is for a
    process in which only our own code runs.
    """
    name, package = "ragas.metrics.result", importlib.util.find_spec("ragas")
    if name not in sys.modules and package and package.origin:
        spec = importlib.util.spec_from_file_location(name, Path(package.origin).parent / "metrics" / "result.py")
        assert spec and spec.loader
        spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
        sys.modules[name] = module
