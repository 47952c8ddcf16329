"""Independent judges of explanations and puzzles. A *fact* is a set of cells and its mine count."""

from minesweeper.rules.cells import each, has
from tests.brute_force import by_pairs, by_singles, can_be_mine, visible_numbers


def is_forced(cell, is_mine, facts):
    if is_mine:
        facts = [(cells, len(cells) - count) for cells, count in facts]
    return not can_be_mine(cell, facts)


def count_of(layout, opened):
    return set(each(layout.grid.cells ^ opened)), layout.mines.bit_count()


def facts_in(puzzle):
    """With its flags taken as mines."""
    flags = set(each(puzzle.flags))
    numbers = visible_numbers(puzzle.layout, puzzle.opened).values()
    return [
        (cells - flags, count - len(cells & flags)) for cells, count in numbers if cells - flags
    ]


def provable(puzzle, with_count=True):
    """The cells without a flag that every fitting layout agrees on."""
    covered, total = count_of(puzzle.layout, puzzle.opened)
    covered -= set(each(puzzle.flags))
    facts = facts_in(puzzle) + [(covered, total - puzzle.flags.bit_count())] * with_count
    return {cell for cell in covered if is_forced(cell, has(puzzle.layout.mines, cell), facts)}


def simplest_rule(puzzle):
    """The weakest reasoning that decides any cell."""
    facts = facts_in(puzzle)
    if any(by_singles(facts)):
        return "one number"
    if any(by_pairs(facts)):
        return "two numbers"
    return "more numbers" if provable(puzzle, with_count=False) else "the count"


def assert_holds(why, layout, opened, given=0):
    """Each inference follows from its own numbers and those before it. The last is the point."""
    numbers = visible_numbers(layout, opened)
    known = dict.fromkeys(each(given), 1)

    def follow(inferences):
        for inference in inferences:
            assert not inference.numbers & ~why.numbers
            facts = [numbers[cell] for cell in each(inference.numbers)]
            facts += [count_of(layout, opened)] * inference.is_count
            facts += [({cell}, mines) for cell, mines in known.items()]
            assert all(
                is_forced(cell, bool(inference.mined), facts) for cell in each(inference.decided)
            )
            known.update(dict.fromkeys(each(inference.decided), int(bool(inference.mined))))

    follow(why.inferences)
    if not why.trial:
        assert known[why.cell] == why.is_mine
    elif clash := why.trial.clash:
        known[why.cell] = int(not why.is_mine)
        follow(why.trial.inferences)
        cells, count = numbers.get(clash.cell) or count_of(layout, opened)
        found = sum(known.get(cell, 0) for cell in cells)
        assert not found <= count <= found + len(cells - set(known))
