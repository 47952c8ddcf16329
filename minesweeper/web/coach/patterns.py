"""What each pattern is called, and its rule."""

from minesweeper.logic.patterns import Pattern
from minesweeper.translations import _


def name(pattern: Pattern) -> str:
    return {
        Pattern.FULL: _("All mines"),
        Pattern.FINISHED: _("Finished number"),
        Pattern.ONE_ONE: _("1-1"),
        Pattern.ONE_TWO: _("1-2"),
        Pattern.ONE_TWO_ONE: _("1-2-1"),
        Pattern.ONE_TWO_TWO_ONE: _("1-2-2-1"),
        Pattern.REDUCED_ONE_ONE: _("Reduced 1-1"),
        Pattern.REDUCED_ONE_TWO: _("Reduced 1-2"),
        Pattern.REDUCED_ONE_TWO_ONE: _("Reduced 1-2-1"),
        Pattern.REDUCED_ONE_TWO_TWO_ONE: _("Reduced 1-2-2-1"),
        Pattern.HOLE: _("Hole"),
        Pattern.HEX_ONE_ONE: _("Hex 1-1"),
        Pattern.HEX_ONE_TWO: _("Hex 1-2"),
        Pattern.BRIDGE: _("Hex bridge"),
        Pattern.PAIR: _("Shared cells"),
        Pattern.CORNER: _("Corner"),
        Pattern.CHAIN: _("Chain"),
        Pattern.COUNT: _("Counting mines"),
    }[pattern]


def rule(pattern: Pattern) -> str:
    return {
        Pattern.FULL: _("If a number has only as many covered cells as mines, they are all mines."),
        Pattern.FINISHED: _("Once a number has all its mines, its other cells are safe."),
        Pattern.ONE_ONE: _(
            "One 1 must have its mine in the cells that both touch. That finishes the other 1."
        ),
        Pattern.ONE_TWO: _(
            "If a 2 shares all its cells but one with a 1, that cell is a mine, and the 1’s own "
            "cells are safe."
        ),
        Pattern.ONE_TWO_ONE: _("A 1-2 from each side: the mines are by the 1s, and not by the 2."),
        Pattern.ONE_TWO_TWO_ONE: _(
            "A 1-2 from each end: the mines are by the 2s, and not by the 1s."
        ),
        Pattern.REDUCED_ONE_ONE: _("Take the known mines off the numbers, and a 1-1 is left."),
        Pattern.REDUCED_ONE_TWO: _("Take the known mines off the numbers, and a 1-2 is left."),
        Pattern.REDUCED_ONE_TWO_ONE: _(
            "Take the known mines off the numbers, and a 1-2-1 is left."
        ),
        Pattern.REDUCED_ONE_TWO_TWO_ONE: _(
            "Take the known mines off the numbers, and a 1-2-2-1 is left."
        ),
        Pattern.HOLE: _(
            "If the number in a hole has its mine on one side or the other, the cells behind it "
            "are safe."
        ),
        Pattern.HEX_ONE_ONE: _(
            "Two hexes that touch share a cell on each side. If a 1 must have its mine there, "
            "that finishes the other 1."
        ),
        Pattern.HEX_ONE_TWO: _(
            "A 1 allows one mine in the two cells that it shares with a 2. If the 2 has only one "
            "other cell, that is a mine."
        ),
        Pattern.BRIDGE: _(
            "Two hexes that face each other share the two cells between them. A mine there counts "
            "for both."
        ),
        Pattern.PAIR: _(
            "Any two numbers work like a 1-2: ask how many mines their shared cells can hold."
        ),
        Pattern.CORNER: _(
            "A number on a corner shares cells with a neighbour on each side. Add up what both say."
        ),
        Pattern.CHAIN: _("What one number says limits the next, and that limits the one after."),
        Pattern.COUNT: _(
            "Near the end, compare the mines that are left with what the numbers need."
        ),
    }[pattern]
