"""`craig serve`."""

import contextlib
import logging
import socket
from argparse import Namespace
from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from haystack_integrations.components.craig.checks import Count, CountOrZero, Positive, checked

from .. import InputError
from .._core.threads import in_own_thread
from .options import load
from .waiting import show_no_more

if TYPE_CHECKING:
    from haystack_integrations.components.craig.graphs import Stages

    from .._runs.info import RunDescription

logger = logging.getLogger(__name__)
_FOR_SCORING = {"share": ("inline", "background"), "queue": ("inline", "background"), "wait": ("inline",)}
_WEIGHTS_SECONDS = 10


def _bind(host: str, port: int) -> socket.socket:
    """Take the port before the models load, so that a busy one is reported at once."""
    try:
        family, kind, protocol, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        listener = socket.socket(family, kind, protocol)
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind(address)
    except OSError as error:
        raise InputError(
            f"Cannot listen on {host}:{port} ({error.strerror}). Choose another --host or --port."
        ) from None
    return listener


def _check_options(arguments: Namespace) -> None:
    """Refuse those that would have no effect."""
    if arguments.scoring == "off":
        if arguments.log:
            raise InputError("--log keeps scored requests, and --scoring off scores none. Drop one of the two.")
        if arguments.metrics or arguments.testset:
            raise InputError("--metrics and --testset are for scores, and --scoring off computes none. Drop them.")
    for name, modes in _FOR_SCORING.items():
        if getattr(arguments, f"score_{name}") is not None and arguments.scoring not in modes:
            raise InputError(f"--score-{name} has no effect with --scoring {arguments.scoring}. Drop one of the two.")
    if checked("--log-days", arguments.log_days, Positive | None) and not arguments.log:
        raise InputError("--log-days has no effect without --log. Add that, or drop it.")
    checked("--port", arguments.port, Annotated[int, Field(ge=0, le=65535)])


def _description(stages: "Stages") -> "RunDescription":
    """Without the judge's weights, if its server is too slow to show them."""
    from .._runs.runner import describe_run

    try:
        return in_own_thread(lambda: describe_run(stages, "serve")).result(_WEIGHTS_SECONDS)
    except TimeoutError:
        return describe_run(stages, "serve", revisions=False)


def run_serve(arguments: Namespace) -> int:
    try:
        from .._serve.access import Access, is_loopback
        from .._serve.app import Limits, create_app
        from .._serve.server import Server
    except ImportError as error:
        raise InputError(f"The server needs {error.name}. Install craig-haystack with its `serve` extra.") from None
    from prometheus_client import disable_created_metrics

    from haystack_integrations.components.craig.graphs import Stages

    from .._ask.asker import Asker
    from .._serve.log import Log
    from .._serve.service import Service

    access = Access.from_environment(arguments.groups_header)
    if not access.has_keys and not is_loopback(arguments.host):
        raise InputError(f"Listening on '{arguments.host}' would open the API to the network. Set CRAIG_API_KEY first.")
    _check_options(arguments)
    if arguments.scoring == "off":
        arguments.metrics = []  # so that no judge is loaded
    how = {name: value for name in _FOR_SCORING if (value := getattr(arguments, f"score_{name}")) is not None}
    limits = Limits(
        checked("--concurrency", arguments.concurrency, Count),
        checked("--max-queue", arguments.max_queue, CountOrZero),
        checked("--max-bytes", arguments.max_bytes, Count),
    )
    disable_created_metrics()  # type: ignore[no-untyped-call]
    with contextlib.ExitStack() as held:
        listener = held.enter_context(_bind(arguments.host, arguments.port))
        asker = Asker(Stages(held.enter_context(contextlib.closing(load(arguments, "rag")))))
        asker.check_answers_questions(with_groups=bool(access.header or access.group_keys))
        log = Log(arguments.log, _description(asker.stages), arguments.log_days) if arguments.log else None
        service = Service(asker, arguments.scoring, log, arguments.model_patience, **how)
        asker.warm_up()
        show_no_more()
        logging.getLogger("craig").setLevel(logging.INFO)
        held.enter_context(log or contextlib.nullcontext())
        server = Server(create_app(service, access, limits), service)
        listener.listen(server.config.backlog)
        host = f"[{arguments.host}]" if ":" in arguments.host else arguments.host
        logger.info("Serving on http://%s:%d/v1", host, listener.getsockname()[1])
        server.serve_until_stopped(listener)
    return 0
