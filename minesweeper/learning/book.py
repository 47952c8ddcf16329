"""The boards of the pattern book. `Puzzle.drawn` gives the key."""

from minesweeper.learning.puzzle import Puzzle
from minesweeper.logic.patterns import Pattern

# Each shows its pattern, and offers nothing simpler.
_BOOK = {
    Pattern.FULL: """
        ooo...
        oooM..
        oooM*.
        .MMM..
        *.....
    """,
    Pattern.FINISHED: """
        oooo*.
        oooos*
        ooFos.
        .*sss.
        ....*.
    """,
    Pattern.ONE_ONE: """
        *.s...
        oos*.*
        oos.*.
        oo*...
        oo.*..
    """,
    Pattern.ONE_TWO: """
        ...ooo
        .s*ooo
        .soooo
        *s.oM.
        ....**
    """,
    Pattern.ONE_TWO_ONE: """
        **...*
        MsMs..
        oooo..
        ooos*.
        ooo*..
    """,
    Pattern.ONE_TWO_TWO_ONE: """
        ..**..
        sMMss.
        ooooo.
        oooos*
        oooo**
    """,
    Pattern.REDUCED_ONE_ONE: """
        .*s...
        oos..*
        ooF...
        oo*...
        oo..*.
    """,
    Pattern.REDUCED_ONE_TWO: """
        ......
        .MF*s.
        oooos.
        ooo.s.
        ooo**.
    """,
    Pattern.REDUCED_ONE_TWO_ONE: """
        ..*...
        sMsMs.
        Foooo.
        oooos.
        oooo*.
    """,
    Pattern.REDUCED_ONE_TWO_TWO_ONE: """
        sMMss.
        oooos*
        oooFo.
        oooo.*
        oooo**
    """,
    Pattern.HOLE: """
        oo*.*.
        oo.s..
        ooos.*
        oo*s.*
        oo....
    """,
    Pattern.HEX_ONE_ONE: """
        *.**..
        oo.s.*
        oooos.
        oo*s..
        .*....
    """,
    Pattern.HEX_ONE_TWO: """
        ..ooo.
        .*oo*.
        .oo.s*
        *ooos.
        ..M*s.
    """,
    Pattern.BRIDGE: """
        .**...
        oo...*
        .oos..
        o*os*.
        oo.s..
    """,
    Pattern.PAIR: """
        .s.*M.
        *oooM.
        .oooM.
        .ooo..
        ..*...
    """,
    Pattern.CORNER: """
        .......
        .M*..*.
        ..ooo..
        .*ooo*.
        ..ooo..
        ...*...
        .......
    """,
    Pattern.CHAIN: """
        s..*oo
        soo.oo
        s*oooo
        *.o*oo
        .....*
    """,
    Pattern.COUNT: """
        ooooo
        ooooo
        ooFoo
        oooMs
        oooss
    """,
}
# Those that occur on both grids have a second board.
_ON_HEX = {
    Pattern.FULL: """
        ...Moo
        ..Mooo
        .*.ooo
        .*Mooo
        ...ooo
    """,
    Pattern.FINISHED: """
        oooooo
        oooooo
        ooooFo
        FFssss
        ..*...
    """,
    Pattern.PAIR: """
        oo..*.
        o*...*
        .oM..*
        Mo....
        ..*...
    """,
    Pattern.CHAIN: """
        oo*...
        o.**..
        *o*...
        .os.*.
        *ss...
    """,
    Pattern.COUNT: """
        ss.Foo
        s*oooo
        *.oooo
        oooooo
        .*Fooo
    """,
}


def book_puzzle(pattern: Pattern, hexagonal: bool = False) -> Puzzle:
    hexagonal = pattern.is_shown_on_hex(hexagonal)
    return Puzzle.drawn((_BOOK | _ON_HEX if hexagonal else _BOOK)[pattern], hexagonal)
