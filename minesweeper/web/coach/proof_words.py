"""A proof's sentences. Each draws the cells that it names."""

from minesweeper.logic.explanations import Explanation
from minesweeper.logic.limits import WHOLE_BOARD, Limit
from minesweeper.logic.patterns import Pattern
from minesweeper.rules.cells import Cells, cells_of, only
from minesweeper.rules.clues import Number
from minesweeper.translations import _, ngettext, one_or_several
from minesweeper.web.coach.drawing import Drawing


def plain_mines(drawing: Drawing, numbers: Cells) -> str:
    return _(
        "These numbers %(numbers)s have no other places for their mines.",
        numbers=drawing.mark("number", numbers),
    )


def reasons(drawing: Drawing, limit: Limit, digit: int) -> list[str]:
    """Why its cells are decided. `digit` is what its number shows."""
    if limit.is_count:
        return _by_count(drawing, limit)
    number = drawing.mark("number", only(limit.number.cell))
    if not limit.shares:
        return [_alone(limit, number, digit)]
    if limit.safe:
        follows = _("That finishes the other number %(number)s.", number=number)
    else:
        follows = ngettext(
            "The other number %(number)s needs one more.",
            "The other number %(number)s needs %(num)s more.",
            limit.mines,
            number=number,
        )
    return [_shared(drawing, limit), follows]


def conclusion(drawing: Drawing, safe: Cells, mines: Cells, flags: Cells) -> str:
    """Of one kind or the other. Mines that are flagged already go without saying."""
    if safe:
        return ngettext(
            "So this cell %(cells)s is safe.",
            "So these cells %(cells)s are safe.",
            one_or_several(safe.bit_count()),
            cells=drawing.mark("safe" if safe & ~flags else "wrong-flag", safe),
        )
    mines = mines & ~flags or mines
    return ngettext(
        "So this cell %(cells)s is a mine.",
        "So these cells %(cells)s are mines.",
        one_or_several(mines.bit_count()),
        cells=drawing.mark("mine", mines),
    )


def consequence(drawing: Drawing, safe: Cells, mines: Cells) -> str:
    """A conclusion from what is only supposed."""
    if safe:
        return ngettext(
            "Then this cell %(cells)s would be safe.",
            "Then these cells %(cells)s would be safe.",
            one_or_several(safe.bit_count()),
            cells=drawing.mark("maybe-safe", safe),
        )
    return ngettext(
        "Then this cell %(cells)s would be a mine.",
        "Then these cells %(cells)s would be mines.",
        one_or_several(mines.bit_count()),
        cells=drawing.mark("maybe-mine", mines),
    )


def link(drawing: Drawing, limit: Limit) -> list[str]:
    """A step of a chain that decides no cell yet."""
    values = {
        "number": drawing.mark("number", only(limit.number.cell)),
        "cells": drawing.mark("group", limit.cells),
    }
    if limit.is_exact:
        follows = ngettext(
            "So the other number %(number)s has one mine here %(cells)s.",
            "So the other number %(number)s has %(num)s mines here %(cells)s.",
            limit.mines,
            **values,
        )
    elif limit.is_most:
        follows = ngettext(
            "So the other number %(number)s has at most one mine here %(cells)s.",
            "So the other number %(number)s has at most %(num)s mines here %(cells)s.",
            limit.mines,
            **values,
        )
    else:
        follows = ngettext(
            "So the other number %(number)s needs at least one mine here %(cells)s.",
            "So the other number %(number)s needs at least %(num)s mines here %(cells)s.",
            limit.mines,
            **values,
        )
    return [_shared(drawing, limit), follows]


def supposing(why: Explanation, cell: str) -> str:
    """`cell` is the copy of its mark."""
    if why.is_mine:
        return _("Suppose that this cell %(cell)s were safe.", cell=cell)
    return _("Suppose that this cell %(cell)s were a mine.", cell=cell)


def so(why: Explanation) -> str:
    """What follows once the opposite has failed."""
    return _("So that cell is a mine.") if why.is_mine else _("So that cell is safe.")


def clash(drawing: Drawing, why: Explanation, broken: Number | None) -> str:
    """What goes wrong then. With no one number `broken`, only trying every layout shows it."""
    if broken is None:
        return _by_every_layout(drawing, why)
    if broken.cell == WHOLE_BOARD:
        if broken.mines < 0:
            return _("The board would have too many mines.")
        return _("The board would have no room for all its mines.")
    number = drawing.mark("number", only(broken.cell))
    if broken.mines < 0:
        return _("This %(number)s would have too many mines.", number=number)
    return _("This %(number)s would have too few mines.", number=number)


def _by_every_layout(drawing: Drawing, why: Explanation) -> str:
    numbers = drawing.mark("number", why.numbers)
    if why.match.pattern is Pattern.COUNT:
        return _(
            "These numbers %(numbers)s and the count of mines could not all be right.",
            numbers=numbers,
        )
    return _("These numbers %(numbers)s could not all be right.", numbers=numbers)


def _alone(limit: Limit, number: str, digit: int) -> str:
    if not digit:
        return _("This %(number)s touches no mine.", number=number)
    if limit.safe:
        return ngettext(
            "This %(number)s already has its mine.",
            "This %(number)s already has its mines.",
            one_or_several(digit),
            number=number,
        )
    if limit.mines == digit:
        return ngettext(
            "This %(number)s has only one place for its mine.",
            "This %(number)s has only %(num)s places for its mines.",
            digit,
            number=number,
        )
    return ngettext(
        "This %(number)s needs one more mine, and has one place left.",
        "This %(number)s needs %(num)s more mines, and has %(num)s places left.",
        limit.mines,
        number=number,
    )


def _shared(drawing: Drawing, limit: Limit) -> str:
    shares = limit.shares
    mines = sum(share.mines for share in shares)
    number = drawing.mark("number", cells_of(share.number.cell for share in shares))
    cells = drawing.mark("shared", sum(share.cells for share in shares))
    say = _shared_by_one if len(shares) == 1 else _shared_by_several
    is_exact = all(share.is_exact for share in shares)
    return say(mines, is_exact, shares[0].is_most, number=number, cells=cells)


def _shared_by_one(mines: int, is_exact: bool, is_most: bool, **copies: str) -> str:
    if is_exact:
        return ngettext(
            "This %(number)s has one mine in these cells %(cells)s.",
            "This %(number)s has %(num)s mines in these cells %(cells)s.",
            mines,
            **copies,
        )
    if is_most:
        return ngettext(
            "This %(number)s allows only one mine in these cells %(cells)s.",
            "This %(number)s allows only %(num)s mines in these cells %(cells)s.",
            mines,
            **copies,
        )
    return ngettext(
        "This %(number)s needs at least one mine in these cells %(cells)s.",
        "This %(number)s needs at least %(num)s mines in these cells %(cells)s.",
        mines,
        **copies,
    )


def _shared_by_several(mines: int, is_exact: bool, is_most: bool, **copies: str) -> str:
    if is_exact:
        return ngettext(
            "Together, these numbers %(number)s have one mine in these cells %(cells)s.",
            "Together, these numbers %(number)s have %(num)s mines in these cells %(cells)s.",
            mines,
            **copies,
        )
    if is_most:
        return ngettext(
            "Together, these numbers %(number)s allow only one mine in these cells %(cells)s.",
            "Together, these numbers %(number)s allow only %(num)s mines in these cells %(cells)s.",
            mines,
            **copies,
        )
    return ngettext(
        "Together, these numbers %(number)s need at least one mine in these cells %(cells)s.",
        "Together, these numbers %(number)s need at least %(num)s mines in these cells %(cells)s.",
        mines,
        **copies,
    )


def _by_count(drawing: Drawing, limit: Limit) -> list[str]:
    if not limit.number.mines:
        return [_("Every mine on the board is found.")]
    left = ngettext(
        "The board has one mine left to find.",
        "The board has %(num)s mines left to find.",
        limit.number.mines,
    )
    if not limit.shares:
        return [left, _("There are just as many cells left.")]
    if limit.safe:
        return [left, _shared(drawing, limit), _("That leaves none.")]
    rest = ngettext(
        "That leaves one, with one place for it.",
        "That leaves %(num)s, with %(num)s places for them.",
        limit.mines,
    )
    return [left, _shared(drawing, limit), rest]
