"""What a request's address says. Each slot has the same routes, under a path of its own."""

from urllib.parse import urlsplit

from flask import request

from minesweeper.play.slots import Slot

SLOT_PATHS = {Slot.GAME: "/", Slot.DAILY: "/daily/"}


def requested_slot() -> Slot:
    return Slot.DAILY if request.path.startswith(SLOT_PATHS[Slot.DAILY]) else Slot.GAME


def requested_host() -> str:
    """With its port, if that is unusual. `request.host` is empty for a name like `home_server`."""
    usual_port = ":443" if request.is_secure else ":80"
    return request.headers.get("Host", "").lower().removesuffix(usual_port)


def requested_origin() -> str:
    return f"{request.scheme}://{requested_host()}"


def requested_port() -> int:
    """The port in the browser's address bar, or 0. A proxy can change `Host`, but not `Origin`."""
    try:
        address = urlsplit(request.origin or requested_origin())
        return address.port or {"http": 80, "https": 443}.get(address.scheme, 0)
    except ValueError:
        return 0


def slot_url(slot: Slot) -> str:
    return request.script_root + SLOT_PATHS[slot]
