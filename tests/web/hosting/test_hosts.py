"""The names, proxies and dashboards that a home server is reached through."""

import pytest

from minesweeper.rules.errors import InvalidInputError
from minesweeper.web import create_app
from tests.server import KEY
from tests.web.player import HTMX, Player, parse


def post(player, host, origin, **headers):
    return player.client.post("/new", headers={"Host": host, "Origin": origin, **HTMX, **headers})


@pytest.mark.parametrize(
    ("host", "origin", "status"),
    [
        ("home_server:8000", "http://home_server:8000", 200),
        ("Home_Server:80", "http://home_server", 200),
        ("[fd00::20]:8000", "http://[fd00::20]:8000", 200),
        ("home_server:8000", "http://other_server:8000", 403),
        ("home_server:8000", "null", 403),
    ],
)
def test_any_name_may_post_to_itself_and_no_other_may(player, host, origin, status):
    assert post(player, host, origin).status_code == status


@pytest.mark.parametrize("host", ["home_server:8000", "nas"])
def test_a_redirect_leaves_the_host_to_the_browser(player, host):
    assert player.client.get("/daily?a=b", headers={"Host": host}).location == "/daily/?a=b"


def test_behind_a_proxy_that_drops_the_port_the_refusal_names_the_cure_and_that_cures_it(player):
    forwarded = {"X-Forwarded-Host": "nas:8080"}
    message = parse(post(player, "nas", "http://nas:8080", **forwarded), 403).message
    for part in "http://nas:8080 is not nas.", "Host header", "MINESWEEPER_TRUSTED_PROXIES":
        assert part in message
    mended = Player(create_app({"SECRET_KEY": KEY, "TRUSTED_PROXIES": ["127.0.0.1"]}))
    assert post(mended, "nas", "http://nas:8080", **forwarded).status_code == 200


def test_a_refused_origin_stays_text(player):
    assert "http://<b>x</b> is not" in parse(post(player, "nas", "http://<b>x</b>"), 403).message


def test_the_named_origins_may_frame_the_game(monkeypatch):
    monkeypatch.setenv("MINESWEEPER_FRAME_ANCESTORS", "http://nas:8123/, https://*.example.test,")
    response = Player(create_app({"SECRET_KEY": KEY})).client.get("/")
    policy = response.headers["Content-Security-Policy"].split("; ")
    assert "frame-ancestors http://nas:8123 https://*.example.test" in policy


@pytest.mark.parametrize(
    "origin", ["nas:8123", "*", "http://nas/lovelace", "http://a_b", "http://nas;script-src"]
)
def test_what_is_no_origin_stops_the_start(origin):
    with pytest.raises(InvalidInputError, match="MINESWEEPER_FRAME_ANCESTORS"):
        create_app({"SECRET_KEY": KEY, "FRAME_ANCESTORS": [origin]})
