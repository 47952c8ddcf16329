"""Studies, puzzles, drills and the rush, in the page."""

import json
from functools import cache

import pytest
from playwright.sync_api import expect

from minesweeper.learning import puzzle_code, saved_exercise
from minesweeper.rules.cells import first
from minesweeper.rules.setup import Setup
from tests.browser.engine import expect_offline, ready_tab
from tests.browser.looks import audit
from tests.browser.requests import hold_back, let_go
from tests.browser.storage import export_data, import_data
from tests.browser.tab import stop_clock
from tests.games import nearly_won, wall, wasteful
from tests.histories import backup_of, with_recordings
from tests.scripted import Player

pytestmark = pytest.mark.slow


@cache
def slow_players_backup():
    """Of 24 games, the first six are without flags."""
    players = [Player({"reduced-1-1": 900}, flags=count >= 6) for count in range(24)]
    games = [player.play(Setup.named("expert"), seed) for seed, player in enumerate(players)]
    return backup_of(with_recordings(games)).encode()


def posts_to(tab, route):
    posts = []
    tab.page.on("request", lambda request: request.url.endswith(route) and posts.append(request))
    return posts


def exercise_in(tab):
    tab.settle()
    return saved_exercise.decode(tab["#saved [name=saved]"].input_value())


def answer(tab, is_right):
    puzzle = exercise_in(tab).puzzle
    mines = puzzle.layout.mines ^ puzzle.flags
    tab.click(first(puzzle.goal & puzzle.layout.safe if is_right else mines))
    return puzzle


def stored_record(tab):
    return json.loads(tab.storage()["minesweeper/puzzles"])["data"]


def test_each_game_is_studied_once_and_its_findings_lead_to_a_drill(open_tab):
    tab = open_tab()
    import_data(tab, slow_players_backup())
    posts = posts_to(tab, "/study")
    tab.visit("statistics")
    expect(tab["#focus"]).to_contain_text("by your last 2", timeout=60_000)
    expect(tab["#studying"]).to_be_empty(timeout=60_000)
    tab.page.reload()
    expect(tab["#costs tbody th"]).to_have_text(["Reduced 1-1"])
    expect(tab["#causes"]).to_contain_text("From your last 24 games")
    audit(tab)
    tab.page.get_by_label("Without flags").check()
    expect(tab["[data-list=recent] tbody tr"]).to_have_count(6)
    expect(tab["#costs:visible, #causes:visible, #focus a:visible"]).to_have_count(0)
    tab.visit("learn")
    expect(tab["#next-step"]).to_contain_text("Reduced 1-1")
    tab.press("Practise")
    expect(tab["h1"]).to_have_text("Drill: Reduced 1-1")
    assert len(posts) == 24
    with tab.page.expect_request(lambda request: request.method == "POST") as asked:
        tab.page.goto(f"{tab.url}learn/puzzles")
    assert asked.value.post_data_json == {"own": "5", "costly": "reduced-1-1"}


def test_nothing_is_studied_while_a_game_is_played_and_it_goes_on_once_that_is_over(open_tab):
    tab = open_tab(nearly_won())
    import_data(tab, slow_players_backup())
    stop_clock(tab)
    held, posts = hold_back(tab, "**/study"), posts_to(tab, "/study")
    with tab.page.expect_request("**/study"):
        tab.visit("statistics")
    tab.keys("Escape")
    with tab.page.expect_response("**/study"):
        let_go(tab, held)
    tab.page.clock.run_for(10_000)
    tab.click(24)
    assert len(posts) == 1
    with tab.page.expect_request("**/study"):
        tab.page.clock.run_for(2000)


def test_learn_leads_a_newcomer_to_the_next_lesson_and_a_player_to_puzzles(open_tab):
    tab = open_tab()
    tab.store("learning", {"lessons": ["numbers"], "drills": {}, "mistakes": []})
    tab.visit("learn")
    expect(tab["#next-step"]).to_contain_text("Flags Lesson 2 of 6.")
    tab.keys("Escape")
    import_data(tab, backup_of(with_recordings([wasteful()] * 3)).encode())
    tab.visit("learn")
    expect(tab["#next-step"]).to_contain_text("Puzzles Mixed positions, at difficulty 4.")


def test_the_next_puzzle_is_dealt_ahead_and_the_difficulty_follows_the_results(open_tab):
    tab = open_tab()
    tab.store("puzzles", {"difficulty": 2, "at": 1})
    tab.visit("learn")
    tab.press("Puzzles")
    expect(tab["#lesson .figures div"].first).to_have_text("Difficulty2")
    expect(tab["#screen[data-next]"]).to_be_attached()
    ready = puzzle_code.decode(tab["#screen"].get_attribute("data-next"))
    answer(tab, is_right=True)
    assert stored_record(tab)["difficulty"] > 2
    tab.press("Next")
    assert answer(tab, is_right=False) == ready
    assert stored_record(tab)["difficulty"] < 2
    tab.store("puzzles", {"difficulty": 3, "at": 1})
    tab.press("Skip")
    assert stored_record(tab)["difficulty"] == 3, "that one has been counted"
    tab.press("Skip")
    assert stored_record(tab)["difficulty"] < 3


def test_a_drills_clock_stops_when_it_is_solved(open_tab):
    tab = open_tab()
    tries = [[at, 9000 if at < 10 else 4000] for at in range(19)]
    tab.store("learning", {"lessons": [], "drills": {"guess": tries}, "mistakes": []})
    stop_clock(tab)
    tab.page.goto(f"{tab.url}learn/?drill=guess&round=0~8~1~2~6~20000")
    tab.settle()
    tab.page.clock.run_for(3000)
    tab.click(first(exercise_in(tab).puzzle.goal))
    tab.page.clock.run_for(5000)
    expect(tab["#timer"]).to_have_text("3")
    expect(tab["#lesson dd"]).to_have_text(["10/10", "3"])
    tab.press("See your score")
    expect(tab["#score :is(h2, .figures dd)"]).to_have_text(["9 of 10 right", "23.00 s", "6"])
    expect(tab["#recent-tries dd"]).to_have_text(["100 % right · 4.00 s", "100 % right · 9.00 s"])


def test_a_rush_ends_at_three_misses_which_are_gone_through_and_join_my_mistakes(open_tab):
    tab = open_tab()
    tab.visit("learn")
    tab.press("Rush")
    missed = []
    for is_right in True, False, True, False, False:
        expect(tab["#lesson:not([data-solved])"]).to_be_attached()
        puzzle = answer(tab, is_right)
        missed += [] if is_right else [puzzle.layout]
    expect(tab["#score h2"]).to_have_text("2 right")
    expect(tab["#best-rush"]).to_have_text("That is your best score.")
    audit(tab)
    stored = json.loads(tab.storage()["minesweeper/learning"])["data"]["mistakes"]
    assert {puzzle_code.decode(one["puzzle"]).layout for one in stored} == set(missed)
    tab["#score .book a"].first.click()
    expect(tab["h1"]).to_have_text("My mistakes")
    tab.back()
    tab.back()
    expect(tab["#mistakes-waiting"]).to_have_text("3 positions are waiting.")
    tab.keys("Escape")
    elsewhere = open_tab()
    import_data(elsewhere, export_data(tab).encode())
    assert stored_record(elsewhere) == {"bestRush": 2}


def test_another_player_does_not_take_over_a_rushs_score(open_tab):
    tab = open_tab()
    tab.add_players("Ana", "Ben")
    tab.page.goto(f"{tab.url}learn/rush?round=0~7~0~7~7~9000")
    expect(tab["#lesson dd"]).to_have_text(["7", "0/3"])
    tab.switch_to("Ben")
    expect(tab["#lesson dd"]).to_have_text(["0", "0/3"])


def test_a_rush_waits_for_the_clicks_that_follow_a_right_one(open_tab):
    tab = open_tab()
    stop_clock(tab)
    tab.page.goto(f"{tab.url}learn/rush")
    answer(tab, is_right=True)
    for _ in range(3):
        tab.page.clock.run_for(500)
        tab.click(0)
    expect(tab["#lesson[data-solved] dd"]).to_have_text(["1", "0/3"])


def test_a_rush_is_played_by_keys_alone(open_tab):
    tab = open_tab()
    tab.visit("learn")
    tab.press("Rush")
    for score in "1", "2":
        puzzle = exercise_in(tab).puzzle
        row, column = divmod(first(puzzle.goal & puzzle.layout.safe), puzzle.grid.width)
        tab.keys("ArrowDown", "Control+Home", *["ArrowDown"] * row, *["ArrowRight"] * column)
        tab.keys("Space")
        expect(tab["#lesson:not([data-solved]) dd"]).to_have_text([score, "0/3"])
    assert not tab.errors


def test_a_rush_counts_down_and_ends_when_its_time_is_up(open_tab):
    tab = open_tab()
    stop_clock(tab)
    tab.page.goto(f"{tab.url}learn/rush?round=0~7~0~7~7~170000")
    tab.settle()
    tab.page.clock.run_for(4000)
    expect(tab["#timer"]).to_have_text("6")
    tab.page.clock.run_for(6200)
    expect(tab["#score :is(h2, dd)"]).to_have_text(["7 right", "180.00 s", "7"])


def test_the_fewest_clicks_play_by_themselves_and_lead_back_to_the_game(open_tab):
    tab = open_tab(wasteful())
    tab.file_result()
    tab.press("Review")
    tab.press("Fewest clicks")
    expect(tab["#review-caption"]).to_contain_text("The end.")
    audit(tab)
    tab.keys("Home")
    expect(tab["#review-caption"]).to_have_text("Click 2 of 6.")
    tab["#own-game"].click()
    expect(tab["#review"]).to_have_attribute("data-clicks", "9")


def test_studies_and_puzzles_work_offline(open_tab, own_server):
    tab = ready_tab(open_tab, wall(), own_server.url)
    import_data(tab, slow_players_backup())
    own_server.stop()
    tab.click(16)
    expect_offline(tab, "active")
    tab.visit("statistics")
    expect(tab["#focus"]).to_contain_text("Reduced 1-1", timeout=90_000)
    tab.visit("learn")
    tab.press("Rush")
    answer(tab, is_right=True)
    expect(tab["#lesson:not([data-solved]) dd"]).to_have_text(["1", "0/3"])
