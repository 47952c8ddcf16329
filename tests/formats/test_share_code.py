from dataclasses import replace
from random import Random

import pytest

from minesweeper.dealing.deal import deal
from minesweeper.formats import share_code
from minesweeper.rules.errors import InvalidInputError
from minesweeper.rules.game import Game
from minesweeper.rules.grid import Grid
from minesweeper.rules.moves import Action
from minesweeper.rules.setup import Level, Mode, Setup
from tests.boards import SHAPES, started
from tests.frozen import SAMPLES
from tests.games import nearly_won, share_code_of, wall

FROZEN = (SAMPLES / "share-code-v1.txt").read_text().strip()


def test_the_frozen_version_1_opens_whole():
    assert share_code.decode(FROZEN) == replace(wall(), practice=True, to_beat_ms=12_340)


def test_the_frozen_version_2_opens_whole_and_is_what_is_written():
    codes = (SAMPLES / "share-code-v2.txt").read_text().split()
    practice = replace(wall(), practice=True)
    games = [
        replace(practice, setup=replace(practice.setup, mode=Mode.FAIR)),
        replace(practice, proven=True, level=Level.MEDIUM),
    ]
    assert list(map(share_code.decode, codes)) == games
    assert list(map(share_code.encode, games)) == codes


def test_a_board_that_fits_version_1_is_still_written_in_it():
    assert share_code.encode(share_code.decode(FROZEN)) == FROZEN


def test_a_level_is_checked_again():
    guessy = started("..... ..... ..... ..*.. *.*..", 4)
    for game, expected in (wall(), (True, Level.MEDIUM)), (guessy, (False, None)):
        shared = share_code.decode(share_code.encode(replace(game, proven=True, level=Level.HARD)))
        assert (shared.proven, shared.level) == expected


def test_only_a_win_sets_the_time_to_beat():
    for last_cell, to_beat_ms in (24, 5000), (15, 0):
        game = nearly_won().play(Action.REVEAL, last_cell, 5000)
        assert share_code.decode(share_code.encode(game)).to_beat_ms == to_beat_ms


@pytest.mark.parametrize("switch", ["assisted", "lost_once", "practice"])
def test_a_time_that_could_set_no_record_is_not_passed_on(switch):
    game = replace(nearly_won().play(Action.REVEAL, 24, 5000), **{switch: True})
    assert share_code.decode(share_code.encode(game)).to_beat_ms == 0


@pytest.mark.parametrize(
    "text",
    [
        "http://mines.example/?board={code} can you beat this?",
        "Look: http://mines.example/?board={code}, it took me ages",
        "http://mines.example/?board={head}\r\n> {tail}\r\n> Sent from my phone",
        "http://mines.example/?board={code}&utm_source=chat",
        "http://mines.example/?board={code}попробуй",
        "http://mines.example/?bo\nard={code}",
        "try {code} and good luck",
    ],
)
def test_a_pasted_link_may_be_followed_by_words(text):
    pasted = text.format(code=FROZEN, head=FROZEN[:9], tail=FROZEN[9:])
    assert share_code.decode_pasted(pasted) == share_code.decode(FROZEN)


@pytest.mark.parametrize("text", ["", "?!", FROZEN[:-2] + " good luck", FROZEN + "AA"])
def test_words_do_not_mend_a_damaged_code(text):
    with pytest.raises(InvalidInputError, match="damaged or incomplete"):
        share_code.decode_pasted(text)


@pytest.mark.parametrize("shape", SHAPES)
def test_the_largest_board_is_shared_with_its_opening(shape):
    setup = Setup(Grid(50, 40, *shape), 300, mode=Mode.NO_GUESS)
    game = Game.new(setup).with_deal(*deal(setup, 1999, Random(1), 60)).play(Action.REVEAL, 1999)
    shared = share_code.decode(share_code.encode(game))
    assert (shared.layout, shared.position, shared.proven) == (game.layout, game.position, True)


def test_a_false_claim_to_need_no_guess_is_dropped():
    guessy = started("..... ..... ..... ..*.. *.*..", 4)
    assert not share_code.decode(share_code.encode(replace(guessy, proven=True))).proven


def test_every_cut_or_mistyped_code_is_refused():
    for index in range(len(FROZEN) - 1):
        typo = "B" if FROZEN[index] == "A" else "A"
        for code in FROZEN[:index], FROZEN[:index] + typo + FROZEN[index + 1 :]:
            with pytest.raises(InvalidInputError, match="damaged"):
                share_code.decode(code)


@pytest.mark.parametrize("bit", range(3, 8))
def test_an_unknown_switch_is_refused(bit):
    def code(switches):
        return share_code_of(bytes([5, 5, switches, 0, 0, 0, 0, 0, 0]) + b"\0\x80\x0a\0")

    assert share_code.decode(code(0)).layout == wall().layout
    with pytest.raises(InvalidInputError, match="newer version"):
        share_code.decode(code(1 << bit))
