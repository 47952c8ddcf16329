"""Lessons, drills, My mistakes and proofs, in the page."""

import json
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from minesweeper.learning import saved_exercise
from minesweeper.rules.cells import first, has
from minesweeper.rules.moves import Action
from minesweeper.rules.setup import Level
from tests.browser.engine import expect_offline, ready_tab
from tests.browser.looks import audit
from tests.browser.storage import export_data, import_data
from tests.browser.tab import FAILED_REQUEST, PHONE
from tests.clock import NOON
from tests.games import started, wall


def puzzle_in(tab):
    tab.settle()
    return saved_exercise.decode(tab["#saved [name=saved]"].input_value()).puzzle


def safe_guesses(puzzle):
    return puzzle.layout.safe & ~puzzle.opened & ~puzzle.certain()


def solve(tab):
    while (puzzle := puzzle_in(tab)).remaining:
        cell = puzzle.next_proof().cell
        tab.click(cell, button="right" if has(puzzle.layout.mines, cell) else "left")


def follow(tab, name):
    tab.page.get_by_role("link", name=name, exact=True).click()
    tab.settle()


def open_contents(tab):
    tab.open_menu()
    follow(tab, "Learn")
    expect(tab["#mistakes-waiting"]).not_to_be_empty()


def wait_for_a_mistake(tab):
    tab.page.wait_for_function("() => localStorage['minesweeper/learning']")


@pytest.mark.slow
def test_a_newcomer_goes_through_the_lessons_into_an_easy_board(open_tab):
    tab = open_tab()
    tab["#invitation"].click()
    for number in range(1, 7):
        expect(tab["#tags"]).to_contain_text(f"{number} of 6")
        tab.click(12) if number == 4 else solve(tab)
        expect(tab["#message"]).to_have_text("Well done!")
        tab["#onward"].click()
    expect(tab.page).to_have_url(tab.url)
    tab.click(40)
    assert (tab.game().setup.preset, tab.game().level) == ("beginner", Level.EASY)
    open_contents(tab)
    tab["#first-lessons summary"].click()
    expect(tab["[data-lesson] [data-field=done]:visible"]).to_have_count(6)


@pytest.mark.slow
def test_a_double_click_skips_no_lesson_and_starts_no_game(open_tab, server):
    def click_twice(selector):
        tab[selector].click()
        tab.settle()
        tab.page.mouse.down(click_count=2)
        tab.page.mouse.up(click_count=2)

    tab = open_tab(wall())
    tab.page.goto(server.url + "learn/?lesson=numbers")
    solve(tab)
    tab.page.set_viewport_size(PHONE["viewport"])
    click_twice("#onward")
    tab.settle()
    expect(tab["#tags"]).to_contain_text("2 of 6")
    tab.page.set_viewport_size({"width": 1280, "height": 720})
    click_twice("#way-back")
    assert tab.game() == wall()


@pytest.mark.slow
@pytest.mark.parametrize("size", [(360, 640), (740, 360), (1280, 720)])
def test_the_board_fits_on_the_way_in_and_out(open_tab, size):
    fits = "(frame) => frame.scrollHeight <= frame.clientHeight"
    tab = open_tab(viewport={"width": size[0], "height": size[1]})
    tab["#invitation"].click()
    tab.settle()
    assert tab["#stage .frame"].evaluate(fits)
    tab.page.go_back()
    expect(tab["[data-screen=game]"]).to_be_attached()
    assert tab["#stage .frame"].evaluate(fits)


@pytest.mark.slow
def test_a_lesson_shows_the_controls_of_the_device_in_hand(open_tab, server):
    tab = open_tab(url=server.url + "learn/?lesson=flags", **PHONE)
    control = tab[".control [data-device]:visible"]
    expect(control).to_have_text("Press and hold")
    tab.button("Flag mode").tap()
    expect(control).to_contain_text("Flag mode is on")
    tab.cell(6).tap()
    tab.expect_cell(6, "flag")
    tab.press("Flag mode")
    expect(control).to_have_text("Right-click")
    tab.keys("ArrowDown")
    expect(control).to_contain_text("F")


def test_a_lesson_is_played_by_keys_alone(open_tab, server):
    tab = open_tab(url=server.url + "learn/?lesson=first-pair")
    tab.keys("n", "Control+Home", "ArrowDown", "ArrowRight", "ArrowRight", "Space")
    expect(tab.button("Play an easy board")).to_be_focused()


@pytest.mark.slow
@pytest.mark.parametrize("link", ["#skip", "#way-back"])
def test_enter_on_a_link_leads_to_the_board_and_a_second_one_plays_nothing(open_tab, server, link):
    tab = open_tab(started("*.*.* ..... ..... ..... .....", 24))
    tab.page.goto(server.url + "learn/?lesson=finished-numbers")
    tab.keys("ArrowDown")
    tab[link].focus()
    tab.keys("Enter")
    expect(tab["h1"]).to_be_focused()
    before = tab["#saved"].inner_html()
    tab.keys("Enter")
    assert tab["#saved"].inner_html() == before


@pytest.mark.parametrize("by_keys", [True, False])
def test_the_lesson_on_chords_takes_the_first_space_after_next(open_tab, server, by_keys):
    tab = open_tab(url=server.url + "learn/?lesson=finished-numbers")
    solve(tab)
    tab["#onward"].press("Enter") if by_keys else tab["#onward"].click()
    expect(tab["h1"]).to_have_text("Chords")
    tab.keys("Space")
    expect(tab["#message"]).to_have_text("Well done!")


def test_a_drill_leaves_the_game_and_the_statistics_alone(open_tab):
    game = wall().play(Action.FLAG, 15)
    tab = open_tab(game)
    open_contents(tab)
    follow(tab, "Drill: Hole")
    tab.keys("u", "p", "n", "F2")
    solve(tab)
    follow(tab, "Next")
    while not (lucky := safe_guesses(puzzle_in(tab))):  # one drill in a hundred has none
        tab.page.goto(tab.page.url + "&")
    tab.click(first(lucky))
    expect(tab["#message"]).to_contain_text("That is a guess")
    solve(tab)
    open_contents(tab)
    expect(tab["[data-pattern=hole] [data-field=score]"]).to_contain_text("50 % right")
    tab.back()
    tab.page.reload()
    expect(tab["#lesson[data-solved]"]).to_be_attached()
    open_contents(tab)
    expect(tab["[data-pattern=hole] [data-field=score]"]).to_contain_text("50 % right")
    tab.keys("Escape")
    assert (tab.game(), tab.records()) == (game, {})


@pytest.mark.slow
@pytest.mark.parametrize("cause", ["#c15", "#hint"])
def test_a_mistake_comes_back_now_and_tomorrow_and_travels_in_the_backup(open_tab, cause):
    tab = open_tab(wall(), prepare=lambda page: page.clock.set_fixed_time(NOON))
    tab.at_once(cause)
    wait_for_a_mistake(tab)
    open_contents(tab)
    tab.press("My mistakes")
    first_time = puzzle_in(tab)
    assert first_time.opened != wall().position.opened or first_time.goal != 1 << 16
    solve(tab)
    tab.press("Next")
    expect(tab["#mistakes-due"]).to_contain_text("The next comes back")
    tab.keys("Escape")
    backup = export_data(tab)

    tomorrow = NOON + timedelta(days=1)
    elsewhere = open_tab(prepare=lambda page: page.clock.set_fixed_time(tomorrow))
    import_data(elsewhere, backup.encode())
    assert json.loads(export_data(elsewhere))["learning"] == json.loads(backup)["learning"]
    open_contents(elsewhere)
    elsewhere.press("My mistakes")
    assert puzzle_in(elsewhere) != first_time


def test_a_proof_is_stepped_through_and_its_pattern_leads_to_the_book_and_back(open_tab):
    tab = open_tab(wall())
    tab.click(17)
    tab.button("Why?").focus()
    for step in "1/2", "2/2":
        tab.keys("Enter")
        expect(tab[".pager"]).to_contain_text(step)
        expect(tab.button("Next step")).to_be_focused()
    tab.keys(",")
    expect(tab[".pager"]).to_contain_text("1/2")
    tab["#coach .pattern"].click()
    expect(tab["#lesson[data-kind=pattern]"]).to_be_attached()
    expect(tab["#outcome"]).to_be_hidden()
    follow(tab, "Back to the game")
    expect(tab["#outcome"]).to_be_visible()
    assert tab.records() == {"custom-5x5-3": (1, 0, False)}


@pytest.mark.slow
def test_a_failed_search_for_mistakes_leaves_the_verdict_alone(open_tab):
    tab = open_tab(wall())
    tab.tolerate(FAILED_REQUEST)
    tab.route("**/learn/mistakes", lambda route: route.abort())
    with tab.page.expect_event("requestfailed"):
        tab.click(15)
    tab.settle()
    expect(tab["#advice"]).to_contain_text("the numbers gave that mine away")
    expect(tab["#notice"]).to_be_empty()


def test_gentle_hints_come_in_three_stages_and_leave_no_mark_behind(open_tab):
    tab = open_tab(wall())
    tab.choose("gentleHints", True)
    for shown in "[data-sign=area]", "[data-proof]", "[data-hint]":
        expect(tab[f"#board {shown}"]).to_have_count(0)
        tab.press("Hint")
        expect(tab[f"#board {shown}"].first).to_be_visible()
        expect(tab.cell(4)).to_have_css("opacity", "0.35" if "area" in shown else "1")
    tab.click(16)
    expect(tab["#board :is([data-sign], [data-hint], [data-proof], .odds)"]).to_have_count(0)
    expect(tab["#coach"]).to_be_hidden()


@pytest.mark.slow
def test_learning_works_offline_even_from_a_cold_start(open_tab, own_server):
    tab = ready_tab(open_tab, wall(), own_server.url)
    own_server.stop()
    tab.click(15)
    wait_for_a_mistake(tab)
    open_contents(tab)
    follow(tab, "Drill: Corner")
    solve(tab)
    tab.page.goto(own_server.url + "learn/?pattern=bridge")
    expect(tab["h1"]).to_contain_text("Hex bridge")
    solve(tab)
    expect_offline(tab, "active")


@pytest.mark.slow
@pytest.mark.parametrize("look", [{"color_scheme": "light"}, {"color_scheme": "dark"} | PHONE])
def test_axe_finds_nothing_in_learn(open_tab, server, look):
    tab = open_tab(url=server.url + "learn/", reduced_motion="reduce", **look)
    expect(tab["#mistakes-waiting"]).not_to_be_empty()
    audit(tab)
    follow(tab, "Guessing well")
    audit(tab)
    for query in "my-mistakes", "?lesson=flags", "?pattern=chain", "rush", "?drill=guess":
        tab.page.goto(tab.url + query)
        tab.settle()
        audit(tab)
