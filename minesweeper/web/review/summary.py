"""The panel beside the board under review."""

from typing import NamedTuple

from minesweeper.analysis import clicks
from minesweeper.analysis.game_analysis import Analysis
from minesweeper.analysis.pace import Pause
from minesweeper.analysis.priorities import priorities
from minesweeper.analysis.reasons import Reasoning
from minesweeper.analysis.zini import zini
from minesweeper.formats.recording import Recording
from minesweeper.logic.patterns import Pattern
from minesweeper.logic.review import Appraisal, Grade
from minesweeper.rules.game import Game, Status
from minesweeper.translations import _, ngettext
from minesweeper.web.board.titles import game_title
from minesweeper.web.coach import patterns
from minesweeper.web.lib.formatting import percent_of, ratio, seconds
from minesweeper.web.review.priorities import Lead, lead


class PauseGroup(NamedTuple):
    key: str  # of the pattern, as a drill's address has it
    name: str
    pauses: list[Pause]


class Finding(NamedTuple):
    text: str
    steps: list[int]  # at which the board shows an example
    marker: str = ""  # its kind on the timeline


class Figure(NamedTuple):
    name: str
    value: str
    meaning: str


class Summary(NamedTuple):
    leads: list[Lead]
    pauses: list[PauseGroup]
    clicks: list[Finding]
    moves: list[Finding]
    figures: list[Figure]
    more_figures: list[Figure]  # that few players ask for


def summary(analysis: Analysis) -> Summary:
    return Summary(
        leads=[lead(priority) for priority in priorities(analysis)],
        pauses=[_pause_group(*group) for group in analysis.pauses_by_reason.items()],
        clicks=_clicks(analysis),
        moves=moves_by_grade(analysis.game, analysis.appraisals),
        figures=_figures(analysis),
        more_figures=_more_figures(analysis),
    )


def totals(analysis: Analysis) -> dict[str, int | str]:
    """For programs, by the name of the `data-` attribute."""
    game = analysis.game
    return {
        "result": game.status.value if game.over else "unfinished",
        "ms": game.elapsed_ms,
        "3bv": game.layout.three_bv(game.grid.cells),
        "3bv-solved": game.layout.three_bv(game.position.opened),
        "clicks": analysis.clicks,
        "steps": len(game.moves),
    }


def headline(game: Game) -> str:
    time = seconds(game.elapsed_ms).replace(" ", "\N{NO-BREAK SPACE}")
    values = {"board": game_title(game), "time": time}
    if game.status is Status.LOST:
        result = _("%(board)s: lost in %(time)s.", **values)
    elif not game.over:
        result = _("%(board)s: left unfinished after %(time)s.", **values)
    elif game.lost_once:
        result = _("%(board)s: lost, and then cleared in %(time)s.", **values)
    else:
        result = _("%(board)s: won in %(time)s.", **values)
    if game.practice:
        return _("%(result)s Practice.", result=result)
    return _("%(result)s Assisted.", result=result) if game.assisted else result


def moves_by_grade(game: Game, appraisals: list[Appraisal]) -> list[Finding]:
    """Opening a provable mine is no guess. It ends a game, so only the last move can be one."""
    mistakes = [step for step, one in enumerate(appraisals) if one.judged.is_mistake]
    steps: dict[Grade, list[int]] = {grade: [] for grade in Grade}
    for step, one in enumerate(appraisals):
        if step not in mistakes:
            steps[one.judged.grade].append(step)
    proven, forced, needless = steps[Grade.PROVEN], steps[Grade.FORCED], steps[Grade.NEEDLESS]
    findings = [
        Finding(ngettext("%(num)s proven move.", "%(num)s proven moves.", len(proven)), []),
        Finding(
            ngettext("%(num)s forced guess.", "%(num)s forced guesses.", len(forced)),
            forced,
            "guess",
        ),
        Finding(
            ngettext("%(num)s needless guess.", "%(num)s needless guesses.", len(needless)),
            needless,
            "mistake",
        ),
    ]
    findings[1:] = [finding for finding in findings[1:] if finding.steps]
    if mistakes:
        text = _("The last move was a mistake: it was certain to hit a mine.")
        findings.append(Finding(text, mistakes, "mistake"))
    if bettered := [step for step in forced if appraisals[step].better]:
        text = ngettext(
            "%(num)s forced guess had a better alternative.",
            "%(num)s forced guesses had a better alternative.",
            len(bettered),
        )
        findings.append(Finding(text, bettered))
    if unjudged := steps[Grade.UNKNOWN]:
        text = ngettext(
            "%(num)s move could not be judged in time.",
            "%(num)s moves could not be judged in time.",
            len(unjudged),
        )
        findings.append(Finding(text, unjudged))
    if game.folded:
        text = ngettext(
            "The start of this long game is no longer kept: the review begins after %(num)s move.",
            "The start of this long game is no longer kept: the review begins after %(num)s moves.",
            game.folded,
        )
        findings.append(Finding(text, []))
    return findings


def comparison(recorded: Recording, route: Game) -> dict[str, str]:
    """The route's count beside the player's, which may be for only a part of the board."""
    game, layout = recorded.game, recorded.game.layout
    total, solved = layout.three_bv(layout.grid.cells), layout.three_bv(game.position.opened)
    own = _("Your clicks")
    if solved < total:
        own = _("Your clicks, for %(solved)s of %(total)s 3BV", solved=solved, total=total)
    return {
        _("Fewest clicks"): str(clicks.useful_clicks(route)),
        own: str(clicks.all_clicks(recorded)),
    }


def _pause_group(reason: Reasoning, pauses: list[Pause]) -> PauseGroup:
    name = patterns.name(reason) if isinstance(reason, Pattern) else _("A guess")
    return PauseGroup(reason.value, name, pauses)


def _clicks(analysis: Analysis) -> list[Finding]:
    findings = []
    if count := len(analysis.unused_flags):
        text = ngettext("%(num)s flag was never used.", "%(num)s flags were never used.", count)
        findings.append(Finding(text, analysis.unused_flags))
    if count := analysis.idle_count:
        text = ngettext("%(num)s click did nothing.", "%(num)s clicks did nothing.", count)
        findings.append(Finding(text, analysis.idle_steps))
    if count := len(analysis.fruitless_steps):
        text = ngettext("%(num)s click solved no 3BV.", "%(num)s clicks solved no 3BV.", count)
        findings.append(Finding(text, analysis.fruitless_steps))
    if count := analysis.chord_saving:
        text = ngettext(
            "Chords would have saved %(num)s click.",
            "Chords would have saved %(num)s clicks.",
            count,
        )
        findings.append(Finding(text, analysis.chord_steps))
    return findings or [Finding(_("No click was wasted, and no chord missed."), [])]


def _figures(analysis: Analysis) -> list[Figure]:
    game, layout = analysis.game, analysis.game.layout
    total, solved = layout.three_bv(layout.grid.cells), layout.three_bv(game.position.opened)
    return [
        Figure(
            _("3BV"),
            str(total) if solved == total else f"{solved}/{total}",
            _("The fewest clicks that clear this board without flags."),
        ),
        Figure(_("3BV/s"), ratio(1000 * solved, game.elapsed_ms), _("3BV solved in each second.")),
        Figure(
            _("ZiNi"),
            str(zini(layout)),
            _("The fewest clicks with flags and chords, as a greedy search finds them."),
        ),
        Figure(_("Clicks"), str(analysis.clicks), _("Every click, of any kind.")),
        Figure(
            _("Efficiency"), percent_of(solved, analysis.clicks), _("3BV solved for each click.")
        ),
    ]


def _more_figures(analysis: Analysis) -> list[Figure]:
    """Without its first moves, nothing tells how many of a game's clicks were effective."""
    game = analysis.game
    solved, effective = game.layout.three_bv(game.position.opened), clicks.effective_clicks(game)
    return [
        Figure(
            _("Correctness"),
            ratio(effective, 0 if game.folded else analysis.clicks),
            _("Effective clicks, which open safe cells or flag a mine, out of all clicks."),
        ),
        Figure(
            _("Throughput"),
            ratio(solved, 0 if game.folded else effective),
            _("3BV solved for each effective click."),
        ),
    ]
