"""The workbench around the graph: test sets, runs, the gate and the report. `__init__.pyi` lists the exports."""

import lazy_loader

from ._core import errors  # noqa: F401 - it imports the components' package, which switches the libraries' telemetry off

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
