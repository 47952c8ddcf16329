"""Telling which program's video a file is, and reading it."""

from collections.abc import Callable
from pathlib import PurePath

from minesweeper.formats import packing
from minesweeper.formats.recording import Recording
from minesweeper.formats.videos import avf, evf, rawvf, rmv
from minesweeper.formats.videos.playing import recording_of
from minesweeper.formats.videos.video import Video
from minesweeper.rules.errors import InvalidInputError
from minesweeper.translations import _

_READERS: dict[str, Callable[[bytes], Video]] = {
    ".avf": avf.read,
    ".evf": evf.read,
    ".rmv": rmv.read,
    ".rawvf": lambda data: rawvf.read(packing.as_text(data)),
}
_UNREAD = (".mvf", ".evfs")
_HEAD_BYTES = 8192  # the mines of the largest .avf fit


def kind_of(data: bytes, name: str) -> str | None:
    """Its usual suffix. Names get changed, so the content decides wherever it can."""
    head = data[:_HEAD_BYTES]
    if head.startswith(rmv.SIGNATURE):
        return ".rmv"
    if avf.SUMMARY.search(head):
        return ".avf"
    if rawvf.is_start(packing.as_text(head)):
        return ".rawvf"
    suffix = PurePath(name).suffix.lower()
    return suffix if suffix in _READERS or suffix in _UNREAD else None


def read(data: bytes, kind: str) -> Recording:
    if kind not in _READERS:
        raise InvalidInputError(
            _(
                "A %(kind)s file cannot be opened here. Recordings can be .avf, .rmv, .evf or "
                ".rawvf.",
                kind=kind,
            )
        )
    try:
        return recording_of(_READERS[kind](data))
    except EOFError:
        raise InvalidInputError(_("That %(kind)s recording is cut short.", kind=kind)) from None
    except (ValueError, LookupError):
        raise InvalidInputError(_("That %(kind)s recording is damaged.", kind=kind)) from None
