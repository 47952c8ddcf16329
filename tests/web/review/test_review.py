"""The review's screen and comments."""

from dataclasses import replace

import pytest

from minesweeper.formats import recording, review_link
from minesweeper.rules.cells import each
from minesweeper.rules.moves import Action
from minesweeper.rules.setup import Setup
from minesweeper.web.board import display
from tests.boards import SHAPES, started
from tests.games import (
    HARD_CELL,
    after,
    coin_toss,
    encoded,
    fair,
    longest,
    opened,
    risky_guess,
    safe_cells,
    timed,
    tricky_endgame,
    wall,
    wasteful,
    with_an_easy_cell,
)


def words(element):
    return " ".join(element.get_text(" ").split())


def screen(player, game, **fields):
    return player.post("/review", reviewed=encoded(game), **fields)


def comment(player, game, step, **fields):
    return player.post("/review/comment", reviewed=encoded(game), step=step, **fields)


def test_the_figures_are_the_communitys_and_each_is_explained(player):
    review = screen(player, wasteful(), clicks=12)
    rows = [
        [words(part) for part in row.select("span, b, small")] for row in review.select(".measure")
    ]
    assert {name: value for name, value, _meaning in rows} == {
        "3BV": "8",
        "3BV/s": "1.60",
        "ZiNi": "6",
        "Clicks": "12",
        "Efficiency": "67 %",
        "Correctness": "0.75",
        "Throughput": "0.89",
    }
    assert all(meaning.endswith(".") for *_, meaning in rows)
    assert not review.select("#review-summary details[open]")
    assert [words(name) for name in review.select("#more-figures span")] == [
        "Correctness",
        "Throughput",
    ]
    assert player.client.get_cookie("minesweeper_game") is None


def test_the_summary_leads_with_a_pause_and_a_way_to_drill_it(player):
    review = screen(player, wasteful())
    lead = review.select_one("#review-summary .lead")
    assert "1 long pause, which cost 2.7 s" in words(lead)
    (pause,) = review.select("#pauses li")
    assert words(pause).startswith("1-2-1 3.00 s")
    drills = {part.select_one("a:not([data-shows])")["href"] for part in (pause, lead)}
    assert drills == {"/learn/?drill=1-2-1"}
    assert player.page(*drills).cells()


def test_the_timeline_marks_pauses_guesses_and_mistakes_at_their_times(player):
    pause = screen(player, wasteful()).select_one("#timeline rect")
    assert (float(pause["x"]), float(pause["width"])) == (0, 60)
    guesses = screen(player, coin_toss().play(Action.REVEAL, 20)).select("#timeline g")
    assert [guess["class"][0] for guess in guesses][-1] == "guess"
    (mistake,) = screen(player, wall().play(Action.REVEAL, 17)).select("#timeline g")
    assert mistake["class"] == ["mistake"]


@pytest.mark.parametrize(("hexagonal", "wrap"), SHAPES)
@pytest.mark.parametrize("wins", [True, False])
def test_the_film_gives_every_position_of_the_game(player, hexagonal, wrap, wins):
    game = opened(Setup.named("intermediate", hexagonal, wrap))
    game = after(game, Action.CYCLE, *[safe_cells(game)[-1]] * (3 if wins else 1))
    for cell in safe_cells(game)[: None if wins else 9]:
        game = game.play(Action.REVEAL, cell)
    game = game.play(Action.REVEAL, game.layout.mines.bit_length() - 1)
    review = screen(player, game)
    shown = {cell["id"]: cell["aria-label"] for cell in review.select("#review-board [data-cell]")}
    frames = review.find(id="review-film").find_all("div")
    assert len(frames) == len(game.moves)
    for step, frame in enumerate(frames, start=1):
        shown |= {cell["id"]: cell["aria-label"] for cell in frame.find_all(role="cell")}
        cells = [cell for row in display.rows(game.rewind(step), {}) for cell in row]
        assert list(shown.values()) == [cell.label for cell in cells]


def test_pauses_of_one_pattern_share_a_line(player):
    moves = (900, Action.FLAG, 17), (3000, Action.REVEAL, 16), (2500, Action.REVEAL, 18)
    lines = screen(player, timed(wall(), *moves, (500, Action.REVEAL, 15))).select("#pauses li")
    pauses = [
        [(one["data-pattern"], one["data-pause"]) for one in line.select("[data-pause]")]
        for line in lines
    ]
    assert pauses == [[("finished", "1"), ("finished", "2")], [("1-2-1", "0")], [("guess", "3")]]


@pytest.mark.parametrize(("columns_away", "is_mentioned"), [(3, True), (9, False)])
def test_an_easier_move_is_mentioned_only_if_it_lay_close_by(player, columns_away, is_mentioned):
    game = timed(with_an_easy_cell(columns_away), (3000, Action.REVEAL, HARD_CELL))
    lost = game.play(Action.REVEAL, HARD_CELL - 1)
    pages = [words(comment(player, lost, 0, page=page)) for page in range(1, 5)]
    assert any("An easier move" in page for page in pages) == is_mentioned


def test_a_loss_opens_on_its_fatal_decision_with_its_verdict(player):
    lost = coin_toss().play(Action.REVEAL, 20)
    page = player.hold(lost).page("/review")
    assert page.find(id="review")["data-step"] == str(len(lost.moves) - 1)
    assert "Bad luck" in words(page.find(id="review-caption"))
    assert not {"mine", "exploded"} & set(page.cells().values())
    assert screen(player, wasteful()).find(id="review")["data-step"] == "8"


def test_the_fewest_clicks_are_played_on_the_same_board_beside_the_players_count(player):
    page = player.hold(wasteful()).page("/review")
    page = player.page(page.find(id="fewest-clicks")["href"])
    assert words(page.select_one(".figures")) == "Fewest clicks 6 Your clicks 9"
    for click in range(2, 7):
        assert f"Click {click} of 6" in words(page.find(id="review-caption"))
        page = player.page(page.find("a", title="Next move")["href"])
    assert page.cells() == player.page(page.find(id="own-game")["href"]).cells()


def test_a_game_that_came_in_a_link_stays_in_it_on_the_way_to_its_fewest_clicks(player):
    link = f"#{review_link.fragment(recording.Recording(wasteful()))}"
    there = player.post("/review", link=link).find(id="fewest-clicks")["href"]
    back = player.post("/review", link=link, fewest="on").find(id="own-game")["href"]
    assert (there, back) == (
        f"/review?game={'0' * 16}&fewest=on{link}",
        f"/review?game={'0' * 16}{link}",
    )


def test_a_pause_shows_the_proof_of_its_move_on_the_board(player):
    answer = comment(player, wasteful(), 0)
    assert "Move 1 of 8 took 3.00 s" in words(answer)
    assert answer.cells("data-proof")
    assert answer.select_one("a.pattern")


def test_an_unused_flag_a_missed_chord_and_an_idle_click_are_shown_at_their_steps(player):
    assert "No chord used it" in words(comment(player, wasteful(), 2))
    chord = comment(player, wasteful(), 3)
    assert "That saves 1 click" in words(chord)
    assert chord.cells("data-sign")[16] == "number"
    idle = comment(player, wasteful(), 1, notes="i3100.4")
    assert idle.cells("data-sign") == {4: "group"}


@pytest.mark.parametrize("step", [1, 2, 7], ids=["a reveal", "a flag", "the last"])
def test_a_proven_move_shows_its_proof_only_on_request(player, step):
    assert not comment(player, wasteful(), step).cells("data-proof")
    assert comment(player, wasteful(), step, proof="on").cells("data-proof")


def test_a_guess_has_no_proof_to_show(player):
    lost = coin_toss().play(Action.REVEAL, 20)
    assert "Proven" not in words(comment(player, lost, len(lost.moves) - 1, proof="on"))


def test_with_its_notes_the_largest_board_is_reviewed_from_its_first_move(player):
    notes = " ".join(recording.notes_to_keep(longest()))
    assert f"Move 1 of {len(longest().moves)}" in words(comment(player, longest(), 0, notes=notes))
    answer = player.post("/try", reviewed=encoded(longest()), notes=notes, step=1)
    assert answer.status["practice"] == "true"
    assert player.game().position == longest().rewind(1).position


def test_a_review_says_when_the_start_is_gone(player):
    assert "no longer kept" in words(screen(player, wasteful().fold(2)))
    assert "no longer kept" not in words(screen(player, wasteful()))


def test_a_game_that_its_first_click_ended_can_be_reviewed(player):
    review = screen(player, started("*.... ..... ..... ..... .....", 24))
    assert review.select_one("[name=step]")["max"] == "0"
    assert "Nothing stands out" in words(review)


def test_a_running_game_cannot_be_reviewed(player):
    for page in screen(player, wall()), player.hold(wall()).page("/review?step=0"):
        assert "once it is over" in words(page.main)
        assert not page.cells()
    refusal = player.post("/review/comment", 409, reviewed=encoded(wall()), step=0)
    assert "once it is over" in refusal.message


def test_without_scripts_links_step_through_the_cookies_game(player):
    game, page = wasteful(), player.hold(wasteful()).page("/review")
    for step in reversed(range(len(game.moves))):
        page = player.page(page.find("a", title="Previous move")["href"])
        assert f"Move {step + 1} of 8" in words(page.find(id="review-caption"))
        opened = {cell for cell, state in page.cells().items() if state == "open"}
        assert opened == set(each(game.rewind(step).position.opened))
        assert page.select("#review-board [data-played]")
    assert page.cells("data-proof"), "the first move ends a pause, whose proof is drawn"
    assert "Move 2 of 8" in words(player.page(page.find("a", title="Next move")["href"]))


def test_an_address_that_names_another_game_does_not_get_the_cookies(player):
    assert "no recording of that game" in words(
        player.hold(wasteful()).page("/review?game=00").main
    )


@pytest.mark.parametrize(
    ("game", "cell", "cause"),
    [
        (wall(), 17, "mistake"),
        (coin_toss(), 20, "luck"),
        (tricky_endgame(), 14, "luck"),
        (risky_guess().rewind(0), 0, "mistake"),
        (fair(wall()), 17, "mistake"),
        (wasteful().rewind(7), 24, ""),
    ],
)
def test_a_result_says_what_caused_a_loss(player, game, cell, cause):
    answer = player.hold(game).post("/reveal", cell=cell)
    assert answer.find(id="outcome")["data-cause"] == cause


def test_the_headline_says_when_a_time_is_no_record(player):
    def headline(**changes):
        game = replace(wasteful(), **changes)
        return words(screen(player, game).find(id="review-headline"))

    assert headline().endswith("won in 5.00 s.")
    assert headline(assisted=True).endswith("won in 5.00 s. Assisted.")
    assert headline(lost_once=True).endswith("lost, and then cleared in 5.00 s.")
    assert headline(practice=True).endswith("won in 5.00 s. Practice.")


def test_a_click_that_solved_no_3bv_is_counted_and_shown(player):
    game = after(started("..... ..... ..... ***** .....", 22), Action.REVEAL, 10, 0, 15)
    assert "1 click solved no 3BV" in words(screen(player, game))
    assert ["no 3BV" in words(comment(player, game, step)) for step in (0, 1)] == [True, False]
