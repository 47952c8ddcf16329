"""A finished game under review: its summary, and one step of it."""

from typing import NamedTuple

from minesweeper.logic.budget import Budget
from minesweeper.logic.review import Appraisal, Grade, appraise_moves, judge_next
from minesweeper.rules.cells import each, only
from minesweeper.rules.game import Game, Status
from minesweeper.translations import _, ngettext
from minesweeper.web.presenters import board, coach, verdicts
from minesweeper.web.presenters.advice import Advice, Page
from minesweeper.web.presenters.figures import seconds
from minesweeper.web.presenters.titles import game_title


class Guess(NamedTuple):
    step: int
    grade: str
    label: str


class Summary(NamedTuple):
    headline: str
    sentences: list[str]
    guesses: list[Guess]


class Step(NamedTuple):
    heading: str
    page: Page
    rows: list[list[board.Cell]]
    played: set[int]


def review_summary(game: Game) -> Summary:
    moves = appraise_moves(game)
    ends_in_mistake = _ends_in_mistake(game)
    if ends_in_mistake:
        moves.pop()
    guesses = [
        _guess(game, step, move)
        for step, move in enumerate(moves)
        if move.judged.grade in (Grade.FORCED, Grade.NEEDLESS)
    ]
    sentences = _tallies(game, moves)
    if ends_in_mistake:
        label = _("Move %(move)s: mistake", move=game.folded + len(game.moves))
        guesses.append(Guess(len(moves), "mistake", label))
        sentences.append(_("The last move was a mistake: it was certain to hit a mine."))
    return Summary(_headline(game), sentences, guesses)


def review_step(game: Game, number: int, with_odds: bool, page_number: int = 1) -> Step:
    """The position after that many moves, and what to make of the move that came next."""
    shown = game.rewind(number)
    moves = list(game.moves)
    if number == len(moves):
        advice, played = coach.remark(game), 0
    elif (move := moves[number]).action.opens:
        advice, played = verdicts.comment(shown, move), shown.position.targets(move, game.layout)
    else:
        advice, played = Advice.of(_("A mark, which risks nothing.")), only(move.cell)
    page = advice.page(page_number)
    marks = _with_odds(page.advice.marks, shown) if with_odds else page.advice.marks
    return Step(_heading(game, number), page, board.rows(shown, marks), set(each(played)))


def _with_odds(marks: dict[int, board.Mark], game: Game) -> dict[int, board.Mark]:
    """The cells that the caption speaks of stay marked. What is deduced outranks a figure."""
    odds = coach.odds(game).marks
    both = odds | marks
    for cell in odds.keys() & marks.keys():
        mark, chance = marks[cell], odds[cell]
        both[cell] = mark._replace(
            title=f"{mark.title}\n{chance.title}",
            badge="",
            odds=chance.odds,
            shows_odds=chance.shows_odds and mark.sign in ("", "shaded", "dotted"),
        )
    return both


def _ends_in_mistake(game: Game) -> bool:
    """Opening a provable mine ends a game, so no earlier move can be one."""
    if game.status is not Status.LOST or not game.moves:
        return False
    *earlier, last = game.moves
    before = game.rewind(len(earlier))
    return judge_next(before, before.position.targets(last, game.layout), Budget()).is_mistake


def _headline(game: Game) -> str:
    values = {"board": game_title(game), "time": seconds(game.elapsed_ms)}
    if game.status is Status.WON:
        return _("%(board)s: won in %(time)s.", **values)
    return _("%(board)s: lost in %(time)s.", **values)


def _tallies(game: Game, moves: list[Appraisal]) -> list[str]:
    grades = [move.judged.grade for move in moves]
    count = grades.count
    sentences = [
        ngettext("%(num)s proven move.", "%(num)s proven moves.", count(Grade.PROVEN)),
        ngettext("%(num)s forced guess.", "%(num)s forced guesses.", count(Grade.FORCED)),
        ngettext("%(num)s needless guess.", "%(num)s needless guesses.", count(Grade.NEEDLESS)),
    ]
    if bettered := sum(move.better is not None for move in moves):
        alternatives = ngettext(
            "%(num)s forced guess had a better alternative.",
            "%(num)s forced guesses had a better alternative.",
            bettered,
        )
        sentences.append(alternatives)
    if Grade.UNKNOWN in grades:
        unjudged = ngettext(
            "%(num)s move could not be judged in time.",
            "%(num)s moves could not be judged in time.",
            count(Grade.UNKNOWN),
        )
        sentences.append(unjudged)
    if game.folded:
        folded = ngettext(
            "The start of this long game is no longer kept: the review begins after %(num)s move.",
            "The start of this long game is no longer kept: the review begins after %(num)s moves.",
            game.folded,
        )
        sentences.append(folded)
    return sentences


def _guess(game: Game, step: int, appraised: Appraisal) -> Guess:
    move, grade = game.folded + step + 1, appraised.judged.grade
    if appraised.better:
        return Guess(step, grade.value, _("Move %(move)s: forced guess, not the best", move=move))
    if grade is Grade.FORCED:
        return Guess(step, grade.value, _("Move %(move)s: forced guess", move=move))
    return Guess(step, grade.value, _("Move %(move)s: needless guess", move=move))


def _heading(game: Game, number: int) -> str:
    if number == len(game.moves):
        return _("The end.")
    move, total = game.folded + number + 1, game.folded + len(game.moves)
    return _("Move %(move)s of %(total)s.", move=move, total=total)
