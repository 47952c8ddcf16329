"""The table of everyone's daily results, and the links that add to it."""

import re
from datetime import timedelta
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.dailies import daily_row, lose_daily
from tests.browser.looks import audit
from tests.browser.requests import hold_back, let_go
from tests.browser.storage import export_data, import_with
from tests.browser.tab import FAILED_REQUEST, PHONE, stopped_at
from tests.clock import NOON
from tests.games import safe_cells

TODAY = NOON.date()
AT_NOON = {"prepare": stopped_at(NOON), "timezone_id": "UTC", "locale": "en-GB"}


def fragment(tab, name="Oma", day=TODAY, result="won", ms=61_230):
    report = {"name": name, "day": str(day), "result": result, "ms": ms}
    return tab.run("household/fragment.js", "({ writeFragment }, r) => writeFragment(r)", report)


def follow(tab, link):
    tab.page.goto(link)
    expect(tab.page).to_have_url(re.compile("/result#"))
    tab.settle()
    expect(tab["#report"]).to_be_visible()
    return tab["#report-text"].inner_text()


def accept_invitation(tab):
    """By key: Start comes up in the same spot, and a quick click on it would be a double click."""
    tab.button("Play today’s board").press("Enter")
    tab.settle()


def lines(tab, within):
    """The words in each line of a table, less its week."""
    rows = tab[f"{within} .household tbody tr"].all_inner_texts()
    return [" ".join(row.split()) for row in rows]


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
    assert lines(tab, "#outcome") == [
        "Cleo 70.00 s",
        "Ben 5.00 s Won, assisted",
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
    follow(tab, f"{tab.url}{fragment(tab)}")
    own = tab["#report tbody tr:not(:has([data-reported])) [data-mark]"]
    marks = own.evaluate_all("(all) => all.map((one) => one.dataset.mark)")
    assert marks == ["lost", *["unplayed"] * 5, "assisted"]
    tab.keys("Escape")
    tab.visit("statistics")
    column = (TODAY.replace(day=1).weekday() - first) % 7 + 1
    expect(tab["#calendar button"].first).to_have_css("grid-column-start", str(column))


def test_a_link_tells_the_result_once_to_a_reader_and_nothing_to_a_server(open_tab):
    sent = []

    def watched(page):
        stopped_at(NOON)(page)
        page.on("request", lambda r: sent.append(f"{r.url} {r.headers} {r.post_data}"))

    sender = open_tab(**AT_NOON | {"prepare": watched})
    sender.start_daily()
    sender.page.clock.run_for(42_000)
    sender.win()
    sender.press("Share")
    sender.press("Copy result")
    expect(sender["#share-name-error"]).to_have_text("Type a name.")
    sender["#share-name"].fill("Quentin <b>")
    sender.press("Copy result")
    link = sender["#result-link"].input_value()
    expect(sender["#score-link"]).to_have_text(link)
    address = urlsplit(link)
    assert (address.path, address.query) == ("/", "")
    assert set(parse_qs(address.fragment)) == {"result", "name", "day", "outcome", "ms", "check"}

    reader = open_tab(**AT_NOON | {"prepare": watched})
    assert follow(reader, link).startswith("Quentin <b> won the daily of")
    reports = reader.storage()["minesweeper/reports"]
    assert "already" in follow(reader, link)
    assert reader.storage()["minesweeper/reports"] == reports
    assert lines(reader, "#report") == ["Quentin <b> reported 42.00 s", "You Not played"]
    accept_invitation(reader)
    reader.press("Start")
    reader.win()
    assert reader.records() == {"daily": (1, 1, True)}
    assert len(lines(reader, "#outcome")) == 2

    assert "already" in follow(sender, link)
    expect(sender["#report-invitation"]).to_be_hidden()
    assert "already" in follow(sender, sender.url + fragment(sender, "Quentin <b>", ms=1))
    assert lines(sender, "#report") == []
    assert "Quentin" not in "".join(sent)


@pytest.mark.slow
def test_on_a_shared_device_a_link_shows_no_board_and_invites_whoever_has_not_played(open_tab):
    tab = open_tab(**AT_NOON)
    tab.add_players("Ana", "Ben", "Cleo")
    lose_daily(tab)
    tab.switch_to("Cleo")
    tab.press("Start")
    tab.switch_to("Ana")
    follow(tab, tab.url + fragment(tab))
    expect(tab["#board"]).to_have_count(0)
    assert lines(tab, "#report")[1:] == ["Ana Lost", "Cleo Unfinished", "Ben Not played"]
    expect(tab["#report-invitation"]).to_be_hidden()
    tab["#report .switcher"].get_by_title("Ben").click()
    accept_invitation(tab)
    expect(tab.button("Start")).to_be_visible()


@pytest.mark.slow
def test_a_link_that_names_a_player_of_this_device_goes_on_their_line(open_tab):
    tab = open_tab(**AT_NOON)
    tab.add_players("Ana", "Ben")
    follow(tab, tab.url + fragment(tab, "ben"))
    assert lines(tab, "#report") == ["Ben reported 61.23 s", "Ana Not played"]
    tab.press("Remove the reported results of Ben")
    assert lines(tab, "#report") == ["Ana Not played", "Ben Not played"]


@pytest.mark.slow
def test_a_lone_players_link_and_backup_make_one_line(open_tab):
    mum, tab = open_tab(**AT_NOON), open_tab(**AT_NOON)
    lose_daily(mum)
    mum.press("Share")
    mum["#share-name"].fill("Mum")
    mum.press("Copy result")
    link = mum["#result-link"].input_value()
    mum.keys("Escape")
    backup = export_data(mum).encode()
    assert import_with(mum, backup) == "Mum: Added 0 games (1 already here)."
    tab.add_players("Ana")
    follow(tab, link)
    tab.keys("Escape")
    import_with(tab, backup)
    follow(tab, link)
    assert lines(tab, "#report") == ["Mum Lost", "Ana Not played"]


def expect_question(tab):
    expect(tab.page.get_by_role("heading", name="Who is playing?")).to_be_visible()
    for part in "#board", "#outcome", "#message", "#coach", "#tags":
        expect(tab[part]).to_be_hidden()


def answer(tab, name):
    tab[".who-cover"].get_by_title(name).press("Enter")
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
    link = f"http://elsewhere.test/daily/{fragment(tab, result='lost', ms=0)}"
    tab["#code"].fill(f"Look: {link.replace('#', sign)} ")
    tab.keys("Enter")
    expect(tab["#report-text"]).to_contain_text("Oma lost the daily of")
    assert posts == []


@pytest.mark.slow
def test_a_link_that_is_pasted_before_its_script_has_come_waits_and_is_not_posted(open_tab):
    tab = open_tab(**AT_NOON)
    link = tab.url + fragment(tab, result="lost", ms=0)
    held = hold_back(tab, "**/household/receiving.js")
    tab.page.reload(wait_until="domcontentloaded")
    posts = []
    tab.page.on("request", lambda request: posts.append(request.post_data or ""))
    tab.button("Load a board").click()
    tab["#code"].fill(link)
    tab["#code"].press("Enter")
    let_go(tab, held)
    expect(tab["#report-text"]).to_contain_text("Oma lost the daily of")
    assert "Oma" not in "".join(posts)


@pytest.mark.slow
def test_a_link_that_is_followed_without_its_script_asks_for_a_reload_and_opens_then(open_tab):
    sender = open_tab(**AT_NOON)
    link = sender.url + fragment(sender, result="lost", ms=0)
    tab = open_tab(
        url=link,
        prepare=lambda page: page.route("**/household/receiving.js", lambda r: r.abort(), times=1),
    )
    tab.tolerate(FAILED_REQUEST)
    expect(tab["#message"]).to_contain_text("did not load")
    tab.page.reload()
    expect(tab["#report-text"]).to_contain_text("Oma lost the daily of")


@pytest.mark.slow
def test_a_reported_line_can_be_removed_and_a_players_own_cannot(open_tab):
    tab = open_tab(**AT_NOON)
    for name in "Oma", "Opa":
        follow(tab, f"{tab.url}{fragment(tab, name)}")
        tab.keys("Escape")
    tab.open_statistics("Daily")
    expect(tab["#statistics .household button"]).to_have_count(2)
    tab.press("Remove the reported results of Oma")
    tab.page.reload()
    tab.open_statistics("Daily")
    assert lines(tab, "#statistics") == ["Opa reported 61.23 s", "You Not played"]


@pytest.mark.slow
def test_a_bad_link_changes_nothing_and_says_so(open_tab):
    tab = open_tab(**AT_NOON)
    good = fragment(tab)
    for bad, cause in [
        (good[:-3], "damaged"),
        (good.replace("61230", "11230"), "damaged"),
        ("#result=%E0%A4%A", "damaged"),
        (fragment(tab, day=TODAY + timedelta(3)), "has not come yet"),
    ]:
        assert cause in follow(tab, f"{tab.url}{bad}")
        expect(tab["#report :is(table, #report-invitation):visible"]).to_have_count(0)
        assert tab.storage() == {}


@pytest.mark.slow
@pytest.mark.parametrize("look", [{"color_scheme": "light"}, {"color_scheme": "dark"} | PHONE])
def test_axe_finds_nothing_on_the_households_screens(open_tab, look):
    tab = open_tab(reduced_motion="reduce", **look)
    tab.add_players("Ana", "Ben")
    follow(tab, f"{tab.url}{fragment(tab)}")
    audit(tab)
    accept_invitation(tab)
    audit(tab)
    lose_daily(tab)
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
