"""Each slot has the same routes, under a path of its own."""

from flask import request

from minesweeper.play.slots import Slot

SLOT_PATHS = {Slot.GAME: "/", Slot.DAILY: "/daily/"}


def requested_slot() -> Slot:
    return Slot.DAILY if request.path.startswith(SLOT_PATHS[Slot.DAILY]) else Slot.GAME


def slot_url(slot: Slot) -> str:
    return request.script_root + SLOT_PATHS[slot]
