"""How a proof is drawn. static/css/coach.css gives each `sign` its looks."""

from minesweeper.logic.explanations import Explanation
from minesweeper.logic.limits import Limit
from minesweeper.rules.cells import Cells, each, has
from minesweeper.translations import _, ngettext
from minesweeper.web.board.display import Mark

_SHADES = 3


def pattern(why: Explanation) -> dict[int, Mark]:
    """The numbers, and the mines that a reduced pattern takes off them."""
    marks = found(0, why.match.known_mines)
    marks |= _all(why.match.numbers, Mark(_("Part of the pattern"), sign="pattern"))
    return marks | _all(why.numbers, Mark(_("Part of the proof"), proof="number"))


def in_the_background(numbers: Cells) -> dict[int, Mark]:
    return _all(numbers, Mark(_("Part of the proof"), proof="background"))


def circled() -> Mark:
    return Mark(_("Circled"), proof="key")


def answer(cell: int, is_mine: bool, flags: Cells) -> Mark:
    if is_mine:
        return Mark(_("Must be a mine"), sign="mine")
    return Mark(_("Wrong flag"), "wrong-flag") if has(flags, cell) else Mark(_("Safe"), "safe")


def found(safe: Cells, mines: Cells, is_supposed: bool = False) -> dict[int, Mark]:
    if is_supposed:
        marks = _all(safe, Mark(_("Supposed to be safe"), sign="maybe-safe"))
        return marks | _all(mines, Mark(_("Supposed to be a mine"), sign="maybe-mine"))
    marks = _all(safe, Mark(_("Must be safe"), sign="safe"))
    return marks | _all(mines, Mark(_("Must be a mine"), sign="mine"))


def link(limit: Limit, is_decisive: bool, flags: Cells) -> dict[int, Mark]:
    """Each share is shaded like its number. What follows is dotted, unless it is decided."""
    marks = {} if limit.is_count else {limit.number.cell: circled()}
    for index, share in enumerate(limit.shares):
        shade = index % _SHADES + 1
        marks[share.number.cell] = Mark(_("Underlined"), proof="helper", shade=shade)
        title = _("Shaded: %(mines)s", mines=_amount(share))
        marks |= _group(share, Mark(title, sign="shaded", shade=shade), flags)
    if not is_decisive:
        title = _("Dotted: %(mines)s", mines=_amount(limit))
        marks |= _group(limit, Mark(title, sign="dotted"), flags)
    return marks


def _group(limit: Limit, mark: Mark, flags: Cells) -> dict[int, Mark]:
    """Only one cell of the group gets the badge that says how many mines it holds."""
    cells = list(each(limit.cells & ~flags or limit.cells))
    if limit.is_exact:
        badge = str(limit.mines)
    else:
        badge = f"0–{limit.mines}" if limit.is_most else f"{limit.mines}+"
    return _all(limit.cells, mark) | {cells[len(cells) // 2]: mark._replace(badge=badge)}


def _amount(limit: Limit) -> str:
    if limit.is_exact:
        return ngettext("%(num)s mine among them", "%(num)s mines among them", limit.mines)
    if limit.is_most:
        return ngettext(
            "at most %(num)s mine among them", "at most %(num)s mines among them", limit.mines
        )
    return ngettext(
        "at least %(num)s mine among them", "at least %(num)s mines among them", limit.mines
    )


def _all(cells: Cells, mark: Mark) -> dict[int, Mark]:
    return dict.fromkeys(each(cells), mark)
