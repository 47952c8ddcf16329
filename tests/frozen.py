"""The frozen samples of each format."""

from dataclasses import replace
from datetime import date
from pathlib import Path

from minesweeper.formats.saved_game import Notice, SavedGame
from minesweeper.rules.game import Ruling
from minesweeper.rules.moves import Action
from minesweeper.rules.setup import Level, Mode
from tests.games import after, wall

SAMPLES = Path(__file__).with_name("samples")


def sample():
    game = wall().play(Action.FLAG, 15, 1200).play(Action.REVEAL, 16, 3400)
    game = after(game, Action.CYCLE, 24, 24).fold(1)
    game = replace(game, assisted=True, practice=True, day=date(2027, 1, 2), to_beat_ms=9870)
    return SavedGame(game, b"abcdefgh", 7, Notice.HINT, started_ms=1_800_000_000_000)


def sample_2():
    """With all that version 1 could not hold: a long pause, and a hint since."""
    game = sample().game.play(Action.REVEAL, 18, 3_600_000).assist(3_607_000)
    return replace(sample(), game=game)


def samples_3():
    """A fair game that has spared its player, and a board that fell short of its level."""
    game = sample_2().game
    fair = replace(game, setup=replace(game.setup, mode=Mode.FAIR), spared=2)
    asked = replace(game.setup, mode=Mode.NO_GUESS, level=Level.HARD)
    below_level = replace(game, setup=asked, proven=True, level=Level.MEDIUM)
    return [
        replace(sample_2(), game=fair, notice=Notice.SPARED),
        replace(sample_2(), game=below_level),
    ]


def sample_4():
    """Two guesses in a fair game, of which the second is being told beside the odds."""
    game = samples_3()[0].game.with_ruling(Ruling.SPARED).play(Action.REVEAL, 20)
    game = game.with_ruling(Ruling.FORCED).play(Action.REVEAL, 21)
    return replace(sample_2(), game=game, notice=Notice.ODDS, ruling=Ruling.FORCED)
