"""Known games for the tests to start from."""

from dataclasses import replace
from functools import cache
from hashlib import sha256
from random import Random
from zlib import crc32

from itsdangerous import Signer

from minesweeper.dealing.deal import deal
from minesweeper.formats import packing, saved_game
from minesweeper.formats.saved_game import SavedGame
from minesweeper.rules.cells import each, has, only
from minesweeper.rules.grid import Grid
from minesweeper.rules.moves import Action
from minesweeper.rules.setup import Mode, Setup
from tests.boards import dealt, started
from tests.server import KEY

# Cell 0 opens the top three rows. Behind the wall, no cell is a zero.
WALL = """
    .....
    .....
    .....
    *.*.*
    .....
"""
MINES = [15, 17, 19]
SAFE = [16, 18, 20, 21, 22, 23, 24]


def wall():
    return started(WALL, 0)


def after(game, action, *cells):
    for cell in cells:
        game = game.play(action, cell)
    return game


def nearly_won():
    return after(wall(), Action.REVEAL, *SAFE[:-1])


def timed(game, *moves):
    """Each move is its delay in ms, its action and its cell."""
    for delay_ms, action, cell in moves:
        game = game.play(action, cell, game.elapsed_ms + delay_ms)
    return game


def wasteful():
    """Won in 5 s, after a pause of 3 s. Its flag serves no chord, and one would save 2 clicks."""
    reveals = [(300, Action.REVEAL, cell) for cell in (20, 21, 22, 23, 24)]
    start = (3000, Action.REVEAL, 16), (300, Action.REVEAL, 18), (200, Action.FLAG, 17)
    return timed(wall(), *start, *reveals)


@cache
def longest():
    """A win on the largest board, with a click for each mine and cell. Few fit in a cookie."""
    game = opened(Setup(Grid(50, 40), 400), start=1025)
    for cell in range(game.setup.grid.size):
        if not game.over and not has(game.position.opened, cell):
            game = timed(
                game, (200, Action.FLAG if has(game.layout.mines, cell) else Action.REVEAL, cell)
            )
    return game


def risky_guess():
    """Lost by a guess beside a 4, where the cells further off were far safer."""
    return started("*.*.. ..... *.*.. ..... ....*", 6).play(Action.REVEAL, 0)


def coin_toss():
    """A mine is in cell 15 or in cell 20, and nothing tells which."""
    game = started("..... ..... **... ..*.. *.*..", 4)
    return after(game, Action.REVEAL, 19, 24, 16, 21)


def pocket():
    """Cells 0 and 7 are sealed off, and 0 is the mine. Cell 41 is provably safe."""
    game = started("*.*.... ..*.... ***.... ....... ......* .......", 36)
    return after(game, Action.REVEAL, 1, 8)


def tricky_endgame():
    """Cell 14 is the safest, and wins one time in five. Cell 3 wins two."""
    game = started("***.. **.*. .*..* .*.*. ...**", 7)
    return after(game, Action.REVEAL, 9, 10, 12, 13, 15, 17, 20, 21, 22)


HARD_CELL = 3 * 20 + 4


def with_an_easy_cell(columns_away):
    """A 1-2-1 proves `HARD_CELL`. That far to its right, a cell of the top row is plainly safe."""
    game = started(" ".join([*["." * 20] * 3, ".*" * 10, "." * 20]), 0)
    position = game.position._replace(opened=game.position.opened ^ only(4 + columns_away))
    return replace(game, origin=position, position=position)


def fair(game):
    return replace(game, setup=replace(game.setup, mode=Mode.FAIR))


def safe_cells(game):
    return list(each(game.layout.safe & ~game.position.opened))


def encoded(game):
    return saved_game.encode(SavedGame(game, revision=1))


def share_code_of(body):
    """A version 1 code with a true checksum, whatever its body holds."""
    check = crc32(body).to_bytes(4, "big")
    return packing.to_text(b"\x01" + check + packing.masked(body, check))


def signed(text, key=KEY):
    return Signer(key, salt="minesweeper game", digest_method=sha256).sign(text).decode()


def from_cookie(value):
    return saved_game.decode(value.partition(".")[0]).game


def opened(setup, start=0):
    return dealt(deal(setup, start, Random(4)).layout).play(Action.REVEAL, start)
