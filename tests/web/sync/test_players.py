"""The cookie is one player's, and no other's post is played on it."""

from minesweeper.formats import saved_game
from tests import games
from tests.frozen import SAMPLES
from tests.games import encoded, wall
from tests.web.player import HTMX, parse

BEN = "0badcafe"


def post_as(player, sender, path, status=200, **fields):
    headers = HTMX | {"Game-Player": sender}
    return parse(player.client.post(path, data=fields, headers=headers), status)


def owner(page):
    return page.find(id="stage")["data-player"]


def bens(player):
    post_as(player, BEN, "/resume", saved=encoded(wall()))
    post_as(player, BEN, "/flag", cell=15)
    return player


def test_another_players_cookie_is_as_good_as_missing(player):
    answer = post_as(player.hold(wall()), BEN, "/resume")
    assert (answer.status["status"], answer.message, owner(answer)) == ("ready", "", BEN)
    assert post_as(bens(player), "first", "/resume").status["status"] == "ready"


def test_a_page_says_whose_game_it_shows(player):
    assert owner(player.hold(wall()).page()) == ""
    assert owner(bens(player).page()) == BEN


def test_a_plain_form_plays_on_and_the_game_stays_its_players(player):
    page = bens(player).submit("/flag", cell=17)
    assert (page.status["flags"], owner(page)) == ("2", BEN)


def test_a_post_that_names_no_player_leaves_the_cookie_its_players(player):
    assert owner(bens(player).post("/resume", saved=encoded(wall()))) == BEN
    assert player.page().cookies["game"]["player"] == BEN


def test_a_page_lists_another_players_cookie_and_does_not_show_it(player):
    page = parse(bens(player).client.get("/", headers={"Game-Player": "first"}))
    assert (page.status["status"], page.cookies["game"]["player"]) == ("ready", BEN)


def test_only_an_id_can_stand_for_a_player(player):
    post_as(player, "Ben; path=/", "/new", 400, preset="expert")
    assert player.client.get_cookie("minesweeper_game") is None


def test_the_frozen_cookie_of_a_later_player_opens(player):
    content = (SAMPLES / "cookie-of-a-player-v1.txt").read_text().strip()
    player.client.set_cookie("minesweeper_game", games.signed(content))
    answer = post_as(player, BEN, "/resume")
    assert saved_game.decode(answer.field("saved")) == saved_game.decode(content.split(".")[0])
