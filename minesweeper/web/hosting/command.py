"""The `minesweeper` command: the game, on a server that is fit to leave running."""

import logging
import os
import socket
import sys
from argparse import ArgumentParser, ArgumentTypeError
from contextlib import suppress
from ipaddress import ip_address

import ifaddr
import segno

from minesweeper.rules.errors import MinesweeperError
from minesweeper.web import create_app
from minesweeper.web.hosting import keys, server

# Short turns with the interpreter keep clicks quick while another thread deals a hard board.
_SWITCH_INTERVAL_S = 0.0005

_LOOPBACK = {4: "127.0.0.1", 6: "::1"}


def main() -> None:
    parser = ArgumentParser(prog="minesweeper", description="Serve Minesweeper to your browser.")
    parser.add_argument(
        "--host", default="127.0.0.1", help="0.0.0.0 lets other devices in (default: %(default)s)"
    )
    parser.add_argument("--port", type=_port, default=8000, help="(default: %(default)s)")
    options = parser.parse_args()

    if (key := os.environ.get("MINESWEEPER_SECRET_KEY")) and keys.is_weak(key):
        sys.exit(keys.WEAK_KEY)
    try:
        app = create_app()
        family = socket.AF_INET6 if ":" in options.host else socket.AF_INET
        listener = socket.create_server((options.host, options.port), family=family)
    except MinesweeperError as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(
            f"Cannot listen on {options.host} port {options.port}: {_cause(error)}. "
            "Choose another --host or --port."
        )

    _print_addresses(*listener.getsockname()[:2])
    sys.setswitchinterval(_SWITCH_INTERVAL_S)
    logging.getLogger("waitress").setLevel(logging.ERROR)
    server.create(app, listener).run()


def _port(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text) < 2**16):
        raise ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


def _cause(error: OSError) -> str:
    return (error.strerror or str(error)).partition(" (")[0].lower()


def _print_addresses(host: str, port: int) -> None:
    address = ip_address(host)
    own = _LOOPBACK[address.version] if address.is_unspecified else host
    print(f"Minesweeper is at {_url(own, port)} (Ctrl+C stops it)")
    if not address.is_loopback:
        hosts = _lan_addresses(address.version) if address.is_unspecified else [host]
        urls = [_url(lan, port) for lan in hosts]
        print("On your network:", ", ".join(urls) or "no address was found")
        if urls:
            with suppress(UnicodeEncodeError):  # a console without block characters
                segno.make_qr(urls[0]).terminal(compact=True)
    sys.stdout.flush()


def _lan_addresses(version: int) -> list[str]:
    """This machine's addresses of that IP version, the usual home range first."""
    found = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    addresses = [ip_address(ip if isinstance(ip, str) else ip[0]) for ip in found]
    usable = [
        str(ip)
        for ip in addresses
        if ip.version == version and not (ip.is_loopback or ip.is_link_local)
    ]
    return sorted(usable, key=lambda ip: not ip.startswith("192.168."))


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
