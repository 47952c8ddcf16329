"""The coach's marks. A sentence that names some cells draws them, and carries a copy of their mark.

static/css/marks.css gives each sign its looks.
"""

from typing import Literal

from markupsafe import Markup

from minesweeper.rules.cells import Cells, each, first, has, only
from minesweeper.translations import _, ngettext
from minesweeper.web.board import display
from minesweeper.web.board.display import Drawable, Mark
from minesweeper.web.coach.advice import Advice

Sign = Literal[
    "number",  # that a step reasons from
    "shared",  # cells of two such numbers
    "safe",  # this and the next four are conclusions
    "wrong-flag",
    "mine",
    "guess",
    "group",  # undecided cells, of which the sentence says something
    "maybe-safe",  # this and the next are only supposed
    "maybe-mine",
    "found-safe",  # this and the next are known already, and drawn quietly
    "found-mine",
    "area",  # where to look
    "clash",  # numbers that cannot all be right
    "toss",  # a coin toss
    "dead",  # a cell that can show only one number
]

# A screen reader is told only how many there are of any more than this.
_MOST_PLACES = 8
_COPY = Markup(
    '<span class="mark-copy" data-sign="{sign}" data-digit="{digit}">{digit}'
    '<span class="visually-hidden">{space}({places})</span></span>'
)


class Drawing:
    """The marks of one page of advice."""

    def __init__(self, board: Drawable) -> None:
        self._board = board
        self.marks: dict[int, Mark] = {}

    def mark(self, sign: Sign, cells: Cells) -> Markup:
        """Draw it on these cells, and return a small copy of it for the sentence."""
        self.marks |= marks(sign, cells)
        is_one_number = sign in ("number", "clash") and cells.bit_count() == 1
        digit = self._board.number(first(cells)) if is_one_number else ""
        return _COPY.format(
            sign=sign, digit=digit, space=" " * is_one_number, places=self._places(cells)
        )

    def hint(self, sign: Sign, cells: Cells) -> Markup:
        """Like `mark`, for cells that have the sign as their `data-hint` too."""
        copy = self.mark(sign, cells)
        self.marks |= {cell: self.marks[cell]._replace(hint=sign) for cell in each(cells)}
        return copy

    def safe_move(self, cell: int) -> Markup:
        return self.hint(safe_sign(self._board, cell), only(cell))

    def best_guess(self, cell: int) -> Markup:
        return self.hint("guess", only(cell))

    def says(self, *sentences: str) -> Advice:
        """They are HTML, since they hold copies. Any other text among their values is escaped."""
        return Advice([Markup(sentence) for sentence in sentences], self.marks)

    def _places(self, cells: Cells) -> str:
        if (count := cells.bit_count()) > _MOST_PLACES:
            return ngettext("%(num)s cell", "%(num)s cells", count)
        # On a rotated board, static/js/board/fit.js rewrites each of these.
        place = Markup('<span data-place-of="{}">{}</span>')
        grid = self._board.grid
        return Markup("; ").join(place.format(c, display.place(grid, c)) for c in each(cells))


def marks(sign: Sign, cells: Cells) -> dict[int, Mark]:
    return dict.fromkeys(each(cells), Mark(_title(sign), sign))


def proof_numbers(cells: Cells) -> dict[int, Mark]:
    """They have `data-proof` throughout, and are drawn only in the steps that use them."""
    return dict.fromkeys(each(cells), Mark(_title("number"), is_in_proof=True))


def safe_sign(board: Drawable, cell: int) -> Sign:
    return "wrong-flag" if has(board.flags, cell) else "safe"


def _title(sign: Sign) -> str:
    match sign:
        case "number":
            return _("Part of the proof")
        case "shared":
            return _("Shared cells")
        case "safe" | "found-safe":
            return _("Safe")
        case "wrong-flag":
            return _("Wrong flag")
        case "mine" | "found-mine":
            return _("Must be a mine")
        case "guess":
            return _("Best guess")
        case "maybe-safe":
            return _("Supposed to be safe")
        case "maybe-mine":
            return _("Supposed to be a mine")
        case "clash":
            return _("Cannot be right")
        case "toss":
            return _("Coin toss")
        case "dead":
            return _("Tells nothing")
        case "group" | "area":
            return _("Look here")
