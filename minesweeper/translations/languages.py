"""The languages on offer: English, and one for each catalogue in this folder."""

import re
from collections.abc import Iterable
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

ENGLISH = "en"
FOLDER = Path(__file__).parent

_TRADITIONAL_CHINESE = re.compile(r"zh-(hant|tw|hk|mo)\b", re.IGNORECASE)


def tags() -> list[str]:
    """As the web writes them: `pt_BR.po` holds `pt-BR`."""
    return [ENGLISH, *_files()]


def closest(wanted: Iterable[str]) -> str | None:
    """The first that is on offer, in any region: `es-MX` gets `es`, and `pt` gets `pt-BR`.

    Another script is the last resort: `zh-TW, en` gets `en`, and only `zh-TW` alone gets `zh-CN`.
    """
    last_resort = None
    for wish in map(str.lower, wanted):
        # Browsers put a bare `zh` after `zh-TW` by themselves. It does not ask for Simplified.
        if wish == "zh" and last_resort:
            continue
        for tag in _in_same_language(wish):
            if _is_traditional(tag) == _is_traditional(wish):
                return tag
            last_resort = tag
    return last_resort


@cache
def load(tag: str) -> NullTranslations:
    return NullTranslations() if tag == ENGLISH else GNUTranslations(BytesIO(compiled(tag)))


@cache
def compiled(tag: str) -> bytes:
    """A `.mo` file. The server makes it as it starts, so a mended `.po` needs no build step."""
    path = _files()[tag]
    if path.suffix == ".mo":
        return path.read_bytes()
    # Imported here, since the offline engine is sent `.mo` files and has no polib.
    import polib

    return polib.pofile(str(path)).to_binary()


def _in_same_language(wish: str) -> list[str]:
    """The wish itself comes first, and then its language with no region."""
    language = wish.partition("-")[0]
    same = [tag for tag in tags() if tag.lower().partition("-")[0] == language]
    return sorted(same, key=lambda tag: (tag.lower() != wish, tag != language))


def _is_traditional(tag: str) -> bool:
    return bool(_TRADITIONAL_CHINESE.match(tag))


@cache
def _files() -> dict[str, Path]:
    # An editor may save a `.mo` beside the `.po`. The `.po` comes later, and so wins.
    return {path.stem.replace("_", "-"): path for path in sorted(FOLDER.glob("*.[mp]o"))}
