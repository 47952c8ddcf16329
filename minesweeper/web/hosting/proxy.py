"""Believing `X-Forwarded-*` headers, but only from a proxy that the owner has named."""

from collections.abc import Iterable
from ipaddress import ip_address, ip_network
from typing import TYPE_CHECKING

from flask import Flask
from werkzeug.middleware.proxy_fix import ProxyFix

from minesweeper.rules.errors import InvalidInputError

if TYPE_CHECKING:
    from _typeshed.wsgi import StartResponse, WSGIEnvironment


def init_app(app: Flask) -> None:
    try:
        trusted = [ip_network(proxy, strict=False) for proxy in app.config["TRUSTED_PROXIES"]]
    except ValueError as error:
        raise InvalidInputError(f"MINESWEEPER_TRUSTED_PROXIES: {error}.") from None
    if not trusted:
        return
    direct = app.wsgi_app
    forwarded = ProxyFix(direct, x_for=0, x_proto=1, x_host=1, x_prefix=1)

    def is_trusted(address: str) -> bool:
        try:
            return any(ip_address(address) in network for network in trusted)
        except ValueError:  # a Unix socket has no address
            return False

    def wsgi_app(environ: "WSGIEnvironment", start_response: "StartResponse") -> Iterable[bytes]:
        chosen = forwarded if is_trusted(environ.get("REMOTE_ADDR", "")) else direct
        return chosen(environ, start_response)

    app.wsgi_app = wsgi_app  # type: ignore[method-assign]
