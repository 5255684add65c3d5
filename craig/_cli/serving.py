"""`craig serve`."""

import contextlib
import logging
import signal
import socket
from argparse import Namespace
from typing import Annotated

from pydantic import Field

from haystack_integrations.components.craig.checks import Count, CountOrZero, checked

from .. import InputError
from .options import load
from .terminal import note
from .waiting import show_no_more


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


def run_serve(arguments: Namespace) -> int:
    try:
        import uvicorn

        from .._serve.access import Access, is_loopback
        from .._serve.app import GRACE_SECONDS, Limits, create_app
    except ImportError as error:
        raise InputError(f"The server needs {error.name}. Install craig-haystack with its `serve` extra.") from None
    from haystack_integrations.components.craig.graphs import Stages

    from .._ask.asker import Asker
    from .._runs.runner import describe_run
    from .._runs.writer import RunWriter
    from .._serve.service import Service

    access = Access.from_environment(arguments.groups_header)
    if not access.has_keys and not is_loopback(arguments.host):
        raise InputError(f"Listening on '{arguments.host}' would open the API to the network. Set CRAIG_API_KEY first.")
    if arguments.scoring == "off":
        if arguments.log:
            raise InputError("--log keeps scored requests, and --scoring off scores none. Drop one of the two.")
        if arguments.metrics or arguments.testset:
            raise InputError("--metrics and --testset are for scores, and --scoring off computes none. Drop them.")
        arguments.metrics = []  # so that no judge is loaded
    later = {name: value for name in ("share", "queue") if (value := getattr(arguments, f"score_{name}")) is not None}
    if "queue" in later and arguments.scoring != "background":
        raise InputError("--score-queue has no effect without --scoring background. Add that, or drop it.")
    if "share" in later and arguments.scoring == "off":
        raise InputError("--score-share has no effect with --scoring off. Drop one of the two.")
    checked("--port", arguments.port, Annotated[int, Field(ge=0, le=65535)])
    limits = Limits(
        checked("--concurrency", arguments.concurrency, Count),
        checked("--max-queue", arguments.max_queue, CountOrZero),
        checked("--max-bytes", arguments.max_bytes, Count),
    )
    with contextlib.ExitStack() as held:
        listener = held.enter_context(_bind(arguments.host, arguments.port))
        asker = Asker(Stages(held.enter_context(contextlib.closing(load(arguments, "rag")))))
        asker.check_answers_questions(with_groups=bool(access.header or access.group_keys))
        log = (
            RunWriter(arguments.log, describe_run(asker.stages, "serve"), retry_failed=False) if arguments.log else None
        )
        service = Service(asker, arguments.scoring, log=log and held.enter_context(log), **later)
        asker.warm_up()
        show_no_more()
        logging.getLogger("craig").setLevel(logging.INFO)
        app = create_app(service, access, limits)
        config = uvicorn.Config(
            app, log_level="warning", ws="none", server_header=False, timeout_graceful_shutdown=GRACE_SECONDS
        )
        server = uvicorn.Server(config)
        # uvicorn raises the signal again after its shutdown. With this handler that ends in a clean exit.
        signal.signal(signal.SIGTERM, server.handle_exit)
        listener.listen(config.backlog)
        host = f"[{arguments.host}]" if ":" in arguments.host else arguments.host
        note(f"Serving on http://{host}:{listener.getsockname()[1]}/v1")
        server.run([listener])
    return 0
