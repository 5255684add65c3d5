"""uvicorn, set to stop without losing a request."""

import asyncio
import select
import signal
import socket
import time

import uvicorn
from starlette.types import ASGIApp

from .service import Service

GRACE_SECONDS = 120
_IDLE_SECONDS = 75  # longer than proxies keep a connection, so that we never close one that they are about to use


class Server(uvicorn.Server):
    def __init__(self, app: ASGIApp, service: Service) -> None:
        config = uvicorn.Config(
            app,
            log_config=None,
            access_log=False,
            ws="none",
            server_header=False,
            timeout_keep_alive=_IDLE_SECONDS,
            timeout_lame_duck=1,
            timeout_graceful_shutdown=GRACE_SECONDS + 5,
        )
        super().__init__(config)
        self._service = service

    def serve_until_stopped(self, listener: socket.socket) -> None:
        # uvicorn raises the signal again after its shutdown. With this handler that ends in a clean exit.
        signal.signal(signal.SIGTERM, self.handle_exit)
        self.run([listener])

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """A proxy sends a request elsewhere if its connection is refused, but not if it is taken and then closed.

        So the port closes once no connection waits there. uvicorn's lame duck then lets those that are taken ask.
        """
        asyncio.get_running_loop().call_later(GRACE_SECONDS, self._service.hurry)
        end = time.monotonic() + 1
        while sockets and time.monotonic() < end and select.select(sockets, [], [], 0)[0]:
            await asyncio.sleep(0)
        for closing in (*self.servers, *(sockets or ())):
            closing.close()
        await super().shutdown(sockets)
