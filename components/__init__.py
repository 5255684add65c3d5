"""Haystack components for a private RAG pipeline that scores its own answers. `__init__.pyi` lists the exports."""

import lazy_loader

from ._core.privacy import switch_telemetry_off

switch_telemetry_off()

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
