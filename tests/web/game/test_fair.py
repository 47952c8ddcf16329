from itertools import count

import pytest

from minesweeper.logic.budget import Budget
from minesweeper.play import categories
from minesweeper.rules.moves import Action
from tests.boards import started
from tests.games import coin_toss, encoded, fair, pocket

SPARED = "a mine was moved out of your way"


def test_a_fair_game_is_ordinary_to_deal_and_has_its_own_records(player):
    assert player.post("/new", preset="expert", fair="on").status["fair"] == "true"
    page = player.submit("/reveal", cell=0)
    assert (page.status["no-guess"], page.status["level"]) == ("false", "")
    assert "Expert, fair" in page.get_text()
    assert categories.category(player.game()) == "expert+fair"
    assert player.post("/new").status["fair"] == "true"


@pytest.mark.parametrize(("cell", "is_spared"), [(15, False), (20, True)])
def test_either_side_of_a_coin_toss_wins(player, cell, is_spared):
    page = player.hold(fair(coin_toss())).post("/reveal", cell=cell)
    assert (page.status["status"], page.status["assisted"]) == ("won", "false")
    assert (SPARED in page.message, "Spared: 1" in page.get_text()) == (is_spared, is_spared)


def test_being_spared_is_said_once_and_quietly_and_changes_no_number(player):
    numbers = player.hold(fair(pocket())).page().cells("data-count")
    page = player.post("/gesture", gesture=["open 0", "flag 2"])
    assert (SPARED in page.message, "quiet" in page.status) == (True, True)
    page = player.submit("/flag", cell=2)
    assert (page.message, "Spared: 1" in page.get_text()) == ("", True)
    assert numbers.items() < page.cells("data-count").items()


@pytest.mark.parametrize("cell", [0, 7])
@pytest.mark.parametrize("has_odds", [False, True])
def test_every_forced_guess_is_named_until_the_next_move(player, cell, has_odds):
    player.hold(fair(pocket()))
    if has_odds:
        player.post("/odds")
    guessed = player.post("/gesture", gesture=[f"open {cell}", "flag 2"], keep_odds="on")
    idle = player.post("/gesture", gesture="flag 36", keep_odds="on")
    for page in guessed, idle, player.page():
        assert page.message.startswith("That guess was forced")
        assert bool(page.cells("data-odds")) == has_odds
        assert ("Spared: 1" if cell == 0 else "Forced guess") in page.find(id="tags").text
    proven = player.post("/reveal", cell=41, keep_odds="on")
    assert "That guess" not in proven.message
    assert "Forced guess" not in proven.find(id="tags").text


def test_an_undone_guess_is_not_counted_as_spared(player):
    player.hold(fair(pocket())).post("/gesture", gesture=["open 0", "flag 2"])
    assert "Spared: 1" in player.post("/undo").find(id="tags").text
    assert "Spared" not in player.post("/undo").find(id="tags").text
    assert "Spared: 1" in player.post("/reveal", cell=7).find(id="tags").text


@pytest.mark.parametrize(("cell", "status"), [(0, "lost"), (7, "playing")])
def test_a_guess_that_is_too_tangled_makes_the_game_practice_and_says_so(
    player, monkeypatch, cell, status
):
    monkeypatch.setattr(Budget, "untimed", lambda: Budget(60, work=0))
    for page in player.hold(fair(pocket())).post("/reveal", cell=cell), player.page():
        assert (page.status["status"], page.status["practice"]) == (status, "true")
        assert page.message.startswith("That guess was too tangled to judge")
        assert "Practice" in page.find(id="tags").text
        assert "quiet" not in page.status


def test_a_slow_machine_records_the_same_cause_of_a_loss(player, monkeypatch):
    monkeypatch.setattr("minesweeper.logic.budget.monotonic", count(step=60).__next__)
    game = fair(started("..... ..... ..... *.*.* ....*", 0))
    assert player.hold(game).post("/reveal", cell=20).find(id="outcome")["data-cause"] == "mistake"


def test_a_needless_guess_loses_and_the_verdict_says_why(player):
    game = fair(started("..... ..... ..... *.*.* ....*", 0))
    page = player.hold(game).post("/reveal", cell=20)
    assert page.cells()[20] == "exploded"
    assert "A needless guess fails in a fair game" in page.message
    assert list(page.cells("data-hint").values()) == ["safe"]


def test_a_provable_mine_still_loses(player):
    page = player.hold(fair(coin_toss())).post("/reveal", cell=10)
    assert (page.status["status"], "gave that mine away" in page.message) == ("lost", True)


def test_after_an_undo_the_other_guess_is_safe_too(player):
    player.hold(fair(pocket())).post("/reveal", cell=0)
    player.post("/undo")
    assert player.post("/reveal", cell=7).cells()[7] == "open"


@pytest.mark.parametrize("route", ["/replay", "/try", "/shared"])
def test_playing_a_board_again_keeps_the_rule(player, route):
    lost = fair(coin_toss()).play(Action.REVEAL, 10)
    link = player.hold(lost).post("/share").select_one("[value*='board=']")["value"]
    assert player.post(route, reviewed=encoded(lost), step=0, code=link).status["fair"] == "true"
    for cell in 19, 24, 16, 21:
        player.post("/reveal", cell=cell)
    assert player.post("/reveal", cell=20).status["status"] == "won"


def test_the_review_and_the_hint_know_that_a_forced_guess_is_safe(player):
    hint = player.hold(fair(coin_toss())).post("/hint")
    assert "in a fair game this cell [safe] is safe" in hint.words
    player.post("/reveal", cell=20)
    won = player.game()
    step = player.post("/review/comment", reviewed=encoded(won), step=len(won.moves) - 1)
    assert "this fair game made it safe" in step.get_text()


def test_a_guess_that_was_not_dealt_again_is_not_called_safe(player):
    lost = fair(coin_toss()).play(Action.REVEAL, 20)
    step = player.post("/review/comment", reviewed=encoded(lost), step=len(lost.moves) - 1)
    for answer in player.hold(lost).page(), step:
        assert "too tangled to judge" in answer.get_text()


@pytest.mark.parametrize(
    ("game", "said"), [(coin_toss(), "will make it safe"), (pocket(), "only when it is forced")]
)
def test_the_odds_say_what_the_rule_makes_of_them(player, game, said):
    assert said in player.hold(fair(game)).post("/odds").message
