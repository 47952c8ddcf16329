from base64 import urlsafe_b64decode
from dataclasses import replace
from functools import reduce
from itertools import starmap
from random import Random

import pytest

from minesweeper.dealing.deal import deal
from minesweeper.formats import packing, saved_game
from minesweeper.formats.saved_game import SavedGame
from minesweeper.rules.errors import InvalidInputError
from minesweeper.rules.game import Game, Ruling
from minesweeper.rules.grid import Grid
from minesweeper.rules.moves import Action, Move, MoveList
from minesweeper.rules.position import Position
from minesweeper.rules.setup import Level, Mode, Setup
from tests.boards import SHAPES, dealt
from tests.frozen import SAMPLES, sample, sample_2, sample_4, samples_3
from tests.games import SAFE, after, encoded, safe_cells, wall


def test_the_frozen_version_1_opens_whole():
    assert saved_game.decode((SAMPLES / "saved-game-v1.txt").read_text().strip()) == sample()


@pytest.mark.parametrize("shape", SHAPES)
def test_a_game_comes_back_as_it_was(shape):
    setup = Setup.named("expert", *shape, mode=Mode.NO_GUESS)
    unstarted = Game.new(setup).play(Action.FLAG, 3)
    playing = unstarted.with_deal(*deal(setup, 99, Random(1))).play(Action.REVEAL, 99)
    for game in unstarted, playing, after(playing, Action.REVEAL, *range(480)):
        saved = SavedGame(game)
        assert saved_game.decode(saved_game.encode(saved)) == saved


def test_the_frozen_version_2_opens_whole():
    saved = saved_game.decode((SAMPLES / "saved-game-v2.txt").read_text().strip())
    assert (saved, saved.game.waited_ms) == (sample_2(), 7000)


def test_the_frozen_version_3_opens_whole():
    texts = (SAMPLES / "saved-game-v3.txt").read_text().split()
    assert list(map(saved_game.decode, texts)) == samples_3()


def test_the_frozen_version_4_opens_whole_and_is_what_is_written():
    text = (SAMPLES / "saved-game-v4.txt").read_text().strip()
    assert saved_game.decode(text) == sample_4()
    assert saved_game.encode(sample_4()) == text


def test_rulings_fold_away_with_their_moves_and_still_count():
    game = wall()
    for _ in range(700):
        game = game.with_ruling(Ruling.SPARED).play(Action.FLAG, 15)
    game = saved_game.decode(encoded(game)).game
    assert (game.spared, len(game.rulings)) == (700, len(game.moves))
    assert game.rewind(0).spared == game.folded > 0


def test_a_version_1_game_that_fills_its_cookie_loses_no_move():
    # Version 1 had room for 657 moves on this board.
    game = after(wall(), Action.FLAG, *[15] * 657)
    assert saved_game.decode(saved_game.encode(SavedGame(game))).game == game


@pytest.mark.parametrize("words", ["01f000 ff0001", "ff0001 ff0001 01f000"])
def test_a_wait_without_its_move_is_refused(words):
    game = replace(wall().play(Action.FLAG, 15), moves=MoveList(bytes.fromhex(words)))
    with pytest.raises(InvalidInputError, match="damaged"):
        saved_game.decode(encoded(game))


def test_a_game_of_long_pauses_still_fits():
    game = wall()
    for minute in range(1, 500):
        game = game.play(Action.FLAG, 15, 60_000 * minute)
    kept = saved_game.decode(encoded(game)).game
    assert {move.delay_ms for move in kept.moves} == {60_000}
    assert kept.rewind(0).elapsed_ms == 60_000 * kept.folded > 0


@pytest.mark.parametrize("switch", ["proven", "assisted", "lost_once", "practice"])
def test_each_switch_comes_back_by_itself(switch):
    game = replace(wall(), **{switch: True})
    assert saved_game.decode(encoded(game)).game == game


def test_the_longest_game_fits_and_keeps_200_moves_to_undo():
    game = dealt(deal(Setup(Grid(50, 40), 800), 0, Random(1)).layout).play(Action.REVEAL, 0)
    for played, cell in enumerate(safe_cells(game)[:-1]):
        text = encoded(game.play(Action.REVEAL, cell))
        game = saved_game.decode_signed(text).game
        assert len(text) <= 2730
        assert len(game.moves) >= min(200, played - 50)
    assert saved_game.decode(text).game.folded > 800


def test_the_mines_cannot_be_read_off_it():
    game = dealt(deal(Setup.named("expert"), 0, Random(1)).layout)
    one, other = (urlsafe_b64decode(encoded(game) + "==") for _ in range(2))
    assert packing.to_plane(game.layout.mines, game.setup.grid)[:8] not in one
    assert one[56:116] != other[56:116]


def test_the_undealt_game_does_not_uncover_the_mines_of_the_dealt_one():
    game = wall()
    before, later = (
        urlsafe_b64decode(saved_game.encode(SavedGame(stage, b"the same")) + "==")[56:60]
        for stage in (Game.new(game.setup), game)
    )
    assert packing.from_plane(before) ^ packing.from_plane(later) != game.layout.mines


def forced(*moves):
    """The wall after these moves, even those that the rules would have refused."""
    game = replace(wall(), moves=reduce(MoveList.then, starmap(Move, moves), MoveList()))
    *_, position = game.positions(game.moves)
    return {"moves": game.moves, "position": position}


@pytest.mark.parametrize(
    "changes",
    [
        {"position": Position(opened=0b111)},
        {"moves": MoveList().then(Move(Action.FLAG, 2000))},
        {"moves": MoveList().then(Move(Action.REVEAL, 0))},
        {"waited_ms": 1},
        {"rulings": ((0, Ruling.FORCED),)},
        forced((Action.REVEAL, 16)) | {"rulings": ((0, Ruling.SPARED),), "spared": 0},
        {"level": Level.EASY},
        {"setup": Setup(Grid(5, 5), 3, mode=Mode.FAIR), "proven": True},
        {"start": 24},
        {"start": None},
        {"setup": Setup(Grid(5, 5), 4)},
        forced((Action.FLAG, 2000), (Action.FLAG, 2000)),
        forced((Action.REVEAL, 15), (Action.REVEAL, 16)),
        forced(*[(Action.REVEAL, cell) for cell in SAFE], (Action.FLAG, 15)),
    ],
)
def test_a_game_that_could_not_have_been_played_is_refused(changes):
    with pytest.raises(InvalidInputError, match="damaged"):
        saved_game.decode(encoded(replace(wall(), **changes)))


def test_a_newer_version_is_named():
    with pytest.raises(InvalidInputError, match="newer version"):
        saved_game.decode(packing.to_text(b"\x05" + bytes(80)))


def test_an_unknown_switch_is_refused():
    data = bytearray(urlsafe_b64decode((SAMPLES / "saved-game-v1.txt").read_text().strip() + "=="))
    data[30] |= 1 << 7
    with pytest.raises(InvalidInputError, match="newer version"):
        saved_game.decode(packing.to_text(data))


def test_a_game_with_the_switches_of_two_modes_is_refused():
    data = bytearray(urlsafe_b64decode(encoded(wall()) + "=="))
    data[26] |= 1 << 2 | 1 << 7
    with pytest.raises(InvalidInputError, match="damaged or incomplete"):
        saved_game.decode(packing.to_text(data))
