"""Whatever is chosen, dropped or pasted: finding out what it is, and reading it as that."""

import re
from urllib.parse import unquote_plus

from minesweeper.formats import (
    board_files,
    board_links,
    diagram_code,
    mine_text,
    packing,
    plain_grid,
    review_link,
    share_code,
)
from minesweeper.formats.recording import Recording
from minesweeper.formats.videos import reading
from minesweeper.rules.diagram import Diagram
from minesweeper.rules.errors import InvalidInputError
from minesweeper.rules.game import Game
from minesweeper.rules.layout import Layout
from minesweeper.translations import _

MAX_FILE_BYTES = 2 * 1024 * 1024
_MAX_BOARD_BYTES = 64 * 1024  # of all but a video

# PNG, JPEG, GIF, WebP, and what phones save.
_PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8|RIFF....WEBP|....ftyp(hei|mif|avif)", re.DOTALL)
_POSITION_LINK = re.compile(r"[?&]position=([^&#\s]*)")
_SHARE_CODE = re.compile(r"[?&]board=|\bA[A-Za-z0-9_-]{15}|^\s*A[A-Za-z0-9_-]+\s*$")


def read(data: bytes, file_name: str = "") -> Game | Diagram | Recording:
    """A game to play, a position to analyse, or a recording to review."""
    if _PICTURE.match(data):
        raise InvalidInputError(picture_refusal())
    if len(data) > MAX_FILE_BYTES:
        raise InvalidInputError(size_refusal())
    if data and (kind := reading.kind_of(data, file_name)):
        return reading.read(data, kind)
    if len(data) > _MAX_BOARD_BYTES:
        raise InvalidInputError(_("That is no recording, and it is too large to be a board."))
    # A header comes first, since the title above it may be a link to where the board is from.
    text = packing.as_text(data)
    linked = None if mine_text.has_header(text) else _linked(text)
    board = linked or board_files.read(data)
    return Game.practice_on(board) if isinstance(board, Layout) else board


def read_position(text: str) -> Diagram:
    """What an address or the analysis board's own field holds."""
    if code := diagram_code.CODE.fullmatch(text.strip().rstrip(".,;:!?)")):
        return diagram_code.decode(code[0])
    board = mine_text.read_diagram(text) or plain_grid.read_diagram(text)
    if not board:
        raise InvalidInputError(
            _("That is not a position. Give a line for each row, with ? for a covered cell.")
        )
    return board


def picture_refusal() -> str:
    return _(
        "That is a picture, and a board cannot be read from one. Set the position up on the "
        "analysis board."
    )


def size_refusal() -> str:
    return _("That file is too large: the limit is %(limit)s MB.", limit=MAX_FILE_BYTES // 1024**2)


def _linked(text: str) -> Game | Layout | Diagram | Recording | None:
    unbroken = "".join(line.strip() for line in text.splitlines())  # as mail breaks a long link
    if review_link.is_in(unbroken):
        return review_link.decode(unbroken)
    if position := _POSITION_LINK.search(unbroken):
        return read_position(unquote_plus(position[1]))
    if layout := board_links.read(unbroken):
        return layout
    if _SHARE_CODE.search(text) and not board_files.is_hexadecimal(text):
        return share_code.decode_pasted(text)
    return None
