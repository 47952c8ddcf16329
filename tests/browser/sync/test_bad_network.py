"""Random play through a proxy that delays, cuts and drops answers, judged by the naive model."""

from random import Random

import pytest

from minesweeper.rules.cells import each
from minesweeper.rules.grid import Grid
from minesweeper.rules.moves import Action
from minesweeper.rules.setup import Setup
from tests.browser.engine import expect_offline, ready_tab
from tests.browser.tab import FAILED_REQUEST
from tests.games import opened
from tests.model import Model
from tests.proxy import Fate, Fault, in_front_of

pytestmark = pytest.mark.slow

SETUP = Setup(Grid(8, 8), 14)
FEWEST_BURSTS = 14
MOST_BURSTS = 200

# Events, and not Playwright's mouse, so that the gestures of a burst really overlap their posts.
GESTURE = """([cell, isFlag]) => {
  const element = document.getElementById(`c${cell}`);
  if (!isFlag) return element.click();
  const press = { bubbles: true, pointerType: "mouse", button: 2 };
  element.dispatchEvent(new PointerEvent("pointerdown", { ...press, buttons: 2 }));
  element.dispatchEvent(new PointerEvent("pointerup", { ...press, buttons: 0 }));
}"""


def bad_network(seed, faults):
    random = Random(seed)

    def fate_of(method, path):
        if method == "GET":
            return Fate()
        fault = random.choices(list(Fault), weights=[12, 1, 1, 1])[0]
        faults.add(fault)
        return Fate(random.choice([0, 120, 120, 300, 300]), fault)

    return fate_of


def outage(method, path):
    return Fate(fault=Fault.REQUEST_LOST)


def model_of(game):
    model = Model(game.setup.grid, set(each(game.layout.mines)))
    model.play(Action.REVEAL, game.start)
    return model


def play_one(tab, model, random):
    """Mostly a good move. The model takes it at once, and the page whenever it can."""
    covered = sorted(set(range(SETUP.grid.size)) - model.opened)
    kind = random.choices(["safe", "flag", "anywhere"], weights=[12, 6, 1])[0]
    choices = {
        "safe": [cell for cell in covered if cell not in model.mines],
        "flag": sorted(model.mines | model.flags),
        "anywhere": range(SETUP.grid.size),
    }
    cell = random.choice(choices[kind] or covered)
    click = Action.CHORD if cell in model.opened else Action.REVEAL
    model.play(Action.FLAG if kind == "flag" else click, cell)
    tab.page.evaluate(GESTURE, [cell, kind == "flag"])


def assert_alike(tab, model):
    game = tab.game()
    assert [set(each(cells)) for cells in game.position] == model.seen
    assert (game.status.value, len(game.moves)) == (model.status, len(model.history))
    drawn = tab["#board [data-state=open]"].evaluate_all("(all) => all.map((e) => e.dataset.cell)")
    assert set(map(int, drawn)) == model.opened - model.mines


def change_tabs(left, other):
    """The other tab is stale by now, unless nothing was played. Its first turn is not played."""
    if other["#saved"].inner_html() != left["#saved"].inner_html():
        other.at_once("#hint")
    return other, left


@pytest.mark.parametrize(("seed", "engine"), [(1, False), (2, True)])
def test_on_a_bad_network_every_move_is_played_once_and_every_game_counted_once(
    open_tab, server, seed, engine
):
    random = Random(seed)
    with in_front_of(server) as proxy:
        game = opened(SETUP)
        tab = ready_tab(open_tab, game, proxy.url) if engine else open_tab(game, proxy.url)
        tab.tolerate(FAILED_REQUEST)
        other = tab.sibling()
        model = model_of(tab.game())
        results, faults = [], set()
        usual = bad_network(seed, faults)

        for burst in range(MOST_BURSTS):
            # Whether the engine starts between two reloads is luck, so an outage makes it play.
            is_outage = engine and burst % 8 == 2
            proxy.fate_of = outage if is_outage else usual
            for _ in range(random.randint(2, 9)):
                play_one(tab, model, random)
            if is_outage:
                expect_offline(tab, "active")
            if burst % 4 == 1:
                tab.page.reload()  # with moves still on their way
            assert_alike(tab, model)
            if burst % 4 == 3:
                tab, other = change_tabs(tab, other)
                assert_alike(tab, model)
            if model.status == "playing":
                continue
            results.append(model.status)
            if burst >= FEWEST_BURSTS and faults == set(Fault):
                break
            tab.at_once("#new-game", "#c0")
            model = model_of(tab.game())
        else:
            pytest.fail("Not every kind of trouble came up.")

        proxy.delay(0)
        for each_tab in tab, other:
            each_tab.page.reload()
            assert_alike(each_tab, model)
            played, won, _ = each_tab.records()["custom-8x8-14"]
            assert (played, won) == (len(results), results.count("won"))
