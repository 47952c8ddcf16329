"""A proof, as sentences in the order that a player would reason it, and as marks on the board."""

from minesweeper.logic.proofs import Argument, Proof
from minesweeper.rules.cells import Cells, cells_of, each, first, has
from minesweeper.rules.game import Game
from minesweeper.translations import _, ngettext
from minesweeper.web.presenters.board import Mark


def reasons(proof: Proof, game: Game) -> list[str]:
    if proof.argument is Argument.MINE_COUNT:
        return [_by_mine_count(proof.mines.bit_count(), game.setup.mine_count)]
    if proof.argument is Argument.LONGER:
        return [_("With a mine there, no way of placing the others would fit all the lit numbers.")]
    if not proof.keys[-1].mines:
        return [_("The outlined cell beside it touches no mine.")]
    if proof.argument is Argument.ONE_NUMBER:
        return [_by_one_number(proof, game)]
    return [_known_mines(proof, game), _by_overlap(proof)] if proof.mines else [_by_overlap(proof)]


def marks(proof: Proof, flags: Cells) -> dict[int, Mark]:
    found = dict.fromkeys(each(proof.numbers), Mark(_("Part of the proof"), proof="number"))
    found |= dict.fromkeys(each(proof.mines & ~flags), Mark(_("Must be a mine"), proof="mine"))
    found |= {key.cell: Mark(_("The key to the proof"), proof="key") for key in proof.keys}
    wrong = has(flags, proof.cell)
    found[proof.cell] = Mark(_("Wrong flag"), "wrong-flag") if wrong else Mark(_("Safe"), "safe")
    return found


def _by_mine_count(forced: int, total: int) -> str:
    if forced == total:
        return ngettext(
            "This board has %(num)s mine, and the lit numbers already account for it.",
            "This board has %(num)s mines, and the lit numbers already account for that many.",
            total,
        )
    if not forced:
        return ngettext(
            "With a mine there, the lit numbers could not be satisfied with %(num)s mine in all.",
            "With a mine there, the lit numbers could not be satisfied with %(num)s mines in all.",
            total,
        )
    return ngettext(
        "This board has %(num)s mine, and the lit numbers pin down %(forced)s, which leaves "
        "%(left)s. With a mine there, no way of placing the rest would fit.",
        "This board has %(num)s mines, and the lit numbers pin down %(forced)s, which leaves "
        "%(left)s. With a mine there, no way of placing the rest would fit.",
        total,
        forced=forced,
        left=total - forced,
    )


def _by_one_number(proof: Proof, game: Game) -> str:
    outlined = proof.keys[-1].mines
    if (underlined := _only_underlined(proof, game)) is None:
        return ngettext(
            "The underlined numbers force a mine next to the outlined %(outlined)s, which then "
            "has all its mines.",
            "The underlined numbers force %(num)s mines next to the outlined %(outlined)s, which "
            "then has all its mines.",
            proof.mines.bit_count(),
            outlined=outlined,
        )
    return ngettext(
        "The underlined %(underlined)s forces a mine next to the outlined %(outlined)s, which "
        "then has all its mines.",
        "The underlined %(underlined)s forces %(num)s mines next to the outlined %(outlined)s, "
        "which then has all its mines.",
        proof.mines.bit_count(),
        underlined=underlined,
        outlined=outlined,
    )


def _known_mines(proof: Proof, game: Game) -> str:
    if (underlined := _only_underlined(proof, game)) is None:
        return ngettext(
            "The underlined numbers force a mine nearby.",
            "The underlined numbers force %(num)s mines nearby.",
            proof.mines.bit_count(),
        )
    return ngettext(
        "The underlined %(underlined)s forces a mine nearby.",
        "The underlined %(underlined)s forces %(num)s mines nearby.",
        proof.mines.bit_count(),
        underlined=underlined,
    )


def _by_overlap(proof: Proof) -> str:
    forcing, satisfied = proof.keys
    missing = satisfied.mines - (satisfied.covered & proof.mines).bit_count()
    if forcing.mines == satisfied.mines:
        return ngettext(
            "The outlined %(number)s forces a mine into the cells that it shares with the other "
            "%(number)s, which then has all its mines.",
            "The outlined %(number)s forces %(num)s mines into the cells that it shares with the "
            "other %(number)s, which then has all its mines.",
            missing,
            number=forcing.mines,
        )
    return ngettext(
        "The outlined %(forcing)s forces a mine into the cells that it shares with the outlined "
        "%(satisfied)s, which then has all its mines.",
        "The outlined %(forcing)s forces %(num)s mines into the cells that it shares with the "
        "outlined %(satisfied)s, which then has all its mines.",
        missing,
        forcing=forcing.mines,
        satisfied=satisfied.mines,
    )


def _only_underlined(proof: Proof, game: Game) -> int | None:
    """The number that supports the proof's keys, if there is just one."""
    underlined = proof.numbers & ~cells_of(key.cell for key in proof.keys)
    return game.layout.number(first(underlined)) if underlined.bit_count() == 1 else None
