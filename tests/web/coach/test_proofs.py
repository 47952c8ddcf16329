"""How hints and losses are proven on the board."""

from random import Random

import pytest

from minesweeper.dealing.deal import deal
from minesweeper.logic.budget import Budget
from minesweeper.logic.odds import find_odds
from minesweeper.rules.cells import each
from minesweeper.rules.grid import Grid
from minesweeper.rules.moves import Action
from minesweeper.rules.setup import Setup
from tests import brute_force, brute_proofs
from tests.boards import SHAPES, dealt, neighbours, started
from tests.games import after, coin_toss, encoded, wall


def lit_facts(page, game):
    numbers = brute_force.visible_numbers(game.layout, game.position.opened)
    facts = [numbers[cell] for cell in page.cells("data-proof")]
    counts = "Counting mines" in page.find(id="coach").get_text()
    return facts + [brute_proofs.count_of(game.layout, game.position.opened)] * counts


def steps_between(grid, cell, others):
    area, steps = {cell}, 0
    while not area & others:
        area, steps = area.union(*(neighbours(grid, c) for c in area)), steps + 1
    return steps


@pytest.mark.parametrize("shape", SHAPES)
def test_a_loss_proves_the_mine_that_was_hit_and_offers_the_nearest_safe_move(player, shape):
    random, losses = Random(3), 0
    while losses < 8:
        layout = deal(Setup(Grid(10, 10, *shape), 18), 44, random).layout
        game = dealt(layout).play(Action.REVEAL, 44)
        odds = find_odds(game.clues, Budget())
        if not (odds.mines and odds.safe):
            continue
        losses += 1
        mine = random.choice(list(each(odds.mines)))
        page = player.hold(game).post("/reveal", cell=mine)
        assert brute_proofs.is_forced(mine, True, lit_facts(page, game))
        (safe,) = page.cells("data-hint")
        nearest = steps_between(layout.grid, mine, set(each(odds.safe)))
        assert steps_between(layout.grid, mine, {safe}) == nearest
        last = player.post("/proof", page=99)
        assert brute_proofs.is_forced(safe, False, lit_facts(last, game))


def test_a_chord_shows_the_wrong_flag_and_its_proof_and_then_the_mine(player):
    game = wall().play(Action.FLAG, 16)
    page = player.hold(game).post("/chord", cell=10)
    assert page.cells("data-hint") == {16: "wrong-flag"}
    assert brute_proofs.is_forced(16, False, lit_facts(page, game))
    assert brute_proofs.is_forced(15, True, lit_facts(player.post("/proof", page=2), game))


def test_a_wrong_flag_that_nothing_proved_is_called_a_guess(player):
    page = player.hold(after(coin_toss(), Action.FLAG, 15, 17, 22)).post("/chord", cell=21)
    assert page.cells("data-hint")[15] == "wrong-flag"
    assert "it was a guess" in page.message


def test_a_wrong_flag_is_marked_even_where_it_hid_the_best_guess(player):
    game = after(started("**.** ..... ..*.* *.... ..*..", 19), Action.FLAG, 24)
    assert player.hold(game).post("/chord", cell=19).cells("data-hint") == {24: "wrong-flag"}


def test_a_pair_is_drawn_with_its_shared_cells_their_count_and_its_name(player):
    page = player.hold(wall()).post("/hint")
    assert page.cells("data-hint") == {16: "safe"}
    assert page.cells("data-proof") == {12: "key", 13: "helper"}
    assert page.cells("data-sign") == {17: "shaded", 18: "shaded", 14: "pattern"}
    assert [badge.get_text() for badge in page.select(".badge")] == ["1+"]
    link = page.select_one("#coach a")
    assert link.get_text() in player.page(link["href"]).h1.get_text()


def test_a_short_proof_is_one_page_with_the_mine_that_it_relies_on(player):
    page = player.hold(started("..... ..... ..... ...*. *...*", 0)).post("/hint")
    assert page.message == (
        "The framed cell is safe. The bomb is a mine: a yellow number has no other place for one. "
        "The circled 1 already has its mine, so its other cells are safe."
    )
    assert (list(page.cells("data-sign").values()).count("mine"), page.select(".pager")) == (1, [])


def test_paging_changes_no_game_and_works_without_scripts(player):
    lost = player.hold(wall()).post("/reveal", cell=17)
    second = player.submit("/proof", page=2, mode="open")
    assert "2/2" in second.select_one(".pager").get_text()
    assert second.message != lost.message
    assert second.field("revision") == lost.field("revision")


def test_a_review_pages_through_a_proof_too(player):
    lost = encoded(wall().play(Action.REVEAL, 17))
    assert "2/2" in player.post("/review/comment", reviewed=lost, step=0, page=2).get_text()


@pytest.mark.parametrize(
    "lost",
    [
        wall().play(Action.REVEAL, 17),
        started("..... ..... ..... ...*. *...*", 0).play(Action.REVEAL, 18),
    ],
    ids=["shaded cells", "a bomb"],
)
@pytest.mark.parametrize("page", [1, 2])
def test_a_review_with_odds_still_draws_what_its_caption_speaks_of(player, lost, page):
    values = {"reviewed": encoded(lost), "step": 0, "page": page}
    plain = player.post("/review/comment", **values)
    both = player.post("/review/comment", odds="on", **values)
    assert plain.select("[data-sign]")
    for name in "data-sign", "data-shade", "data-proof", "data-hint":
        marked = [[(c["data-cell"], c[name]) for c in p.select(f"[{name}]")] for p in (plain, both)]
        assert marked[0] == marked[1]
    assert all(cell.svg for cell in both.select("[data-sign=mine][data-state=hidden]"))
    assert all(cell.get_text().isdigit() for cell in both.select("[data-sign=shaded]"))
    assert not both.select("[data-state=hidden]:not([data-odds])")


def test_a_gentle_hint_gives_the_place_then_the_pattern_then_the_answer(player):
    where = player.hold(wall()).post("/hint", gentle="on")
    assert where.cells("data-sign")[16] == "area"
    assert (where.cells("data-hint"), where.cells("data-proof")) == ({}, {})
    assert (where.status["assisted"], where.select("#coach a")) == ("true", [])
    assert player.page().cells("data-sign") == where.cells("data-sign")
    which = player.post("/hint", gentle="on")
    assert (which.cells("data-hint"), len(which.select("#coach a"))) == ({}, 1)
    assert which.cells("data-proof")
    for _again in range(2):
        assert player.post("/hint", gentle="on").cells("data-hint") == {16: "safe"}
    player.post("/reveal", cell=16)
    assert not player.post("/hint", gentle="on").cells("data-hint")
