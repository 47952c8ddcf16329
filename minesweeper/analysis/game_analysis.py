"""All that a review finds in one game: its guesses, its pauses and its spare clicks."""

from collections import defaultdict
from typing import NamedTuple

from minesweeper.analysis import clicks, pace
from minesweeper.analysis.clicks import MissedChord
from minesweeper.analysis.pace import Pause
from minesweeper.analysis.reasons import Reasoning
from minesweeper.analysis.zini import shortest_route
from minesweeper.formats.recording import Recording
from minesweeper.logic.budget import Budget
from minesweeper.logic.review import Appraisal, Grade, appraise, appraise_moves
from minesweeper.rules.game import Game, Status

# A route that is any quicker cannot be followed.
_LEAST_DELAY_MS = 200


class Analysis(NamedTuple):
    game: Game
    appraisals: list[Appraisal]
    pauses: list[Pause]
    unused_flags: list[int]
    fruitless_steps: list[int]
    missed_chords: list[MissedChord]
    clicks: int
    idle_count: int
    idle_steps: list[int]  # Not all have one: a click that was undone has no place in the game.

    @property
    def pauses_by_reason(self) -> dict[Reasoning, list[Pause]]:
        """The group that took longest comes first."""
        groups = defaultdict(list)
        for pause in self.pauses:
            groups[pause.reason].append(pause)
        return dict(sorted(groups.items(), key=lambda group: -sum(pause.ms for pause in group[1])))

    @property
    def chord_steps(self) -> list[int]:
        return [chord.step for chord in self.missed_chords]

    @property
    def chord_saving(self) -> int:
        return sum(chord.saving for chord in self.missed_chords)


def analyse(recording: Recording) -> Analysis:
    game, all_clicks = recording.game, clicks.all_clicks(recording)
    early_flags = 0 if game.folded else game.origin.flags.bit_count()
    return Analysis(
        game=game,
        appraisals=appraise_all(game),
        pauses=list(pace.pauses(game)),
        unused_flags=clicks.unused_flags(game),
        fruitless_steps=clicks.fruitless_steps(game),
        missed_chords=list(clicks.missed_chords(game)),
        clicks=all_clicks,
        idle_count=max(
            all_clicks - clicks.useful_clicks(game) - early_flags, len(recording.idle_clicks)
        ),
        idle_steps=sorted(set(clicks.idle_steps(recording)) - {-1}),
    )


def appraise_all(game: Game) -> list[Appraisal]:
    """The move that lost the game matters most, even if time ran out before it was judged."""
    appraisals = appraise_moves(game)
    if game.status is Status.LOST and appraisals and appraisals[-1].judged.grade is Grade.UNKNOWN:
        *earlier, last = game.moves
        before = game.rewind(len(earlier))
        opened = before.position.targets(last, game.layout)
        appraisals[-1] = appraise(before, opened, Budget.untimed())
    return appraisals


def fewest_clicks(game: Game) -> Game:
    """The shortest route that ZiNi finds on its board, at this player's usual pace."""
    delay_ms = max(pace.usual_delay_ms(game), _LEAST_DELAY_MS)
    route = Game.practice_on(game.layout)
    for count, move in enumerate(shortest_route(game.layout)):
        route = route.play(move.action, move.cell, count * delay_ms)
    return route
