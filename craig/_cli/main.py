"""The entry point: dispatch, and turning errors into one message and an exit code."""

import contextlib
import functools
import gc
import importlib
import logging
import os
import signal
import sys
import warnings
from argparse import Namespace
from collections.abc import Callable, Sequence

from haystack_integrations.components.craig.errors import InputError, causes, own_error
from haystack_integrations.components.craig.graphs import import_haystack, import_ragas_result

from .._core.json_lines import in_json
from .._trace import tracing
from .arguments import build_parser
from .own_code import allow_modules
from .waiting import showing_waits

_MODULES = {
    "asking": ("demo", "ask", "search"),
    "indexing": ("init", "index", "chunks"),
    "running": ("eval", "score", "calibrate"),
    "drafting": ("draft",),
    "sweeping": ("sweep",),
    "comparing": ("gate", "report"),
    "trend": ("runs",),
    "serving": ("serve",),
}
_LIGHT_MODULES = ("indexing", "comparing", "trend")  # they import Haystack late, or never
_RESUMING = ("index", "draft", "eval", "score", "sweep")
_FIRST_STEPS = dict.fromkeys(("gate", "report", "runs"), "Working through the runs") | {"chunks": "Reading the file"}
_OBJECTS_BETWEEN_COLLECTIONS = 100_000


class _ToStandardError(logging.Handler):
    """Whatever stream that is at the moment, so that a status line or a progress bar can make way."""

    def emit(self, record: logging.LogRecord) -> None:
        with contextlib.suppress(OSError):
            print(self.format(record), file=sys.stderr, flush=True)


def _tidy_output() -> None:
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="backslashreplace")
    logging.basicConfig(level=logging.WARNING, format="%(message)s", handlers=[_ToStandardError()])
    # These report what our own messages already say, at length.
    for name in ("haystack", "pypdfium2", "langfuse", "opentelemetry", "huggingface_hub", "mwclient", "atlassian"):
        logging.getLogger(name).setLevel(logging.CRITICAL)
    warnings.formatwarning = lambda message, *_where, **_more: f"Warning: {message}\n"


def main(argv: Sequence[str] | None = None) -> int:
    arguments = build_parser().parse_args(argv)
    if not os.environ.get("CRAIG_DEBUG"):
        _tidy_output()
    if arguments.command == "serve" and hasattr(signal, "SIGHUP"):
        signal.signal(signal.SIGHUP, signal.SIG_IGN)  # logrotate sends it, and we have no file to reopen
    if getattr(arguments, "log_format", None) == "json":
        with in_json():
            return _run(arguments, logging.getLogger(__name__).error)
    return _run(arguments, functools.partial(print, file=sys.stderr, flush=True))


def _run(arguments: Namespace, tell: Callable[[str], None]) -> int:
    module = next(name for name, commands in _MODULES.items() if arguments.command in commands)
    try:
        with showing_waits(_FIRST_STEPS.get(arguments.command, "Loading the libraries")):
            if module not in _LIGHT_MODULES:
                import_haystack()
            if modules := getattr(arguments, "allow_module", None):
                allow_modules(modules, arguments.pipeline)
            elif module not in _LIGHT_MODULES:
                import_ragas_result()
            run = getattr(importlib.import_module(f"{__package__}.{module}"), f"run_{arguments.command}")
            code: int = run(arguments)
    except KeyboardInterrupt:
        resumes = " The same command resumes." if arguments.command in _RESUMING else ""
        tell(f"\nInterrupted.{resumes}")
        code = 130
    except Exception as error:
        if os.environ.get("CRAIG_DEBUG"):
            raise
        if any(isinstance(cause, BrokenPipeError) for cause in causes(error)):  # as after `craig ... | head`
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return 141
        own = own_error(error)
        tell(f"Error: {own or f'{type(error).__name__}: {error} (CRAIG_DEBUG=1 shows where)'}")
        code = 2 if isinstance(own, InputError) else 3
    if not tracing.flush():
        tell("Langfuse did not answer in time, so some traces are lost.")
        sys.stdout.flush()
        os._exit(code)  # the SDK's exit handlers would go on retrying for minutes
    if code == 130:
        sys.stdout.flush()
        os._exit(code)  # a model that is still loading would hold up the exit
    return code


def program() -> int:
    """`main`, in a process of its own. The libraries' million objects would cost the garbage collector seconds."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        return main()
    finally:
        gc.freeze()
