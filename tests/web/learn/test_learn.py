from random import Random
from urllib.parse import urlsplit

import pytest

from minesweeper.learning import puzzle_code, saved_exercise
from minesweeper.learning.drills import deal_drill
from minesweeper.learning.guesses import chances_in
from minesweeper.learning.lessons import Lesson
from minesweeper.learning.mixed import deal_on
from minesweeper.logic.patterns import Pattern
from minesweeper.rules.cells import each, first, has
from minesweeper.rules.moves import Action
from tests import brute_force
from tests.games import encoded, wall
from tests.web.player import HTMX


def play(player, page, gesture):
    return player.post("/learn/gesture", saved=page.field("saved"), gesture=gesture)


def puzzle_on(page):
    return saved_exercise.decode(page.field("saved")).puzzle


def test_only_a_first_visit_is_invited(player):
    assert player.page().select_one("#invitation")["href"] == "/learn/?lesson=numbers"
    assert not player.page("/daily/").select("#invitation")
    assert player.post("/reveal", cell=0).find(id="coach").has_attr("hidden")
    assert not player.page().select("#invitation")


@pytest.mark.parametrize(("grid", "count"), [("square", 15), ("hex", 8)])
def test_the_book_has_one_grids_patterns_and_each_leads_to_that_grid(player, grid, count):
    contents = player.page(f"/learn/?grid={grid}")
    assert [board["data-grid"] for board in contents.select(".book .board")] == [grid] * count
    for link in contents.select(".book a, .practices a:not(#to-mistakes)"):
        assert player.page(link["href"]).find(id="board")["data-grid"] == grid
    assert len(contents.select("[data-lesson] a")) == len(Lesson)


def test_a_puzzle_names_its_pattern_only_afterwards(player):
    puzzle = deal_on(Pattern.ONE_TWO_ONE, False, Random(1))
    page = player.post("/learn/puzzles", puzzle=puzzle_code.encode(puzzle))
    del page.find(id="screen")["data-messages"]
    assert "1-2" not in str(page)
    solved = play(player, page, f"open {first(puzzle.goal & puzzle.layout.safe)}")
    assert "1-2-1" in solved.select_one("a.pattern").text
    assert solved.find(id="lesson")["data-verdict"] == "right"


def test_a_chosen_difficulty_holds_from_one_puzzle_to_the_next(player):
    page = player.page("/learn/puzzles?difficulty=5")
    for _ in range(3):
        assert list(page.select_one("#lesson .figures div").stripped_strings) == ["Difficulty", "5"]
        page = player.page(page.find(id="skip")["href"])
    assert "field difficulty" in player.page("/learn/puzzles?difficulty=9", 400).message
    assert "damaged" in player.page("/learn/puzzles?round=x", 400).message


def test_a_guess_shows_its_chances_only_afterwards(player):
    page = player.page("/learn/?drill=guess")
    puzzle = puzzle_on(page)
    chances = chances_in(puzzle)
    assert not page.cells("data-odds")
    answer = play(player, page, f"open {min(chances.wins, key=chances.wins.get)}")
    figures = {int(one.parent["data-cell"]): int(one.text) for one in answer.select(".odds")}
    assert figures == {cell: round(100 * wins) for cell, wins in chances.wins.items()}
    assert {c for c, sign in answer.cells("data-sign").items() if sign == "group"} == set(
        each(puzzle.goal)
    )
    assert answer.find(id="lesson")["data-verdict"] == "missed"


def test_a_drill_ends_after_ten_with_a_score_even_without_scripts(player):
    page = player.page("/learn/?drill=finished")
    for count in range(10):
        assert f"Puzzle {count + 1}/10 In a row {count}" in " ".join(
            page.find(id="lesson").stripped_strings
        )
        while count < 9 and (remaining := puzzle_on(page).remaining):
            fields = {"saved": page.field("saved"), "cell": first(remaining)}
            address = urlsplit(player.client.post("/learn/reveal", data=fields).location)
            page = player.page(f"{address.path}?{address.query}")
        page = player.page(page.select_one("#onward, #skip")["href"])
    assert page.h2.text == "9 of 10 right"


def test_no_exercise_reads_or_sets_a_cookie_or_ends_a_game(player):
    player.hold(wall())
    page = player.page("/learn/?pattern=count")
    for cell in 19, 23, 24:
        fields = {"saved": page.field("saved"), "gesture": f"open {cell}", "revision": "other.1"}
        assert "Set-Cookie" not in player.client.post("/learn/gesture", data=fields).headers
        page = play(player, page, f"open {cell}")
    assert page.find(id="lesson").has_attr("data-solved")
    assert (page.status["status"], player.game()) == ("playing", wall())


def test_a_wrong_click_is_forgiven_and_proven_wrong(player):
    page = play(player, player.page("/learn/?lesson=flags"), "open 6")
    assert (page.cells()[6], page.cells("data-sign")[6]) == ("hidden", "mine")
    assert "That is a mine" in page.message
    assert page.cells("data-proof")


@pytest.mark.parametrize("gesture", ["open 12", "open 14", "open 24", "flag 13", "flag 24"])
def test_the_first_lesson_keeps_its_green_cell_and_speaks_of_no_flag(player, gesture):
    page = player.page("/learn/?lesson=numbers")
    answer = play(player, page, gesture)
    assert answer.cells("data-hint") == page.cells("data-hint") == {13: "safe"}
    assert answer.message.startswith("That is")
    assert "flag" not in answer.message


def test_the_hint_of_the_lesson_on_chords_points_at_a_move_that_it_accepts(player):
    page = player.page("/learn/?lesson=chords")
    while not page.select("#lesson[data-solved]"):
        hint = player.post("/learn/hint", saved=page.field("saved"))
        assert not hint.cells("data-hint")
        (number,) = hint.cells("data-sign")
        page = play(player, hint, f"open {number}")
        assert page.message.startswith(("Yes", "Well done"))


@pytest.mark.parametrize("pattern", [Pattern.FINISHED, Pattern.CHAIN, *list(Pattern)[3:6]])
def test_a_mistake_keeps_every_cell_that_it_asks_for_lit_until_it_is_solved(player, pattern):
    puzzle = deal_drill(pattern, False, Random(1))
    page = player.post(
        "/learn/my-mistakes", pattern=pattern.value, puzzle=puzzle_code.encode(puzzle)
    )
    while remaining := puzzle_on(page).remaining:
        assert page.status["emphasis"] == "area"
        assert set(each(remaining)) <= set(page.cells("data-sign"))
        cell = first(remaining)
        is_mine = has(puzzle_on(page).layout.mines, cell)
        page = play(player, page, f"{'flag' if is_mine else 'open'} {cell}")
    assert page.status["emphasis"] != "area"


def test_only_the_move_that_decides_an_exercise_brings_its_verdict(player):
    start = player.page("/learn/?pattern=count")

    def verdicts(*cells):
        page = start
        for cell in cells:
            page = play(player, page, f"open {cell}")
            yield page.find(id="lesson").get("data-verdict")
        assert not player.post("/learn/", at=page.field("saved")).select("[data-verdict]")

    assert list(verdicts(19, 23, 24, 24)) == [None, None, "right", None]
    mine = first(puzzle_on(start).layout.mines & ~puzzle_on(start).flags)
    assert list(verdicts(mine, mine, 19, 23, 24)) == ["missed", None, None, None, None]


@pytest.mark.parametrize(("gesture", "sign"), [("open 1", "maybe-mine"), ("flag 0", "maybe-safe")])
def test_a_lucky_guess_is_shown_a_layout_in_which_it_fails(player, gesture, sign):
    page = play(player, player.page("/learn/?pattern=1-1"), gesture)
    signs, puzzle = page.cells("data-sign"), puzzle_on(page)
    assert signs[int(gesture[-1])] == sign
    mines = {cell for cell, drawn in signs.items() if drawn == "maybe-mine"}
    for cells, count in brute_force.visible_numbers(puzzle.layout, puzzle.opened).values():
        assert len(cells & mines) == count
    assert page.find(id="lesson")["data-verdict"] == "missed"


def test_a_drill_shows_nothing_until_asked_and_says_why_a_move_is_right(player):
    page = player.page("/learn/?drill=1-2")
    assert not page.select("#board [title]")
    puzzle = puzzle_on(page)
    cell = next(each(puzzle.goal))
    right = play(player, page, f"{'flag' if has(puzzle.layout.mines, cell) else 'open'} {cell}")
    assert right.message.startswith("Right")
    assert right.cells("data-proof")
    assert not right.select("[data-verdict=missed]")
    assert player.post("/learn/hint", saved=page.field("saved")).select("[data-verdict=missed]")


@pytest.mark.parametrize(
    ("query", "grid"),
    [
        ("chain&grid=hex", "hex"),
        ("chain", "square"),
        ("bridge", "hex"),
        ("hole&grid=hex", "square"),
    ],
)
def test_a_drill_is_on_the_chosen_grid_if_its_pattern_occurs_there(player, query, grid):
    assert player.page(f"/learn/?drill={query}").find(id="board")["data-grid"] == grid


def test_a_drill_ends_on_its_own_pattern(player):
    page = player.page("/learn/?pattern=1-2-1")
    for gesture in "flag 6", "flag 8", "open 9", "open 21", "open 7":
        page = play(player, page, gesture)
    assert saved_exercise.decode(page.field("saved")).is_solved
    assert not page.select("#coach a"), "it would link to any pattern but its own"


def test_a_lesson_is_played_without_scripts(player):
    page = player.page("/learn/?lesson=flags&mode=flag")
    for cell in 6, 18, 19:
        fields = {"saved": page.field("saved"), "cell": cell, "mode": "flag"}
        address = urlsplit(player.client.post("/learn/flag", data=fields).location)
        page = player.page(f"{address.path}?{address.query}")
    assert (page.message, page.find(id="moves")["action"]) == ("Well done!", "/learn/flag")


def test_a_mistake_comes_back_turned_another_way_each_time(player):
    lost = encoded(wall().play(Action.REVEAL, 15))
    (found,) = player.client.post("/learn/mistakes", data={"saved": lost}, headers=HTMX).json
    boards = [puzzle_on(player.post("/learn/my-mistakes", seen=seen, **found)) for seen in range(3)]
    assert len(set(boards)) == 3
    assert all(board.goal.bit_count() == 1 for board in boards)


def test_bad_input_is_refused_with_its_cause(player):
    assert "field lesson" in player.page("/learn/?lesson=nine", 400).message
    assert "exercise is damaged" in player.post("/learn/hint", 400, saved="x").message
    assert (
        "puzzle is damaged"
        in player.post("/learn/my-mistakes", 400, pattern="1-1", puzzle="x").message
    )


def test_help_is_short_and_has_pictures(player):
    page = player.page("/help")
    assert len(page.select("figure .board")) == 3
    assert len(page.main.get_text(" ").split()) < 500
