"""A link to a review holds the whole recording in its fragment, which no server's log sees."""

import re

from minesweeper.formats import recording
from minesweeper.formats.recording import Recording
from minesweeper.rules.errors import InvalidInputError
from minesweeper.translations import _

VERSION = 1
# It ends as it begins, so a link that is cut short cannot pass for a whole one.
_FRAGMENT = re.compile(r"(?:#|%23)game/([0-9]{1,3})/(?:([\w./-]+)/game)?", re.ASCII)


def fragment(recorded: Recording) -> str:
    saved, notes = recording.encode(recorded)
    return "/".join(["game", str(VERSION), saved, *notes.split(), "game"])


def is_in(text: str) -> bool:
    return bool(_FRAGMENT.search(text))


def decode(text: str) -> Recording:
    """The link may stand in a sentence."""
    found = _FRAGMENT.search(text)
    if found and int(found[1]) > VERSION:
        raise InvalidInputError(_("This link comes from a newer version of the game."))
    if found and found[2]:
        saved, *notes = found[2].split("/")
        if (recorded := recording.decode(saved, " ".join(notes))).can_be_reviewed:
            return recorded
    raise InvalidInputError(_("This link to a review is cut short or damaged."))
