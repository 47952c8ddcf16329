"""The table of everyone's daily results, and the links that add to it."""

import json
from datetime import timedelta
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.dailies import (
    AT_NOON,
    TODAY,
    daily_row,
    follow,
    lines,
    link_with,
    lose_daily,
    report,
)
from tests.browser.looks import audit
from tests.browser.requests import hold_back, let_go
from tests.browser.storage import export_data, import_with
from tests.browser.tab import FAILED_REQUEST, PHONE, stopped_at
from tests.clock import NOON
from tests.frozen import SAMPLES
from tests.games import safe_cells

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
SHEETS = {
    "present": "navigator.share = async (message) => void (window.message = message)",
    "refused": "navigator.share = () => Promise.reject(new DOMException('', 'NotAllowedError'))",
    "absent": "delete Navigator.prototype.share",
}


def shared_link(tab):
    tab.press("Share")
    link = tab["#result-link"].input_value()
    tab.keys("Escape")
    return link


def test_after_the_daily_the_table_has_everyone_with_help_and_losses_plain(open_tab):
    tab = open_tab(**AT_NOON)
    tab.add_players("Ana", "Ben", "Cleo", "Dev")
    lose_daily(tab)
    for name, seconds in ("Ben", 5), ("Cleo", 70):
        tab.switch_to(name)
        tab.press("Start")
        tab.page.clock.run_for(seconds * 1000)
        if name == "Ben":
            tab.press("Hint")
        tab.win()
    assert lines(tab) == [
        "Cleo 70.00 s",
        "Ben 5.00 s Assisted",
        "Ana Lost",
        "Dev Not played",
    ]


@pytest.mark.slow
@pytest.mark.parametrize(("locale", "first"), [("it-IT", 0), ("en-US", 6)])
def test_the_week_and_the_calendar_start_on_the_regions_first_day(open_tab, locale, first):
    tab = open_tab(**AT_NOON | {"locale": locale})
    start = TODAY - timedelta((TODAY.weekday() - first) % 7)
    days = [start - timedelta(1), start, start + timedelta(6)]
    tab.store(
        "history",
        [daily_row(str(d), r) for d, r in zip(days, ["won", "lost", "assisted"], strict=True)],
    )
    follow(tab, link_with(tab, report()))
    own = tab["#report tbody tr:not(:has([data-reported])) [data-mark]"]
    marks = own.evaluate_all("(all) => all.map((one) => one.dataset.mark)")
    assert marks == ["lost", *["unplayed"] * 5, "assisted"]
    column = (TODAY.replace(day=1).weekday() - first) % 7 + 1
    expect(tab["#calendar button"].first).to_have_css("grid-column-start", str(column))


def test_the_last_link_gives_everyone_the_whole_table_and_nothing_to_a_server(open_tab):
    sent = []

    def watched(page):
        stopped_at(NOON)(page)
        page.on("request", lambda r: sent.append(f"{r.url} {r.headers} {r.post_data}"))

    first, second, reader = (open_tab(**AT_NOON | {"prepare": watched}) for _ in range(3))
    first.start_daily()
    first.page.clock.run_for(42_000)
    first.win()
    first.press("Share")
    expect(first["#result-link"]).to_be_hidden()
    first.press("Copy result")
    expect(first["#share-name-error"]).to_have_text("Type a name.")
    first["#share-name"].fill("Quentin <b>")
    early = first["#result-link"].input_value()
    expect(first["#score-link"]).to_have_text(early)
    assert urlsplit(early)[2:4] == ("/", "")

    second.add_players("Rita")
    assert follow(second, early) == "Added to your table: Quentin <b>."
    second.press("Start")
    second.page.clock.run_for(50_000)
    second.win()
    last = shared_link(second)

    assert follow(reader, last) == "Added to your table: Quentin <b> and Rita."
    reports = reader.storage()["minesweeper/reports"]
    for link in early, last:
        assert "already" in follow(reader, link)
    assert reader.storage()["minesweeper/reports"] == reports
    assert lines(reader) == [
        "Quentin <b> reported 42.00 s",
        "Rita reported 50.00 s",
        "You Not played",
    ]
    follow(first, last)
    assert lines(first) == ["Quentin <b> 42.00 s", "Rita reported 50.00 s"]
    assert len(json.loads(first.storage()["minesweeper/reports"])["data"]) == 1
    for secret in "Quentin", "Rita", early[-8:], last[-8:]:
        assert secret not in "".join(sent)


@pytest.mark.slow
def test_a_link_of_version_1_opens_on_its_own_day(open_tab):
    tab = open_tab(**AT_NOON)
    follow(tab, tab.url + (SAMPLES / "result-link-v1.txt").read_text().strip())
    expect(tab["#day-title"]).to_contain_text("27 December")
    assert lines(tab)[0] == "Zoë & 小明 reported 61.23 s Assisted"


@pytest.mark.slow
@pytest.mark.parametrize("sheet", SHEETS)
def test_one_press_of_share_opens_the_systems_sheet_or_else_copies(open_tab, sheet):
    def prepare(page):
        stopped_at(NOON)(page)
        page.add_init_script(SHEETS[sheet])

    tab = open_tab(**AT_NOON | CLIPBOARD | {"prepare": prepare})
    tab.add_players("Ana")
    follow(tab, link_with(tab, report(), report("Tom", result="assisted", ms=5000)))
    lose_daily(tab)
    tab.press("Share")
    if sheet == "present":
        expect(tab["#share"]).to_be_hidden()
        message = tab.page.evaluate("`${message.text}\\n${message.url}`")
    else:
        expect(tab["#result-copied"]).to_contain_text("Copied")
        message = tab.page.evaluate("navigator.clipboard.readText()")
    assert message.splitlines() == [
        f"Minesweeper daily, {TODAY.day} {TODAY:%B}",
        "🥇 Oma · 61.23 s",
        "💡 Tom · Won in 5.00 s (assisted)",
        "💥 Ana · Lost",
        tab["#result-link"].input_value(),
    ]


@pytest.mark.slow
def test_the_table_can_rank_against_each_players_own_median(open_tab):
    tab = open_tab(**AT_NOON)
    tab.store("history", [daily_row(str(TODAY - timedelta(1)), "won")])
    follow(tab, link_with(tab, report("Kid", ms=150_000, median=200_000)))
    tab.press("Start")
    tab.page.clock.run_for(55_000)
    tab.win()
    assert lines(tab) == ["You 55.00 s", "Kid reported 150.00 s"]
    tab.page.get_by_label("Rank against own median").check()
    assert lines(tab) == ["Kid reported 75 % 150.00 s", "You 110 % 55.00 s"]


@pytest.mark.slow
def test_on_a_shared_device_a_link_shows_no_board_and_invites_whoever_has_not_played(open_tab):
    tab = open_tab(**AT_NOON)
    tab.add_players("Ana", "Ben", "Cleo")
    lose_daily(tab)
    tab.switch_to("Cleo")
    tab.press("Start")
    tab.switch_to("Ana")
    follow(tab, link_with(tab, report()))
    expect(tab["#board"]).to_have_count(0)
    assert lines(tab)[1:] == ["Ana Lost", "Cleo Unfinished", "Ben Not played"]
    expect(tab.button("Start")).to_be_hidden()
    tab["#household"].get_by_title("Ben").click()
    expect(tab.button("Start")).to_be_visible()


@pytest.mark.slow
def test_a_link_that_names_a_player_of_this_device_goes_on_their_line(open_tab):
    tab = open_tab(**AT_NOON)
    tab.add_players("Ana", "Ben")
    follow(tab, link_with(tab, report("ben")))
    assert lines(tab) == ["Ben reported 61.23 s", "Ana Not played"]
    tab.press("Remove the reported result of Ben")
    assert lines(tab) == ["Ana Not played", "Ben Not played"]


@pytest.mark.slow
def test_a_lone_players_link_and_backup_make_one_line(open_tab):
    mum, tab = open_tab(**AT_NOON), open_tab(**AT_NOON)
    lose_daily(mum)
    mum.press("Share")
    mum["#share-name"].fill("Mum")
    link = mum["#result-link"].input_value()
    mum.keys("Escape")
    backup = export_data(mum).encode()
    assert import_with(mum, backup) == "Mum: Added 0 games (1 already here)."
    tab.add_players("Ana")
    follow(tab, link)
    tab.keys("Escape")
    import_with(tab, backup)
    follow(tab, link)
    assert lines(tab) == ["Mum Lost", "Ana Not played"]


def expect_question(tab):
    expect(tab.page.get_by_role("heading", name="Who is playing?")).to_be_visible()
    for part in "#board", "#outcome", "#message", "#coach", "#tags":
        expect(tab[part]).to_be_hidden()


def answer(tab, name):
    tab["#household"].get_by_title(name).press("Enter")
    tab.expect_player(name)


@pytest.mark.slow
def test_a_finished_daily_stays_hidden_until_it_is_known_who_is_playing(open_tab):
    tab = open_tab(**AT_NOON)
    tab.add_players("Ana", "Ben")
    lose_daily(tab)
    tab.page.reload()
    expect_question(tab)
    answer(tab, "Ana")
    expect(tab["#board [data-state=exploded]"]).to_be_visible()
    expect(tab["#outcome"]).to_be_visible()
    expect(tab["#standing"]).to_be_empty()  # or it would say that this attempt does not count

    tab.visit("game")
    tab.visit("daily")
    expect_question(tab)
    answer(tab, "Ben")
    tab.press("Start")
    tab.win()
    tab.page.reload()  # now that everyone has played
    expect(tab["#board"]).to_be_visible()


def test_back_to_a_dailys_review_asks_who_is_playing(open_tab):
    tab = open_tab(**AT_NOON)
    tab.add_players("Ana", "Ben")
    lose_daily(tab)
    tab.press("Review")
    expect(tab["#review-board"]).to_be_visible()
    tab.visit("game")
    tab.back()
    expect_question(tab)


@pytest.mark.slow
@pytest.mark.parametrize("by_bookmark", [False, True])
def test_the_question_hides_an_unfinished_daily_too_and_holds_its_clock(open_tab, by_bookmark):
    tab = open_tab(**AT_NOON)
    tab.add_players("Ana", "Ben")
    tab.start_daily()
    tab.click(safe_cells(tab.game())[0])
    tab.visit("game")
    tab.page.goto(f"{tab.url}daily/") if by_bookmark else tab["#daily-link"].click()
    expect_question(tab)
    tab.keys("p")
    tab.page.clock.run_for(5000)
    answer(tab, "Ana")
    tab.page.clock.run_for(2000)
    expect(tab["#board"]).to_be_visible()
    expect(tab["#timer"]).to_have_text("2")


@pytest.mark.slow
def test_the_question_is_dropped_after_the_other_player_is_removed(open_tab):
    tab = open_tab(**AT_NOON)
    tab.add_players("Ana", "Ben")
    lose_daily(tab)
    tab.page.reload()
    expect_question(tab)
    tab.press("Players")
    tab.press("Remove Ben")
    tab["#removal-confirm"].click()
    tab.keys("Escape")
    expect(tab["#board"]).to_be_visible()


@pytest.mark.slow
@pytest.mark.parametrize("sign", ["#", "%23"])
def test_a_pasted_link_is_opened_without_being_posted(open_tab, sign):
    tab = open_tab(**AT_NOON)
    posts = []
    tab.page.on("request", lambda request: request.method == "POST" and posts.append(request))
    tab.press("Load a board")
    link = link_with(tab, report()).replace(tab.url, "http://elsewhere.test/daily/")
    tab["#code"].fill(f"Look: {link.replace('#', sign)} ")
    tab.keys("Enter")
    expect(tab["#report-text"]).to_contain_text("Added to your table: Oma.")
    assert posts == []


@pytest.mark.slow
def test_a_link_that_is_pasted_before_its_script_has_come_waits_and_is_not_posted(open_tab):
    tab = open_tab(**AT_NOON)
    link = link_with(tab, report())
    held = hold_back(tab, "**/home/receiving.js")
    tab.page.reload(wait_until="domcontentloaded")
    posts = []
    tab.page.on("request", lambda request: posts.append(request.post_data or ""))
    tab.button("Load a board").click()
    tab["#code"].fill(link)
    tab["#code"].press("Enter")
    let_go(tab, held)
    expect(tab["#report-text"]).to_contain_text("Added to your table: Oma.")
    assert link[-8:] not in "".join(posts)


@pytest.mark.slow
def test_a_link_that_is_followed_without_its_script_asks_for_a_reload_and_opens_then(open_tab):
    sender = open_tab(**AT_NOON)
    link = link_with(sender, report())
    tab = open_tab(
        url=link,
        prepare=lambda page: page.route("**/home/receiving.js", lambda r: r.abort(), times=1),
    )
    tab.tolerate(FAILED_REQUEST)
    expect(tab["#message"]).to_contain_text("did not load")
    tab.page.reload()
    expect(tab["#report-text"]).to_contain_text("Added to your table: Oma.")


@pytest.mark.slow
def test_a_reported_line_can_be_removed_and_a_players_own_cannot(open_tab):
    tab = open_tab(**AT_NOON)
    for name in "Oma", "Opa":
        follow(tab, link_with(tab, report(name)))
        tab.keys("Escape")
    tab.visit("daily")
    expect(tab["#household button"]).to_have_count(2)
    tab.press("Remove the reported result of Oma")
    tab.page.reload()
    tab.settle()
    assert lines(tab) == ["Opa reported 61.23 s", "You Not played"]


@pytest.mark.slow
def test_a_bad_link_changes_nothing_and_says_so(open_tab):
    tab = open_tab(**AT_NOON)
    good = link_with(tab, report(), report("Opa"))
    for bad, cause in [
        (good[:-3], "damaged"),
        (good.replace("61230", "11230"), "damaged"),
        (f"{tab.url}#result=%E0%A4%A", "damaged"),
        (link_with(tab, report(day=TODAY + timedelta(3))), "has not come yet"),
    ]:
        assert cause in follow(tab, bad)
        expect(tab["#household"]).to_be_hidden()
        assert tab.storage() == {}


@pytest.mark.slow
@pytest.mark.parametrize("look", [{"color_scheme": "light"}, {"color_scheme": "dark"} | PHONE])
def test_axe_finds_nothing_on_the_households_screens(open_tab, look):
    tab = open_tab(reduced_motion="reduce", **look)
    tab.add_players("Ana", "Ben")
    follow(tab, link_with(tab, report(pace="VZdz_", median=70_000)))
    audit(tab)
    tab.visit("daily")
    audit(tab)
    tab.press("Start")
    audit(tab)
    tab.win()
    audit(tab)
    tab.page.reload()
    expect_question(tab)
    audit(tab)
    answer(tab, "Ana")
    if "is_mobile" in look:
        tab.press("More")
        audit(tab)
    tab.press("Share")
    expect(tab["#share-result"]).to_be_visible()
    audit(tab)
    tab.keys("Escape")
    tab.open_menu()
    for button in "Players", "Remove Ben":
        tab.press(button)
        audit(tab)
