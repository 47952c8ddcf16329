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
from tests.games import after, coin_toss, encoded, safe_cells, wall


def lit_facts(page, game, steps=()):
    """The pattern's name comes with the `steps` of the page's proof."""
    numbers = brute_force.visible_numbers(game.layout, game.position.opened)
    facts = [numbers[cell] for cell in page.cells("data-proof")]
    counts = any("Counting mines" in each.find(id="coach").get_text() for each in (page, *steps))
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
        steps = player.why()
        assert brute_proofs.is_forced(mine, True, lit_facts(page, game, steps))
        (safe,) = page.cells("data-hint")
        nearest = steps_between(layout.grid, mine, set(each(odds.safe)))
        assert steps_between(layout.grid, mine, {safe}) == nearest
        (proof,) = [step for step in steps if step.cells("data-sign").get(safe) == "safe"]
        assert brute_proofs.is_forced(safe, False, lit_facts(proof, game))
        assert len({step.message for step in steps}) == len(steps)


def test_a_chord_shows_the_wrong_flag_and_its_proof_and_then_the_mine(player):
    game = wall().play(Action.FLAG, 16)
    page = player.hold(game).post("/chord", cell=10)
    assert page.cells("data-hint") == {16: "wrong-flag"}
    assert brute_proofs.is_forced(16, False, lit_facts(page, game))
    assert brute_proofs.is_forced(15, True, lit_facts(player.why()[-1], game))


def test_a_wrong_flag_that_nothing_proved_is_called_a_guess(player):
    page = player.hold(after(coin_toss(), Action.FLAG, 15, 17, 22)).post("/chord", cell=21)
    assert page.cells("data-hint")[15] == "wrong-flag"
    assert page.words == "The chord trusted this flag [wrong-flag], which no number had proven."


def test_a_wrong_flag_is_marked_even_where_it_hid_the_best_guess(player):
    game = after(started("**.** ..... ..*.* *.... ..*..", 19), Action.FLAG, 24)
    assert player.hold(game).post("/chord", cell=19).cells("data-hint") == {24: "wrong-flag"}


def test_a_hint_is_one_sentence_and_one_mark_and_why_draws_the_pair_and_names_it(player):
    claim = player.hold(wall()).post("/hint")
    assert (claim.words, claim.cells("data-sign")) == ("This cell [safe] is safe.", {16: "safe"})
    assert claim.find(id="coach").get_text(strip=True) == "Why?"
    (step,) = player.why()
    assert step.words == (
        "This [2] needs at least one mine in these cells [shared]. "
        "That finishes the other number [1]. So this cell [safe] is safe."
    )
    signs = {12: "number", 13: "number", 17: "shared", 18: "shared", 16: "safe"}
    assert step.cells("data-sign") == signs
    for page in claim, step:
        assert (page.cells("data-hint"), set(page.cells("data-proof"))) == ({16: "safe"}, {12, 13})
    link = step.select_one("#coach a")
    assert link.get_text() in player.page(link["href"]).h1.get_text()


def test_a_screen_reader_is_given_the_row_and_column_of_each_mark(player):
    assert player.hold(wall()).post("/hint").message == "This cell (row 4, column 2) is safe."
    assert player.why()[0].message.startswith(
        "This 2 (row 3, column 4) needs at least one mine in these cells "
        "(row 4, column 3; row 4, column 4)."
    )


def test_a_mine_that_a_proof_relies_on_gets_a_step_and_then_stays_quietly(player):
    player.hold(started("..... ..... ..... ...*. *...*", 0)).post("/hint")
    mine, safe = player.why()
    assert mine.words == "This [1] has only one place for its mine. So this cell [mine] is a mine."
    assert safe.words == "This [1] already has its mine. So this cell [safe] is safe."
    assert [page.cells("data-sign")[18] for page in (mine, safe)] == ["mine", "found-mine"]


def test_a_count_of_mines_agrees_with_the_counter(player):
    game = started("...*.. ....** ...... **.... .*...*", 0)
    game = after(after(game, Action.REVEAL, 20, 9, 15, 21, 4, 17), Action.FLAG, 3, 10, 18, 19, 25)
    player.hold(game).post("/hint")
    count = player.why()[-1]
    assert count.words.startswith("The board has 2 mines left to find.")
    assert "have 2 mines in these cells" in count.words
    assert not count.select("[data-state=flag][data-sign]")


def positions(shape, random):
    """Each position of some small, dense games, played by opening safe cells at random."""
    for _ in range(5):
        layout = deal(Setup(Grid(6, 6, *shape), 9), 14, random).layout
        game = dealt(layout).play(Action.REVEAL, 14)
        while not game.over:
            yield game
            game = game.play(Action.REVEAL, random.choice(safe_cells(game)))


@pytest.mark.parametrize("shape", SHAPES)
def test_every_hint_and_verdict_is_one_short_sentence_and_every_step_copies_its_marks(
    player, shape
):
    random = Random(5)
    for game in list(positions(shape, random))[::2]:
        mine = random.choice(list(each(game.layout.mines)))
        for route in "/hint", "/reveal":
            claim = player.hold(game).post(route, cell=mine)
            assert len(claim.message.split()) <= 20, claim.message
            assert claim.message.count(". ") == 0
            for step in player.why():
                signs = step.cells("data-sign")
                copied = {copy["data-sign"] for copy in step.select("#message .mark-copy")}
                assert copied <= set(signs.values())
                if step.select(".pattern"):
                    assert {s for s in signs.values() if "-" not in s} <= copied
                for cell, hint in step.cells("data-hint").items():
                    assert hint == "guess" or not signs.get(cell, "").endswith("mine")


def test_paging_changes_no_game_and_works_without_scripts(player):
    lost = player.hold(wall()).post("/reveal", cell=17)
    second = player.submit("/proof", page=2, mode="open")
    assert "1/2" in second.select_one(".pager").get_text()
    assert second.message != lost.message
    assert second.field("revision") == lost.field("revision")


def test_a_review_pages_through_a_proof_too(player):
    lost = encoded(wall().play(Action.REVEAL, 17))
    assert "2/2" in player.post("/review/comment", reviewed=lost, step=0, page=3).get_text()


@pytest.mark.parametrize(
    "lost",
    [
        wall().play(Action.REVEAL, 17),
        started("..... ..... ..... ...*. *...*", 0).play(Action.REVEAL, 18),
    ],
    ids=["shared cells", "a plain mine"],
)
@pytest.mark.parametrize("page", [1, 2, 3])
def test_a_review_with_odds_still_draws_what_its_caption_speaks_of(player, lost, page):
    values = {"reviewed": encoded(lost), "step": 0, "page": page}
    plain = player.post("/review/comment", **values)
    both = player.post("/review/comment", odds="on", **values)
    assert plain.cells("data-sign")
    for name in "data-sign", "data-proof", "data-hint":
        assert plain.cells(name) == both.cells(name)
    assert not both.select("[data-sign=mine] .odds")
    assert all(cell.get_text().isdigit() for cell in both.select("[data-cell][data-sign=shared]"))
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
