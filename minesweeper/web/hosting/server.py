"""Waitress, set up so that no client can keep the others waiting."""

import socket
from typing import cast

from flask import Flask
from waitress.channel import HTTPChannel
from waitress.server import BaseWSGIServer, create_server

from minesweeper.web.lib.security import MAX_UPLOAD_BYTES

# A connection that neither sends nor takes a byte for this long is closed.
PATIENCE_S = 30

# A hard deal or review keeps a thread busy for up to two seconds, so there are plenty to spare.
_THREADS = 16


class _Connection(HTTPChannel):
    def service(self) -> None:
        """Of several requests sent at once, answer the first and hang up, as HTTP allows.

        Browsers never do that. For a client that does and then reads nothing, waitress would
        keep a thread waiting for good, and sixteen such clients would take them all.
        """
        with self.requests_lock:  # type: ignore[attr-defined]
            if len(self.requests) > 1:
                self.requests[0].headers["CONNECTION"] = "close"  # type: ignore[index]
        super().service()

    def writable(self) -> bool:
        """Whether waitress's loop should watch for a chance to write."""
        if self.requests:
            # A thread is answering. It sends what the socket will take, and wakes the loop for the
            # rest when it is done. A loop that watched meanwhile would spin, and under load starve
            # every thread. The thread waits for the loop only after an error or at the watermark.
            return self.will_close or self.total_outbufs_len >= self.adj.outbuf_high_watermark
        if self.will_close:
            # Waitress closes a connection when it can next write to it, which may be never.
            self.handle_close()
            return False
        return super().writable()


def create(app: Flask, listener: socket.socket, patience_s: int = PATIENCE_S) -> BaseWSGIServer:
    created = create_server(
        app,
        sockets=[listener],
        threads=_THREADS,
        ident=None,
        # Up to here the app explains its own limit; beyond, the body is not even read.
        max_request_body_size=2 * MAX_UPLOAD_BYTES,
        clear_untrusted_proxy_headers=False,  # the app decides whom to trust
        connection_limit=500,
        channel_timeout=patience_s,
        cleanup_interval=1,
    )
    server = cast(BaseWSGIServer, created)  # one socket makes one server
    server.channel_class = _Connection
    return server
