import stat
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from threading import Barrier

import pytest
from flask import Flask

from minesweeper.formats import packing
from minesweeper.web import create_app
from minesweeper.web.hosting import keys
from tests.frozen import SAMPLES, sample
from tests.games import encoded, nearly_won, signed, wall
from tests.server import KEY
from tests.web.player import HTMX, Player, parse


@pytest.fixture
def key_file(tmp_path, monkeypatch):
    monkeypatch.delenv("MINESWEEPER_SECRET_KEY", raising=False)
    monkeypatch.setattr(keys, "user_config_path", lambda *_, **__: tmp_path / "config")
    return tmp_path / "config/secret-key"


def test_the_cookie_is_private_and_lasts_400_days(player):
    header = player.client.post("/new").headers["Set-Cookie"]
    assert {"HttpOnly", "SameSite=Lax", "Max-Age=34560000"} <= set(header.split("; "))
    assert "Secure" not in header
    assert "; Secure" in player.client.post("https://localhost/new").headers["Set-Cookie"]


def test_the_frozen_version_1_opens_whole(player):
    player.client.set_cookie("minesweeper_game", (SAMPLES / "cookie-v1.txt").read_text().strip())
    player.post("/resume")
    assert player.game() == sample().game


@pytest.mark.parametrize(
    "value",
    [
        "rubbish",
        "é.ü",
        signed(encoded(wall()))[:-3],
        signed(encoded(wall()), key="somebody else's key"),
        signed(packing.to_text(b"\x03" + bytes(80))),
    ],
    ids=["rubbish", "not ascii", "cut", "foreign", "newer"],
)
def test_an_unreadable_cookie_gives_a_fresh_board_and_says_why(player, value):
    for ask in player.page, lambda: player.post("/flag", cell=0), lambda: player.submit("/undo"):
        player.client.set_cookie("minesweeper_game", value)
        page = ask()
        assert page.cells() == dict.fromkeys(range(81), "hidden")
        assert "could not be read" in page.message


def test_looking_leaves_an_unreadable_cookie_alone_and_the_next_click_counts(player):
    player.client.set_cookie("minesweeper_game", "rubbish")
    page = player.page()
    assert player.client.get_cookie("minesweeper_game").value == "rubbish"
    fields = {name: page.field(name) for name in ("saved", "revision")}
    assert player.post("/flag", cell=0, **fields).cells() == {0: "flag"}


def test_a_pages_own_copy_stands_in_for_an_unreadable_cookie_once_it_is_checked(player):
    player.client.set_cookie("minesweeper_game", "rubbish")
    impossible = encoded(replace(wall(), position=nearly_won().position))
    assert "damaged" in player.post("/resume", 400, saved=impossible, fallback="on").message
    player.post("/flag", cell=15, saved=encoded(wall()), fallback="on")
    assert player.game().position.opened == wall().position.opened


@pytest.mark.parametrize(
    ("origin", "fallback", "mines"),
    [
        ("http://localhost:8000", "on", "99"),
        ("http://localhost:8001", "on", "3"),
        ("http://localhost:8001", "off", "99"),  # a program's cookie works on any port
    ],
)
def test_a_cookie_from_another_port_gives_way_to_a_pages_own_copy(player, origin, fallback, mines):
    player.post("http://localhost:8000/new", preset="expert")
    fields = {"saved": encoded(wall()), "fallback": fallback}
    # The proxy in front has dropped the port from Host.
    headers = HTMX | {"Origin": origin, "Sec-Fetch-Site": "same-origin"}
    answer = parse(player.client.post("/resume", data=fields, headers=headers))
    assert answer.find(id="board")["data-mines"] == mines


@pytest.mark.parametrize(
    ("setting", "accepted"),
    [
        ("", []),
        (" , ", []),
        ("correct horse battery staple", ["correct horse battery staple"]),
        ("one, two, buckle a shoe", ["one, two, buckle a shoe"]),
    ],
)
def test_no_word_of_an_old_key_is_a_key(setting, accepted):
    assert keys.listed_in(setting) == accepted


def test_several_old_keys_are_separated_by_commas():
    assert {"the first of two keys", "the second of two keys"} < set(
        keys.listed_in("the first of two keys, the second of two keys")
    )


def test_a_game_survives_a_change_of_key(monkeypatch):
    monkeypatch.setenv("MINESWEEPER_SECRET_KEY", "the new key, long enough")
    monkeypatch.setenv("MINESWEEPER_OLD_KEYS", KEY)
    player = Player(create_app()).hold(wall())
    player.post("/flag", cell=15)
    monkeypatch.delenv("MINESWEEPER_OLD_KEYS")
    later = Player(create_app())
    later.client.set_cookie("minesweeper_game", player.client.get_cookie("minesweeper_game").value)
    assert later.page().status["flags"] == "1"


def test_workers_that_start_together_share_one_private_key(key_file):
    # Built beforehand: adding routes from several threads can crash Python 3.11's parser.
    apps = [Flask(__name__) for _ in range(8)]
    together = Barrier(len(apps))

    def start(app):
        together.wait()
        keys.init_app(app)
        return app.secret_key

    with ThreadPoolExecutor(len(apps)) as workers:
        made = set(workers.map(start, apps))
    assert made == {key_file.read_text().strip()}
    assert stat.S_IMODE(key_file.stat().st_mode) == 0o600
    assert list(key_file.parent.iterdir()) == [key_file]


def test_where_nothing_can_be_written_the_key_is_temporary(key_file, caplog):
    key_file.parent.write_text("a file where the folder should be")
    assert create_app().secret_key != create_app().secret_key
    assert "temporary key" in caplog.text
