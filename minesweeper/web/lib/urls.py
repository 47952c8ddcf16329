"""What a request's address says. Each slot has the same routes, under a path of its own."""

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


def slot_url(slot: Slot) -> str:
    return request.script_root + SLOT_PATHS[slot]
