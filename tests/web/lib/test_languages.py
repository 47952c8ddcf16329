"""Which language a request gets, and what follows it on the server."""

import shutil
from io import BytesIO
from zipfile import ZipFile

import polib
import pytest

from minesweeper.translations import languages
from minesweeper.web.offline import archive
from tests.games import nearly_won, wall
from tests.web.player import HTMX, TODAY, parse

SHIPPED = ["en", "de", "es", "fr", "ja", "pt-BR", "ru", "zh-CN"]


def speaking(player, tag):
    player.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = tag
    return player


def test_the_list_has_each_language_in_its_own_name(player):
    options = speaking(player, "de").page("/settings").select("#setting-language option[lang]")
    names = {option["lang"]: option.text for option in options}
    assert set(SHIPPED) <= set(names)
    assert [names[tag] for tag in ("en", "es", "ru", "ja")] == [
        "English",
        "Español",
        "Русский",
        "日本語",
    ]


@pytest.mark.parametrize(
    ("accepted", "tag"),
    [
        ("es-MX,en;q=0.8", "es"),
        ("en;q=0.5,fr-CA", "fr"),
        ("xx,DE;q=0.1", "de"),
        ("pt-PT", "pt-BR"),
        ("zh-Hans", "zh-CN"),
        ("zh,en;q=0.9", "zh-CN"),
        ("zh-Hans-HK,en;q=0.9", "zh-CN"),
        ("zh-TW,zh;q=0.9,en-US;q=0.8,en;q=0.7", "en"),
        ("zh-HK,ja;q=0.5", "ja"),
        ("zh-Hant,zh-CN;q=0.9,en;q=0.8", "zh-CN"),
        ("zh-TW,zh;q=0.9,ko;q=0.8", "zh-CN"),
        ("en-GB,de", "en"),
        ("ru;q=0,xx", "en"),
        ("*", "en"),
        (";;q=,../de", "en"),
    ],
)
def test_the_browsers_first_language_that_is_on_offer_is_followed(player, accepted, tag):
    assert speaking(player, accepted).page().html["lang"] == tag


def test_a_choice_without_scripts_beats_the_browser_until_it_is_taken_back(player):
    speaking(player, "es")
    assert player.submit("/language", language="ja").html["lang"] == "ja"
    assert player.page().select_one("#language-form [selected]")["value"] == "ja"
    player.post("/language", 400, language="xx")
    assert player.page("/help").html["lang"] == "ja"
    page = player.submit("/language", language="", next="/daily/?")
    assert (page.html["lang"], page.find(id="stage")["data-slot"]) == ("es", "daily")


def test_an_open_page_is_answered_in_its_own_language(player):
    player.submit("/language", language="ja")
    answer = player.client.post("/hint", headers=HTMX | {"Game-Language": "de"})
    assert answer.headers["Content-Language"] == "de"


def test_a_refusal_at_the_door_is_translated(player):
    speaking(player, "ru")
    other_site = player.client.post("/hint", headers={"Origin": "http://example.test"})
    for page in parse(other_site, 403), player.page("/static/old/x.js", 404):
        assert page.html["lang"] == "ru"
        assert not page.message.isascii()


def test_times_and_dates_follow_the_language(player):
    speaking(player, "de").hold(nearly_won())
    assert (
        "61,23"
        in player.post("/reveal", cell=24, time=61_239).select_one("[data-measure=time] dd").text
    )
    heading = player.post("/daily/new", date=TODAY).select_one("#tags b").text
    assert f"{TODAY:%d.%m.%Y}" in heading


def test_full_width_digits_are_read(player):
    full_width = {digit: digit + 0xFEE0 for digit in range(ord("0"), ord("9") + 1)}
    typed = {"width": "19", "height": "\u300028", "mines": "345"}
    player.post("/new", preset="custom", **{k: v.translate(full_width) for k, v in typed.items()})
    setup = player.game().setup
    assert (setup.grid.width, setup.grid.height, setup.mine_count) == (19, 28, 345)


@pytest.mark.parametrize("tag", SHIPPED)
def test_a_page_holds_no_other_catalogue_and_every_kind_of_answer_renders(player, tag):
    speaking(player, tag).hold(wall())
    page = player.client.get("/").text
    new_game = {other: languages.load(other).gettext("Load a board") for other in SHIPPED}
    assert {words for words in new_game.values() if words in page} == {new_game[tag]}
    for path in "/help", "/learn/", "/learn/guessing", "/daily/":
        assert player.page(path).html["lang"] == tag
    for route in "/hint", "/odds":
        assert player.post(route).message


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(languages, "FOLDER", tmp_path)
    languages._files.cache_clear()
    yield tmp_path
    languages._files.cache_clear()


def test_a_new_catalogue_needs_no_code_and_travels_with_the_engine(player, folder):
    shutil.copy(languages.__file__.replace("languages.py", "messages.pot"), folder / "nl_BE.po")
    catalogue = polib.pofile(folder / "nl_BE.po")
    catalogue.find("Minesweeper").msgstr = "Mijnenveger"
    catalogue.find("English").msgstr = "Vlaams"
    catalogue.save()
    page = speaking(player, "nl").page()
    assert (page.html["lang"], page.title.text) == ("nl-BE", "Mijnenveger")
    assert page.select_one("#language-form [value=nl-BE]").text == "Vlaams"
    assert page.select_one("#hint").text == "Hint"
    with ZipFile(BytesIO(archive.python_archive.__wrapped__())) as zipped:
        assert b"Mijnenveger" in zipped.read("minesweeper/translations/nl-BE.mo")
