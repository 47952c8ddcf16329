"""A proof's sentences. They speak of what `proof_marks` draws: circled, underlined and shaded."""

from collections.abc import Mapping

from minesweeper.logic.explanations import Explanation
from minesweeper.logic.limits import WHOLE_BOARD, Limit
from minesweeper.logic.patterns import Pattern
from minesweeper.rules.clues import Number
from minesweeper.translations import _, ngettext, one_or_several


def plain_mines(count: int) -> str:
    return ngettext(
        "The bomb is a mine: a yellow number has no other place for one.",
        "The bombs are mines: the yellow numbers have no other places for them.",
        one_or_several(count),
    )


def link(limit: Limit, is_decisive: bool, shown: Mapping[int, int]) -> list[str]:
    """`shown` is the figure on each number's cell."""
    if limit.is_count:
        return _by_count(limit, shown)
    circled = shown[limit.number.cell]
    if not limit.shares:
        return [_alone(limit, circled)]
    follows = _decided(limit, circled) if is_decisive else _dotted(limit, circled)
    return [_shaded(limit, shown), follows]


def reduced() -> str:
    return _("Count the mines on pink too.")


def supposing(is_mine: bool) -> str:
    if is_mine:
        return _("Pretend that our cell is safe, and see what goes wrong.")
    return _("Pretend that our cell is a mine, and see what goes wrong.")


def clash(number: Number, is_mine: bool, shown: Mapping[int, int]) -> list[str]:
    has_too_many = number.mines < 0
    if number.cell == WHOLE_BOARD:
        wrong = _("Now the board has too many mines.")
        wrong = wrong if has_too_many else _("Now the board has no room for all its mines.")
    elif has_too_many:
        wrong = _("Now the circled %(circled)s has too many mines.", circled=shown[number.cell])
    else:
        wrong = _(
            "Now the circled %(circled)s cannot get enough mines.", circled=shown[number.cell]
        )
    return [wrong, _("So our cell is a mine.") if is_mine else _("So our cell is safe.")]


def by_every_layout(why: Explanation) -> str:
    if why.match.pattern is Pattern.COUNT:
        return _(
            "If it were not, the yellow numbers and the count of mines could not all be right."
        )
    return _("If it were not, the yellow numbers could not all be right.")


def _alone(limit: Limit, circled: int) -> str:
    if not circled:
        return _("The circled cell touches no mine, so every cell around it is safe.")
    if limit.safe:
        return ngettext(
            "The circled %(num)s already has its mine, so its other cells are safe.",
            "The circled %(num)s already has its mines, so its other cells are safe.",
            circled,
        )
    if limit.mines == circled:
        return ngettext(
            "The circled %(num)s has only one place for its mine.",
            "The circled %(num)s has only %(num)s places for its mines.",
            circled,
        )
    return ngettext(
        "The circled %(circled)s needs one more mine, and has only one place left for it.",
        "The circled %(circled)s needs %(num)s more mines, and has only %(num)s places left.",
        limit.mines,
        circled=circled,
    )


def _shaded(limit: Limit, shown: Mapping[int, int]) -> str:
    if len(limit.shares) > 1:
        return _shaded_by_several(limit)
    (share,) = limit.shares
    values = {"underlined": shown[share.number.cell]}
    if share.is_exact:
        return ngettext(
            "The underlined %(underlined)s has one mine in the shaded cells.",
            "The underlined %(underlined)s has %(num)s mines in the shaded cells.",
            share.mines,
            **values,
        )
    if share.is_most:
        return ngettext(
            "The underlined %(underlined)s has room for only one mine in the shaded cells.",
            "The underlined %(underlined)s has room for only %(num)s mines in the shaded cells.",
            share.mines,
            **values,
        )
    return ngettext(
        "The underlined %(underlined)s needs at least one mine in the shaded cells.",
        "The underlined %(underlined)s needs at least %(num)s mines in the shaded cells.",
        share.mines,
        **values,
    )


def _shaded_by_several(limit: Limit) -> str:
    mines = sum(share.mines for share in limit.shares)
    if all(share.is_exact for share in limit.shares):
        return ngettext(
            "Together, the underlined numbers have one mine in the shaded cells.",
            "Together, the underlined numbers have %(num)s mines in the shaded cells.",
            mines,
        )
    if limit.is_most:
        return ngettext(
            "Together, the underlined numbers need at least one mine in the shaded cells.",
            "Together, the underlined numbers need at least %(num)s mines in the shaded cells.",
            mines,
        )
    return ngettext(
        "Together, the underlined numbers have room for only one mine in the shaded cells.",
        "Together, the underlined numbers have room for only %(num)s mines in the shaded cells.",
        mines,
    )


def _decided(limit: Limit, circled: int) -> str:
    if limit.safe:
        return _(
            "That finishes the circled %(circled)s, so its other cells are safe.", circled=circled
        )
    return ngettext(
        "The circled %(circled)s needs more, so its other cell is a mine.",
        "The circled %(circled)s needs more, so its other %(num)s cells are mines.",
        limit.mines,
        circled=circled,
    )


def _dotted(limit: Limit, circled: int) -> str:
    if limit.is_exact:
        return ngettext(
            "So the circled %(circled)s has one mine in the dotted cells.",
            "So the circled %(circled)s has %(num)s mines in the dotted cells.",
            limit.mines,
            circled=circled,
        )
    if limit.is_most:
        return ngettext(
            "So the circled %(circled)s has room for only one mine in the dotted cells.",
            "So the circled %(circled)s has room for only %(num)s mines in the dotted cells.",
            limit.mines,
            circled=circled,
        )
    return ngettext(
        "So the circled %(circled)s needs at least one mine in the dotted cells.",
        "So the circled %(circled)s needs at least %(num)s mines in the dotted cells.",
        limit.mines,
        circled=circled,
    )


def _by_count(limit: Limit, shown: Mapping[int, int]) -> list[str]:
    if not limit.number.mines:
        return [_("Every mine on the board is found, so all the other cells are safe.")]
    left = ngettext(
        "The board has one mine left to find.",
        "The board has %(num)s mines left to find.",
        limit.number.mines,
    )
    if not limit.shares:
        return [left, _("There are just as many cells left, so they are all mines.")]
    if limit.safe:
        return [left, _shaded(limit, shown), _("That leaves none, so the other cells are safe.")]
    rest = ngettext(
        "One is left over, and there is only one other cell for it.",
        "%(num)s are left over, and there are only %(num)s other cells for them.",
        limit.mines,
    )
    return [left, _shaded(limit, shown), rest]
