"""Several players in one browser: what is each one's own, and switching between them."""

import json
import re

import pytest
from playwright.sync_api import expect

from minesweeper.dealing.daily import daily_game
from tests.browser.dailies import lose_daily
from tests.browser.engine import expect_offline, ready_tab
from tests.browser.requests import hold_back, let_go
from tests.browser.storage import (
    CLEARED,
    expect_all_of,
    export_data,
    import_data,
    import_with,
    with_only_saved_games,
)
from tests.browser.tab import PHONE, stopped_at
from tests.chromium import LAN_NAME
from tests.clock import NOON
from tests.frozen import SAMPLES
from tests.games import encoded, nearly_won, signed, wall

BACKUP_V1 = (SAMPLES / "backup-v1.json").read_bytes()
HOUSEHOLD = (SAMPLES / "backup-household-v2.json").read_text()
ONE_WIN = {"custom-5x5-3": (1, 1, True)}

# Notes whether a mine is ever painted from now on.
WATCH_FOR_MINES = """() => {
  const look = () => {
    const mine = document.querySelector("[data-state=mine]");
    window.sawMine ||= Boolean(mine?.checkVisibility({ visibilityProperty: true }));
    requestAnimationFrame(look);
  };
  requestAnimationFrame(look);
}"""


def names(tab):
    return tab["#menu .switcher button"].all_text_contents()


@pytest.fixture
def family(open_tab):
    """Ana has a game that one click wins."""
    tab = open_tab(nearly_won())
    tab.add_players("Ana", "Ben")
    return tab


@pytest.mark.slow
def test_someone_who_plays_alone_meets_no_player_and_no_table(open_tab):
    tab = open_tab()
    lose_daily(tab)
    expect(tab[":is(.switcher, .avatar, #household table):visible"]).to_have_count(0)
    assert [key for key in tab.storage() if "@" in key or "players" in key] == []


@pytest.mark.slow
@pytest.mark.parametrize("look", [{}, PHONE])
def test_each_has_their_own_game_records_lessons_and_settings(open_tab, look):
    tab = open_tab(nearly_won(), **look)
    tab.click(24)
    tab.store("learning", {"lessons": ["numbers"], "drills": {}, "mistakes": []})
    tab.choose("theme", "dark")
    tab.load(wall())
    tab.press("Flag mode")
    tab.add_players("Ana", "Ben")

    tab.switch_to("Ben")
    tab.expect_status("ready")
    assert tab.records() == {}
    assert tab.run("learn/store.js", "({ progress }) => progress().lessons") == []
    expect(tab["html"]).to_have_attribute("data-theme", "system")
    tab.click(40)
    bens = tab.game()
    tab.page.reload()
    tab.expect_player("Ben")
    assert tab.game() == bens

    tab.switch_to("Ana")
    expect(tab.button("Resume")).to_be_visible()
    assert (tab.game(), tab.records()) == (wall(), ONE_WIN)
    expect(tab["html"]).to_have_attribute("data-theme", "dark")
    expect(tab["#flag-mode"]).to_have_attribute("aria-pressed", "true")


@pytest.mark.slow
def test_the_clock_stands_while_another_plays(open_tab):
    tab = open_tab(wall(), prepare=stopped_at(NOON))
    tab.add_players("Ana", "Ben")
    tab.page.clock.run_for(5000)
    tab.switch_to("Ben")
    tab.page.clock.run_for(60_000)
    tab.switch_to("Ana")
    tab.page.clock.run_for(60_000)
    expect(tab["#timer"]).to_have_text("5")


def test_the_next_player_never_sees_the_daily_and_has_an_attempt_of_their_own(family):
    lose_daily(family)
    held = hold_back(family, "**/daily/resume")
    family["#menu .switcher"].get_by_title("Ben").click()
    family.page.evaluate(WATCH_FOR_MINES)
    expect(family["#outcome"]).to_be_hidden()
    let_go(family, held)
    family.page.unroute("**/daily/resume")
    family.press("Start")
    assert family.page.evaluate("window.sawMine") is False
    family.win()
    assert family.records() == {"daily": (1, 1, True)}
    family.switch_to("Ana")
    family.expect_status("lost")
    assert family.records() == {"daily": (1, 0, False)}


@pytest.mark.slow
def test_a_cookie_that_another_player_left_is_neither_shown_nor_filed(family):
    lose_daily(family)
    anas = family.page.context.cookies()
    family.switch_to("Ben")
    family.page.context.add_cookies(anas)  # as a late answer of hers would
    family.page.add_init_script(f"({WATCH_FOR_MINES})()")
    family.page.reload()
    expect(family.button("Start")).to_be_visible()
    assert family.page.evaluate("window.sawMine") is False
    assert family.records() == {}


@pytest.mark.slow
def test_a_daily_that_was_only_in_its_cookie_becomes_the_first_players(open_tab):
    tab = open_tab()
    daily = daily_game(NOON.date(), practice=False)
    cookie = {"name": "minesweeper_daily", "value": signed(encoded(daily)), "url": tab.url}
    tab.page.context.add_cookies([cookie])
    tab.page.reload()
    tab.add_players("Ana", "Ben")
    tab.switch_to("Ben")
    tab.start_daily()
    tab.switch_to("Ana")
    expect(tab["#saved [name=saved]"]).to_have_value(cookie["value"].split(".")[0])


@pytest.mark.slow
def test_a_win_that_is_under_way_in_another_tab_stays_its_players(family):
    other = family.sibling()
    held = hold_back(other, "**/gesture")
    other.cell(24).click()
    family.switch_to("Ben")
    family.click(40)
    bens = family.game()
    let_go(other, held)
    other.page.unroute("**/gesture")
    other.expect_player("Ben")
    assert other.game() == bens
    assert "custom-5x5-3" not in family.records()
    family.switch_to("Ana")
    assert family.records() == ONE_WIN


@pytest.mark.slow
def test_a_tab_that_has_not_heard_of_the_switch_files_under_its_own_player(family):
    other = family.sibling()
    other.page.add_init_script("addEventListener('storage', (e) => e.stopImmediatePropagation())")
    other.page.reload()
    family.switch_to("Ben")
    other.cell(24).click()
    other.expect_player("Ben")
    assert family.records() == {}
    family.switch_to("Ana")
    assert family.records() == ONE_WIN


@pytest.mark.slow
def test_a_review_that_comes_after_a_switch_is_not_shown(family):
    lose_daily(family)
    held = hold_back(family, "**/review")
    family.button("Review").click()
    family["#menu .switcher"].get_by_title("Ben").click()
    family.page.evaluate(WATCH_FOR_MINES)
    let_go(family, held)
    family.page.unroute("**/review")
    expect(family["main"]).to_contain_text("no recording of that game")
    family.expect_player("Ben")
    assert family.page.evaluate("window.sawMine") is False


@pytest.mark.slow
def test_a_clearing_that_named_one_player_never_falls_on_the_next(family):
    family.click(24)
    family.switch_to("Ben")
    for button in "Settings", "Clear local game data":
        family.press(button)
    family.sibling().switch_to("Ana")
    expect(family["#clear"]).to_be_hidden()
    family.expect_player("Ana")
    assert family.records() == ONE_WIN


@pytest.mark.slow
def test_a_move_under_way_in_another_tab_leaves_nothing_of_a_removed_player(family):
    family.switch_to("Ben")
    other = family.sibling()
    held = hold_back(other, "**/gesture")
    other.cell(40).click()
    family.press("Players")
    family.press("Remove Ben")
    family["#removal-confirm"].click()
    let_go(other, held)
    other.expect_player("Ana")
    assert [key for key in other.storage() if "@" in key] == []


@pytest.mark.slow
def test_a_backup_that_is_dropped_on_the_page_is_not_posted(family):
    family.visit("load")
    posts = hold_back(family, "**/load")
    family["#board-file"].set_input_files(SAMPLES / "backup-household-v2.json")
    expect(family["#import-offer"]).to_be_visible()
    assert posts == []


@pytest.mark.slow
def test_the_cookies_do_not_grow_and_no_name_is_sent(open_tab):
    tab = open_tab()
    sent = []
    tab.page.on("request", lambda r: sent.append(f"{r.url} {r.headers} {r.post_data}"))
    everyone = ["Quentin" + "o" * number for number in range(5)]
    tab.add_players(*everyone)
    sizes = set()
    for name in everyone[1:]:
        tab.switch_to(name)
        tab["#pick-expert"].click()
        tab.settle()
        sent.append(str(tab.page.context.cookies()))
        sizes.add(tuple(len(cookie["value"]) for cookie in tab.page.context.cookies()))
    assert len(sizes) == 1
    assert "Quentin" not in "".join(sent)


@pytest.mark.slow
def test_switching_works_offline_on_plain_http_language_and_all(open_tab, own_server):
    url = own_server.url.replace("127.0.0.1", LAN_NAME)
    tab = ready_tab(open_tab, wall(), url)
    tab.add_players("Ana", "Ben")
    own_server.stop()
    tab.switch_to("Ben")
    tab.click(40)
    expect(tab["#status"]).not_to_have_attribute("data-status", "ready")
    bens = tab.game()
    tab.choose("language", "de")
    expect(tab.cell(0)).to_have_attribute("aria-label", re.compile("Spalte"))
    tab.switch_to("Ana")
    expect(tab.button("Resume")).to_be_visible()
    assert tab.game() == wall()
    tab.switch_to("Ben")
    expect(tab["html"]).to_have_attribute("lang", "de")
    own_server.start()
    expect_offline(tab, "ready")
    tab.page.reload()
    tab.expect_player("Ben")
    assert tab.game() == bens


@pytest.mark.slow
def test_a_name_is_text_in_any_script_and_a_bad_one_is_refused_with_its_cause(open_tab):
    tab = open_tab()
    good = ["<img src=x>%(name)s", "سارة", "𠮷" * 20]
    tab.add_players(*good)
    tab.press("Players")
    expect(tab["#name-limit"]).to_have_text("Up to 20 characters")
    for name, cause in (" ", "Type a name"), ("a" * 21, "at most 20"), ("سارة ", "already"):
        tab["#player-name"].fill(name)
        tab.press("Add")
        expect(tab["#name-error"]).to_contain_text(cause)
        expect(tab["#player-name"]).to_have_value(name)
    assert names(tab) == good
    tab.press(f"Remove {good[0]}")
    expect(tab["#removal-question"]).to_contain_text(good[0])


@pytest.mark.slow
@pytest.mark.parametrize("width", [1024, 1280])
def test_every_player_of_a_full_device_is_one_click_away(open_tab, width):
    tab = open_tab(viewport={"width": width, "height": 720}, locale="de")
    tab.add_players(*(f"Wilhelmine Augusta{number}" for number in range(12)))
    for button in tab["#menu .switcher button"].all():
        expect(button).to_be_in_viewport(ratio=1)
    tab["#players-link"].click()
    tab["#player-name"].fill("Otto")
    tab.keys("Enter")
    expect(tab["#name-error"]).to_contain_text("12")


def test_a_renamed_player_keeps_their_records(family):
    family.click(24)
    family.press("Players")
    family.press("Rename Ben")
    family.keys("Escape")
    expect(family["#player-name"]).to_be_empty()
    family.press("Rename Ana")
    family["#player-name"].fill("Anna")
    family["#player-form"].get_by_label("Green").check()
    family.press("Save")
    family.keys("Escape")
    assert (names(family), family.records()) == (["Anna", "Ben"], ONE_WIN)
    expect(family["#menu .switcher .avatar"].first).to_have_attribute("data-colour", "green")


@pytest.mark.slow
@pytest.mark.parametrize("leaving", ["Ana", "Ben"])
def test_a_player_is_removed_only_after_a_question_and_leaves_nothing(family, leaving):
    family.switch_to("Ben")
    lose_daily(family)
    family.switch_to("Ana")
    family.press("Start")
    family.press("Players")
    family.press(f"Remove {leaving}")
    family["#removal"].get_by_role("button", name="Cancel").click()
    assert names(family) == ["Ana", "Ben"]
    family.press(f"Remove {leaving}")
    family["#removal-confirm"].click()
    family.keys("Escape")
    family.settle()
    expect(family["#board [data-state=mine]"]).to_have_count(0)
    family["#daily-link"].click()
    family.expect_status("lost" if leaving == "Ana" else "playing")
    owners = {"Ben" if "@" in key else "Ana" for key in family.storage() if "players" not in key}
    assert leaving not in owners


@pytest.mark.slow
def test_clearing_says_whose_data_goes_and_spares_the_others(family):
    family.click(24)
    family.switch_to("Ben")
    lose_daily(family)
    family.press("Settings")
    family.press("Clear local game data")
    expect(family["#clear"]).to_contain_text("of Ben from this browser, and of nobody else")
    family.press("Delete the data of Ben")
    expect(family["#data-result"]).to_have_text("The data of Ben has been cleared.")
    family.keys("Escape")
    assert family.records() == {}
    family.switch_to("Ana")
    assert family.records() == ONE_WIN

    family.switch_to("Ben")
    family.press("Settings")
    family.press("Clear local game data")
    family.press("Delete all players and their data")
    assert (
        names(family),
        with_only_saved_games(family.storage()),
        family.page.context.cookies(),
    ) == ([], CLEARED, [])


@pytest.mark.slow
def test_the_frozen_backup_of_a_household_restores_it_and_exports_the_same(open_tab):
    tab = open_tab()
    assert import_with(tab, HOUSEHOLD.encode()).startswith("Ana: Added 1 game")
    assert names(tab) == ["Ana", "小明"]
    originals = json.loads(HOUSEHOLD)["players"]
    exported = json.loads(export_data(tab, "Export all players"))["players"]
    for original, copy in zip(originals, exported, strict=True):
        expect_all_of(json.dumps(original), json.dumps(copy))
    assert "小明: Added 0 games (1 already here)" in import_data(tab, HOUSEHOLD.encode())
    expect_all_of(json.dumps(originals[0]), export_data(tab))


@pytest.mark.slow
def test_a_backup_of_version_1_goes_where_the_player_says_or_nowhere(family):
    assert import_with(family, BACKUP_V1, button="Cancel") == "Nothing was changed."
    assert "Ben: Added 3 games" in import_with(family, BACKUP_V1, "To Ben")
    assert family.records() == {}
    family.switch_to("Ben")
    assert len(family.records()) == 3


@pytest.mark.slow
def test_a_newcomer_does_not_take_the_records_of_someone_who_played_alone(open_tab):
    tab = open_tab(nearly_won())
    tab.click(24)
    assert "now belong to “Player 1”" in import_with(tab, HOUSEHOLD.encode(), "Leave them out")
    assert (names(tab), tab.records()) == (["Player 1", "小明"], ONE_WIN)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("store", "data"),
    [
        ("dailies", ["2026-11-30"]),
        ("puzzles", {"bestRush": 3}),
        ("learning", {"lessons": ["numbers"], "drills": {}, "mistakes": []}),
        ("learning", {"lessons": [], "drills": {"1-2-1": [[1, 5280]]}, "mistakes": []}),
    ],
)
def test_nor_those_of_someone_who_has_yet_to_finish_a_game(open_tab, store, data):
    tab = open_tab()
    tab.store(store, data)
    tab.page.reload()
    assert "now belong to “Player 1”" in import_with(tab, HOUSEHOLD.encode())
    assert names(tab) == ["Player 1", "Ana", "小明"]


@pytest.mark.slow
def test_on_an_unused_device_leaving_out_the_first_name_invents_nobody(open_tab):
    tab = open_tab()
    assert "belong" not in import_with(tab, HOUSEHOLD.encode(), "Leave them out")
    assert names(tab) == ["小明"]
    assert tab.run("history/history.js", "({ gameCount }) => gameCount()") == 1


@pytest.mark.slow
def test_a_household_with_a_bad_player_changes_nothing(open_tab):
    tab = open_tab()
    for old, new, cause in [
        ("小明", "ana", "players"),
        ("小明", "x" * 21, "players"),
        ('"red"', '"url(x)"', "colour"),
    ]:
        assert f"field {cause}" in import_data(tab, HOUSEHOLD.replace(old, new).encode())
    assert tab.storage() == {}


@pytest.mark.slow
def test_the_frozen_storage_of_a_household_opens_whole(open_tab):
    tab = open_tab(prepare=stopped_at(NOON))
    for name, data in json.loads((SAMPLES / "players-v1.json").read_text()).items():
        tab.store(name, data)
    tab.page.reload()
    tab.expect_player("小明")
    assert tab.records() == {"daily": (1, 1, True)}
    lines = tab.run("household/results.js", "({ linesFor }) => linesFor(['2026-12-01'])")
    assert [(line["name"], len(line["results"])) for line in lines] == [
        ("Ana", 0),
        ("小明", 1),
        ("Oma", 1),
    ]
